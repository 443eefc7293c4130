import random
from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from scarbook.rules import stores
from scarbook.rules.catalogue import Wanted
from scarbook.rules.document import storable
from scarbook.rules.holdings import Holdings
from scarbook.rules.membership import new_party
from scarbook.rules.nerve.bulk import seems_bulky
from scarbook.rules.nerve.catalogue import CATALOGUE, item_for, listings
from scarbook.rules.nerve.character import Options
from scarbook.rules.nerve.gear import add_item, add_items, edit_item, move_item
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.nerve.share_load import share_the_load
from scarbook.rules.outcome import Refusal
from tests.rules.nerve.people import named, person

CREW = replace(new_party("nerve", "Crew"), id="crew")
CHEST = Item(name="Chest", pounds=Fraction(12), bulky=True)


def thing(name, pounds, quantity=1):
    return Item(name=name, pounds=Fraction(pounds), quantity=quantity)


def carrier(name, limit, *gear):
    return person(*gear, name=name, id=name, fortitude=(limit, 3))


def with_store(party, kind, *items):
    held = Holdings(stores.add_store(party, stores.USUAL[kind]).document, ())
    for item in items:
        held.put(held.party.stores[-1].id, (item,))
    return held.party


def test_one_move_of_no_more_than_is_needed():
    ash = carrier("Ash", 2, thing("Ingots", 3, 6), thing("Chalk", 1))
    found = share_the_load(CREW, [ash, carrier("Bran", 6)])
    assert (found.moves, found.unsolved) == (("Ingots × 3: Ash → Bran, on the belt.",), ())


def test_an_empty_pack_is_filled_before_a_friend_is_asked():
    ash = carrier("Ash", 1, thing("Cup", 4), thing("Jug", 4), thing("Pot", 4))
    ash = add_item(ash, CATALOGUE["Loot sack"]).character
    found = share_the_load(CREW, [ash])
    assert found.moves == tuple(f"{n}: Ash puts it in Loot sack." for n in ("Cup", "Jug", "Pot"))
    assert not found.unsolved


def test_a_pack_is_emptied_onto_a_mule_that_is_here():
    ash = carrier("Ash", 2, "Plate", "Travel pack", thing("Tent", 10))
    party = with_store(with_store(CREW, "room"), "mule")
    assert share_the_load(party, [ash]).moves == ("Tent: Ash → Mule.",)


def test_no_move_is_made_that_leaves_them_strained_anyway():
    ash = carrier("Ash", 2, "Plate", "Maul", "Whetstone")
    found = share_the_load(CREW, [ash, carrier("Bran", 9)])
    assert not found.moves
    assert found.unsolved[0].startswith("Ash is still strained")


def test_coins_go_on_a_mule_only_when_gear_will_not_do():
    def rich(*gear):
        return replace(
            carrier("Ash", 2, "Sword", *gear), coins=420, options=Options(coins_weigh=True)
        )

    party, friend = with_store(CREW, "mule"), carrier("Bran", 9)
    found = share_the_load(party, [rich(), friend], coins=True)
    assert (found.moves, found.unsolved) == (("100 coins: Ash → Mule.",), ())
    (ash,), (edit,) = found.result.outcomes, found.result.edits
    assert (ash.character.coins, storable(edit.document).stores[0].coins) == (320, 100)
    assert ash.lines[-1] == "No longer strained, with 2 of 2 burdens."
    unasked = share_the_load(party, [rich(), friend])
    assert not unasked.moves
    assert unasked.unsolved == (
        "Ash is still strained by the weight of 420 coins, with 2⅓ of 2 burdens.",
    )
    assert not share_the_load(CREW, [rich("Travel pack"), friend], coins=True).moves
    laden = replace(rich(thing("Tent", 10)), coins=300)
    assert share_the_load(party, [laden], coins=True).moves == ("Tent: Ash → Mule.",)


def test_a_pack_that_must_be_emptied_is_not_filled_first():
    ash = carrier("Ash", 2, "Bow", "Light armour", "Travel pack", thing("Nails", 2), "Rations")
    ash = add_item(ash, CATALOGUE["Knife"], Spot("belt")).character
    ash = replace(ash, coins=286, options=Options(coins_weigh=True))
    found = share_the_load(with_store(CREW, "mule"), [ash], coins=True)
    assert found.moves and not found.unsolved


def test_an_archer_keeps_their_arrows():
    mule = with_store(CREW, "mule")
    archer = carrier("Ash", 1, "Bow", "Arrows", thing("Ingots", 3, 2))
    assert not any("Arrows" in move for move in share_the_load(mule, [archer]).moves)
    porter = carrier("Ash", 0, "Arrows")
    assert any("Arrows" in move for move in share_the_load(mule, [porter]).moves)


def test_bulky_loot_leaves_a_back_only_when_allowed():
    people = [carrier("Ash", 9, replace(CHEST, quantity=2)), carrier("Bran", 9)]
    assert share_the_load(CREW, people).unsolved == (
        "Ash is still encumbered, by 2 bulky objects.",
    )
    assert share_the_load(CREW, people, hand_over=True).moves == (
        "Chest: Ash → Bran, on the back.",
    )


def test_loot_is_picked_up_as_far_as_it_hampers_nobody():
    party = with_store(CREW, "loot", replace(CHEST, quantity=2), thing("Ring", 0))
    found = share_the_load(party, [carrier("Ash", 9)], loot=True)
    assert found.moves == ("Chest: Loot → Ash, on the back.", "Ring: Loot → Ash, on the belt.")
    assert found.unsolved == ("Still in the loot: 1 item.",)


def test_the_loots_coins_are_said_to_stay():
    held = Holdings(with_store(with_store(CREW, "loot", thing("Ring", 0)), "mule"), ())
    held.credit(1, 900_000)
    assert share_the_load(held.party, [carrier("Ash", 9)], loot=True).unsolved == (
        "Still in the loot: 9,000 coins (180 lb). Share the coins out, or move them yourself.",
    )


def any_company(rng, size, items):
    def any_item():
        if rng.random() < 0.5:
            return rng.choice(list(CATALOGUE.values()))
        pounds = Fraction(rng.randrange(30), rng.choice((2, 3, 7)))
        item = thing(f"Find {rng.randrange(40)}", pounds, rng.choice((1, 1, 3)))
        return replace(item, bulky=rng.random() < 0.05)

    people = [
        add_items(
            carrier(f"P{n}", rng.randint(3, 4 + items // 2)),
            [CATALOGUE["Travel pack"]] * rng.randrange(3) + [any_item() for _ in range(items)],
        ).character
        for n in range(size)
    ]
    party = with_store(CREW, "loot", *(any_item() for _ in range(4)))
    return with_store(party, "mule") if rng.random() < 0.4 else party, people


@pytest.mark.parametrize(("seed", "size", "items"), [*((n, 4, 7) for n in range(60)), (60, 8, 25)])
def test_nothing_is_lost_nobody_is_worse_off_and_hands_and_backs_are_left(seed, size, items):
    party, people = any_company(random.Random(seed), size, items)
    found = share_the_load(party, people, loot=seed % 2 == 0)
    changed = {each.character.id: storable(each.character) for each in found.result.outcomes}
    after = [changed.get(each.id, each) for each in people]

    def counted(*holders):
        return Counter(i.name for each in holders for i in each.gear for _ in range(i.quantity))

    stocked = storable(found.result.edits[0].document)
    assert counted(*after, *stocked.stores) == counted(*people, *party.stores)
    for was, now in zip(people, after, strict=True):
        old, new = load_of(was), load_of(now)
        assert new.burdens <= old.burdens or not new.strained
        assert new.bulky <= max(old.bulky, 1)
        assert new.hampered == any(line.startswith(now.name) for line in found.unsolved)
        for item in was.gear:
            if item.place in ("hand", "worn"):
                (kept,) = (each for each in now.gear if each.id == item.id)
                assert (kept.place, kept.quantity >= item.quantity) == (item.place, True)


@pytest.mark.parametrize(
    ("name", "pounds", "bulky"),
    [
        ("Oak chest of silver", 1, True),
        ("Chest key", 1, False),
        ("Idol", 13, True),
        ("Urn", 12, False),
    ],
)
def test_heavy_or_awkward_loot_seems_bulky(name, pounds, bulky):
    assert seems_bulky(thing(name, pounds)) == bulky


def test_unwieldy_loot_never_goes_on_the_belt():
    barrel = item_for(Wanted("barrel", 1, listed=False), listings())
    tam = person(barrel, thing("Bell", 68), thing("Idol", 2))
    assert [(i.bulky, i.place) for i in tam.gear] == [
        (True, "worn"),
        (False, "worn"),
        (False, "belt"),
    ]
    assert add_items(person(), [barrel], Spot("belt")).character.gear[0].place == "worn"
    heavier = edit_item(tam, replace(named(tam.gear, "Idol"), pounds=Fraction(20))).character
    assert named(heavier.gear, "Idol").place == "worn"
    with pytest.raises(Refusal, match="too heavy or bulky for a belt"):
        move_item(tam, named(tam.gear, "Bell").id, Spot("belt"))
    with pytest.raises(Refusal, match="too heavy or bulky for a belt"):
        add_item(tam, barrel, Spot("belt"))
