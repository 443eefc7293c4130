"""Any action that a Hit Dice player can take, picked by chance."""

from msgspec.structs import replace

from scarbook.rules.events import SkillFailed
from scarbook.rules.hit_dice import (
    attack,
    casting,
    class_change,
    corrections,
    gear,
    harm,
    levels,
    perks,
    rest,
    saves,
    skills,
    spell_list,
    spells,
)
from scarbook.rules.hit_dice.abilities import ABILITIES
from scarbook.rules.hit_dice.catalogue import CATALOGUE
from scarbook.rules.hit_dice.character import Item, Weapon
from scarbook.rules.hit_dice.classes import shipped_classes
from scarbook.rules.hit_dice.pasted import add_pasted
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.strikes import Guard
from scarbook.rules.powers import Amount, Effect, Power, Uses
from scarbook.rules.using import use_power
from tests.rules.hit_dice.people import learn
from tests.rules.traits import trait_actions

WARES = tuple(CATALOGUE.values())
ARMS = tuple(ware for ware in WARES if ware.arms)
SPELLS = [each for each in spell_list.shipped_spells() if each.level < 4]
SKILLS = ("", "Stealth", "force doors", "Żółć & <lore>", "Sword expertise", "Bow expertise")
MAGIC = (
    Item(1, "Sword +1", arms=Weapon(magic=1), power=Power((Effect("maximum_hd", 1),))),
    Item(1, "Ring", 2, power=Power((Effect("caster_level", 2),), Uses(2, 2, "night"))),
    Item(1, "Potion", 2, power=Power(amount=Amount("1d2", "heal")), used_up=True),
)


def random_action(character, rng):
    """A rule for this character. It gives the same result each time it is run, or refuses."""
    c = character

    def any_id(entries):
        return rng.choice(entries).id if entries else 1

    item, gain, spell = any_id(c.gear), any_id(c.gains), any_id(c.spells)
    yes, small = rng.random() < 0.5, rng.randint(1, 3)
    ware, arms, skill = rng.choice(WARES), rng.choice(ARMS), rng.choice(SKILLS)
    perk, boon = rng.choice(tuple(perks.PERKS)), rng.choice(tuple(levels.BOONS))
    ability, score = rng.choice(ABILITIES), rng.randint(3, 18)
    alignment = rng.choice(("lawful", "neutral", "chaotic"))
    health = rng.choice(("well", "wounded", "unconscious", "dead"))
    option = rng.choice(corrections.HOUSE_RULES).key
    blow = rng.choice(("hit", "critical", "other"))
    foe = harm.Threat(small, small, rng.choice((None, "slashing", "arrows")), axe=yes)
    guard = Guard(rng.randint(3, 7), rng.choice((None, 0)))
    swing = attack.Attack(rng.choice((item, None)), guard, sneak=yes, cleave=small == 1)
    task = skills.Task(skill, yes, rng.choice((None, gain)))
    ticked = rng.sample(SPELLS, small)
    magic = rng.choice(MAGIC)
    reforged = [replace(each, arms=arms.arms) for each in c.gear if each.id == item]

    table = rng.choice(tuple(shipped_classes().values()))
    if small == 1:
        steps = (tuple(sorted(rng.sample(range(2, 15), 4))) for _ in range(2))
        table = replace(
            table, choices=next(steps), skill_chances=next(steps), skill_chance=score // 3
        )

    if (c.dead or not c.hd) and yes:  # Or most long sequences would be spent on the floor.
        return lambda dice: corrections.set_health(c, "well")
    return rng.choice(
        (
            lambda dice: attack.make_attack(c, swing, dice),
            *trait_actions(c, rng),
            lambda dice: attack.aim(c),
            lambda dice: attack.regain_reach(c),
            lambda dice: attack.new_fight(c),
            lambda dice: harm.be_attacked(c, foe, dice),
            lambda dice: harm.take_damage(c, small, blow, foe, dice),
            lambda dice: saves.save(c, yes, dice),
            lambda dice: saves.breath_save(c, small * 2, dice),
            lambda dice: saves.save_at_zero(c, dice),
            lambda dice: rest.tend(c),
            lambda dice: rest.heal(c, small),
            lambda dice: rest.rest(c, small - 1),
            lambda dice: levels.set_xp(c, c.xp + small * 1500),
            lambda dice: levels.level_up(c, dice),
            lambda dice: levels.level_up(c, dice, without_xp=True),
            lambda dice: levels.take_back_level(c),
            lambda dice: levels.rechoose(c, small, boon),
            lambda dice: class_change.change_class(c, table, dice),
            lambda dice: class_change.reclassed(c, table),
            lambda dice: class_change.settle(c, dice),
            lambda dice: perks.add_perk(c, perk, boon),
            lambda dice: perks.remove_perk(c, perk),
            lambda dice: skills.roll_skill(c, task, dice),
            lambda dice: skills.declare_late(c, SkillFailed("", (1,), 5), gain, skill, dice),
            lambda dice: skills.declare(c, gain, skill),
            lambda dice: skills.grant_skill(c, skill),
            lambda dice: skills.remove_gain(c, gain),
            lambda dice: learn(c, "Sleep", small, yes and c.has_cleric_spells, "2d6 HD"),
            lambda dice: spells.prepare(c, spell),
            lambda dice: spells.unprepare(c, spell),
            lambda dice: casting.cast(c, spell, dice, on_paper=small == 1),
            lambda dice: spells.prepare_several(c, {spell: small - 1}),
            lambda dice: spell_list.learn_several(c, ticked, prepare=yes),
            lambda dice: spell_list.take_details(c, spell_list.details_for(c, SPELLS)),
            lambda dice: spells.forget(c, spell),
            lambda dice: gear.add_item(c, replace(ware, note="found" * yes)),
            lambda dice: gear.add_item(c, replace(arms, quantity=small)),
            lambda dice: gear.edit_item(c, reforged[0]) if reforged else gear.add_item(c, arms),
            lambda dice: gear.set_quantity(c, item, small - 1),
            lambda dice: gear.use_item(c, item, yes),
            lambda dice: gear.set_grip(c, item, yes),
            lambda dice: gear.remove_item(c, item),
            lambda dice: add_pasted(c, [ware, arms, magic, arms, small]),
            lambda dice: use_power(gear.item_use(c, item), POWERS, dice),
            lambda dice: gear.set_encumbered(c, yes),
            lambda dice: corrections.set_hd(c, small - 1),
            lambda dice: corrections.set_health(c, health),
            lambda dice: corrections.set_alignment(c, alignment),
            lambda dice: corrections.set_option(c, option, yes),
            lambda dice: corrections.set_score(c, ability, score),
            lambda dice: corrections.roll_scores(c, dice),
        )
    )
