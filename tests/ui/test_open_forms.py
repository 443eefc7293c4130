"""What is used or prepared while its form is open stays so when the form is saved."""

from msgspec.structs import replace

from scarbook.rules.character import Counter
from scarbook.rules.hit_dice.character import Item
from scarbook.rules.hit_dice.spell_list import learn_several
from tests.rules.hit_dice.people import made, spell


def open_form(player, table, row, choice):
    player.click_row(table, row).open_menu()
    player.popup(choice)


def test_an_item(player):
    player.add(replace(made(), gear=(Item(1, "Torches", 6),)))
    open_form(player, "Gear", "Torches", "Edit…")
    player.step("Gear", "Torches", -1)
    player.fill("Name", "Brands\n")
    assert [(item.name, item.quantity) for item in player.character.gear] == [("Brands", 5)]


def test_a_counter(player):
    player.add(replace(made(), counters=(Counter(1, "Luck", 3),)))
    open_form(player, "Counters", "Luck", "Maximum and refill…")
    player.step("Counters", "Luck", -1)
    player.fill("Name", "Fate\n")
    assert player.character.counters == (Counter(1, "Fate", 2),)


def test_an_item_in_a_store(player):
    player.add(made())
    player.keys("Ctrl+Shift+J")
    player.type("6 candles")
    player.go()
    open_form(player, "Loot", "Candles", "Edit…")
    player.click_row("Loot", "Candles")
    player.keys("-")
    player.fill("Name", "Tapers\n")
    (loot,) = player.session.selection.home.party.stores
    assert [(item.name, item.quantity) for item in loot.gear] == [("Tapers", 5)]


def test_a_spell(player):
    player.add(learn_several(made("Wizard", 3), [spell("Sleep")]).character)
    player.session.tab_wanted.emit("Spells")
    open_form(player, "Spell book", "Sleep", "Edit…")
    player.click_row("Spell book", "Sleep")
    player.type("+")
    player.fill("Name", "Slumber\n")
    assert [(each.name, each.ready) for each in player.character.spells] == [("Slumber", 1)]
