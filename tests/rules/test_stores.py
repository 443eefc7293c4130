from fractions import Fraction

import pytest
from msgspec.structs import replace

from scarbook.rules import stores
from scarbook.rules.document import party_from, storable, to_data
from scarbook.rules.membership import Company, move, new_party
from scarbook.rules.outcome import Refusal
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import named, person

MULE = 1


def with_mule(game, **changes):
    label = replace(stores.USUAL["mule"], **changes)
    return replace(stores.add_store(new_party(game, "Crew"), label).document, id="crew")


def after(result):
    """The party, and then everyone who changed."""
    return storable(result.edits[0].document), *(storable(o.character) for o in result.outcomes)


def test_a_pack_goes_onto_a_mule_and_back_with_what_is_in_it():
    tam = person("Travel pack", "Whetstone", id="tam")
    pack = named(tam.gear, "Travel pack")
    result = stores.move_item(with_mule("nerve"), [tam], "tam", MULE, pack.id)
    party, bare = after(result)
    assert result.edits[0].title == "Moved Travel pack, with 1 item inside from Tam to Mule"
    assert bare.gear == ()
    pack, torch = party.stores[0].gear
    assert (pack.place, torch.inside) == ("down", pack.id)
    party, tam = after(stores.move_item(party, [bare], MULE, "tam", pack.id))
    assert party.stores[0].empty
    assert [(item.name, item.place) for item in tam.gear] == [
        ("Travel pack", "worn"),
        ("Whetstone", "pack"),
    ]


def test_armour_in_use_comes_off_when_it_is_stored():
    seo = replace(made(has=["Chain mail"]), id="seo")
    result = stores.move_item(with_mule("hit-dice"), [seo], "seo", MULE, seo.gear[0].id)
    (mule,) = after(result)[0].stores
    assert (mule.gear[0].in_use, mule.unweighed) == (False, 1)
    assert result.outcomes[0].lines[0].startswith("AC ")


def test_a_store_takes_more_than_its_capacity_and_says_so():
    tam = person("Sword", id="tam")
    party = with_mule("nerve", capacity=Fraction(5))
    result = stores.move_item(party, [tam], "tam", MULE, tam.gear[0].id)
    assert result.edits[0].lines == ("Mule is now overloaded, with 6 of 5 lb.",)


def test_coins_move_and_none_is_overdrawn():
    tam = person(id="tam", coins=10)
    party, tam = after(stores.move_money(with_mule("nerve"), [tam], "tam", MULE, 700))
    assert (party.stores[0].coins, tam.coins) == (7, 3)
    with pytest.raises(Refusal, match="Mule has only 7 coins"):
        stores.move_money(party, [tam], MULE, "tam", 800)
    with pytest.raises(Refusal, match="not empty"):
        stores.remove_store(party, MULE)


def test_a_stored_party_with_two_items_of_one_id_is_refused():
    data = to_data(with_mule("nerve"))
    data["stores"][0]["gear"] = [{"id": 1, "name": name, "place": "down"} for name in "AB"]
    with pytest.raises(Refusal, match="same id"):
        party_from(data)


def test_the_xp_of_unshared_treasure_joins_a_party_with_its_store():
    seo = replace(made(), id="seo")
    own = replace(with_mule("hit-dice"), owner="seo", coin_found=500, xp_unshared=20)
    crew = Company(replace(new_party("hit-dice", "Crew"), xp_unshared=5))
    joined, left = (each.document for each in move([seo], crew, [Company(own, (seo,))]).edits)
    assert (joined.coin_found, joined.xp_unshared, len(joined.stores)) == (500, 25, 1)
    assert (left.coin_found, left.xp_unshared, left.stores) == (0, 0, ())
