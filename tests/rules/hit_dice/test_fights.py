import random
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest
from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import paths, run, throw
from scarbook.rules.document import storable
from scarbook.rules.events import FoeFelled, MayCleave, XpEarned
from scarbook.rules.hit_dice import blasts, foes_turn, melee, rounds
from scarbook.rules.hit_dice.attack import Attack, aim
from scarbook.rules.hit_dice.board import HitDiceFights
from scarbook.rules.hit_dice.character import Item
from scarbook.rules.hit_dice.harm import Threat, be_attacked, guard_against
from scarbook.rules.hit_dice.monster import Monster, MonsterAttack
from scarbook.rules.hit_dice.ratings import save_dice
from scarbook.rules.hit_dice.spell_list import learn_several
from scarbook.rules.hit_dice.unlisted import unlisted_item
from scarbook.rules.line_up import LineUp
from scarbook.rules.outcome import Refusal, plain
from scarbook.rules.party import Companion
from tests.dice import chance_that, played
from tests.rules.hit_dice.fights import MONSTERS, after, random_fight_action, scene
from tests.rules.hit_dice.people import item, made, spell


def swordsman(level=1, **fields):
    return made("Trow", level, has=["Sword"], **fields)


def attacking(now, *targets, **kind):
    me = now.members[0]
    swing = Attack(me.gear[0].id, **kind)
    return lambda dice: melee.attack_foes(now.party, me, swing, [f"foe:{n}" for n in targets], dice)


def wizard(name):
    return learn_several(made("Wizard", 5), [spell(name)], prepare=True).character


def casting(now):
    me, keys = now.members[0], [foe.key for foe in now.party.foes]
    return lambda dice: blasts.cast_at(now.party, me, me.spells[0].id, keys, dice)


@pytest.mark.parametrize("has", [[], ["Shield"], ["Plate armour", "Shield"]])
@pytest.mark.parametrize(("hd", "wounded"), [(1, False), (2, False), (3, False), (2, True)])
def test_a_foe_is_hurt_as_a_character_is_over_all_dice(has, hd, wounded):
    victim = replace(made("Trow", 2, has=has), hd=hd, wounded=wounded)
    guard = guard_against(victim, Threat())
    saves, shield = save_dice(victim).value, guard.shield is not None
    now = scene(
        [swordsman(4)], Monster(name="Twin", hd=hd, ac=guard.ac, shield=shield, save_dice=saves)
    )
    now = replace(now, party=fight.with_foe(now.party, replace(now.party.foes[0], wounded=wounded)))
    ours, theirs = Counter(), Counter()
    for chance, end in paths(lambda dice: be_attacked(victim, Threat(2, 2), dice)):
        ours[end.character.hd, end.character.wounded, not end.character.hd] += chance
    for chance, end in paths(attacking(now, 1)):
        (foe,) = after(now, end).party.foes
        theirs[foe.hd, foe.wounded, foe.down] += chance
    assert theirs == ours


def test_a_felled_foe_offers_a_cleave_but_not_to_an_archer():
    now = scene([swordsman()], "Goblin", "Goblin")
    result = run(attacking(now, 1), [(5,)])
    assert result.edits[0].title == "Seo felled Goblin 1"
    assert {FoeFelled("Goblin 1", "Seo"), MayCleave("a")} <= set(result.edits[0].events)
    assert fight.turn_of(after(now, result).party, "a").acted
    archer = scene([made(has=["Bow"])], "Goblin", "Goblin")
    assert MayCleave("a") not in run(attacking(archer, 1), [(5,)]).edits[0].events


def test_attack_dice_are_shared_among_foes():
    now = scene([swordsman(8)], "Goblin", "Ogre")
    result = played(attacking(now, 2, 1, 2), (6, 5), 5)
    assert result.edits[0].title == "Seo hit Ogre for 3 and felled Goblin"
    assert [foe.hd for foe in after(now, result).party.foes] == [0, 4]


def test_an_unknown_number_is_asked_for_once():
    now = scene([swordsman(3)], "Cultist", "Cultist")
    assert run(attacking(now, 1)).purpose == "What is Cultist 1's AC?"
    now = after(now, played(attacking(now, 1), 3, 6))
    assert [(f.monster.ac, f.dealt, f.down) for f in now.party.foes] == [
        (5, 2, False),
        (5, 0, False),
    ]
    now = after(now, played(lambda dice: foes_turn.foes_attack(now, dice), 1, 3, 6, 4))
    assert now.members[0].hd == 2
    assert {foe.attacks for foe in now.party.foes} == {(MonsterAttack(critical=3, dice=1),)}


def test_each_attack_meets_the_shield_and_spear_as_the_last_left_them():
    attacks = (MonsterAttack("axe", 1, 3, armed="axe"), MonsterAttack("bite", 1, 2, dice=2))
    now = scene(
        [made("Trow", 4, has=["Spear", "Shield"])], Monster(name="Troll", hd=3, attacks=attacks)
    )

    def rule(dice):
        return foes_turn.foe_attacks(now, "foe:1", "a", dice)

    hurt = played(rule, 6, 1, (4, 1)).outcomes[0].character
    assert (hurt.hd, hurt.fight.reach_lost, item(hurt, "Shield").arms.broken) == (3, True, True)
    shown = foes_turn.chance_to_hurt(now.party.foes[0], now.members[0])
    assert shown == chance_that(rule, lambda end: end.outcomes[0].character.hd < 7)


def test_foes_spread_out_and_ask_where_to_turn_when_a_target_falls():
    now = scene([swordsman(), swordsman(name="Min")], "Goblin", "Goblin", "Goblin")
    assert list(foes_turn.targets_of_foes(now).values()) == ["a", "b", "a"]
    result = played(lambda dice: foes_turn.foes_attack(now, dice), 6, 1, 1, 0, 4)
    assert result.edits[0].title == "The foes attacked: Seo took 2 damage, dead; Min took 1 damage"
    with pytest.raises(Refusal, match="Every foe has acted"):
        foes_turn.targets_of_foes(after(now, result))


def test_initiative_counts_companions_and_follows_who_is_standing():
    now = scene([swordsman()], "Ogre", "Goblin", companions=(Companion(1, "Pat", hd=7),))
    now = after(now, played(lambda dice: rounds.next_round(now, dice), (2, 5)))
    assert (now.party.first, now.party.fight.round) == ("foes", 1)
    now = replace(now, party=fight.with_foe(now.party, replace(now.party.foes[0], down=True)))
    result = played(lambda dice: rounds.next_round(now, dice))
    assert result.edits[0].title == "Round 2: the party acts first"


@pytest.mark.parametrize(("faces", "first"), [((1, 5), "party"), ((4, 4), "foes")])
def test_surprise_by_stealth_lasts_one_round(faces, first):
    now = scene([made("Hobbit")], "Ogre")
    ambush = rounds.Ambush("party", "easy", "a")
    now = after(now, played(lambda dice: rounds.next_round(now, dice, ambush), faces))
    assert now.party.first == first
    assert after(now, played(lambda dice: rounds.next_round(now, dice))).party.first == "foes"


def test_breath_on_several_at_once():
    now = scene([swordsman(3), swordsman(3, name="Min")], "White Dragon")
    result = played(lambda dice: blasts.blast(now, ["a", "b"], 7, "breath", dice, "foe:1"), 6, 5)
    assert [each.hd for each in after(now, result).members] == [3, 1]


def test_a_fire_ball_of_17_takes_6_or_half_on_a_save():
    now = scene([wizard("Fire Ball")], "Ogre", "Ogre", "Goblin")
    now = after(now, played(casting(now), (6, 5, 2, 2, 2), 1, 5, 6))
    assert [foe.hd for foe in now.party.foes] == [1, 4, 0]
    assert now.members[0].spells[0].spent == 1


def test_sleep_counts_bx_hit_dice_from_the_weakest():
    now = scene([wizard("Sleep")], "Owl Bear", "Ogre", "Gnoll", "Kobold", "Bugbear")
    result = played(casting(now), (3, 4), (1, 1, 1, 1))
    assert [f.name for f in after(now, result).party.foes if f.down] == [
        "Gnoll",
        "Kobold",
        "Bugbear",
    ]
    result = played(casting(now), (8, 8), (1, 1, 1, 1))
    assert [f.name for f in fight.standing(after(now, result).party.foes)] == ["Owl Bear"]


def test_morale_falls_due_and_the_defeated_give_their_xp():
    now = scene([swordsman()], "Goblin", "Goblin", "Goblin", "Ogre", xp_unshared=10)
    now = after(now, played(attacking(now, 1), 5))
    assert rounds.morale_due(now.party) == "the first of them is down"
    held = after(now, played(lambda dice: rounds.morale(now.party, {"Goblin": 7}, dice), (3, 4)))
    assert not rounds.morale_due(held.party)
    now = after(now, played(lambda dice: rounds.morale(now.party, {"Goblin": 7}, dice), (4, 4)))
    ended = run(lambda dice: rounds.end_fight(now, dice)).edits[0]
    assert (ended.document.xp_unshared, ended.document.foes) == (25, ())
    assert XpEarned(15) in ended.events


def test_the_odds_of_morale_and_reactions_are_those_of_the_rules():
    party = scene([swordsman()], "Goblin").party
    broken = chance_that(
        lambda d: rounds.morale(party, {"Goblin": 7}, d), lambda e: e.document.foes[0].down
    )
    assert rounds.breaking_chance(7) == broken
    rolled = Counter()
    for chance, end in paths(lambda dice: rounds.reaction(party, 0, dice)):
        rolled[end.title.split()[-1]] += chance
    assert rolled == rounds.reaction_odds(0)
    assert [chance * 36 for chance in rolled.values()] == [1, 9, 16, 9, 1]


@pytest.mark.parametrize("seed", range(12))
def test_any_fight_can_be_stored_at_every_step(seed):
    rng = random.Random(seed)
    members = [made("Trow", 8, has=["Spear", "Shield"]), wizard(rng.choice(("Sleep", "Fire Ball")))]
    now = scene(
        members, "Goblin", "Goblin", "Stranger", "Manticore", companions=(Companion(1, "Pat"),)
    )
    for _ in range(30):
        with suppress(Refusal):
            now = after(now, throw(random_fight_action(now, rng), rng.randrange))
        assert [storable(each) for each in (now.party, *now.members)] == [now.party, *now.members]
        assert all(foe.down or foe.hd != 0 for foe in now.party.foes)


def test_dice_shared_among_foes_each_spend_an_arrow():
    archer = made("Trow", 4, has=["Bow"])
    archer = replace(archer, gear=(*archer.gear, Item(9, "Arrows", 20)))
    now = scene([archer], Monster(name="Orc", hd=2, ac=5), Monster(name="Wolf", hd=2, ac=4))
    end = after(now, throw(attacking(now, 1, 2), lambda _: 0))
    assert end.members[0].gear[1].quantity == 18


def test_a_spell_of_turns_that_is_cast_at_foes_runs_on_its_caster():
    now = scene([wizard("Sleep")], Monster(name="Orc", hd=1, ac=5))
    (trait,) = after(now, throw(casting(now), lambda _: 1)).members[0].traits
    assert (trait.name, trait.running.left, trait.running.unit) == (
        "Sleep (spell cast)",
        8,
        "turns",
    )


@pytest.mark.parametrize(
    ("name", "fate"), [("Magic Missile", "Felled by Seo's Magic Missile"), ("Sleep", "Asleep")]
)
def test_a_foe_that_a_spell_fells_is_its_casters(name, fate):
    now = scene([wizard(name)], Monster(name="Orc", bx_hd="1", ac=5))
    result = throw(casting(now), lambda _: 0)
    assert FoeFelled("Orc", "Seo") in result.edits[0].events
    assert after(now, result).party.foes[0].fate == f"{fate}, round 1"


def test_darts_are_shared_among_the_foes_and_nothing_of_them_lasts():
    me = learn_several(made("Wizard", 6), [spell("Magic Missile")], prepare=True).character
    now = scene([me], "Ogre", "Ogre")
    end = after(now, played(casting(now), (6, 4), 2))
    assert [foe.dealt for foe in end.party.foes] == [4, 1]
    assert end.members[0].traits == ()
    with pytest.raises(Refusal, match="has 3 darts"):
        run(casting(scene([me], *["Ogre"] * 4)))


def test_a_wound_still_shows_on_one_who_has_acted():
    now = scene([replace(swordsman(), wounded=True)], "Ogre")
    now = after(now, played(attacking(now, 1), 1))
    (card,), _ = LineUp(HitDiceFights()).sides(now, now.party.foes)
    assert [badge.words for badge in card.badges] == ["Wounded", "Has acted", "On Ogre"]


def test_sleeps_title_says_what_its_dice_count():
    now = scene([wizard("Sleep")], "Orc", "Orc")
    title = played(casting(now), (1, 2), (1, 1, 1, 1)).outcomes[0].title
    assert title == "Casting Sleep: 3 B/X HD, 2 foes down"


def test_each_shipped_foes_poison_or_gaze_says_what_it_usually_does():
    special = [each for each in MONSTERS.values() if any(a.special for a in each.attacks)]
    assert len(special) > 10
    for monster in special:
        now = scene([made("Trow", 14)], monster)
        result = throw(partial(foes_turn.foes_attack, now), lambda sides: sides - 1)
        told = " ".join(map(plain, result.edits[0].lines))
        assert told.count("Usually: ") == told.count(" brings ") > 0, monster.name


@pytest.mark.parametrize(
    ("level", "answers", "dealt"),
    [
        (1, (4, 0), 0),
        (1, (4, 1), 1),
        (1, (6,), 2),
        (1, (1,), 0),
        (8, ((5, 3, 2), 0), 0),
        (8, ((5, 3, 2), 2), 2),
        (8, ((6, 3, 3), 0), 2),
    ],
)
def test_against_an_untold_ac_the_referee_says_which_dice_hit(level, answers, dealt):
    now = scene([swordsman(level)], "Cultist")
    assert run(attacking(now, 1)).options[0] == "Not told"
    (foe,) = after(now, played(attacking(now, 1), 0, *answers)).party.foes
    assert (foe.dealt, foe.monster.ac) == (dealt, None)


@pytest.mark.parametrize(("reroll", "dealt"), [((2,), 0), ((3,), 0), ((4, 1), 1), ((6,), 2)])
def test_a_reroll_against_an_untold_ac_is_asked_about_only_if_in_doubt(reroll, dealt):
    now = scene([swordsman(perk=["sword"])], "Cultist")
    assert after(now, played(attacking(now, 1), 0, 3, 0, 1, *reroll)).party.foes[0].dealt == dealt


def test_foes_whose_dice_are_untold_do_the_damage_that_the_referee_names():
    now = scene([made("Trow", 3, has=["Shield"])], *["Cultist"] * 3)
    # Not told; a miss; 2 damage past the shield; 3 damage that it parries.
    end = after(now, played(partial(foes_turn.foes_attack, now), 0, 0, 2, 1, 3, 5))
    assert (end.members[0].hd, end.party.foes) == (4, now.party.foes)


def test_the_referee_says_who_sleeps_of_foes_whose_hit_dice_are_untold():
    now = scene([wizard("Sleep")], "Cultist", "Cultist", "Orc")
    end = after(now, played(casting(now), (3, 4), (1, 1, 1, 1), 0, 1, 0))
    assert [(foe.down, foe.monster.bx_hd) for foe in end.party.foes] == [
        (True, ""),
        (False, ""),
        (True, "1"),
    ]


def test_a_foes_save_says_the_damage_to_announce():
    now = scene([wizard("Fire Ball")], "Cultist")
    assert run(casting(now), [(6, 5, 2, 2, 2)]).detail == "It does 6 damage, or 3 on a 5 or 6."


def test_a_wand_spends_a_charge_and_its_one_dart_strikes_one_foe():
    gear = (unlisted_item("Wand of magic missiles (1 charge)"),)
    now = scene([replace(made("Wizard", 11), gear=gear)], "Ogre", "Ogre")
    using = partial(blasts.use_at, now.party, now.members[0], 1)
    with pytest.raises(Refusal, match="has 1 dart"):
        run(partial(using, ["foe:1", "foe:2"]))
    end = after(now, played(partial(using, ["foe:2"]), 5))
    assert [foe.dealt for foe in end.party.foes] == [0, 2]
    assert blasts.held_spells(end.members[0]) == {}


def test_a_spells_title_counts_those_who_saved():
    now = scene([wizard("Fire Ball")], "Troll", "Troll")
    title = played(casting(now), (6, 5, 2, 2, 2), 1, 5).outcomes[0].title
    assert title == "Casting Fire Ball: 6 damage, 1 saved for half"


@pytest.mark.parametrize(
    ("save", "news"),
    [(6, "saved at 0 HD"), (5, "wounded at 0 HD"), (4, "unconscious"), (3, "dead")],
)
def test_a_title_tells_of_a_drop_to_0_hd(save, news):
    now = scene([swordsman()], "Goblin")
    title = played(partial(foes_turn.foes_attack, now), 6, save).edits[0].title
    assert title == f"The foes attacked: Seo took 2 damage, {news}"
    title = played(partial(blasts.blast, now, ["a"], 2, "none"), save).edits[0].title
    assert title == f"A spell for 2 damage, on 1 target; Seo: {news}"


def test_a_title_tells_of_a_broken_shield():
    axe = (MonsterAttack("axe", 1, 2, armed="axe"),)
    raider = Monster(name="Raider", hd=3, ac=4, attacks=axe, shield=True)
    now = scene([made("Trow", 3, has=["Battle axe", "Shield"])], raider)
    title = played(attacking(now, 1), 5, 1).edits[0].title
    assert title == "Seo hit Raider for 1, breaking its shield"
    now = scene([made("Trow", 3, has=["Shield"])], raider)
    title = played(partial(foes_turn.foes_attack, now), 5, 1).edits[0].title
    assert title == "The foes attacked: Seo took 1 damage, shield broken"


@pytest.mark.parametrize(
    ("name", "faces", "news", "saves"),
    [
        ("Ghoul", (5, 5, 1), "2 damage, paralysis", ["paralysis"]),
        ("Ghoul", (1, 1, 1), "no harm", []),
        ("Wight", (5,), "1 damage, energy drain", []),
    ],
)
def test_a_special_attack_is_in_the_title_and_calls_for_its_save(name, faces, news, saves):
    now, due = scene([swordsman(3)], name), []
    result = played(lambda d: foes_turn.foe_attacks(now, "foe:1", "a", d, 0, due.append), *faces)
    assert result.edits[0].title == f"{name} attacked Seo: {news}"
    assert [each.against for each in due] == saves


def test_an_aim_shows_on_one_who_has_spent_the_turn_on_it():
    now = scene([made(has=["Bow"], perk=["bow"])], "Ogre")
    now = after(now, melee.spent_turn(now.party, aim(now.members[0])))
    (card,), _ = LineUp(HitDiceFights()).sides(now, now.party.foes)
    assert [badge.words for badge in card.badges] == ["Aiming", "Has acted"]
