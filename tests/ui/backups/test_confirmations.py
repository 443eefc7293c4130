from PySide6.QtWidgets import QApplication

from scarbook.roster.backups import back_up, backups_of
from scarbook.ui.backups.confirmations import return_to
from tests.dialogs import asked
from tests.roster.support import coins, edit, give, newcomer, spoil, sql


def names(player):
    return [listing.name for listing in player.roster.characters().values()]


def test_emptying_the_bin_asks_first_and_names_who_will_go(player):
    for name, binned in (("Ash", False), ("Salt & <b>Pepper", True), ("Bran", True)):
        player.roster.add(newcomer(name, binned=binned))
    player.menu("File", "Empty the bin")
    assert "Bran and Salt & <b>Pepper will go" in asked(player)
    player.keys("Return")  # A stray Enter must be the safe answer.
    assert len(names(player)) == 3
    player.menu("File", "Empty the bin")
    player.click("Empty the bin")
    assert (names(player), player.notice) == (["Ash"], "Removed 2 characters for good.")
    assert [backup.reason for backup in backups_of(player.roster.path)] == ["purge"]


def test_an_empty_bin_says_so(player):
    player.menu("File", "Empty the bin")
    assert player.notice == "The bin is empty."


def test_a_long_question_stays_on_the_screen(player):
    for number in range(40):
        player.roster.add(newcomer(f"{number} {'long name ' * 19}", binned=True))
    player.menu("File", "Empty the bin")
    dialog = QApplication.activeModalWidget()
    assert dialog.height() <= dialog.screen().availableSize().height()
    player.click("Cancel")


def test_returning_across_a_gift_names_it_first(player):
    bran, ash = (player.add(newcomer(name).character) for name in ("Bran", "Ash"))
    give(player.roster, ash, bran)
    give(player.roster, ash, bran)
    return_to(player.session, player.roster.journal(ash)[-1])
    assert "Gave 10 coins to Bran (× 2)" in asked(player)
    assert coins(player.roster, ash) == 80
    player.click("Return to this point")
    assert (coins(player.roster, ash), coins(player.roster, bran)) == (100, 120)


def test_an_unreadable_character_offers_its_last_good_sheet(player):
    _, _, seo = (player.add(newcomer(name).character) for name in ("Ash", "Bran", "Seo"))
    edit(player.roster, seo, "Paid", coins=1)
    edit(player.roster, seo, coins=2)
    spoil(player.roster, seo)
    player.reopen()
    assert "Seo cannot be opened" in player.reads()
    assert "“Paid”" in player.reads()
    for name in ("Ash", "Bran"):
        player.select(name)
        assert player.character.name == name
    player.select("Seo")
    player.click("Return to the last good sheet")
    assert player.character.coins == 1
    assert "cannot be opened" not in player.reads()


def test_with_no_good_sheet_there_are_the_backups(player):
    ash = player.add(newcomer("Ash").character)
    back_up(player.roster.database, "daily")
    spoil(player.roster, ash)
    player.reopen()
    assert "Return to the last good sheet" not in player.reads()
    player.click("Look in the backups")
    player.click("Restore Ash")
    assert player.character.coins == 100


def test_a_character_past_saving_can_be_removed(player):
    spoil(player.roster, player.add(newcomer("Ash").character))
    player.reopen()
    player.click("Remove for good")
    player.click("Remove for good")
    assert names(player) == []


def test_a_sheet_from_a_later_release_is_left_alone(player):
    player.add(newcomer("Ash").character)
    sql(player.roster.path, "UPDATE revision SET version = 999")
    player.reopen()
    assert "Update Scarbook" in player.reads()
    assert "Remove for good" not in player.reads()
