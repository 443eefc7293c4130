import pytest
from msgspec.structs import replace

from scarbook.rules.hit_dice import attack, gear, harm, party, skills
from scarbook.rules.hit_dice.arms import described, raised_shield
from scarbook.rules.hit_dice.character import Fight
from scarbook.rules.hit_dice.harm import Threat
from scarbook.rules.outcome import Refusal
from tests.dice import played
from tests.rules.hit_dice.people import made
from tests.stores import gift


@pytest.mark.parametrize(
    ("foe", "in_melee"),
    [(Threat(), True), (Threat(harm="arrows"), False), (Threat(missile=True), False)],
)
def test_only_a_hit_in_melee_meets_and_takes_a_spears_reach(foe, in_melee):
    seo = made("Trow", 3, has=["Spear"])
    rolled = played(lambda dice: harm.be_attacked(seo, foe, dice), 5)
    typed = played(lambda dice: harm.take_damage(seo, 1, "hit", foe, dice))
    for hit in (rolled.character, typed.character):
        assert (hit.hd, hit.fight.reach_lost) == (5, in_melee)
    assert harm.class_against(seo, foe).value == 4 + in_melee


@pytest.mark.parametrize("background", ["Force Doors", "open doors"])
def test_a_background_never_helps_in_combat(background):
    seo = made(background=background, scores={"intelligence": 13}, has=["Axe"])
    assert skills.skill_dice(seo, "Force Doors").value == 3
    trained = skills.grant_skill(seo, "Force Doors").character
    for weapon in (None, 1):
        tiers = [attack.strike_for(c, attack.Attack(weapon)).strength_tiers for c in (seo, trained)]
        assert tiers == [0, 1]


def test_a_hobbit_holds_a_spear_in_one_hand_whoever_held_it_last():
    with pytest.raises(Refusal, match="one hand only"):
        gear.set_grip(made("Hobbit", has=["Spear"]), 1, True)
    trow = gear.set_grip(made(has=["Spear"]), 1, True).character
    pip = gift(trow, made("Hobbit", has=["Shield"]), 1, 1).outcomes[1].character
    pip = gear.use_item(pip, 2, True).character
    assert described(pip, pip.gear[1]) == "no critical, reach"
    assert raised_shield(pip)


def test_initiative_leaves_an_ambushers_aim():
    archer = attack.aim(made(has=["Bow"], perk=["bow"])).character
    archer = replace(archer, fight=replace(archer.fight, reroll_used=True))
    begun = played(lambda dice: party.initiative([archer], 1, "foes", dice))
    assert begun.outcomes[0].character.fight == Fight(aiming=True)


@pytest.mark.parametrize(
    ("typed", "skill"),
    [
        *((typed, "Force Doors") for typed in ("Open Doors", "force door", "Open stuck doors")),
        *((typed, "Herb lore") for typed in ("herblore", "Herb-Lore", "hérb lore")),
    ],
)
def test_another_spelling_adds_to_the_same_skill(typed, skill):
    seo = skills.grant_skill(made(background="Herb lore"), typed).character
    assert seo.gains[-1].skill == skill
    assert skills.known_skills(seo) == ("Stealth", "Force Doors", "Tracking", "Herb lore")


def test_attack_dice_are_shared_among_foes():
    seo = made("Trow", 8)
    swing = attack.Attack(None, share=2)
    assert attack.dice_for(seo, swing).value == 2
    assert attack.dice_for(seo, replace(swing, sneak=True)).value == 3
    assert attack.dice_for(made("Trow", 8, best_die_only=True), swing).value == 3
    with pytest.raises(Refusal, match="from 1 to 3"):
        attack.dice_for(seo, replace(swing, share=4))
