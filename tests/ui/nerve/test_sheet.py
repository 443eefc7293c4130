import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from scarbook.rules.nerve.character import Rating
from tests.rules.nerve.people import aldith, named, person


def test_the_sample_reads_as_drawn(player):
    player.add(aldith())
    for words in (
        "Disgraced toll guard · level 1 · day 2 of the adventure",
        "Active Fortitude 7",
        "Passive Willpower 1",
        "A night in the wild restores 2 nerve",
        "One on one 12",
        "Stops 3 edged, 1 piercing, 0 blunt injury",
        "5⅔ of 7 burdens",
    ):
        assert words in player.reads()
    assert [row[3] for row in player.rows("Skills")] == ["92%", "83%", "92%", "100%"]
    assert player.names("Scars") == ["A hound's bite across the forearm"]
    assert "passive Fortitude 5 + Hard helmet 1" in player.find("Obstacle 6").toolTip()
    assert "in hand 1 + worn 1⅔ + belt 1 + packs 2" in player.find("Load").toolTip()


@pytest.mark.parametrize(
    ("opener", "field", "line"),
    [
        ("Active Reflex", "Active, uninjured", "Active Reflex 5 → 3"),
        ("Passive Reflex", "Passive", "Passive Reflex 2 → 3"),
        ("Active Reflex", "Injury", "Injury to Reflex 0 → 3"),
        ("Nerve 1 of 8", "Nerve", "Nerve 1 → 3"),
        ("Nerve 1 of 8", "Lost today", "Nerve lost today 5 → 3"),
    ],
)
def test_a_click_on_a_stored_number_corrects_it(player, opener, field, line):
    player.add(aldith())
    player.click(opener)
    player.fill(field, "3\n")
    assert player.journal()[0].splitlines()[1:] == [line]


def test_level_and_day_are_set_by_hand(player):
    player.add(aldith())
    player.choose("More", "Set the level")
    player.type("4")
    player.fill("Day of the adventure", "0\n")
    assert "must be from 1 to 9,999" in player.reads()
    player.fill("Day of the adventure", "9\n")
    assert "level 4 · day 9" in player.reads()


def test_a_click_on_a_derived_number_adjusts_it(player):
    player.add(aldith())
    player.click("Obstacle 6")
    player.type("Blessing\n")
    assert "+ Blessing 1" in player.find("Obstacle 7").toolTip()


def test_dressings_and_the_critical_injury(player):
    player.add(person(fortitude=(6, 3, 2)))
    player.click("Fortitude dressed")
    assert player.character.fortitude.dressed
    player.menu("Play", "Correct by hand", "Mark as critically injured")
    assert "Critically injured" in player.reads()
    player.click("Clear the critical injury")
    assert not player.character.critical
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert not player.find("Fortitude dressed").isChecked()


def test_skills_are_marked_corrected_renamed_and_removed(player):
    player.add(aldith())
    table = player.click_row("Skills", "Soldiering", 1)
    player.keys("Space")
    assert named(player.character.skills, "Soldiering").used
    place = table.visualRect(table.currentIndex()).center()
    QTest.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    player.type("7\n")
    assert ("Soldiering", "7", "", "42%") in player.rows("Skills")
    table.open_menu()
    player.popup("Rename")
    player.type("Drill\n")
    assert named(player.character.skills, "Drill").rank == 7
    player.click_row("Skills", "Drill", 3)
    player.keys("Del")
    assert [row[0] for row in player.rows("Skills")] == ["Climbing", "Spear", "Swimming"]


def test_scars_are_added_described_and_removed(player):
    player.add(aldith())
    player.click("Add an old scar")
    player.type("A <b>burn</b>\n")
    player.click_row("Scars", "A <b>burn")
    player.type("A brand\n")
    assert player.names("Scars") == ["A brand", "A hound's bite across the forearm"]
    player.tab_to("Scars")
    player.keys("Down", "Return")
    player.click("Remove this scar")
    assert (player.names("Scars"), player.character.fortitude) == (["A brand"], Rating(7, 5))


def test_no_armour_is_not_a_row_of_noughts(player):
    player.add(person())
    assert "Stops no injury" in player.reads()


def test_a_critical_injury_offers_death_and_the_dead_are_offered_no_cure(player):
    player.add(person("Plate", fortitude=(6, 3, 6), critical=True, nerve=0))
    living = ("Critically injured", "Strained", "Fortitude dressed", "restores", "Mark as dead")
    assert all(words in player.reads() for words in living)
    player.click("Mark as dead")
    assert player.character.standing == "dead"
    assert [words for words in living if words in player.reads()] == []
    player.keys("Ctrl+Z")
    assert all(words in player.reads() for words in living)
