import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from scarbook.rules.games import game_of
from scarbook.rules.library import LibraryEntry
from scarbook.ui.games import pages_of
from tests.people import sample
from tests.rules.hit_dice.people import made

LIST = "Starting gear:\n- 6 torches (1 gp)\n- +1 sword\n- <b>Idol</b>, 3 lb\n- 12 gp\nTotal: 13 gp"


@pytest.fixture(params=["nerve", "hit-dice"])
def adding(player, request):
    player.add(sample(request.param, gear=(), coins=0))
    player.keys("Ctrl+M")
    return player


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.keys("Ctrl+V")


def tick(player, number, on):
    model = player.window.panel.table.rows
    state = Qt.CheckState.Checked if on else Qt.CheckState.Unchecked
    model.setData(model.index(number, 0), state, Qt.ItemDataRole.CheckStateRole)


def labels(player):
    return [(item.name, item.quantity) for item in player.character.gear]


def test_lines_pasted_into_add_gear_are_all_shown_and_added_as_one_step(adding):
    paste(adding, LIST)
    shown = ["Starting gear", "Torches × 6", "Sword +1", "<b>Idol</b>", "12 gp", "Total"]
    shown[4] = "12 coins" if adding.character.game == "nerve" else "12 gp"
    assert [row[0] for row in adding.rows("Lines")] == shown
    assert "2 lines are not ticked" in adding.reads()
    adding.keys("Return")
    assert sorted(labels(adding)) == [("<b>Idol</b>", 1), ("Sword +1", 1), ("Torches", 6)]
    assert "Price 1 gp" in [item.note for item in adding.character.gear]
    assert adding.character.coins == 12
    assert [item.pounds for item in adding.character.gear if "Idol" in item.name] == [3]
    adding.keys("Ctrl+Z")
    assert (labels(adding), adding.character.coins) == ([], 0)


def test_a_refused_line_holds_up_the_list_until_it_is_unticked(adding):
    paste(adding, "Sword +9\nLantern\nSupplies")
    adding.keys("Return")
    assert "Line 1: A magic bonus must be" in adding.reads()
    tick(adding, 0, False)
    tick(adding, 2, True)
    adding.go()
    assert labels(adding) == [("Lantern", 1), ("Supplies", 1)]


def test_small_change_goes_to_the_purse_or_counts_as_plain_coins(adding):
    paste(adding, "Lantern\n3 gp, 5 sp")
    adding.keys("Return")
    after = adding.character
    if after.game == "nerve":
        assert (after.coins, len(after.gear)) == (8, 1)
    else:
        assert (after.coins, after.change, len(after.gear)) == (3, 50, 1)


def test_too_long_a_list_is_refused(adding):
    paste(adding, "Lantern\n" * 2001)
    adding.keys("Return")
    assert "at most 2,000 lines" in adding.reads()
    assert labels(adding) == []


def test_spells_are_pasted_under_their_levels(player):
    player.add(made("Wizard", 5))
    player.keys("Ctrl+Shift+M")
    paste(player, "Level 1: sleep, magic missile\n3rd level\n* Fireball\n* Frog Rain - it is wet")
    player.keys("Return")
    assert [(s.name, s.level, bool(s.text), s.note) for s in player.character.spells] == [
        ("Sleep", 1, True, ""),
        ("Magic Missile", 1, True, ""),
        ("Fire Ball", 3, True, ""),
        ("Frog Rain", 3, False, "it is wet"),
    ]


def test_a_sword_typed_with_its_bonus_is_wielded_and_brings_its_tick(adding):
    adding.type("+1 sword, +3 vs dragons\n")
    assert any("+1 to attack" in row[1] for row in adding.rows("Gear"))
    adding.keys("Ctrl+T")
    before = adding.window.host.odds[0].words
    adding.click("Sword +1, +3 vs dragons")
    assert adding.window.host.odds[0].words != before


def test_a_potion_is_made_in_the_form_and_drunk_in_one_step(adding):
    adding.type("2 Potion of health")
    adding.click("Make a custom item")
    adding.fill("Note", "Red.")
    adding.keys("Shift+Return")
    adding.type("Sweet.")
    adding.click("Dice")
    adding.fill("Dice", "1d6")
    adding.click("Heal")
    adding.go()
    before = adding.character
    assert before.gear[0].note == "Red.\nSweet."
    rows = [row for table in game_of(before).sheet(before).right for row in table.rows]
    assert "heals 1d6, one use\nRed.\nSweet." in [row.note for row in rows]
    adding.click_row("Gear", "Potion")
    adding.keys("Return")
    adding.popup("Use…")
    adding.dice(3)
    assert labels(adding) == [("Potion of health", 1)]
    adding.keys("Ctrl+Z")
    assert adding.character == before
    adding.step("Gear", "Potion", 0)  # Its Use button.
    adding.dice(3)
    assert labels(adding) == [("Potion of health", 1)]


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_the_library_edits_an_item_with_no_character(player, game):
    saved = []
    blank = LibraryEntry(game=game, name="New", shelf="item", content={})
    player.session.open(pages_of(game).editors["item"], blank, saved.append)
    panel = player.window.panel
    panel.item.name.value, panel.item.powers.on.value = "Wand", True
    panel.item.powers.power.ticks["uses"].value = True
    player.window.host.go()
    assert [(e.name, e.content["power"]["uses"]["left"]) for e in saved] == [("Wand", 1)]
