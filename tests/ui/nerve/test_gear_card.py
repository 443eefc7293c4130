from fractions import Fraction

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from scarbook.rules.nerve.character import Options
from scarbook.rules.nerve.items import Armour, Item, Weapon
from tests.rules.nerve.people import aldith, named, person

LEFT = Qt.MouseButton.LeftButton


def drag(player, name, onto):
    """Qt's own drag loop needs a real pointer, so this begins at the drop."""
    tree = player.click_row("Gear", onto)
    target = tree.rows.row_at(tree.currentIndex()).key
    player.click_row("Gear", name)
    index = tree.rows.index_of(target)
    tree.scrollTo(index)
    drop(player, tree, tree.visualRect(index).center())


def drop(player, tree, place):
    data = QMimeData()
    tree.dropEvent(
        QDropEvent(place, Qt.DropAction.MoveAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    )
    player.wait()


def by_menu(player, name, choice):
    player.click_row("Gear", name)
    player.keys("Return")
    player.popup(choice)


def item(player, name):
    return named(player.character.gear, name)


def test_the_tree_lists_each_place(player):
    player.add(aldith())
    rows = player.rows("Gear")
    assert rows[:3] == [
        ("In hand", "", "1"),
        ("Spear", "two hands: deadly, piercing", "1"),
        ("Worn", "", "1⅔"),
    ]
    assert rows[10:13] == [
        ("Travel pack", "8 of 12 lb", "1"),
        ("Rope, 50 ft", "5 lb", ""),
        ("Rations × 3", "3 lb", ""),
    ]
    assert rows[-2:] == [("Set down", "1 item", ""), ("Bedroll", "4 lb", "")]


def test_a_drop_on_a_place_a_pack_or_a_neighbour_moves_the_item(player):
    player.add(aldith())
    drag(player, "Lantern", "Travel pack")
    assert "5⅓ of 7 burdens" in player.reads()
    drag(player, "Silver", "Knife")
    assert item(player, "Silver candlesticks").place == "belt"
    drag(player, "Travel pack", "Set down")
    assert [row[0] for row in player.rows("Gear")][-4:] == [
        "Travel pack",
        "Rope, 50 ft",
        "Rations × 3",
        "Lantern",
    ]


def test_a_drop_under_the_last_row_sets_the_item_down(player):
    player.add(person("Sword"))
    tree = player.click_row("Gear", "Sword")
    drop(player, tree, tree.viewport().rect().bottomLeft())
    assert item(player, "Sword").place == "down"


@pytest.mark.parametrize(
    ("name", "onto", "rule"),
    [
        ("Travel pack", "Travel pack", "cannot go inside itself"),
        ("Travel pack", "Rope", "cannot go inside itself"),
        ("Travel pack", "Loot sack", "Packs do not nest"),
        ("Spear", "Belt", "Nothing longer than a sword"),
    ],
)
def test_an_illegal_drop_is_refused_and_nothing_is_lost(player, name, onto, rule):
    player.add(aldith())
    before = player.rows("Gear")
    drag(player, name, onto)
    assert rule in player.notice
    assert (player.rows("Gear"), player.character.gear) == (before, aldith().gear)


def test_strain_applies_itself(player):
    player.add(aldith())
    by_menu(player, "Bedroll", "Put on the belt")
    by_menu(player, "Rope", "Put on the belt")
    assert "7⅙ of 7 burdens: strained" in player.reads()
    assert "Now strained" in player.journal()[0]


def test_one_undo_restores_a_removed_pack(player):
    player.add(aldith())
    player.click_row("Gear", "Travel pack")
    player.keys("Del")
    assert ("Set down", "3 items", "") in player.rows("Gear")
    player.keys("Ctrl+Z")
    assert player.character.gear == aldith().gear


def test_used_candles_stay_used_through_packing_and_a_restart(player):
    player.add(person("Candles", "Loot sack"))
    tree = player.click_row("Gear", "Candles")
    less = tree.steps(tree.currentIndex())[-1].center()
    QTest.mouseClick(tree.viewport(), LEFT, pos=less)
    player.keys("-", "-", "+")
    by_menu(player, "Candles", "Put on the belt")
    by_menu(player, "Candles", "Put in Loot sack")
    by_menu(player, "Candles", "Take all in hand")
    player.reopen()
    assert player.rows("Gear")[1][0] == "Candles × 3"


def test_the_twin_with_the_note_remains(player):
    player.add(person("Knife", "Knife"))
    by_menu(player, "Knife", "Edit")
    player.fill("Note", "Father's\n")
    player.click_row("Gear", "Belt")
    player.keys("Down", "Del")
    assert [knife.note for knife in player.character.gear] == ["Father's"]
    assert player.rows("Gear")[1][1].endswith("edged · Father's")
    assert "Father's" not in "".join(player.journal())


def test_the_menu_changes_the_grip_swaps_splits_and_gives(player):
    bran = player.add(person(name="Bran"))
    player.add(aldith())
    by_menu(player, "Spear", "Hold in one hand")
    assert player.rows("Gear")[1][1] == "one hand: serious, piercing"
    by_menu(player, "Knife", "Swap")
    assert player.rows("Gear")[1][:2] == ("Knife", "two hands: deadly, edged")
    by_menu(player, "Rations", "Split the stack")
    player.go()
    assert {"Rations × 2", "Rations"} <= {row[0] for row in player.rows("Gear")}
    by_menu(player, "Handaxe", "Give")
    player.go()
    assert player.session.documents.load(bran).gear[0].name == "Handaxe"


def test_the_catalogue_is_searched_and_stays_open(player):
    player.add(person())
    player.click("Add gear")
    player.type("travel\n")
    player.type("TORCH\n")
    player.type("armor")
    assert [row[0] for row in player.rows("Catalogue")][:2] == ["Light armour", "Mail"]
    player.keys("Down", "Return")
    assert [(each.label, each.place) for each in player.character.gear] == [
        ("Travel pack", "worn"),
        ("Torches × 3", "pack"),
        ("Mail", "worn"),
    ]


def test_gear_is_added_to_a_chosen_place_or_refused_beforehand(player):
    player.add(aldith())
    by_menu(player, "Belt", "Add gear here")
    player.type("halberd")
    assert "Nothing longer than a sword" in player.reads()
    player.fill("Search the catalogue", "chalk")
    player.fill("How many", "4\n")
    assert (item(player, "Chalk").place, item(player, "Chalk").quantity) == ("belt", 4)


@pytest.mark.parametrize(
    ("typed", "pounds"),
    [("1/3", "1/3"), ("⅓", "1/3"), ("1 1/2", "3/2"), ("1,5", "3/2"), (" 2 lb", "2")],
)
def test_what_the_catalogue_lacks_becomes_a_custom_item(player, typed, pounds):
    player.add(person())
    player.click("Add gear")
    player.type("idol")
    player.click("Make a custom item")
    player.fill("Weight", "1,500\n")
    assert "could be 1.5 lb or 1500 lb" in player.reads()
    player.fill("Weight", f"{typed}\n")
    assert item(player, "Idol").pounds == Fraction(pounds)


def test_a_custom_item_takes_any_property(player):
    player.add(person())
    player.keys("Ctrl+Shift+M")
    player.type("Spiked shield")
    for tick in ("Bulky", "A weapon", "Hafted", "Armour", "A helmet or shield", "It protects"):
        player.click(tick)
    player.choose("Damage", "Piercing")
    player.fill("Stops blunt", "2\n")
    shield = item(player, "Spiked shield")
    assert shield.weapon == Weapon("piercing", hafted=True)
    assert shield.armour == Armour("other", 2, blunt=2)
    assert (shield.bulky, shield.protection, shield.place) == (True, 1, "hand")


def test_editing_an_item_and_changing_nothing_changes_nothing(player):
    player.add(aldith())
    for name in ("Spear", "Mail", "Hard helmet", "Travel pack", "Rations"):
        by_menu(player, name, "Edit")
        player.go()
        assert player.window.panel is None
    assert len(player.journal()) == 1


def test_a_pack_s_capacity_is_edited(player):
    player.add(aldith())
    by_menu(player, "Travel pack", "Edit")
    player.fill("It holds", "7\n")
    assert "8 lb will not fit" in player.reads()
    player.fill("It holds", "20\n")
    assert ("Travel pack", "8 of 20 lb", "1") in player.rows("Gear")


def test_enter_on_an_unlisted_name_starts_a_custom_item(player):
    player.add(person())
    player.click("Add gear")
    player.type("blowpipe\n")
    player.click("A weapon")
    player.click("Missile")
    player.click("Add it")
    assert item(player, "Blowpipe").weapon.missile


def names(player):
    return [row[0] for row in player.rows("Gear")]


@pytest.mark.parametrize("dragged", [True, False])
def test_a_split_stack_is_joined_by_a_drag_or_from_its_menu(player, dragged):
    player.add(person("Iron spikes"))
    by_menu(player, "Iron spikes", "Split")
    player.fill("Split off", "2\n")
    assert len(player.character.gear) == 2
    if dragged:
        drag(player, "Iron spikes × 2", "Iron spikes × 4")
    else:
        by_menu(player, "Iron spikes × 2", "Join")
    assert [each.label for each in player.character.gear] == ["Iron spikes × 6"]


def test_one_torch_of_three_is_taken_in_hand(player):
    player.add(person("Torches"))
    drag(player, "Torches", "In hand")
    assert names(player)[:5] == ["In hand", "Torches", "Worn", "Belt", "Torches × 2"]
    drag(player, "Torches", "Belt")
    by_menu(player, "Torches", "Take one in hand")
    assert names(player)[:5] == ["In hand", "Torches", "Worn", "Belt", "Torches × 2"]


def test_notes_that_start_alike_show_where_they_part(player):
    player.add(person(*(Item(name="Vial", note=f"Smells faintly of {s}") for s in ("ash", "tar"))))
    assert [row[1] for row in player.rows("Gear") if row[0] == "Vial"] == [
        "0 lb · …ash",
        "0 lb · …tar",
    ]


def test_packs_of_one_name_are_told_apart(player):
    player.add(person("Chalk", "Loot sack", "Loot sack"))
    by_menu(player, "Chalk", "Put in Loot sack (no. 2)")
    assert item(player, "Chalk").inside == 2


def test_a_list_typed_in_the_search_is_checked_and_added_as_a_list(player):
    player.add(person())
    player.click("Add gear")
    player.type("sword, mail, 6 torches")
    assert player.rows("Catalogue")[0][1] == "a list"
    player.keys("Return")
    player.go()
    assert [item.label for item in player.character.gear] == ["Sword", "Mail", "Torches × 6"]


def test_coins_have_a_row_while_they_weigh(player):
    player.add(person("Sword", coins=1770, options=Options(coins_weigh=True)))
    assert player.rows("Gear")[-2] == ("Coins", "1,770 weigh 35 lb", "5⅚")
    before = player.character
    drag(player, "Sword", "Coins")
    player.click_row("Gear", "Coins")
    player.keys("Del", "+", "Ctrl+Up", "Alt+Shift+Up")
    assert player.character == before
    player.fill("Coins", "49\n")
    assert "Coins" not in [row[0] for row in player.rows("Gear")]
