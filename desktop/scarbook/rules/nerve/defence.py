"""What armour and protection are worth."""

from collections.abc import Iterable

from scarbook.rules.derived import Derived, Term
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.checks import rank_terms, total_of
from scarbook.rules.nerve.items import UNARMED, Armour, DamageType, Gear, Item
from scarbook.rules.nerve.skills import weapon_skills


def _layers(character: NerveCharacter) -> list[tuple[str, Armour]]:
    worn = (item for item in character.gear if item.place == "worn" and item.quantity)
    return [(item.name, item.armour) for item in worn if item.armour]


def _best(terms: Iterable[Term], otherwise: str) -> Term:
    return max(terms, key=lambda term: term.amount, default=Term(otherwise, 0))


def armoured(character: NerveCharacter) -> bool:
    """A helmet alone does not count. Armour that the referee grants does."""
    return bool(_layers(character)) or armour_rating(character).value > 0


def armour_rating(character: NerveCharacter) -> Derived:
    """The best of the worn layers."""
    ratings = (Term(name, armour.rating) for name, armour in _layers(character))
    return character.derived("Armour rating", "armour_rating", _best(ratings, "no armour"))


def protection(character: NerveCharacter) -> Term:
    """Only the best counts."""
    protecting = (
        Term(item.name, item.protection)
        for item in character.gear
        if item.quantity and item.place == ("hand" if item.shield else "worn")
    )
    return _best(protecting, "protection")


def reduction(character: NerveCharacter, damage: DamageType) -> Derived:
    """What the layers together take off an injury."""
    layers = [Term(name, armour.stops(damage)) for name, armour in _layers(character)]
    name = f"{damage.title()} injury stopped"
    return character.derived(name, damage, *(layers or [Term("no armour", 0)]))


def obstacle(character: NerveCharacter, attacked: Characteristic = "fortitude") -> Derived:
    """What a foe's d20 must beat: the better of passive rating and armour, plus protection."""
    passive = Term(f"passive {attacked.title()}", character.ratings[attacked].passive)
    defending = _best((passive, Term("armour rating", armour_rating(character).value)), "")
    return character.derived("Obstacle", "obstacle", defending, protection(character))


def weapons_in_hand(character: NerveCharacter) -> Gear:
    return tuple(item for item in character.gear if item.weapon and item.hands_taken)


def melee_weapon(character: NerveCharacter) -> Item:
    """The longest in hand, or bare hands."""
    melee = (item for item in weapons_in_hand(character) if item.weapon and not item.weapon.missile)
    return max(melee, key=lambda item: item.reach_as_held, default=UNARMED)


def one_on_one(
    character: NerveCharacter,
    characteristic: Characteristic = "fortitude",
    skills: Iterable[str] | None = None,
    modifiers: Iterable[Term] = (),
) -> Derived:
    """A duel's total, with armour in place of skill where that is better.

    With no skills named, it takes the one named after the weapon in hand.
    """
    if skills is None:
        skills = weapon_skills(character, melee_weapon(character))
    terms = rank_terms(character, skills)
    armour = Term("armour rating", armour_rating(character).value), protection(character)
    if armoured(character) and sum(t.amount for t in armour) > sum(t.amount for t in terms):
        terms = armour
    total = total_of(character, characteristic, *terms, *modifiers)
    return character.derived("One on one", "one_on_one", *total.terms)
