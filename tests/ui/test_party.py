import pytest
from msgspec.structs import replace

from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice.character import Item as HitDiceItem
from scarbook.rules.hit_dice.character import Weapon
from scarbook.rules.nerve.items import Item as NerveItem
from tests.people import sample


def stored(player, field):
    return [
        getattr(player.roster.load(each).character, field) for each in player.roster.characters()
    ]


def test_a_party_is_formed_renamed_grown_and_disbanded_a_step_each(player):
    for name in ("Cai", "Bran", "Ash"):
        player.add(sample(name=name, party=""))
    player.menu("File", "New party")
    player.type("Crew")
    player.click_row("Characters", "Bran")
    player.keys("Space", "Return")
    assert player.session.selection.current == player.roster.party_named("nerve", "Crew").id
    player.choose("Party", "Rename")
    player.type("Band\n")
    player.choose("Party", "Add a character")
    player.click_row("Characters", "Cai")
    player.keys("Space", "Return")
    assert stored(player, "party") == ["Band"] * 3
    assert player.rows("Journal")[2] == "Renamed the party to Band"
    player.choose("Party", "Disband")
    assert stored(player, "party") == [""] * 3
    player.keys("Ctrl+Z")
    assert stored(player, "party") == ["Band"] * 3


def test_a_character_moves_between_parties(player):
    player.add(sample(name="Ash", party="Crew"))
    player.add(sample(name="Bran", party="Band"))
    player.menu("Edit", "Move to a party")
    player.choose("Party", "Crew")
    player.go()
    assert stored(player, "party") == ["Crew", "Crew"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_shows_everyone_and_splits_coins_in_one_step(player, game):
    for name in ("Ash", "Bran"):
        player.add(sample(game.id, name=name, party="Crew", coins=0))
    player.select("The party Crew")
    facts = ", ".join(
        f"{fact.label} {fact.value}" for fact in game.facts(player.session.selection.members()[1])
    )
    assert player.rows("The party's characters")[1].startswith(f"Bran, {facts}")
    player.click("Share out")
    player.type("1,001")
    assert player.rows("Shares")[0][:2] == ("Ash", "1")
    player.keys("Return")
    halves = [500, 500] if game.currency.metals else [501, 500]  # And 5 sp each.
    assert stored(player, "coins") == halves
    player.keys("Ctrl+Z")
    assert stored(player, "coins") == [0, 0]
    player.keys("Ctrl+Shift+Z")
    assert stored(player, "coins") == halves


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_gift_undoes_for_both_even_after_one_moves_on(player, game):
    player.add(sample(game.id, name="Bran", coins=0))
    player.add(sample(game.id, name="Ash", coins=9))
    item = game.belongings(player.character)[-1]
    player.keys("Ctrl+G")
    player.choose("What", item.name)
    player.go()
    assert item not in game.belongings(player.character)
    player.keys("Ctrl+Z", "Ctrl+G")
    assert item in game.belongings(player.character)
    player.type("4\n")
    assert stored(player, "coins") == [4, 5]
    player.select("Bran")
    player.fill("Coins", "+1\n")
    player.select("Ash")
    player.keys("Ctrl+Z")
    assert stored(player, "coins") == [1, 9]


def test_a_party_redoes_in_the_order_that_it_undid(player):
    for name in ("Ash", "Bran"):
        player.add(sample(name=name, party="Crew", coins=0))
    for name, coins in (("Ash", 1), ("Bran", 2), ("Ash", 3)):
        player.select(name)
        player.fill("Coins", f"{coins}\n")
    player.select("The party Crew")
    player.keys(*["Ctrl+Z"] * 3, *["Ctrl+Y"] * 2)
    assert stored(player, "coins") == [1, 2]


@pytest.mark.parametrize(("game", "kind"), [("nerve", NerveItem), ("hit-dice", HitDiceItem)])
def test_vials_with_different_notes_are_told_apart_when_one_is_given(player, game, kind):
    vials = (kind(id=1, name="Vial", note="healing"), kind(id=2, name="Vial", note="poison"))
    bran = player.add(replace(sample(game, name="Bran"), gear=()))
    player.add(replace(sample(game, name="Ash"), gear=vials))
    player.keys("Ctrl+G")
    player.choose("What", "Vial (poison)")
    player.go()
    assert player.character.gear == vials[:1]
    assert [item.note for item in player.roster.load(bran).character.gear] == ["poison"]


def test_hit_dice_weapons_of_one_name_are_told_apart_in_an_attack(player):
    ash = sample("hit-dice")
    held = next(item for item in ash.gear if item.in_use and isinstance(item.arms, Weapon))
    player.add(replace(ash, gear=(held, replace(held, id=99, note="silver", in_use=False))))
    player.click("Attack")
    player.choose("Weapon", f"{held.name} (silver)")
    assert player.find("Weapon").value == 99


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_one_members_rest_offers_the_partys(player, game):
    player.add(sample(game, name="Ash", party=""))
    player.keys("Ctrl+4")
    assert player.window.panel.title == "Rest" and "whole party" not in player.reads()
    ids = [player.add(sample(game, name=name, party="Crew")) for name in ("Bran", "Cai")]
    player.keys("Ctrl+4")
    player.click("Rest the whole party instead")
    player.keys("Return")
    assert [len(player.roster.journal(key)) for key in ids] == [2, 2]
