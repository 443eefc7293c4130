"""Anything that a Nerve player might do next, for property tests."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from scarbook.rules.nerve import corrections, gear, skills
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.character import CHARACTERISTICS
from scarbook.rules.nerve.checks import Check, make_check
from scarbook.rules.nerve.gear import item_use
from scarbook.rules.nerve.harm import BLOWS, Hit, spend_nerve, take_hit
from scarbook.rules.nerve.items import DAMAGE_TYPES, Armour, Item, Weapon
from scarbook.rules.nerve.pasted import add_pasted
from scarbook.rules.nerve.placing import spots
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.nerve.rest import RESTS, take_rest
from scarbook.rules.powers import Amount, Effect, Power, Uses
from scarbook.rules.using import use_power
from tests.rules.traits import trait_actions

SKILLS = ("Climbing", "climbing", "Spears", "Spear", "Żółć & <lore>")
CUSTOM = (
    Item(name="Chest", pounds=Fraction(20), bulky=True, note="Locked"),
    Item(name="Buckler", pounds=Fraction(7, 2), protection=2, shield=True),
    Item(name="Darts", pounds=Fraction(1, 3), quantity=4, weapon=Weapon("piercing", missile=True)),
    Item(name="Hides", pounds=Fraction(5), quantity=2, armour=Armour("other", 3, blunt=1)),
    Item(name="Pouch", capacity=Fraction(3, 2)),
    Item(name="Sword +1", weapon=Weapon("edged"), magic=1),
    Item(name="Torc", quantity=2, power=Power((Effect("nerve", 2),), Uses(2, 2, "night"))),
    Item(name="Potion", quantity=2, used_up=True, power=Power(amount=Amount("1d6", "heal"))),
)


def random_action(character, rng):
    """A rule that takes the dice. It gives the same result for the same dice, or a refusal."""
    c, pick, between = character, rng.choice, rng.randint
    item = pick(c.gear or CUSTOM)
    skill_id, scar_id = (pick([e.id for e in entries] or [1]) for entries in (c.skills, c.scars))
    where, on = pick(CHARACTERISTICS), pick((True, False))
    hit = Hit(
        pick([*BLOWS, between(0, 8), c.nerve]),
        pick([*DAMAGE_TYPES, None]),
        rng.random() < 0.8,
        where,
        pick([None, *CHARACTERISTICS]),
        pick([0, 0, -1, 2]),
    )
    attempted = tuple(rng.sample(SKILLS, between(0, 2)))
    check = Check(where, attempted, between(-2, 2), between(0, 5), pick([None, 9]))
    rolled = [
        *[partial(take_hit, c, hit)] * 3,
        *[partial(take_rest, c, pick(list(RESTS)))] * 3,
        *[partial(make_check, c, check)] * 2,
        partial(skills.end_adventure, c, skills.best_picks(c)),
    ]
    unrolled = [
        partial(spend_nerve, c, between(1, 2)),
        partial(gear.add_item, c, pick(list(CATALOGUE.values()))),
        partial(gear.add_item, c, pick(CUSTOM)),
        *[partial(gear.move_item, c, item.id, pick(spots(c.gear)))] * 2,
        partial(gear.set_quantity, c, item.id, item.quantity + pick((-1, 1))),
        partial(gear.swap_into_hand, c, item.id),
        partial(gear.set_grip, c, item.id, between(1, 2)),
        partial(gear.split_stack, c, item.id, 1),
        partial(gear.join_stacks, c, item.id, pick(c.gear or CUSTOM).id),
        partial(gear.edit_item, c, replace(item, bulky=on, capacity=pick([None, Fraction(6)]))),
        partial(gear.remove_item, c, item.id),
        partial(add_pasted, c, [*rng.sample(CUSTOM, 2), 500], pick([None, *spots(c.gear)])),
        partial(skills.train, c, pick(SKILLS)),
        partial(skills.correct_skill, c, skill_id, between(0, 13)),
        partial(skills.set_used, c, skill_id, on),
        partial(skills.correct_skill, c, skill_id, 3, pick(SKILLS)),
        partial(skills.remove_skill, c, skill_id),
        *[partial(corrections.correct, c, {pick(corrections.NUMBERS): between(0, 7)})] * 2,
        partial(corrections.dress, c, where, on),
        partial(corrections.set_critical, c, on),
        partial(corrections.add_scar, c, "A burn"),
        partial(corrections.describe_scar, c, scar_id, "*Not bold*"),
        partial(corrections.remove_scar, c, scar_id),
        partial(corrections.set_option, c, pick(list(corrections.HOUSE_RULES)), on),
    ]
    rolled.append(lambda dice: use_power(item_use(c, item.id), POWERS, dice))
    rolled += trait_actions(c, rng) * 2
    action = pick(rolled + unrolled)
    return action if action in rolled else lambda dice: action()
