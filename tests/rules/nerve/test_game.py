import contextlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from scarbook.rules import edits
from scarbook.rules.dice import throw
from scarbook.rules.document import storable
from scarbook.rules.loyalty import loyalty
from scarbook.rules.nerve import defence
from scarbook.rules.nerve.character import Rating, Skill
from scarbook.rules.nerve.checks import total_of
from scarbook.rules.nerve.game import NERVE
from scarbook.rules.nerve.harm import save_total
from scarbook.rules.nerve.items import DAMAGE_TYPES, Item
from scarbook.rules.nerve.load import load_of
from scarbook.rules.outcome import Refusal
from tests.people import sample_bundle
from tests.rules.nerve.actions import random_action
from tests.rules.nerve.people import BARREL, aldith, aldith_as_played, named, person
from tests.stores import gift


def test_the_sample_is_what_play_makes():
    assert sample_bundle("nerve") == aldith_as_played()


def test_the_sample_on_paper():
    sheet = NERVE.sheet(aldith())
    attacks, skills, defences, scars, coins, gear = (
        [(row.name, row.detail, row.value) for row in table.rows]
        for table in sheet.left + sheet.right
    )
    assert sheet.subtitle == "Disgraced toll guard · level 1 · Thursday barrow crew"
    assert (sheet.track.label, sheet.right[0].aside) == ("Nerve 1 of 8", "5⅔ of 7 burdens")
    assert attacks[0] == ("Spear", "deadly, piercing", "10")
    assert [name for name, _, _ in skills] == ["Climbing", "Soldiering", "Spear", "Swimming"]
    assert [value for _, _, value in defences] == ["4", "6", "5", "12", ""]
    assert defences[-1][:2] == ("Armour stops", "3 edged, 1 piercing, 0 blunt")
    assert defences[3][0] == "One on one, with the spear"
    assert scars[0][0] == "A hound's bite across the forearm"
    assert coins == [("Coins", "", "14")]
    assert gear[:4] == [
        ("In hand", "", ""),
        ("Spear", "two hands: deadly, piercing", "1"),
        ("Worn", "", ""),
        ("Mail", "AR 4", "1"),
    ]
    assert gear[-4:] == [
        ("Loot sack", "8 of 12 lb", "1"),
        ("Silver candlesticks", "8 lb", ""),
        ("Set down", "", ""),
        ("Bedroll", "4 lb", ""),
    ]


def test_conditions_apply_themselves():
    assert [condition.name for condition in NERVE.conditions(person())] == ["Uninjured"]
    tam = person("Plate", BARREL, BARREL, fortitude=(6, 3, 5))
    assert NERVE.summary(tam).text == "Nerve 6 of 6 · injured · encumbered · strained"
    assert NERVE.summary(tam).urgent == "Injured · encumbered · strained · nerve 6 of 6"


def numbers(tam):
    return {
        "loyalty": max(loyalty(tam, None).value, 0),
        "nerve": tam.maximum_nerve.value,
        "checks": total_of(tam, "reflex").value,
        "save": save_total(tam, "reflex").value,
        "limit": load_of(tam).limit.value,
        "load": load_of(tam).burdens,
        "armour_rating": defence.armour_rating(tam).value,
        "obstacle": defence.obstacle(tam).value,
        "one_on_one": defence.one_on_one(tam).value,
        **{damage: defence.reduction(tam, damage).value for damage in DAMAGE_TYPES},
    }


@pytest.mark.parametrize("key", NERVE.adjustable)
def test_every_derived_number_takes_an_adjustment(key):
    blessed = edits.adjust(aldith(), key, 2, "Blessing").character
    assert numbers(blessed)[key] == numbers(aldith())[key] + 2
    assert numbers(storable(edits.adjust(aldith(), key, -99, "Curse").character))[key] == 0


def with_item(name, **changes):
    tam = aldith()
    gear = (replace(item, **changes) if item.name == name else item for item in tam.gear)
    return replace(tam, gear=tuple(gear))


@pytest.mark.parametrize(
    ("impossible", "reason"),
    [
        (person(nerve=7), "above its maximum of 6"),
        (person(lost_today=1), "counted as lost"),
        (person(reflex=Rating(5, 2, injury=6)), "greater than the rating"),
        (person(reflex=Rating(5, 2, dressed=True)), "but no injury"),
        (person(skills=(Skill(1, "Lore"), Skill(2, "lore"))), "same name"),
        (
            with_item("Loot sack", place="pack", inside=named(aldith().gear, "Travel pack").id),
            "nest",
        ),
        (with_item("Rations", inside=99), "not on the sheet"),
        (with_item("Rations", inside=named(aldith().gear, "Mail").id), "not on the sheet"),
        (with_item("Rations", place="belt"), "both in a pack and out"),
        (with_item("Knife", place="hand"), "Two hands cannot hold"),
        (with_item("Mail", quantity=2), "One layer"),
        (replace(person(), gear=(Item(name="A"), Item(name="B"))), "same id"),
    ],
)
def test_an_impossible_character_is_refused(impossible, reason):
    with pytest.raises(Refusal, match=reason):
        storable(impossible)


@given(st.integers())
def test_any_play_keeps_the_invariants(seed):
    rng = random.Random(seed)
    tam, friend = throw(NERVE.random_character, rng.randrange).character, person("Bill")
    for _ in range(60):
        with contextlib.suppress(Refusal):
            if rng.random() < 0.1 and tam.gear:
                gave, got = gift(tam, friend, rng.choice(tam.gear).id, 1).outcomes
                pieces = sum(item.quantity for item in tam.gear + friend.gear)
                tam, friend = got.character, gave.character
                assert sum(item.quantity for item in tam.gear + friend.gear) == pieces
            else:
                tam = throw(random_action(tam, rng), rng.randrange).character
        assert storable(tam) == tam
        assert 0 <= tam.lost_since_break <= tam.lost_today <= tam.missing_nerve
        assert all(0 <= rating.active <= rating.full for rating in tam.ratings.values())
    printed = [row for row in NERVE.sheet(tam).right[0].rows if row.detail]
    assert len(printed) == len(tam.gear)
