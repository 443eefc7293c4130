import pytest
from msgspec.structs import replace

from scarbook.rules import edits, traits
from scarbook.rules.document import character_from, storable, to_data
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.hit_dice import attack, party
from scarbook.rules.hit_dice.ratings import blows
from scarbook.rules.hit_dice.rest import rest
from scarbook.rules.hit_dice.skills import known_skills, skill_dice
from scarbook.rules.hit_dice.strikes import Guard
from scarbook.rules.nerve import attacks, defence, rounds, skills
from scarbook.rules.nerve.checks import Check as NerveCheck
from scarbook.rules.nerve.checks import check_total
from scarbook.rules.nerve.harm import save_total
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.opponent import Opponent
from scarbook.rules.nerve.rest import rest_party
from scarbook.rules.outcome import Refusal
from scarbook.rules.power_text import power_words
from scarbook.rules.powers import Amount, Duration, Uses
from scarbook.rules.ticks import offers, ticked
from tests.dice import played
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import aldith, person, rested
from tests.rules.traits import POISONED, WITCHFIRE, having, trait, using

NERVE, HIT_DICE = GAMES["nerve"].powers, GAMES["hit-dice"].powers


def after(character, rest):
    return rested(character, rest).character


def test_traits_read_as_a_player_would_say_them():
    hates = trait("Hates bandits", ("attack", 1, "against bandits"))
    assert [power_words(each.power, NERVE) for each in (hates, WITCHFIRE, POISONED)] == [
        "+1 to attack, against bandits",
        "2 a day, a full round, leaves an opening, a Willpower check with Sorcery, a deadly blow",
        "−1 Fortitude for 3 days",
    ]


def test_a_rating_effect_reaches_checks_saves_and_the_limit_and_explains_itself():
    tam = having(person(), POISONED)
    assert check_total(tam, NerveCheck()).why == "Total 5 = Fortitude 6 − Poisoned 1"
    assert (save_total(tam, "fortitude").value, load_of(tam).limit.value) == (6, 5)
    assert not tam.injured


def test_a_skill_effect_helps_the_untrained_and_gives_way_to_armour_with_its_skill():
    climber = having(person(), trait("Goat", ("skill", 2, "", "climbing")))
    assert check_total(climber, NerveCheck(skills=("Climbing",))).value == 8
    assert check_total(climber, NerveCheck(skills=("Riding",))).value == 6
    usual = defence.one_on_one(aldith())
    assert "armour rating" in usual.why
    drilled = having(aldith(), trait("Drilled", ("skill", 1, "", "Spear")))
    assert defence.one_on_one(drilled).value == usual.value
    miner = having(made(), trait("Delver", ("skill", 2, "", "Mining")))
    assert "Mining" in known_skills(miner) and skill_dice(miner, "Mining").value == 3


def test_damage_effects_add_to_each_hit():
    brutal = trait("Brutal", ("damage", 2))
    tam = having(person(), brutal)
    swing = attacks.usual_attack(tam, Opponent(), "crowd")
    assert played(lambda d: attacks.make_attack(tam, swing, d), 5, (3, 4)).title.endswith(
        "5 blunt damage"
    )
    seo = having(made(has=["Sword"]), brutal, trait("Keen", ("attack", 1), ("critical", 1)))
    strike = attack.Attack(seo.gear[0].id, Guard(4))
    ends = [played(lambda d: attack.make_attack(seo, strike, d), die).title for die in (2, 3, 6)]
    assert [end.split(": ")[1] for end in ends] == [
        "missed",
        "hit for 3 damage",
        "critical hit for 5 damage",
    ]
    assert blows(seo) == (3, 5)


def test_witchfire_pays_checks_rolls_and_refills_overnight():
    witch = rounds.bide(having(person(), WITCHFIRE)).character
    cast = played(using(witch, "Witchfire", menacing=1), 1, (2, 5))
    assert cast.title == "Witchfire: 5 damage"
    assert cast.character.nerve == witch.nerve - 1
    assert cast.character.round.leg_used and cast.character.round.arm_used
    failed = played(using(cast.character, "Witchfire"), 20)
    assert failed.title == "Witchfire failed"
    for tired in (failed.character, after(failed.character, "break")):
        with pytest.raises(Refusal, match=r"no uses left\. It refills overnight"):
            played(using(tired, "Witchfire"))
    assert after(failed.character, "wild").traits[0].power.uses.left == 2


def test_poison_ends_on_the_third_night_of_a_party():
    members, left = (having(person(), POISONED), person(name="Bran")), []
    for kind in ("break", "wild", "safe", "wild"):
        result = played(lambda dice, m=members, k=kind: rest_party(m, k, dice))
        members = [each.character for each in result.outcomes]
        left.append([each.running.left for each in members[0].traits])
    assert left == [[3], [2], [1], []]
    assert "Poisoned ends." in result.outcomes[0].lines


def test_a_maximum_follows_a_condition_both_ways():
    drained = having(person(), trait("Drained", ("nerve", -2), duration=Duration(1, "days")))
    assert drained.nerve == person().nerve - 2
    assert after(drained, "safe").nerve == person().nerve
    heroic = having(made(), trait("Heroic", ("maximum_hd", 2), duration=Duration(3, "days")))
    assert heroic.hd == made().hd + 2
    assert rest(rest(heroic, 0).character, 1).character.traits[0].running.left == 1
    (ended,) = party.rest_party([heroic], 3).outcomes
    assert (ended.character.traits, storable(ended.character).hd) == ((), made().hd)


def test_an_effect_that_lasts_starts_on_use_and_never_stacks():
    rage = trait("Rage", ("attack", 2), uses=Uses(3, 3, "fight"), duration=Duration(3, "rounds"))
    seo = having(made(), rage)
    assert attack.effects_on(seo, "attack") == 0
    for _ in range(2):
        seo = played(using(seo, "Rage")).character
    assert attack.effects_on(seo, "attack") == 2
    (begun,) = played(lambda dice: party.initiative([seo], 20, None, dice)).outcomes
    assert attack.effects_on(begun.character, "attack") == 2
    calm = attack.new_fight(seo).character
    assert calm.traits == (replace(rage, id=1),)


def test_a_friend_is_healed_in_the_same_action():
    hands = trait("Hands", uses=Uses(1, 1), amount=Amount("1d6+1", "heal", hit_points=True))
    healer = replace(having(made(), hands), id="a")
    hurt = replace(made(level=4, name="Bran"), id="b", hd=1)
    mine, theirs = played(using(healer, "Hands", hurt), 5).outcomes
    assert (mine.title, theirs.character.hd) == ("Hands on Bran: 2 HD healed", 3)
    assert mine.character.traits[0].power.uses.left == 0


def test_counters_keep_within_their_maximum_and_refill_when_due():
    tam = person()
    for refill in ("fight", "break", "night", "adventure", "never"):
        tam = edits.add_counter(tam, refill, 0, 3, refill).character
    ends = (
        rounds.end_fight(rounds.bide(tam).character).character,
        after(tam, "break"),
        after(tam, "wild"),
        played(lambda dice: skills.end_adventure(tam, (), dice)).character,
    )
    assert [sum(counter.count for counter in end.counters) for end in ends] == [3, 6, 9, 12]
    with pytest.raises(Refusal, match="0 to 3"):
        edits.set_count(tam, 1, "4")


def test_an_edit_keeps_what_was_spent_while_the_editor_was_open():
    witch = having(person(), WITCHFIRE)
    old, cast = witch.traits[0], played(using(witch, "Witchfire"), 20).character
    more = replace(old, power=replace(old.power, uses=Uses(3, 3, "night")))
    assert traits.change_trait(cast, more, NERVE, old).character.traits[0].power.uses.left == 2


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (trait("X", ("charm", 1)), "“charm”, which this game does not have"),
        (trait("X", ("nerve", 1, "at night")), "cannot have a condition"),
        (trait("X", ("skill", 1)), "skill name"),
        (trait("X", amount=Amount("lots")), "not a roll"),
        (trait("X", uses=Uses(1, 2)), "uses left"),
    ],
)
def test_a_senseless_trait_is_refused_when_typed_and_in_a_file(bad, cause):
    with pytest.raises(Refusal, match=cause):
        having(person(), bad)
    with pytest.raises(Refusal, match=cause):
        character_from(to_data(replace(person(), traits=(bad,))))


def test_a_ticked_character_can_never_be_stored():
    tam = having(person(), trait("Owl", ("checks", 1, "at night")))
    assert offers(tam, ["attack"]) == ()
    with pytest.raises(Refusal):
        storable(ticked(tam, offers(tam, ["checks"])))


@pytest.mark.parametrize("someone", [person, made])
def test_a_condition_shows_among_the_conditions(someone):
    cursed = having(someone(), trait("Cursed", ("attack", -1), duration=Duration(2, "days")))
    last = game_of(cursed).conditions(cursed)[-1]
    assert (last.name, last.why) == ("Cursed", "−1 to attack for 2 days")
