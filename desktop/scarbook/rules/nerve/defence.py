"""What armour and protection are worth."""

from collections.abc import Iterable

from msgspec.structs import replace

from scarbook.rules.derived import Derived, Term
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.checks import skill_terms, total_of
from scarbook.rules.nerve.items import UNARMED, Armour, DamageType, Gear, Item
from scarbook.rules.nerve.skills import answering_to, skill_named, weapon_skills, wielded_by
from scarbook.rules.powers import Power


def _layers(character: NerveCharacter) -> list[tuple[Item, Armour]]:
    worn = (item for item in character.gear if item.place == "worn" and item.quantity)
    return [(item, item.armour) for item in worn if item.armour]


def _best(terms: Iterable[Term], otherwise: str) -> Term:
    return max(terms, key=lambda term: term.amount, default=Term(otherwise, 0))


def armoured(character: NerveCharacter) -> bool:
    """A helmet alone does not count. Armour that the referee grants does."""
    return bool(_layers(character)) or armour_rating(character).value > 0


def armour_rating(character: NerveCharacter) -> Derived:
    """The best of the worn layers."""
    ratings = (Term(item.name, item.armour_rating) for item, _ in _layers(character))
    return character.derived("Armour rating", "armour_rating", _best(ratings, "no armour"))


def protection(character: NerveCharacter) -> Term:
    """Only the best counts."""
    protecting = (
        Term(item.name, item.protects)
        for item in character.gear
        if item.quantity and item.place == ("hand" if item.shield else "worn")
    )
    return _best(protecting, "protection")


def reduction(character: NerveCharacter, damage: DamageType) -> Derived:
    """What the layers together take off an injury."""
    layers = [Term(item.name, armour.stops(damage)) for item, armour in _layers(character)]
    name = f"{damage.title()} injury stopped"
    return character.derived(name, damage, *(layers or [Term("no armour", 0)]))


def usually_physical(attacked: Characteristic) -> bool:
    return attacked != "willpower"


def obstacle(
    character: NerveCharacter, attacked: Characteristic = "fortitude", physical: bool | None = None
) -> Derived:
    """What a foe's d20 must beat: the better of passive rating and armour, plus protection.

    Against what is not physical, there is only the passive rating.
    """
    passive = Term(f"passive {attacked.title()}", character.ratings[attacked].passive)
    if not (usually_physical(attacked) if physical is None else physical):
        return character.derived("Obstacle", "obstacle", passive)
    defending = _best((passive, Term("armour rating", armour_rating(character).value)), "")
    return character.derived("Obstacle", "obstacle", defending, protection(character))


def weapons_in_hand(character: NerveCharacter) -> Gear:
    return tuple(item for item in character.gear if item.weapon and item.hands_taken)


def melee_weapon(character: NerveCharacter) -> Item:
    """The longest in hand, or bare hands."""
    melee = (item for item in weapons_in_hand(character) if item.weapon and not item.weapon.missile)
    return max(melee, key=lambda item: item.reach_as_held, default=UNARMED)


def as_wielding(character: NerveCharacter, weapon: Item) -> NerveCharacter:
    """For working out an attack: with the magic of its weapon, and of no other."""

    def counted(item: Item) -> Item:
        if not (item.weapon and item.effects):
            return item
        if item.id == weapon.id and weapon != UNARMED:
            return replace(item, place="hand", inside=None)
        return replace(item, magic=0, power=Power())

    return replace(character, gear=tuple(map(counted, character.gear)))


def one_on_one(
    character: NerveCharacter,
    characteristic: Characteristic = "fortitude",
    skills: Iterable[str] | None = None,
    modifiers: Iterable[Term] = (),
    *,
    weapon: Item | None = None,
    physical: bool = True,
) -> Derived:
    """A duel's total, with armour in place of the weapon's own skill where that is better.

    Unless they are named, the weapon is the one in hand and the skill is that weapon's.
    """
    weapon = weapon or melee_weapon(character)
    character = as_wielding(character, weapon)
    skills = tuple(weapon_skills(character, weapon) if skills is None else skills)
    terms = skill_terms(character, skills)
    wielding = answering_to(character, wielded_by(weapon))
    others = skill_terms(
        character, (s for s in skills if skill_named(character, s) not in wielding)
    )
    own = sum(term.amount for term in terms) - sum(term.amount for term in others)
    armour = Term("armour rating", armour_rating(character).value), protection(character)
    if physical and armoured(character) and sum(term.amount for term in armour) > own:
        terms = (*armour, *others)
    total = total_of(character, characteristic, *terms, *character.adjusting("attack"), *modifiers)
    return character.derived("One on one", "one_on_one", *total.terms)
