import random
from fractions import Fraction

import pytest
from msgspec.structs import replace

from scarbook.roster.commits import succeeding
from scarbook.rules import fight, fight_edits
from scarbook.rules.dice import run, throw
from scarbook.rules.document import storable
from scarbook.rules.events import FightBegun, FightEnded, FoeFelled
from scarbook.rules.fight import Scene
from scarbook.rules.fight_moving import with_fights
from scarbook.rules.fight_rules import Badge, Band
from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice import rounds
from scarbook.rules.hit_dice.board import HitDiceFights
from scarbook.rules.line_up import LineUp
from scarbook.rules.membership import Company, move, new_party
from scarbook.rules.nerve.board import NerveFight
from scarbook.rules.outcome import Refusal
from scarbook.rules.powers import Duration, Power, Trait, Uses
from tests.dice import played
from tests.people import sample

RULES = {"nerve": NerveFight(), "hit-dice": HitDiceFights()}


@pytest.fixture(params=GAMES)
def game_id(request):
    return request.param


def added(party, text):
    rules = RULES[party.game]

    def rule(dice):
        bands = fight_edits.read_foes(rules, text, lambda _: None, dice)
        return fight_edits.add_foes(party, rules, bands, dice)

    return run(rule)


def scene_of(game_id, text="3 cultists", **changes):
    party = fight_edits.set_companion(new_party(game_id, "Crew"), None, "Pip", Fraction(1), 2)
    ash = sample(game_id, id="ash", name="Ash Crowe", **changes)
    return Scene(added(party.document, text).document, (ash,))


def names(party):
    return [foe.name for foe in party.foes]


@pytest.mark.parametrize(
    ("typed", "one"),
    [
        ("cultists", "Cultist"),
        ("dire wolves", "Dire wolf"),
        ("harpies", "Harpy"),
        ("zombies", "Zombie"),
        ("lizardmen", "Lizardman"),
        ("witches", "Witch"),
        ("men-at-arms", "Man-at-arms"),
        ("knights of the Marches", "Knight of the Marches"),
        ("octopus", "Octopus"),
        ("s", "S"),
    ],
)
def test_each_of_several_takes_the_singular(typed, one):
    assert fight_edits.one_of(typed, 2) == one


def test_names_alone_are_enough_and_numbers_are_never_given_twice(game_id):
    first = added(new_party(game_id, "Crew"), "Cultist\n\n- the Duchess of Pikes")
    assert first.lines[1] == "The Duchess of Pikes: numbers unknown"
    assert FightBegun() in first.events
    more = added(first.document, "2 cultists")
    assert names(more.document) == ["Cultist 1", "The Duchess of Pikes", "Cultist 2", "Cultist 3"]
    assert (more.title, more.events) == ("Added Cultist × 2", ())
    fewer = fight_edits.remove_foe(more.document, more.document.foes[0]).document
    assert names(added(fewer, "cultist").document)[-1] == "Cultist 4"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("198 rats", "at most 200"), ("999999999 rats", "at most 200"), ("0 rats", "from 1 to 200")],
)
def test_an_impossible_number_of_foes_is_refused(game_id, text, cause):
    with pytest.raises(Refusal, match=cause):
        added(scene_of(game_id).party, text)


def test_a_companions_damage_is_counted_until_the_foe_is_marked_down(game_id):
    scene, rules = scene_of(game_id), RULES[game_id]
    board = LineUp(rules)
    foe, pip = scene.party.foes[0], scene.party.companions[0].key
    hit = run(lambda dice: fight_edits.damage_foe(scene, rules, foe, 3, pip, dice))
    scene = replace(scene, party=hit.document)
    friends, foes = board.sides(scene, scene.party.foes)
    assert foes[0].line.startswith(f"3 {rules.damage_unit} dealt")
    assert [badge.words for badge in friends[-1].badges] == ["Has acted", "On Cultist 1"]
    assert foes[0].badges[-1].words == "On Pip"
    down = run(lambda dice: fight_edits.set_down(scene, foe.key, True, dice))
    assert down.events == (FoeFelled("Cultist 1"),)
    friends, foes = board.sides(replace(scene, party=down.document), down.document.foes)
    assert (foes[-1].name, foes[-1].out, friends[-1].on) == ("Cultist 1", True, "")
    assert foes[-1].line.endswith("Marked down, round 1")


def test_rounds_run_out_and_the_end_refills(game_id):
    traits = (
        Trait(id=1, name="Dazed", power=Power(duration=Duration(2, "rounds"))),
        Trait(id=2, name="Lit", power=Power(duration=Duration(2, "turns"))),
        Trait(id=3, name="Rally", power=Power(uses=Uses(1, 0, "fight"))),
    )
    scene, fitted, left = scene_of(game_id, traits=traits), GAMES[game_id].powers.fitted, []
    for _ in range(3):
        stage = fight.next_round(scene, fitted)
        assert not fight.turn_of(stage.party, "ash").acted
        scene = Scene(fight.attacked(stage.party, "ash", "foe:2"), (stage.outcomes[0].character,))
        left.append([trait.running.left for trait in scene.members[0].traits if trait.running])
    assert left == [[2, 2], [1, 2], [2]]
    end = run(lambda dice: fight.end_fight(scene, fitted, dice).action())
    assert end.outcomes[0].character.traits[-1].power.uses.left == 1
    (edit,) = end.edits
    assert (edit.document.fight, edit.document.foes) == (None, ())
    assert edit.events == (FightEnded(3, 3, 0, "Cultist × 3"),)


def test_a_lone_fight_joins_the_partys_with_its_targets(game_id):
    lone = scene_of(game_id, "2 cultists", party="")
    own = replace(fight.attacked(lone.party, "ash", "foe:2"), id="own", owner="ash")
    joining = move(lone.members, Company(scene_of(game_id).party), ())
    party, emptied = with_fights(joining, [own]).edits
    assert names(party.document) == [f"Cultist {n}" for n in range(1, 6)]
    assert fight.turn_of(party.document, "ash").on == party.document.foes[-1].key
    assert [each.name for each in party.document.companions] == ["Pip"]
    assert "The fight against Cultist × 2 goes on" in party.lines[-1]
    assert not emptied.document.has_content


def test_what_the_game_keeps_of_a_lone_fight_goes_along(game_id):
    state = {"nerve": {"press": True}, "hit-dice": {"first": "foes", "morale_checks": 1}}[game_id]
    lone = scene_of(game_id, "2 cultists", party="")
    own = replace(lone.party, id="own", owner="ash", **state)
    idle = replace(scene_of(game_id).party, fight=None, foes=())
    party, emptied = with_fights(move(lone.members, Company(idle), ()), [own]).edits
    assert {field: getattr(party.document, field) for field in state} == state
    assert not emptied.document.has_content


def test_any_run_of_edits_can_be_stored_and_drawn(game_id):
    rng, rules, scene = random.Random(14), RULES[game_id], scene_of(game_id)
    board = LineUp(rules)
    for _ in range(300):
        try:
            party = throw(any_edit(scene, rules, rng), rng.randrange).document
        except Refusal:
            continue
        stored = succeeding(scene.party, party)
        assert stored == storable(replace(party, retired_id=stored.retired_id))
        assert stored.retired_id >= max(
            {f.id for f in scene.party.foes} - {f.id for f in party.foes}, default=0
        )
        scene = replace(scene, party=stored)
        friends, foes = board.sides(scene, party.foes)
        assert (friends, foes) == LineUp(rules).sides(scene, party.foes)
        assert len(set(names(party))) == len(foes)
        assert {turn.on for turn in party.fight.turns} <= {"", *(f.who for f in friends + foes)}


def any_edit(scene, rules, rng):
    party = scene.party
    bands = [Band(rules.named(rng.choice(("Rat", "Rat 2", "Ogre"))), rng.randint(1, 3))]
    if not party.foes or rng.random() < 0.1:
        return lambda dice: fight_edits.add_foes(party, rules, bands, dice)
    foe, friend = rng.choice(party.foes), rng.choice(["ash", *(c.key for c in party.companions)])
    return rng.choice(
        [
            lambda dice: fight_edits.damage_foe(scene, rules, foe, rng.randrange(9), friend, dice),
            lambda dice: fight_edits.set_down(scene, foe.key, not foe.down, dice),
            lambda _: fight_edits.set_target(scene, foe.key, friend),
            lambda _: fight_edits.set_acted(scene, friend, True),
            lambda _: fight_edits.remove_foe(party, foe),
            lambda _: fight_edits.remove_companion(party, rng.randint(1, 3)),
            lambda _: fight_edits.set_companion(party, None, rng.choice("AB"), Fraction(1), None),
        ]
    )


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        ("3 ghouls, 2 bugbears and an ogre", ["3 ghouls", "2 bugbears", "ogre"]),
        ("Ogre; two wolves, Grik", ["Ogre", "two wolves", "Grik"]),
        ("6 goblins, the hooded one", ["6 goblins", "the hooded one"]),
        ("Ogre, the old one", ["Ogre, the old one"]),
        ("Grik, ogre", ["Grik, ogre"]),
        ("3 rats, giant", ["3 rats, giant"]),
        ("Ogre, 3", ["Ogre, 3"]),
    ],
)
def test_a_line_may_name_several_kinds_of_foe(line, kinds):
    assert fight_edits.kinds_in(line, lambda name: name.lower() == "ogre") == kinds


def test_a_foe_whose_morale_broke_has_fled_and_is_not_down():
    scene = scene_of("hit-dice", "2 cultists")
    party = played(lambda dice: rounds.morale(scene.party, {"Cultist": 7}, dice), (6, 5)).document
    scene = replace(scene, party=party)
    _, cards = LineUp(RULES["hit-dice"]).sides(scene, party.foes)
    assert [(card.line, card.badges) for card in cards] == [("Morale broke", (Badge("Fled"),))] * 2
    ended = played(lambda dice: fight.end_fight(scene, GAMES["hit-dice"].powers.fitted, dice))
    assert ended.lines == ("Fled: Cultist × 2.",)
