"""Every number that a class decides, as lines to compare with those that release 1's rules gave."""

from itertools import product

from msgspec.structs import replace

from scarbook.rules.dice import Dice, Roll
from scarbook.rules.hit_dice import arms, attack, levels, perks, ratings, skills, spells
from scarbook.rules.hit_dice.catalogue import CATALOGUE
from scarbook.rules.hit_dice.character import Fight, Item, Options, Scores, Spell, Weapon
from scarbook.rules.hit_dice.creation import Concept, create
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.strikes import Guard

TOPS = {"Trow": 14, "Hobbit": 10, "Wizard": 14, "Elf": 10}
EVERY_PERK = ("tough", "sword", "bow", "skilled", "blessed", "weak")
VARIANTS = {
    "plain": {},
    "magic": {"boons": (1,)},
    "by turns": {"boons": (0, 1)},
    **{f"rolls {face}": {"face": face} for face in (2, 3, 4)},
    **{name: {"held": (name,)} for name in EVERY_PERK},
    "all perks": {"held": EVERY_PERK},
    "all perks, magic": {"held": EVERY_PERK, "boons": (1,)},
    "all perks, chaotic": {"held": EVERY_PERK, "boons": (1,), "alignment": "chaotic"},
    "slower": {"options": Options(slower_hit_dice=True)},
    "low AC": {"options": Options(low_base_ac=True)},
    "everything": {
        "options": Options(True, True, True, True),
        "held": EVERY_PERK,
        "boons": (1, 0),
        "face": 1,
    },
}
WARES = (
    *("Dagger", "Hatchet", "Sword", "Bastard sword", "Axe", "Spear", "Lance", "Battle axe", "Bow"),
    *("Leather armour", "Chain mail", "Scale armour", "Plate armour", "Shield"),
)
HARMS = (None, "slashing", "piercing", "crushing", "arrows")
PLAIN = Options()


def built(people, level, boons=(0,), face=6, held=(), alignment="lawful", options=PLAIN):
    chosen = iter(boons * 14)

    def answer(request):
        if isinstance(request, Roll):
            return (face,)
        return next(chosen) if "+1 HD" in request.options else 0

    scores = Scores(15, 16, 13, 18, 9)
    concept = Concept("Seo", people, level, alignment, "Sailing", options=options, scores=scores)
    character = create(concept, Dice(answer)).character
    for name in held:
        character = perks.add_perk(character, name, ("hd", "magic")[boons[0]]).character
    return character


def numbers(c):
    def joined(values):
        return "/".join(str(each.value) for each in values)

    laden = replace(c, encumbered=True)
    return (
        f"HD {c.hd}/{ratings.maximum_hd(c).value} attack {ratings.attack_dice(c).value} "
        f"save {ratings.save_dice(c).value} caster {ratings.caster_level(c).value} "
        f"slots {ratings.written_slots(c)} "
        f"AC {joined(armour_class(c, harm) for harm in HARMS)} laden {armour_class(laden).value} "
        f"skills {joined(skills.skill_dice(c, name) for name in skills.known_skills(c))} "
        f"tokens {len(skills.tokens(c))} aim {arms.aimed_words(c)} "
        f"cleric {int(not spells.barred(c, Spell(id=1, name='Bless', cleric=True)))} "
        f"next {levels.next_xp(c)}"
    )


def with_arms(c, held):
    if problem := arms.forbidden(c, held):
        return problem
    item = Item(id=1, name="It", arms=held, in_use=True)
    c = replace(c, gear=(item,), fight=Fight(aiming=True))
    words = f"{arms.described(c, item)}; AC {armour_class(c, shorter_reach=True).value}"
    if not isinstance(held, Weapon):
        return words
    hit = attack.strike_for(c, attack.Attack(1, Guard(4)))
    return f"{words}; critical {hit.critical} reroll {hit.reroll} aimed {hit.aimed} axe {hit.axe}"


def lines(name, people, stored=lambda character: character):
    """`people` is the class, or its name. `stored` may change each character before it is read."""
    steps = range(1, TOPS[name] + 1)
    for (variant, how), level in product(VARIANTS.items(), steps):
        yield f"{name} {level}, {variant}: {numbers(stored(built(people, level, **how)))}"
    for variant, level in product(("plain", "everything"), steps):
        row = levels.row(stored(built(people, 1, **VARIANTS[variant])), level)
        yield f"{name} {level}, table, {variant}: {'; '.join(row)}"
    expert = stored(built(people, 1, held=("sword", "bow")))
    kinds = {ware: CATALOGUE[ware].arms for ware in WARES}
    for ware, held in (kinds | {"Spear in two hands": Weapon("spear", two_hands=True)}).items():
        yield f"{name} with {ware}: {with_arms(expert, held)}"
    kitted = create(Concept("Seo", people, kit=True), Dice(None)).character
    yield f"{name} kit: {', '.join(item.name + ' (in use)' * item.in_use for item in kitted.gear)}"
