from msgspec.structs import replace

from scarbook.rules.hit_dice.character import Item
from scarbook.rules.nerve.catalogue import CATALOGUE
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import named, person


def test_a_lone_character_eats_at_a_night_and_one_undo_gives_it_back(player):
    player.add(person(replace(CATALOGUE["Rations"], quantity=3)))
    player.keys("Ctrl+2")
    assert named(player.character.gear, "Rations").quantity == 3
    assert "Stores" not in player.reads()
    player.keys("Ctrl+4")
    player.click("Eat and drink")
    player.click("Night in the wild: nerve +0")
    assert "Had Rations." in player.reads()
    assert "Tam went without drink." in player.reads()
    player.keys("Ctrl+2", "Ctrl+Shift+G")
    assert "1 ration for 1 mouth, and nothing to drink" in player.reads()
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert named(player.character.gear, "Rations").quantity == 3
    assert not player.session.selection.home.party.eats


def test_a_party_burns_a_torch_down_with_real_dice_and_rests_on_its_rations(player):
    gear = Item(1, "Torches", 2), Item(2, "Rations", 5), Item(3, "Waterskin")
    player.add(made(name="Tansy", party="Crew"))
    player.add(replace(made(party="Crew"), gear=gear))
    player.keys("Ctrl+Shift+G")
    assert "A turn passes" not in player.reads()
    player.menu("Play", "Supplies", "Light a torch or lantern…")
    player.go()
    assert "Seo's torch has 6 turns left. 1 torch to spare." in player.reads()
    player.click("A turn passes")
    player.keys("Ctrl+9")
    player.dice("1")
    assert "Turn 2: something wanders by" in player.reads()
    assert "turn 2 underground" in player.reads()
    player.menu("Play", "Dungeon turns", "Several turns pass…")
    player.fill("Turns", "9")
    player.dice("2")
    player.dice("3")
    assert "Seo's torch burns out." in player.reads()
    player.click("Light another")
    player.go()
    player.keys("Ctrl+3")
    player.click("Eat and drink")
    player.go()
    assert "3 rations for 2 mouths" in player.reads()
    player.keys("Ctrl+Z")
    assert "Seo's torch has 6 turns left. Nothing to spare." in player.reads()
    player.select("Seo")
    assert [item.quantity for item in player.character.gear] == [0, 5, 1]


def test_a_turn_from_a_members_sheet_shows_there_and_is_undone_there(player):
    player.add(made(party="Crew"))
    player.keys("Ctrl+9")
    assert player.result == "Turn 1"
    player.keys("Ctrl+Z")
    assert player.session.selection.home.party.turn == 0


def test_the_spell_books_refresh_is_a_night_with_its_meal(player):
    player.add(replace(made(), gear=(Item(1, "Rations", 5), Item(2, "Waterskin"))))
    player.menu("Play", "Supplies", "Eat and drink at every rest")
    player.session.tab_wanted.emit("Spells")
    player.click("Refresh")
    assert named(player.character.gear, "Rations").quantity == 4
