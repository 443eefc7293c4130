import random
from functools import partial

import pytest
from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import Dice, paths, run, throw
from scarbook.rules.document import storable
from scarbook.rules.events import FoeFelled, Rolled
from scarbook.rules.fight_powers import use_in_fight
from scarbook.rules.line_up import LineUp
from scarbook.rules.nerve import attacks, exchanges, fight_rounds, melee, rounds
from scarbook.rules.nerve.board import BOARD
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.character import Round
from scarbook.rules.nerve.exchanges import Tactics, foes_attack
from scarbook.rules.nerve.fight_rounds import Stance
from scarbook.rules.nerve.foe_numbers import hurt, total_of
from scarbook.rules.nerve.foe_shelf import FOE_SHELF
from scarbook.rules.nerve.foes import FoeRating, NerveFoe
from scarbook.rules.nerve.learning import Facts, learned
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.outcome import Refusal, plain
from scarbook.rules.party import Companion
from scarbook.rules.powers import Amount, Cost, Duration, Effect, Power, Trait
from scarbook.rules.using import Use
from tests.dice import played
from tests.rules.nerve.people import foe, person
from tests.rules.shipped import shipped_copies

BANDIT = foe("Bandit: FOR 6/2, REF 5/2, WIL 4/1, skill 2, sword, light armour")
OGRE = foe("Ogre: FOR 9/4, REF 4/2, WIL 4/3, maul, twice your size")
ARCHER = foe("Archer: FOR 5/1, REF 6/3, WIL 5/1, bow")
ONE, TWO, THREE = "foe:1", "foe:2", "foe:3"


def tam(*gear, name="Tam", **fields):
    return person(*gear, name=name, id=name, **fields)


def scene_with(members, foes, *aims, **fields):
    party = fight.joined_by(NerveParty(name="Crew", **fields), foes, Dice(None))
    for who, target in aims:
        party = fight.aimed(party, who, target)
    return fight.Scene(party, tuple(members))


def after(scene, result):
    scene = replace(scene, party=result.edits[0].document)
    return scene.with_members(each.character for each in result.outcomes)


def attack(scene, who, target, **changes):
    character, enemy = scene.member(who), fight.foe_of(scene.party.foes, target)
    manner = "missile" if melee.shoots(character) else melee.melee_between(scene, who, target)
    usual = attacks.usual_attack(character, exchanges.facing(scene, enemy, manner), manner)
    return replace(usual, **changes)


def attacking(scene, who, target, **changes):
    return partial(exchanges.attack_foe, scene, who, target, attack(scene, who, target, **changes))


@pytest.mark.parametrize(
    ("aims", "manner"),
    [
        ([], "duel"),
        ([(ONE, "Tam"), ("Tam", TWO)], "duel"),
        ([(TWO, "Tam")], "crowd"),
        ([("Bran", ONE)], "crowd"),
        ([(ONE, "Bran")], "crowd"),
        ([(THREE, "Tam"), ("Cat", ONE)], "duel"),  # Those who shoot make no crowd.
    ],
)
def test_one_on_one_or_a_crowd_follows_from_who_is_on_whom(aims, manner):
    members = tam("Sword"), tam("Sword", name="Bran"), tam("Bow", name="Cat")
    scene = scene_with(members, [BANDIT, BANDIT, ARCHER], *aims)
    assert melee.melee_between(scene, "Tam", ONE) == manner


def test_one_opposed_roll_spends_both_arm_actions():
    scene = scene_with([tam("Sword", round=Round("bide"))], [BANDIT])
    result = played(attacking(scene, "Tam", ONE), 20, 3, 4)
    later = after(scene, result)
    assert result.edits[0].title == "Tam hit Bandit for 4"
    assert (later.party.foes[0].nerve, later.party.foes[0].dealt) == (1, 4)
    assert later.members[0].round.arm_used
    with pytest.raises(Refusal, match="Every foe has acted"):
        exchanges.line_up(later)


def test_a_felled_foe_is_down_and_on_no_one():
    scene = scene_with([tam("Sword")], [replace(BANDIT, nerve_lost=4)])
    result = run(attacking(scene, "Tam", ONE), [(20,), (3,), (4,), (15,)])
    party = result.edits[0].document
    assert party.foes[0].fate == "Critically injured by Tam, round 1"
    assert FoeFelled("Bandit", "Tam") in result.edits[0].events
    assert not any(turn.on for turn in party.fight.turns)


def test_the_odds_of_a_duel_are_those_of_the_rule():
    scene = scene_with([tam("Sword", nerve=99)], [replace(OGRE, most_nerve=99, blow="serious")])
    duel = attack(scene, "Tam", ONE)
    ends = list(paths(partial(exchanges.attack_foe, scene, "Tam", ONE, duel)))
    odds = attacks.attack_odds(scene.members[0], duel)
    for start, chance in (("Tam hit", odds.win), ("Ogre hit", odds.lose), ("Tam and", odds.draw)):
        assert sum(p for p, end in ends if end.edits[0].title.startswith(start)) == chance


def test_foes_attack_by_reach_and_spread_over_the_party():
    scene = scene_with([tam("Knife"), tam("Knife", name="Bran")], [ARCHER, BANDIT, OGRE])
    order = [(each.name, target) for each, target in exchanges.line_up(scene)]
    assert order == [("Ogre", "Tam"), ("Bandit", "Bran"), ("Archer", "Tam")]
    result = played(partial(foes_attack, scene, Tactics("crowd")), 20, 5, 2, 20)
    assert result.edits[0].title == "The foes attack: 1 hit"
    assert [each.nerve for each in after(scene, result).members] == [6, 4]


@pytest.mark.parametrize(
    ("gear", "stance", "press", "offered"),
    [
        ("Spear", None, False, True),
        ("Spear", None, True, False),
        ("Sword", None, False, False),
        ("Sword", Round("initiative", won=True), True, True),
    ],
)
def test_the_longer_reach_or_the_initiative_may_strike_first(gear, stance, press, offered):
    scene = scene_with([tam(gear, round=stance)], [BANDIT, BANDIT], press=press)
    asked = run(partial(foes_attack, scene, Tactics()))
    assert asked.purpose.endswith("Strike first?") == offered


def test_a_foe_felled_by_the_first_strike_never_attacks():
    weak = replace(BANDIT, nerve_lost=5, armour=())
    scene = scene_with([tam("Spear")], [weak, BANDIT])
    result = played(partial(foes_attack, scene, Tactics()), 0, 5, (6, 6), 20)
    summary, _, *lines = result.edits[0].lines
    told = [plain(line).partition(".")[0] for line in lines]
    assert (summary, told) == (
        "Tam felled Bandit 1.",
        ["Tam felled Bandit 1", "Bandit 2 missed Tam"],
    )
    assert result.outcomes[0].lines == tuple(lines)


def test_one_who_has_acted_neither_strikes_first_nor_strikes_back():
    scene = scene_with([tam("Spear")], [BANDIT])
    scene = replace(scene, party=fight.acted(scene.party, "Tam"))
    assert played(partial(foes_attack, scene, Tactics()), 20).edits[0].title == "Bandit missed Tam"


def test_one_who_waits_is_not_asked_again():
    scene = scene_with([tam("Spear")], [BANDIT, BANDIT])
    result = played(partial(foes_attack, scene, Tactics()), 1, 20, 20)
    assert not melee.has_acted(after(scene, result), "Tam")


def test_a_foe_on_a_companion_gives_the_die_and_the_damage():
    scene = scene_with([], [BANDIT], companions=(Companion(1, "Wren"),))
    edit = played(partial(foes_attack, scene, Tactics()), 7, 4).edits[0]
    assert edit.title == "Bandit may hit Wren for 4 edged"
    assert "unless Wren's obstacle is 7 or more" in plain(edit.lines[0])


def test_a_number_that_is_told_is_kept_for_foes_of_that_name():
    scene = scene_with([tam("Sword")], [NerveFoe(name="Shade")] * 2 + [NerveFoe(name="Wisp")])
    party, lines = learned(scene.party, "Shade", Facts(total=9))
    assert ([each.total for each in party.foes], lines) == ([9, 9, None], ("Shade: total 9.",))


@pytest.mark.parametrize("weapon", ["Sword", "Bow"])
def test_an_injured_foes_total_is_the_one_that_the_referee_gives(weapon):
    scene = scene_with([tam("Sword")], [NerveFoe(name="Shade", fortitude=FoeRating(injury=2))])
    party, _ = learned(scene.party, "Shade", Facts(total=9, weapon=CATALOGUE[weapon]))
    assert total_of(party.foes[0]) == 9


def test_an_opening_is_priced_from_those_who_menace_and_paid_in_the_shot():
    aims = (ONE, "Tam"), (TWO, "Tam")
    scene = scene_with([tam("Bow"), tam(name="Bran")], [OGRE, BANDIT, OGRE], *aims)
    assert [each.name for each in melee.menacing(scene, scene.members[0])] == ["Ogre 1"]
    later = after(scene, played(attacking(scene, "Tam", THREE, menacing=1), 20))
    assert later.members[0].nerve == 5
    assert len(melee.menacing(later, later.members[0])) == 1
    with pytest.raises(Refusal, match="costs 7 nerve"):
        run(attacking(scene, "Tam", THREE, menacing=7))


@pytest.mark.parametrize(
    ("move", "nerve", "leg", "arm", "engaged"),
    [
        ("move", 6, True, False, True),
        ("withdraw", 5, True, False, False),
        ("run", 5, True, True, False),
        ("trick", 5, False, True, True),
        ("spell", 5, True, True, True),
    ],
)
def test_what_each_move_takes(move, nerve, leg, arm, engaged):
    scene = scene_with([tam()], [BANDIT], (ONE, "Tam"))
    later = after(scene, played(partial(fight_rounds.make_move, scene, "Tam", move, 1)))
    (moved,) = later.members
    assert (moved.nerve, moved.round.leg_used, moved.round.arm_used) == (nerve, leg, arm)
    assert fight.turn_of(later.party, "Tam").acted == arm
    assert bool(melee.in_reach(later, moved)) == engaged


def test_a_harming_power_lands_on_a_foe_and_takes_the_round():
    scene = scene_with([tam()], [BANDIT], (ONE, "Tam"))
    power = Power(cost=Cost("round", 1, opening=True), amount=Amount("serious", "harm"))
    use, target = Use(scene.members[0], "Witchfire", power), scene.party.foes[0]
    rule = partial(use_in_fight, scene, BOARD, use, POWERS, targets=[target], menacing=1)
    result = played(rule, 4)
    later = after(scene, result)
    assert result.edits[0].title == "Tam: Witchfire on Bandit: 4 damage"
    assert plain(result.edits[0].lines[-1]) == "Bandit: Nerve 5 → 1."
    assert (later.members[0].nerve, later.party.foes[0].nerve) == (4, 1)
    assert melee.has_acted(later, "Tam")


HASTE = Trait(name="Haste", power=Power((Effect("initiative", 5),), duration=Duration(1, "rounds")))


def test_a_round_takes_everyones_stance_and_ends_what_has_run_out():
    scene = scene_with([tam(traits=(HASTE,)), tam(name="Bran")], [BANDIT])
    stances = {"Tam": Stance(), "Bran": Stance(bides=True)}
    for total, won in ((10, True), (5, False)):
        assert fight_rounds.next_initiative(scene, scene.members[0], Stance()).value == total
        scene = after(scene, played(partial(fight_rounds.next_round, scene, stances), 10))
        assert [each.round for each in scene.members] == [Round("initiative", won), Round("bide")]
    scene = after(scene, played(partial(fight_rounds.end_fight, scene)))
    assert (scene.party.fight, [each.round for each in scene.members]) == (None, [None, None])


def test_with_no_fight_a_new_round_ends_what_has_run_out():
    first = rounds.a_round_later(tam(traits=(HASTE,)), rounds.bide).character
    assert (first.traits, rounds.a_round_later(first, rounds.bide).character.traits) == (
        (HASTE,),
        (),
    )


@pytest.mark.parametrize("seed", range(8))
def test_any_fight_stays_fit_to_store(seed):
    rng = random.Random(seed)
    members = [tam(gear, name=gear) for gear in ("Spear", "Bow", "Mace", "Mail")]
    foes = rng.choices(shipped_copies("nerve", FOE_SHELF), k=5)
    scene, done = scene_with(members, foes, companions=(Companion(1, "Wren"),)), 0
    for _ in range(40):
        who, target = rng.choice(members).id, rng.choice(scene.party.foes).key
        rule = rng.choice(
            (
                attacking(scene, who, target),
                partial(exchanges.foe_attacks, scene, target, who, Tactics()),
                partial(foes_attack, scene, Tactics()),
                partial(fight_rounds.next_round, scene, {who: Stance(rng.random() < 0.5)}),
                partial(fight_rounds.make_move, scene, who, rng.choice(("run", "trick")), 1),
            )
        )
        try:
            scene = after(scene, throw(rule, rng.randrange))
        except Refusal:
            continue
        done += 1
        assert all(storable(each) == each for each in (scene.party, *scene.members))
    assert done > 10


def test_a_round_of_misses_says_so_first():
    scene = scene_with([tam("Sword")], [BANDIT, BANDIT])
    result = played(partial(foes_attack, scene, Tactics()), 20, 20)
    assert result.edits[0].lines[0] == "No blow landed."


def test_a_foes_save_is_shown_as_the_other_sides_die():
    save = run(partial(hurt, BANDIT, 7, "blunt"))
    assert (save.theirs, save.wins) == (True, tuple(range(6, 21)))


GHOUL = NerveFoe(name="Ghoul")


@pytest.mark.parametrize(
    ("answers", "title", "nerve", "dealt"),
    [
        ((5, 0, 4), "Tam hit Ghoul for 4", 6, 4),
        ((5, 1, 2), "Ghoul hit Tam for 2", 4, 0),
        ((5, 2), "Tam and Ghoul drew", 6, 0),
        ((7, 0, 2), "Ghoul hit Tam for 2", 4, 0),
        ((7, 1), "Tam and Ghoul drew", 6, 0),
    ],
)
def test_the_referee_calls_a_duel_with_no_total(answers, title, nerve, dealt):
    scene = scene_with([tam("Sword")], [GHOUL])
    assert attacks.attack_odds(scene.members[0], attack(scene, "Tam", ONE)) is None
    result = played(attacking(scene, "Tam", ONE), *answers)
    later = after(scene, result)
    (ghoul,) = later.party.foes
    assert (result.edits[0].title, later.members[0].nerve, ghoul.dealt) == (title, nerve, dealt)
    assert (ghoul.total, ghoul.obstacle) == (None, None)


def test_the_player_is_told_what_to_announce_and_a_failed_die_cannot_win():
    duel = attacking(scene_with([tam("Sword")], [GHOUL]), "Tam", ONE)
    made, failed = run(duel, [(6,)]), run(duel, [(7,)])
    assert made.detail == "Tell the referee: 6, within a total of 6."
    assert (made.options, failed.options) == (("Won", "Lost", "Drawn"), ("Lost", "Drawn"))


def test_a_roll_that_the_referee_calls_is_no_ones_luck():
    result = run(attacking(scene_with([tam("Sword")], [GHOUL]), "Tam", ONE), [(6,), 2])
    assert [e.who for e in result.outcomes[0].events if isinstance(e, Rolled)] == [""]


@pytest.mark.parametrize(
    ("answers", "title"),
    [((5, 0, 3), "Tam hit Ghoul for 3"), ((5, 1), "Tam missed Ghoul"), ((7,), "Tam missed Ghoul")],
)
def test_with_no_obstacle_the_referee_is_asked_only_if_it_may_hit(answers, title):
    rule = attacking(scene_with([tam("Sword")], [GHOUL]), "Tam", ONE, manner="crowd")
    assert played(rule, *answers).edits[0].title == title


def test_the_referee_rolls_for_foes_with_no_total_among_the_rest():
    scene = scene_with([tam("Sword")], [GHOUL, BANDIT, GHOUL])
    rule = partial(foes_attack, scene, Tactics())
    assert run(rule).detail.endswith("your obstacle is 3.")
    later = after(scene, played(rule, 0, 2, 20, 1))
    assert later.members[0].nerve == 4
    assert not fight.yet_to_act(later.party, later.party.foes)


def test_a_foe_with_no_total_on_a_companion_asks_nothing_and_claims_nothing():
    scene = scene_with([], [GHOUL, GHOUL], companions=(Companion(1, "Wren"),))
    edit = played(partial(foes_attack, scene, Tactics())).edits[0]
    assert [plain(line) for line in edit.lines] == [
        f"Ghoul {n} attacked Wren. That is between the referee and Wren." for n in (1, 2)
    ]


def test_the_damage_to_a_companion_is_not_the_players():
    scene = scene_with([], [BANDIT], companions=(Companion(1, "Wren"),))
    blow = run(partial(foes_attack, scene, Tactics()), [(7,)])
    assert blow.detail == "The damage to Wren is one d6."


@pytest.mark.parametrize(
    ("gear", "changes", "manner", "said"),
    [
        ("Sword", {}, "duel", "Their total is 8."),
        ("Knife", {}, "duel", "Their total 10 = base 8 + longer reach 2."),
        ("Sword", {"size": 1}, "crowd", "Their total 7 = base 8 − size 1."),
    ],
)
def test_the_foes_die_says_why_its_total_is_not_the_one_given(gear, changes, manner, said):
    scene = scene_with([tam(gear)], [replace(GHOUL, total=8, **changes)])
    assert said in run(partial(foes_attack, scene, Tactics(manner))).detail


def test_an_injury_stays_first_on_the_card_of_one_who_bides():
    biding = tam("Sword", round=Round("bide"))
    hurt_too = biding.rated("fortitude", biding.fortitude.with_injury(2))
    scene = scene_with([hurt_too], [BANDIT], ("Tam", ONE))
    (card,), _ = LineUp(BOARD).sides(scene, scene.party.foes)
    assert [b.words for b in card.badges] == ["Injured: FOR 4 of 6", "Biding +2", "On Bandit"]
