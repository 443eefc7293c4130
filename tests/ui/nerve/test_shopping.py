from tests.rules.nerve.people import person


def test_treasure_is_offered_at_the_worth_that_it_was_found_with(player):
    player.add(person())
    player.keys("Ctrl+Shift+J")
    player.type("3 garnets worth 25 each, idol worth 1,500")
    player.go()
    player.click_row("Loot", "Garnets").open_menu()
    player.popup("Sell")
    assert player.find("Price in all").text() == "75 coins"
    player.choose("What", "All the valuables")
    player.click("Sell for 1,575 coins")
    assert player.rows("Loot")[0][0] == "1,575 coins"


def test_a_purchase_keeps_its_quantity_asks_its_price_and_tells_the_load(player):
    player.add(person(coins=20))
    player.keys("Ctrl+Shift+B")
    player.type("7 rations")
    assert player.rows("Catalogue")[0][0] == "Rations × 7"
    player.keys("Return")
    player.type("2 each\n")
    assert player.result == "Purchase of Rations × 7 for 14 coins"
    assert "On the belt: Rations." in player.reads()
    assert "Load: 1⅙ of 6 burdens." in player.reads()


def test_a_list_with_bare_prices_is_paid_for(player):
    player.add(person(coins=50))
    player.keys("Ctrl+Shift+B")
    player.type("spear 10, 10 rations 2 each, pack for 5\n")
    assert "10 is read as its price." in player.reads()
    player.click("Buy for 35 coins")
    assert {"Spear", "Rations"} < {item.name for item in player.character.gear}
