import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication

from scarbook.rules.hit_dice.gear import shield_broken
from scarbook.rules.nerve.character import Options
from scarbook.rules.outcome import Edit
from scarbook.rules.party import Companion
from scarbook.rules.stores import USUAL, add_store
from scarbook.ui.stores.treasure.lazy import shopping_list_panel
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person


def place_of(view, text):
    flags = Qt.MatchFlag.MatchStartsWith | Qt.MatchFlag.MatchRecursive
    return view.model().match(view.model().index(0, 0), 0, text, 1, flags)[0]


def drag(player, source, text, target, onto=None):
    """Gives all that was in view just before the drop."""
    view, other = (player.find(name, QAbstractItemView) for name in (source, target))
    data = view.model().mimeData([place_of(view, text)])
    room = other.visualRect(place_of(other, onto)) if onto else other.viewport().rect()
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    rest = actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDragMoveEvent):
        QApplication.sendEvent(other.viewport(), kind(room.center(), *rest))
    seen = player.reads()
    QApplication.sendEvent(other.viewport(), QDropEvent(QPointF(room.center()), *rest))
    player.wait()
    return seen


def names(player, table):
    return [row[0] for row in player.rows(table)]


def tabs(player):
    bar = player.window.page_stack.tabs.bar
    return [bar.tabText(number) for number in range(bar.count())]


def test_a_lone_character_gets_the_tab_with_a_first_store_and_moves_by_keyboard(player):
    player.add(made(has=["Chain mail"]))
    assert "Stores" not in tabs(player)
    player.menu("Play", "Stores", "Add a store")
    player.keys("Return")
    assert player.window.page_stack.tabs.current == "Stores"
    player.click_row("Carried", "Chain mail")
    player.keys("Return")
    assert "Mule: carries up to 200 lb, and nothing in it has a weight." in player.reads()
    player.keys("Return")
    assert (names(player, "Mule"), player.character.gear) == (["Chain mail"], ())
    player.click_row("Mule", "Chain mail")
    player.keys("-")
    assert player.result == "Removed Chain mail from Mule"
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert "Stores" not in tabs(player)
    assert player.character.gear[0].in_use


def test_a_drag_shows_the_load_first_and_reaches_stores_people_and_the_roster(player):
    bran = player.add(person(name="Bran", party="Crew"))
    player.add(person("Maul", "Sword", party="Crew", coins=12))
    player.menu("Play", "Stores", "Add a store")
    player.keys("Return")
    seen = drag(player, "Carried", "Maul", "Mule")
    assert "Tam: 3 of 6 burdens → 1 of 6 burdens." in seen
    assert "Mule: 0 → 12 of 200 lb." in seen
    assert "→ 1 of 6" not in player.reads()
    drag(player, "Mule", "Maul", "Roster", "Bran")
    drag(player, "Carried", "Sword", "Carried", "Bran")
    assert [item.name for item in player.roster.load(bran).character.gear] == ["Maul", "Sword"]
    drag(player, "Carried", "Tam", "Mule")
    player.fill("How much", "5")
    player.keys("Return")
    assert names(player, "Mule") == ["5 coins"]


def test_nothing_is_dropped_on_a_character_of_another_game(player):
    player.add(made())
    player.add(person("Sword", party="Crew"))
    player.menu("Play", "Stores", "Show the stores")
    assert "Seo is in another game." in drag(player, "Carried", "Sword", "Roster", "Seo")
    assert names(player, "Carried") == ["Tam", "Sword"]


def test_a_heavy_find_is_ticked_as_bulky_and_the_load_is_shared(player):
    player.add(person(name="Bran", party="Crew"))
    player.add(person("Sword", "Handaxe", "Cudgel", party="Crew"))
    player.menu("Play", "Make a custom item")
    player.fill("Name", "Bronze bell")
    player.fill("Weight of one", "28")
    assert player.find("Bulky").value
    player.keys("Return")
    player.menu("Play", "Stores", "Share the load")
    assert "Handaxe: Tam → Bran, on the belt." in player.reads()
    player.go()
    assert [item.name for item in player.character.gear] == ["Sword", "Cudgel", "Bronze bell"]


def test_a_purse_goes_on_the_mule_only_when_asked_and_a_move_says_how_many_fit(player):
    player.add(person(coins=11_000, options=Options(coins_weigh=True)))
    player.session.commands.commit(add_store(player.session.selection.home.party, USUAL["mule"]))
    player.menu("Play", "Stores", "Share the load")
    assert "Tam is still strained by the weight of 11,000 coins" in player.reads()
    player.click("Pool coins on a mule or cart")
    assert "Only the journal will say whose they were." in player.reads()
    player.keys("Esc", "Ctrl+G")
    assert "overloaded.\nThere is room for 10,049 coins." in player.reads()


def test_gear_is_ordered_by_key_and_from_its_button_and_dragged_to_a_friend(player):
    bran = player.add(made(name="Bran"))
    player.add(made(has=["Waterskin", "Backpack", "Tinderbox"]))
    view = player.click_row("Gear", "Waterskin")
    player.keys("Ctrl+Down", "Ctrl+Down", "Ctrl+Down")
    assert names(player, "Gear")[2:] == ["Backpack", "Tinderbox", "Waterskin"]
    player.keys("Ctrl+Up")
    assert names(player, "Gear")[2:] == ["Backpack", "Waterskin", "Tinderbox"]
    button = view.menu_button(view.currentIndex())
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=button.center())
    player.popup("Order", "Sort by name")
    drag(player, "Gear", "Backpack", "Roster", "Bran")
    assert names(player, "Gear")[2:] == ["Tinderbox", "Waterskin"]
    assert player.roster.load(bran).character.gear[0].name == "Backpack"


def add_loot(player, hoard):
    player.keys("Ctrl+Shift+J")
    player.type(hoard)
    player.go()


@pytest.mark.parametrize("weigh", [True, False])
def test_coins_in_a_store_weigh_as_they_do_for_the_party(player, weigh):
    player.add(person(options=Options(coins_weigh=weigh)))
    add_loot(player, "340 sp")
    assert player.rows("Loot") == [("340 coins", "", "6 lb" * weigh)]
    player.session.tab_wanted.emit("House rules")
    player.click("Coins have weight")
    assert player.session.selection.home.party.stores[0].pounds == (0 if weigh else 6)


def test_a_hoard_shows_its_metals_until_some_are_taken(player):
    player.add(made())
    for hoard in ("2 pp", "20pp 3,400 gp, 1500 sp", "3 pp"):
        add_loot(player, hoard)
    assert player.rows("Loot")[0][:2] == ("3,675 gp", "25 pp, 3,400 gp, 1,500 sp")
    first = player.roster.journal(player.session.selection.current)[1]
    assert "20 pp, 3,400 gp, 1,500 sp." in first.record.lines
    player.roster.take_back(first.id)
    assert player.rows("Loot")[0][:2] == ("25 gp", "5 pp")
    player.click_row("Loot", "25 gp")
    player.keys("Return")
    player.fill("How much", "1")
    player.go()
    assert player.rows("Loot")[0][:2] == ("24 gp", "")


def test_give_starts_at_a_friend_and_one_piece_and_a_store_takes_all(player):
    player.add(made(name="Bran", party="Crew"))
    player.add(made(has=["Torches"], name="Ash", party="Crew"))
    player.session.commands.commit(add_store(player.session.selection.home.party, USUAL["mule"]))
    player.keys("Ctrl+G")
    player.choose("What", "Torches")
    assert (player.find("To").currentText(), player.find("How many").text()) == ("Bran", "1")
    player.choose("To", "Mule")
    player.go()
    assert player.session.selection.home.party.stores[0].gear[0].quantity == 6


def test_a_potion_in_the_loot_is_taken_out_and_used(player):
    player.add(made(party="Crew"))
    player.select("The party Crew")
    add_loot(player, "3 potion of healing")
    player.click_row("Loot", "Potion").open_menu()
    player.popup("One fewer")
    assert player.result == "One fewer Potion of healing"
    player.click_row("Loot", "Potion").open_menu()
    player.popup("Take out and use")
    player.go()
    assert player.window.panel.title == "Seo uses Potion of healing"
    player.go()
    assert not any(item.quantity for item in player.session.selection.home.members[0].gear)
    assert names(player, "Loot") == ["Potion of healing"]


def test_a_broken_shield_is_listed_as_broken(player):
    player.add(shield_broken(made(has=["Shield"], party="Crew")))
    player.menu("Play", "Stores", "Show the stores")
    assert ("Shield", "broken", "") in player.rows("Carried")


def test_loot_is_handed_to_a_friend_on_paper_and_undo_brings_it_back(player):
    player.add(made())
    party = replace(player.session.selection.home.party, companions=(Companion(1, "Brann"),))
    player.session.commands.commit(Edit(party, "A companion"))
    add_loot(player, "dagger +1")
    player.click_row("Loot", "Dagger")
    player.keys("Return")
    player.choose("To", "Brann")
    player.click("Give")
    assert player.result == "Gave Dagger +1 from Loot to Brann"
    assert "Brann writes down: Dagger +1: small weapon, magic +1" in player.reads()
    assert player.session.selection.home.party.stores[0].empty
    player.keys("Ctrl+Z")
    assert names(player, "Loot") == ["Dagger +1"]


def with_a_mule(player, someone):
    player.add(someone())
    player.menu("Play", "Stores", "Add a store")
    assert "To pay for one" in player.reads()
    player.keys("Return")


@pytest.mark.parametrize("someone", [person, made])
def test_a_hoard_that_is_on_the_mule_is_shared_from_there(player, someone):
    with_a_mule(player, someone)
    before = player.character.coins
    add_loot(player, "300 gp")
    player.click_row("Loot", "300")
    player.keys("Return")
    player.choose("To", "Mule")
    player.go()
    assert ("Coins are not weighed." in player.reads()) == (someone is made)
    player.menu("Play", "Stores", "Share out")
    player.go()
    assert player.character.coins == before + 300


@pytest.mark.parametrize("typed", ["347", "-90"])
def test_a_stores_coins_can_be_corrected(player, typed):
    player.add(person())
    add_loot(player, "437 coins")
    player.click_row("Loot", "437").open_menu()
    player.popup("Correct the amount")
    player.type(f"{typed}\n")
    assert names(player, "Loot") == ["347 coins"]
    player.keys("Ctrl+Z")
    assert names(player, "Loot") == ["437 coins"]


def test_a_mule_in_a_shopping_list_is_not_put_in_a_pack(player):
    player.add(replace(made(), coins=100))
    player.session.open(shopping_list_panel, "mule\nrope")
    player.go()
    assert [item.name[:4] for item in player.character.gear] == ["Rope"]
