"""The journal, the dice tray, and the tabs that all games share."""

from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractItemView, QApplication

from scarbook.roster.faults import StorageFault
from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.character import Follower
from scarbook.rules.games import GAMES
from tests.people import sample
from tests.roster.story.table import check


def test_own_entries_are_written_searched_edited_and_removed(player):
    player.add(sample())
    player.keys("Ctrl+J")
    player.type("Met <i>Мира</i>\n")
    assert player.rows("Journal") == ["Today", "Met <i>Мира</i>", "Created"]
    player.fill("Search the journal", "МИРА")
    assert player.rows("Journal") == ["Today", "Met <i>Мира</i>"]
    player.fill("Search the journal", "")
    player.click_row("Journal", "Met")
    player.keys("Return")
    player.popup("Edit")
    player.fill("Entry", "Met no one")
    player.go()
    player.click_row("Journal", "Met no one")
    player.keys("Return")
    player.popup("Remove")
    assert player.journal() == ["Created"]
    player.keys("Ctrl+Z")
    assert player.journal() == ["Met no one", "Created"]


def test_it_is_grouped_by_day_and_fetched_as_it_scrolls(player):
    start = datetime(2021, 3, 1, 12).astimezone()
    records = tuple(Record(start + timedelta(days=n // 50), f"Entry {n}") for n in range(100))
    bundle = Bundle(sample(), datetime.now(UTC), journal=records)
    player.session.selection.select(player.roster.bring_in(bundle))
    view = player.find("Journal", QAbstractItemView)
    assert view.model().rowCount() < 50
    for _ in range(6):
        view.scrollToBottom()
        player.wait()
    assert view.model().rowCount() == 104
    rows = player.rows("Journal")
    assert (rows[2], rows[53], rows[-1]) == ("2 March 2021", "1 March 2021", "Entry 0")


def test_real_dice_are_clicked_or_typed_and_a_false_face_is_refused(player):
    player.add(sample())
    player.keys("Ctrl+R")
    player.fill("Label", "Morale")
    player.fill("Dice", "2d6")
    player.dice("3 7")
    assert "A d6 has no 7" in player.reads()
    player.dice("1")
    assert "takes 2 dice, not 1" in player.reads()
    player.dice("3")
    assert "takes 2 dice, not a total" in player.reads()
    assert player.journal() == ["Created"]
    player.click("I rolled 5")
    assert player.journal()[0] == "Morale: 8 on 2d6\nRolled [3][5] = 8."
    player.go()
    assert len(player.journal()) == 3


def test_a_panel_for_play_follows_round_the_table_and_no_further(player):
    player.add(sample("hit-dice", name="Seo"))
    player.add(sample(name="Bran"))
    player.add(sample(name="Ash"))
    player.keys("Ctrl+R")
    player.select("Bran")
    player.go()
    assert (player.character.name, player.journal()[0][:9]) == ("Bran", "Free roll")
    player.select("Seo")
    assert player.window.panel is None


def test_closing_a_panel_gives_the_focus_back(player):
    player.add(sample())
    player.tab_to("Portrait")
    player.keys("Ctrl+R", "Esc")
    assert (player.window.panel, player.focus.accessibleName()) == (None, "Portrait")


def test_undo_passes_through_an_idle_field_and_marks_the_entry(player):
    player.add(sample(name="Ash"))
    player.keys("F2")
    player.type("Ember\n")
    player.keys("Ctrl+F", "Ctrl+Z")
    assert player.character.name == "Ash"
    assert player.rows("Journal")[1] == "Undone: Renamed\nAsh → Ember"
    player.keys("Ctrl+Shift+Z")
    assert player.character.name == "Ember"
    player.keys("Ctrl+Shift+Z")
    assert player.notice == f"There is nothing to redo for {player.character.name}."


def test_followers_are_added_edited_and_removed(player):
    player.add(sample(followers=()))
    player.keys("Ctrl+Tab", "Ctrl+Tab")
    player.click("Add a follower")
    player.type("Bess")
    player.fill("Role", "Mule\n")
    player.click_row("Followers", "Bess")
    player.keys("Return")
    player.fill("Stats", "carries 12\n")
    assert player.rows("Followers") == [("Bess", "Mule", "carries 12")]
    player.keys("Del")
    assert player.character.followers == ()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_house_rules_lists_rulings_switches_and_adjustments(player, game):
    player.add(replace(sample(game.id), adjustments=()))
    player.window.page_stack.page.tabs.bar.setCurrentIndex(
        player.window.page_stack.page.tabs.bar.count() - 1
    )
    assert len(player.reads(player.find("Rulings")).splitlines()) > 20
    rule = game.house_rules[0]
    player.click(rule.title)
    assert game.option(player.character, rule.key)
    player.keys("Ctrl+Z")
    assert not player.find(rule.title).isChecked()
    player.keys("Ctrl+E")
    player.type("Blessed\n")
    assert player.rows("Adjustments") == [(next(iter(game.adjustable.values())), "Blessed", "+1")]


def test_a_draft_entry_is_kept_for_its_own_character(player):
    player.add(sample(name="Bran"))
    player.add(sample(name="Ash"))
    player.fill("Write in the journal", "Ash owes the ferryman")
    player.select("Bran")
    player.fill("Write in the journal", "Bran does not")
    player.reopen()
    assert player.journal() == ["Bran does not", "Created"]
    player.select("Ash")
    assert player.journal() == ["Ash owes the ferryman", "Created"]


def test_f2_on_a_row_renames_the_row(player):
    player.add(sample(name="Ash", followers=(Follower(1, "Bess"),)))
    player.keys("Ctrl+Tab", "Ctrl+Tab")
    player.click_row("Followers", "Bess")
    player.keys("F2")
    player.type("Mule\n")
    assert (player.character.name, player.character.followers[0].name) == ("Ash", "Mule")


def test_a_result_shows_in_its_card_when_the_journal_has_no_room(player):
    player.add(sample())
    player.window.resize(1280, 400)
    player.keys("Ctrl+R")
    player.dice(5)
    assert not player.window.journal.isVisible()
    assert (player.result, player.notice) == ("Free roll: 5 on 1d6", "")


def test_a_refused_panel_puts_the_focus_on_its_form(player):
    player.add(sample("hit-dice"))
    player.click("Level up")
    assert not player.window.host.tray.button.isEnabled()
    assert player.window.panel.isAncestorOf(player.focus)


def test_a_draft_that_the_disk_refuses_is_kept_and_the_warning_goes(player, monkeypatch):
    def full(*_):
        raise StorageFault("The disk is full.")

    player.add(sample(name="Bran"))
    player.add(sample(name="Ash"))
    with monkeypatch.context() as disk:
        disk.setattr(player.roster.database, "writing", full)
        player.fill("Write in the journal", "Met a troll\n")
        player.select("Bran")
        assert "kept as a draft" in player.notice
        assert player.find("Write in the journal").text() == ""
        player.select("Ash")
    field = player.find("Write in the journal")
    assert field.text() == "Met a troll"
    field.setFocus()
    player.keys("Return")
    player.select("Bran")
    player.select("Ash")
    assert (player.journal(), player.notice) == (["Met a troll", "Created"], "")


def test_the_journal_is_searched_as_people_type(player):
    player.add(sample(name="Ash", party="Crew"))
    player.fill("Write in the journal", "Met Séverine\n")
    player.add(sample(name="Łucja", party="Crew"))
    player.fill("Write in the journal", "Slept\n")
    player.select("The party Crew")
    for typed, found in (("severine", "Ash: Met Séverine"), ("lucja slept", "Łucja: Slept")):
        player.fill("Search the journal", typed)
        assert player.rows("Journal") == ["Today", found]


def test_undo_names_a_change_of_privacy(player):
    key = player.add(sample("nerve", party=""))
    player.roster.write_entry(key, "Took the ruby")
    player.click_row("Journal", "Took")
    player.keys("Return")
    player.popup("Keep it private")
    assert "Undo “Made an entry private”" in player.reads()


def test_the_first_game_night_has_none_to_merge_with(player):
    check(player.roster, player.add(sample("nerve", party="")))
    player.click_row("Journal", "Game night 1")
    player.keys("Return")
    offered = [action.text() for action in QApplication.activePopupWidget().actions()]
    assert offered == ["Recap…", "Title and write about it…", "Unfold"]
    player.popup("Unfold")
