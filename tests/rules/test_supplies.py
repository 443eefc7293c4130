import random

import pytest
from msgspec.structs import replace

from scarbook.rules import stores
from scarbook.rules.dice import throw
from scarbook.rules.document import storable
from scarbook.rules.events import LightOut, WanderedBy
from scarbook.rules.fight_moving import with_fights
from scarbook.rules.hit_dice import attack, casting, rest
from scarbook.rules.hit_dice.character import Item, Span, Spell
from scarbook.rules.hit_dice.party import rest_party
from scarbook.rules.hit_dice.turns import leave_dungeon, pass_turns
from scarbook.rules.holdings import Holdings
from scarbook.rules.membership import Company, move, new_party, shared_in
from scarbook.rules.nerve import attacks
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.rest import take_rest
from scarbook.rules.outcome import PartyOutcome, Refusal
from scarbook.rules.powers import Amount, Duration, Power
from scarbook.rules.supplies import lights
from scarbook.rules.supplies.meals import after_rest, larder
from scarbook.rules.supply_kinds import named_supply, supply_of
from tests.dice import chance_that, played
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import named, person


def carrying(name, *things, who=None):
    who = who or made(party="Crew")
    gear = (Item(50 + at, *thing) for at, thing in enumerate(things))
    return replace(who, id=name, name=name, gear=(*who.gear, *gear))


def crew(*on_mule, travelling=True):
    label = replace(stores.USUAL["mule"], travelling=travelling)
    held = Holdings(stores.add_store(new_party("hit-dice", "Crew"), label).document, ())
    for thing in on_mule:
        held.put(1, (Item(1, *thing),))
    return replace(held.party, id="crew")


def applied(party, people, result):
    changed = {each.character.id: storable(each.character) for each in result.outcomes}
    party = storable(result.edits[0].document) if result.edits else party
    return party, [changed.get(each.id, each) for each in people]


def rested(party, people, days):
    whole = shared_in(party, rest_party(people, days))
    return after_rest(party, people, whole, max(days, 1), [each.id for each in people])


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("food", "Rations|IRON RATION|Rations, iron|Rations (dwarven)|Loaf of bread"),
        ("drink", "Wine|Bottle of red wine|Water"),
        ("waterskin", "Waterskin|Water-skins|Water skin"),
        ("torch", "Torch|Torches"),
        ("oil", "Flask of oil|Oil flasks|Lamp oil"),
        ("arrows", "Arrows|Silver arrow|Arrows +1"),
        ("bolts", "Crossbow bolts|Quarrels"),
        ("stones", "Sling stones|Sling bullets"),
        ("none", "Holy water|Oil of etherealness|Bolt of silk|Luck stone|Sparrow|Arrows (20)|?"),
        ("none", "Scroll of lightning bolt|Quiver of arrows|Of"),
    ],
)
def test_a_supply_is_known_by_its_name(kind, names):
    assert {name: named_supply(name) for name in names.split("|")} == dict.fromkeys(
        names.split("|"), kind
    )


def test_what_the_player_sets_beats_the_name():
    assert supply_of(Item(1, "Lembas", supply="food")) == "food"
    assert supply_of(Item(1, "Rations", supply="none")) == "none"


def test_each_eats_their_own_then_the_mules_then_a_friends():
    party = crew(("Rations", 1))
    people = [carrying("A"), carrying("B"), carrying("C", ("Rations", 2), ("Waterskin", 1))]
    assert larder(party, people).days == 1
    result = rested(party, people, 0)
    assert [each.lines[-1] for each in result.outcomes] == [
        "Had water and Rations from Mule.",
        "Had water and Rations from C.",
        "Had water and Rations.",
    ]
    assert result.edits[0].lines == ("That was the last of the food.",)
    party, people = applied(party, people, result)
    assert party.eats
    assert party.stores[0].empty
    assert [item.quantity for item in people[2].gear] == [0, 1]


def test_days_of_rest_say_who_went_without_and_leave_a_store_that_is_left_behind():
    party = crew(("Rations", 9), travelling=False)
    people = [carrying("A"), carrying("B", ("Rations", 3))]
    assert rested(party, people, 3).edits[0].lines == (
        "A went without food for 2 days.",
        "B went without food for 1 day.",
        "A and B went without drink for 3 days.",
    )


@pytest.mark.parametrize(
    ("gear", "line", "left"),
    [
        (("Rations", "Waterskin"), "Had water.", 3),
        (("Rations",), "Had Rations.", 2),
        ((), "Tam went without a bite or a drink.", 0),
    ],
)
def test_a_break_takes_a_drink_or_else_a_bite(gear, line, left):
    tam = person(
        *(replace(CATALOGUE[n], quantity=3 if n == "Rations" else 1) for n in gear), id="t"
    )
    party = new_party("nerve", "Tam", "t")
    alone = PartyOutcome((played(lambda dice: take_rest(tam, "break", dice)),))
    result = after_rest(party, [tam], alone, 0, ["t"])
    assert result.outcomes[0].lines[-1] == line
    assert larder(*applied(party, [tam], result)).rations == left


def lit(party, people, flame="torch"):
    return applied(party, people, lights.light(party, people, people[0].id, flame))


def test_a_torch_burns_for_six_turns_and_every_second_turn_is_rolled_for():
    party, people = lit(crew(("Torches", 2)), [carrying("A")])
    assert lights.light_words(party, people) == "A's torch has 6 turns left. 1 torch to spare."
    result = throw(lambda dice: pass_turns(party, people, 10, dice), lambda _: 3)
    (edit,) = result.edits
    assert (edit.title, edit.document.turn, edit.document.lights) == ("Turns 1 to 6", 6, ())
    assert edit.lines[0] == ("Nothing wanders by: ", 4, 4, 4, ".")
    assert LightOut("torch", "A") in edit.events


def test_something_wanders_by_one_time_in_six_and_stops_the_clock():
    party, people = crew(), [carrying("A")]

    def met(result):
        return WanderedBy(2) in result.edits[0].events

    assert chance_that(lambda dice: pass_turns(party, people, 1, dice), met) == 0
    assert chance_that(lambda dice: pass_turns(party, people, 2, dice), met) * 6 == 1
    assert throw(lambda d: pass_turns(party, people, 9, d), lambda _: 0).edits[0].document.turn == 2


def test_a_lantern_takes_a_flask_and_keeps_what_is_left_when_put_out():
    with pytest.raises(Refusal, match="No one has a lantern"):
        lit(crew(("Oil flask", 1)), [carrying("A")], "lantern")
    party, people = lit(crew(("Oil flask", 2)), [carrying("A", ("Lantern", 1))], "lantern")
    with pytest.raises(Refusal, match="lit already"):
        lit(party, people, "lantern")
    party = played(lambda dice: pass_turns(party, people, 1, dice)).edits[0].document
    party = leave_dungeon(party).document
    assert not party.shows_light
    party, people = lit(party, people, "lantern")
    assert (party.lights[0].left, party.stores[0].gear[0].quantity) == (23, 1)
    night = after_rest(party, people, PartyOutcome((rest.rest(people[0], 0),)), 1, ())
    assert night.edits[0].document.lights == ()


def test_a_spell_of_turns_runs_and_ends_though_it_has_no_effect():
    spell = Spell(1, "Sleep", ready=1, lasts=Span(3), power=Power(amount=Amount("1d6")))
    mage = replace(made("Wizard"), id="m", spells=(spell,))
    mage = throw(lambda dice: casting.cast(mage, 1, dice), lambda _: 2).character
    assert [(t.name, t.running) for t in mage.traits] == [
        ("Sleep (spell cast)", Duration(3, "turns"))
    ]
    for turns, line in ((2, "Sleep (spell cast): 1 turn left."), (3, "Sleep (spell cast) ends.")):
        result = throw(lambda dice, n=turns: pass_turns(crew(), [mage], n, dice), lambda _: 2)
        assert result.outcomes[0].lines == (line,)


def shot_by(archer):
    swing = attack.Attack(archer.gear[0].id)
    return throw(lambda dice: attack.make_attack(archer, swing, dice), lambda _: 0)


def test_each_attack_die_spends_an_arrow_the_plain_ones_first():
    quiver = ("Silver arrows", 2), ("Arrows", 1), ("Bolts", 5)
    first = shot_by(carrying("A", *quiver, who=made(level=4, has=["Bow"])))
    assert first.lines[-2:] == ("Arrows: 1 → 0.", "Silver arrows: 2 → 1.")
    second = shot_by(first.character)
    assert second.lines[-1] == "Not enough arrows: 1 for 2 shots."
    third = shot_by(second.character)
    assert third.lines[-1] == "No arrows left!"
    assert [item.quantity for item in third.character.gear] == [1, 0, 0, 5]


@pytest.mark.parametrize(
    ("weapon", "left"), [("Crossbow", [5, 4, 5]), ("Sling", [5, 5, 4]), ("Sword", [5, 5, 5])]
)
def test_each_weapon_spends_its_own_ammunition(weapon, left):
    archer = carrying("A", ("Arrows", 5), ("Bolts", 5), ("Stones", 5), who=made(has=[weapon]))
    assert [item.quantity for item in shot_by(archer).character.gear[1:]] == left


def test_one_who_lists_no_ammunition_hears_nothing_of_it():
    assert "arrows" not in str(shot_by(made(has=["Bow"])).lines)


def test_a_shot_in_nerve_spends_one_arrow_and_warns_at_none():
    tam = person("Bow", replace(CATALOGUE["Arrows"], quantity=1))
    for line in ("That was the last of the arrows.", "No arrows left!"):
        shot = attacks.usual_attack(tam, attacks.Opponent(), "missile")
        result = throw(lambda d, t=tam, s=shot: attacks.make_attack(t, s, d), lambda n: n - 1)
        tam = storable(result.character)
        assert line in result.lines
        assert named(tam.gear, "Arrows").quantity == 0


@pytest.mark.parametrize("seed", range(25))
def test_rests_eat_one_ration_a_mouth_a_day_while_there_is_any(seed):
    rng = random.Random(seed)
    party = crew(("Rations", rng.randint(1, 9)), ("Torches", 3))
    people = [carrying(name, ("Iron rations", rng.randint(0, 6))) for name in "ABC"]
    for _ in range(3):
        party, people = lit(party, people)
        turns = throw(lambda d, p=party, w=people: pass_turns(p, w, 4, d), rng.randrange)
        party, people = applied(party, people, turns)
        had, days = larder(party, people).rations, rng.randint(1, 3)
        result = rested(party, people, days)
        party, people = applied(party, people, result)
        assert larder(party, people).rations == max(had - 3 * days, 0)
        assert ("without food" in str(result.edits[0].lines)) == (had < 3 * days)
        assert party.lights == ()


def test_a_lone_characters_torch_and_turns_come_along_into_a_party():
    seo = carrying("A", ("Torches", 1), who=made())
    lone, (seo,) = lit(replace(new_party("hit-dice", "A", "A"), id="own", turn=3), [seo])
    joined = with_fights(move([seo], Company(crew()), ()), [lone])
    party, lone = (storable(each.document) for each in joined.edits)
    assert (party.turn, party.lights[0].words, lone.shows_light) == (3, "A's torch", False)
