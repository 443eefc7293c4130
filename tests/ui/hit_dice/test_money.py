from msgspec.structs import replace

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
