import pytest
from msgspec.structs import replace

from scarbook.rules.hit_dice.character import Item
from scarbook.rules.money import worth
from tests.rules.hit_dice.people import made


def test_one_who_starts_without_a_kit_rolls_for_gold(player):
    player.add(made())
    player.keys("Ctrl+N")
    player.click("Hit Dice")
    player.fill("Name", "Orrin")
    player.click("Start with a usual kit")
    player.click("Create")
    player.dice("6 4 1")
    assert (player.character.name, player.character.coins) == ("Orrin", 110)
    assert player.character.gear == ()


def test_an_item_is_given_a_value_and_sold_for_it_from_the_sheet(player):
    player.add(made(has=["Mirror"]))
    player.click_row("Gear", "Mirror").open_menu()
    player.popup("Edit")
    player.fill("Value of one", "2 pp 5 sp\n")
    assert ("Mirror", "worth 10 gp 5 sp") in player.rows("Gear")
    player.click_row("Gear", "Mirror").open_menu()
    player.popup("Sell")
    player.click("Sell for 10 gp 5 sp")
    assert (worth(player.character), player.character.gear) == (1050, ())
    assert player.session.selection.home.party.id == ""


def test_a_mule_is_bought_at_its_price_and_is_a_store(player):
    player.add(replace(made(), coins=100))
    player.keys("Ctrl+Shift+B")
    player.type("a mule")
    player.click("Buy for 30 gp")
    (mule,) = player.session.selection.home.party.stores
    assert (mule.kind, mule.capacity, player.character.coins) == ("mule", 200, 70)
    player.keys("Esc", "Ctrl+Z")
    assert (player.session.selection.home.party.stores, player.character.coins) == ((), 100)


def test_a_typed_list_is_bought_at_its_usual_prices(player):
    player.add(replace(made(), coins=100))
    player.keys("Ctrl+Shift+B")
    player.type("lantern, 3 oil, rope\n")
    player.click("Buy for 17 gp")
    assert [each.quantity for each in player.character.gear] == [1, 3, 1]


@pytest.mark.parametrize("typed", ["potion of healing, rope", "potion of healing, scroll of web"])
def test_a_typed_list_is_added_as_its_things(player, typed):
    player.add(made())
    player.click("Add gear")
    player.type(f"{typed}\n")
    player.go()
    potion, _ = player.character.gear
    assert potion.power.amount.does == "heal"


def test_all_the_valuables_are_sold_at_once_and_the_gear_is_kept(player):
    gems = (Item(1, "Opal", 3, value=5000), Item(1, "Ruby", value=50000))
    player.add(made(has=["Sword", *gems]))
    player.keys("Ctrl+Shift+B")
    player.click("Sell")
    player.choose("What", "All the valuables")
    assert "Opal × 3 and Ruby." in player.reads()
    player.click("Sell for 650 gp")
    assert player.journal()[0].startswith("Sale of Opal × 3 and Ruby for 650 gp")
    assert ([each.name for each in player.character.gear], player.character.coins) == (
        ["Sword"],
        650,
    )
