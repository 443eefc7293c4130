import pytest

from scarbook.roster.backups import back_up
from scarbook.rules.games import GAMES
from scarbook.rules.party import Party
from scarbook.ui.games import pages_of
from scarbook.ui.sheet.autosave import AutosaveText
from scarbook.ui.stores.treasure.lazy import SHARE_OUT
from tests.dialogs import asked
from tests.people import sample
from tests.roster.support import edit, spoil, titles


def crew(player, game="nerve", **fields):
    """Ash and Bran, with their party on show. Gives its id, then theirs."""
    ids = [player.add(sample(game, name=n, party="Crew", **fields)) for n in ("Ash", "Bran")]
    player.select("The party Crew")
    return player.session.selection.current, *ids


def empty_party(player, game="nerve"):
    player.menu("File", "New party")
    player.click(GAMES[game].title)
    player.fill("Name", "Crew\n")
    return player.session.selection.current


def stored(player, key):
    return player.roster.load_as(Party, key).document


def write_notes(player, text, field="Notes"):
    player.window.page_stack.tabs.turn_to("Notes")
    player.find(field, AutosaveText).setFocus()
    player.type(text)


@pytest.mark.parametrize(
    ("game", "fields", "subtitle"),
    [("nerve", {"day": 3}, "Nerve · day 3 of the adventure"), ("hit-dice", {}, "Hit Dice")],
)
def test_the_subtitle_and_the_tabs(player, game, fields, subtitle):
    crew(player, game, **fields)
    assert player.window.page_stack.page.subtitle.text() == subtitle
    player.keys("Ctrl+Tab", "Ctrl+Tab", "Ctrl+Tab")
    assert "Private notes" in player.reads()
    player.keys("Ctrl+Tab")
    assert len(player.rows("The party's characters")) == 2


def test_notes_save_as_they_are_typed_and_a_burst_is_one_step(player):
    key, ash, _ = crew(player)
    write_notes(player, "The ferry")
    player.qtbot.waitUntil(lambda: stored(player, key).notes == "The ferry")
    player.type("man lies")
    write_notes(player, "Sell the idol", "Private notes")
    player.select("Ash")
    party = stored(player, key)
    assert (party.notes, party.private_notes) == ("The ferryman lies", "Sell the idol")
    assert titles(player.roster, ash) == ["Created"]
    player.select("The party Crew")
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.find("Notes", AutosaveText).value == stored(player, key).notes == ""


def test_each_party_shows_its_own_notes(player):
    player.add(sample(name="Cai", party="Band"))
    crew(player)
    write_notes(player, "Ours")
    player.select("The party Band")
    assert player.find("Notes", AutosaveText).value == ""


def test_erasing_what_was_typed_never_undoes_a_members_action(player):
    key, ash, _ = crew(player)
    write_notes(player, "x")
    player.qtbot.waitUntil(lambda: stored(player, key).notes == "x")
    edit(player.roster, ash, coins=777)
    player.keys("Backspace")
    player.select("Ash")
    assert (player.character.coins, stored(player, key).notes) == (777, "")


def test_quitting_on_the_page_keeps_the_typing_and_reopens_there(player):
    key, *_ = crew(player)
    write_notes(player, "Half a thought")
    player.reopen()
    assert player.session.selection.current == key
    assert stored(player, key).notes == "Half a thought"


@pytest.mark.parametrize("game", GAMES)
def test_an_empty_party_says_what_to_do_and_its_actions_refuse(player, game):
    key = empty_party(player, game)
    assert "Add a character from the roster" in player.reads()
    # A fight needs no members: there may be only companions in it.
    on_the_bar = (
        e for e in pages_of(game).party_actions if e.place != "menu" and e.group != "Fight"
    )
    for action in (*on_the_bar, SHARE_OUT):
        player.session.notices.clear()
        action.run(player.session)
        assert player.notice.startswith("No one in this party is in play."), action.name
        assert player.window.panel is None
    player.keys("Ctrl+S")
    assert player.notice.startswith("There is no one here to share.")
    assert titles(player.roster, key) == ["Formed Crew"]


def by_moving(player):
    player.add(sample(name="Cai", party="", day=9))
    player.menu("Edit", "Move to a party")
    player.choose("Party", "Crew")
    player.go()


def by_adding(player):
    player.add(sample(name="Cai", party="", day=9))
    player.select("The party Crew")
    player.choose("Party", "Add a character")
    player.click_row("Characters", "Cai")
    player.keys("Space", "Return")


def by_making(player):
    player.keys("Ctrl+N")
    player.fill("Name", "Cai")
    player.click("Random character")


@pytest.mark.parametrize("route", [by_moving, by_adding, by_making])
def test_a_newcomer_takes_on_the_day(player, route):
    crew(player, day=4)
    route(player)
    members = player.session.selection.members()
    assert [(each.name, each.day) for each in members][-1] == ("Cai", 4)


@pytest.mark.parametrize(
    ("game", "action", "typed", "title", "once"),
    [
        ("hit-dice", ("Initiative",), "", "Initiative: the party acts first", "toughest foe"),
        ("hit-dice", ("Rest the party",), "", "Day's rest", "Ash:"),
        ("hit-dice", ("Stores", "Share out"), "9", "Share-out of 9 gp and 9 XP", "1 left over"),
        ("hit-dice", ("Perk draft",), "", "Perk draft", "The party rolled"),
        ("nerve", ("Stores", "Share out"), "10", "Share-out of 10 coins", "Ash:"),
        ("nerve", ("Rest everyone at once", "Short"), "", "Short break", "Ash:"),
        ("nerve", ("Rest the party",), "", "Short break", "Ash:"),
        ("nerve", ("End adventure",), "", "End of the adventure", "Ash:"),
    ],
)
def test_what_the_party_does_is_its_own_and_told_once(player, game, action, typed, title, once):
    key, ash, _ = crew(player, game)
    player.menu("Play", *action)
    player.type(typed)
    for _ in range(20):
        if player.window.panel:
            player.keys("Return") if not player.window.host.tray.button.isVisible() else player.go()
    assert titles(player.roster, key) == [title, "Bran: Created", "Ash: Created"]
    assert player.journal()[0].count(once) == 1
    own = player.roster.bundle_as(Party, key, journal=True).journal
    assert [record.title for record in own] == [title]
    assert len(titles(player.roster, ash)) == 2


def test_a_disbanded_party_waits_in_the_bin(player):
    key, *_ = crew(player)
    write_notes(player, "Ours")
    player.choose("Party", "Disband")
    assert "Crew is in the bin" in player.reads()
    player.click("Restore")
    assert player.find("Notes", AutosaveText).value == "Ours"
    player.choose("Party", "Disband")
    player.click("Empty the bin")
    assert "Crew will go, with notes and journal." in asked(player)
    player.click("Empty the bin")
    assert player.notice == "Removed 1 party for good."
    assert key not in player.roster.listings()
    assert len(player.roster.characters()) == 2


def test_an_unreadable_party_returns_to_its_last_good_state(player):
    key, *_ = crew(player)
    for notes in ("Good", "Spoilt"):
        edit(player.roster, key, notes=notes)
    spoil(player.roster, key)
    player.reopen()
    assert "Crew cannot be opened" in player.reads()
    player.click("Return to the last good")
    assert stored(player, key).notes == "Good"
    assert len(player.rows("The party's characters")) == 2


def test_an_unreadable_member_does_not_spoil_the_page(player):
    *_, bran = crew(player)
    spoil(player.roster, bran)
    player.reopen()
    assert "Bran needs mending" in player.reads()
    assert len(player.rows("The party's characters")) == 1


def test_a_party_is_restored_from_a_backup(player):
    key, *_ = crew(player)
    edit(player.roster, key, notes="Then")
    back_up(player.roster.database, "daily")
    edit(player.roster, key, notes="Now")
    player.select("Ash")
    player.menu("File", "Restore from a backup")
    assert player.rows("Backups")[0][2] == "Ash, Bran and the party Crew"
    assert player.rows("Characters in the backup")[2] == ("Crew", "A party", "A party")
    player.click_row("Characters in the backup", "Crew")
    player.click("Restore Crew")
    assert (player.session.selection.current, stored(player, key).notes) == (key, "Then")
