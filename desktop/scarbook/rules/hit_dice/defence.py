"""Armour class, and the bonuses that depend on the foe."""

from collections.abc import Iterator
from typing import get_args

from scarbook.rules.derived import Derived, Term
from scarbook.rules.hit_dice.arms import has_reach, in_use, raised_shield
from scarbook.rules.hit_dice.character import Armour, HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.classes import Harm
from scarbook.rules.hit_dice.ratings import maximum_hd


def armour_class(
    character: HitDiceCharacter, harm: Harm | None = None, shorter_reach: bool = False
) -> Derived:
    frail = character.options.low_base_ac and maximum_hd(character).value < 3
    terms = [Term("base below 3 HD,", 3) if frail else Term("base", 4)]
    if armour := in_use(character, Armour):
        terms.append(Term("heavy armour", 2) if armour.heavy else Term("light armour", 1))
        terms.append(Term("magic armour", armour.magic))
        if harm and harm == armour.ward:
            terms.append(Term(f"armour against {harm}", 1))
    if (shield := raised_shield(character)) and not shield.magic_parries:
        terms.append(Term("magic shield", shield.magic))
    terms += _from_class(character, harm)
    if shorter_reach and harm != "arrows" and keeps_reach(character):
        terms.append(Term("spear's reach", 1))
    return Derived("AC", (*terms, *character.adjusting("armour_class")), least=1)


def _from_class(character: HitDiceCharacter, harm: Harm | None) -> Iterator[Term]:
    for bonus in character.table.armour_class:
        if bonus.level > character.level:
            continue
        if bonus.when == "always":
            yield Term(character.people, bonus.amount)
        elif bonus.when == "unencumbered" and not character.encumbered:
            yield Term(f"unencumbered {character.people}", bonus.amount)
        elif bonus.when == harm:
            yield Term(f"{character.people} against {harm}", bonus.amount)


def holds_spear(character: HitDiceCharacter) -> bool:
    return has_reach(character, in_use(character, Weapon))


def keeps_reach(character: HitDiceCharacter) -> bool:
    return holds_spear(character) and not character.fight.reach_lost


def conditional_classes(character: HitDiceCharacter) -> dict[str, Derived]:
    """Each AC that differs from the usual one, by what it is against."""
    cases: dict[str, Derived] = {harm: armour_class(character, harm) for harm in get_args(Harm)}
    cases["shorter reach"] = armour_class(character, shorter_reach=True)
    usual = armour_class(character).value
    return {against: ac for against, ac in cases.items() if ac.value != usual}
