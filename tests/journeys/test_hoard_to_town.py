"""From a hoard in the dungeon to shopping in town."""

from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules.money import worth
from scarbook.rules.nerve.character import Options
from scarbook.rules.nerve.load import load_of
from scarbook.rules.outcome import Edit
from scarbook.rules.party import Companion
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person


def members(player):
    return {each.name: each for each in player.session.selection.home.members}


def test_a_hit_dice_party_shares_a_hoard_and_goes_shopping(player):
    player.add(replace(made(), name="Min", party="Crew", share=Fraction(1, 2)))
    player.add(replace(made(), name="Seo", party="Crew"))
    party = player.session.selection.home.party
    fought = replace(party, companions=(Companion(1, "Tansy"),), xp_unshared=160)
    player.session.commands.commit(Edit(fought, "Fought"))

    player.keys("Ctrl+Shift+J")
    player.type("20pp 750 gp, 1,500 sp, 3 cp, emerald 500 gp, sword +1")
    assert [row[0] for row in player.rows("Lines")][1:] == ["Emerald", "Sword +1"]
    player.keys("Return")
    assert player.result == "Loot"
    assert [row[:2] for row in player.rows("Loot")] == [
        ("1,000 gp 3 cp", "20 pp, 750 gp, 1,500 sp, 3 cp"),
        ("Emerald", "worth 500 gp"),
        ("Sword +1", ""),
    ]
    assert "20 pp, 750 gp, 1,500 sp, 3 cp · 1,660 XP" in player.reads()

    player.click("Share out", player.window.card)
    assert player.rows("Shares") == [
        ("Min", "½", "200+ gp", "332"),
        ("Seo", "1", "400+ gp", "664"),
        ("Tansy", "1", "400+ gp", "664"),
    ]
    player.keys("Return")
    assert "Tansy writes down 400 gp 1 cp and 664 XP." in player.journal()[0]
    assert "Not yet shared" not in player.reads()

    player.click_row("Loot", "Emerald").open_menu()
    player.popup("Sell")
    player.keys("Return", "Return")
    assert player.result == "Sale of Emerald for 500 gp"
    player.keys("Esc")
    player.click("Share out")
    player.click_row("Shares", "Tansy")
    player.keys("Space")
    player.click_row("Shares", "Min", 1)
    player.keys("F2")
    player.type("1\n")
    player.go()
    shared = members(player)
    assert [(worth(each), each.xp, each.share) for each in (shared["Min"], shared["Seo"])] == [
        (45_001, 332, 1),
        (65_001, 664, 1),
    ]

    player.select("Seo")
    player.keys("Ctrl+Shift+B")
    player.type("plate\n")
    assert player.result == "Purchase of Plate armour for 60 gp"
    player.type("a hot bath")
    player.fill("Price in all", "3 sp\n")
    player.type("4 garlands")
    player.fill("Price in all", "3 sp each")
    assert player.find("Buy for 1 gp 2 sp")
    player.click("Paste a list")
    player.type("12 torches, rope, 2 sacks 5 sp each")
    player.click("Buy for 4 gp")
    assert worth(player.character) == 65_001 - 6000 - 30 - 400
    assert ("Torches", 12) in [(item.name, item.quantity) for item in player.character.gear]

    for _ in range(3):
        player.keys("Ctrl+Z")
    player.reopen()
    player.select("Seo")
    assert (worth(player.character), player.character.gear) == (65_001, ())

    player.keys("Ctrl+Shift+B")
    player.choose("Gear of", "Min")
    player.fill("Search the catalogue", "shield\n")
    assert player.result == "Purchase of Shield for 10 gp"
    assert (worth(members(player)["Min"]), worth(player.character)) == (44_001, 65_001)


def test_a_lone_nerve_character_hauls_a_hoard_home_and_spends_it(player):
    player.add(person("Travel pack", options=Options(coins_weigh=True)))
    player.menu("Play", "Stores", "Add loot")
    player.type("2,400 coins, 300 sp, bronze bell 40 lb")
    assert player.rows("Lines")[0][1] == "counts as 2,700 coins"
    player.fill("The list", "2,400 coins, bronze bell 40 lb")
    player.fill("Found in", "the belfry\n")
    assert player.result == "Loot from the belfry"
    assert [row[0] for row in player.rows("Loot")] == ["2,400 coins", "Bronze bell"]

    player.click("Share out")
    assert "Now strained" in player.reads()
    player.keys("Return")
    assert load_of(player.character).strained

    player.click_row("Loot", "Bronze bell").open_menu()
    player.popup("Sell")
    player.keys("Return")
    assert "The price needs an amount" in player.reads()
    player.choose("Purse", "Tam")
    player.fill("Price in all", "100\n")
    assert (player.character.coins, player.rows("Loot")) == (2500, [])

    player.keys("Esc")
    player.menu("Play", "Add gear")
    player.click("Paste a list")
    player.type("Mail 2,600 coins, 4 rations 2 coins each")
    player.click("Pay for these")
    assert "108 coins short" in player.reads()
    player.fill("The list", "Mail 2,400 coins, 4 rations 2 coins each")
    player.keys("Return")
    assert player.character.coins == 92
    assert [item.place for item in player.character.gear] == ["worn", "worn", "pack"]
    assert not load_of(player.character).strained
