"""Armour class, and the bonuses that depend on the foe."""

from scarbook.rules.derived import Derived, Term
from scarbook.rules.hit_dice.arms import has_reach, in_use, raised_shield
from scarbook.rules.hit_dice.character import Armour, Harm, HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.classes import ELF_GRACE_LEVEL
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
    if character.people == "Hobbit" and harm == "arrows":
        terms.append(Term("Hobbit against arrows", 1))
    if character.people == "Elf" and character.level >= ELF_GRACE_LEVEL:
        terms.append(Term("unencumbered Elf", int(not character.encumbered)))
    if shorter_reach and harm != "arrows" and keeps_reach(character):
        terms.append(Term("spear's reach", 1))
    return Derived("AC", (*terms, *character.adjusting("armour_class")), least=1)


def holds_spear(character: HitDiceCharacter) -> bool:
    return has_reach(character, in_use(character, Weapon))


def keeps_reach(character: HitDiceCharacter) -> bool:
    return holds_spear(character) and not character.fight.reach_lost


def conditional_classes(character: HitDiceCharacter) -> dict[str, Derived]:
    """Each AC that is better than the usual one, by what it is against."""
    armour = in_use(character, Armour)
    harms: tuple[Harm, ...] = (armour.ward, "arrows") if armour and armour.ward else ("arrows",)
    cases: dict[str, Derived] = {harm: armour_class(character, harm) for harm in harms}
    cases["shorter reach"] = armour_class(character, shorter_reach=True)
    usual = armour_class(character).value
    return {against: ac for against, ac in cases.items() if ac.value > usual}
