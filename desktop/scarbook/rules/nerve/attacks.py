"""Attacking: one on one, in a crowd, or with a missile."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Dice
from scarbook.rules.lists import found
from scarbook.rules.nerve import refereed
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.checks import (
    Odds,
    chance_of,
    opposed_odds,
    roll_opposed,
    roll_under,
    skill_terms,
    total_of,
    winning_faces,
)
from scarbook.rules.nerve.defence import as_wielding, melee_weapon, one_on_one, weapons_in_hand
from scarbook.rules.nerve.gear import move_item, set_grip, swap_into_hand
from scarbook.rules.nerve.harm import roll_damage, suffer
from scarbook.rules.nerve.items import UNARMED, Grade, Item
from scarbook.rules.nerve.openings import pay_opening
from scarbook.rules.nerve.opponent import Opponent, as_held, grips, weapon_of
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.nerve.rounds import having_used
from scarbook.rules.nerve.shooting import shoot
from scarbook.rules.nerve.skills import marked, weapon_skills
from scarbook.rules.outcome import Line, Outcome, Refusal
from scarbook.rules.text import uncapitalised

Manner = Literal["duel", "crowd", "missile"]

LONGER_REACH = 2


class Attack(Struct, frozen=True):
    item: Item  # The weapon, in the grip to use. One that is not in hand is drawn first.
    foe: Opponent
    manner: Manner = "duel"
    skills: tuple[str, ...] = ()
    characteristic: Characteristic | None = None  # If not the usual one.
    modifier: int = 0
    injured: Characteristic | None = None  # Where a lost duel's injury goes.
    menacing: int = 0  # The foes to whom a shot leaves an opening.

    @property
    def reach(self) -> int:
        """1 when the character has the longer reach, −1 when the foe has, and 0 for neither."""
        ours, theirs = self.item.reach_as_held, self.foe.reach_as_held
        return (ours > theirs) - (ours < theirs)

    @property
    def rolled_with(self) -> Characteristic:
        return self.characteristic or ("reflex" if self.manner == "missile" else "fortitude")

    @property
    def thrown(self) -> bool:
        return self.manner == "missile" and not weapon_of(self.item).missile

    @property
    def grade(self) -> Grade:
        return weapon_of(self.item).graded(
            1 if self.thrown else self.item.hands,
            press=self.manner != "missile" and self.foe.press,
            unarmoured=not self.foe.armoured,
        )

    @property
    def damage_modifier(self) -> int:
        return -self.foe.size


class Struck(Struct, frozen=True):
    """An attack's outcome, with the damage of whichever blow landed."""

    outcome: Outcome[NerveCharacter]
    dealt: int | None = None
    taken: int | None = None


def usual_attack(character: NerveCharacter, foe: Opponent, manner: Manner = "duel") -> Attack:
    """Melee with the longest weapon in hand. One who holds only a missile weapon shoots it."""
    item, held = melee_weapon(character), weapons_in_hand(character)
    if held and item == UNARMED:
        item, manner = held[0], "missile"
    return Attack(item, foe, manner, skills_for(character, item))


def wieldable(character: NerveCharacter) -> tuple[Item, ...]:
    """Each weapon in hand, on the belt or on the back, in each grip it can take, and fists.

    A weapon's likelier grip comes first.
    """
    return (*(grip for weapon in grips_at_hand(character) for grip in weapon), UNARMED)


def grips_at_hand(character: NerveCharacter) -> list[Iterator[Item]]:
    """Weapon by weapon. Trying a grip is slow, so each is tried only when it is asked for."""
    return [
        (grip for grip in _likeliest_first(item) if can_wield(character, grip))
        for place in ("hand", "belt", "worn")
        for item in character.gear
        if item.weapon and item.quantity and item.place == place
    ]


def _likeliest_first(item: Item) -> list[Item]:
    usual = 2 if weapon_of(item).two_handed else item.hands
    return sorted(grips(item), key=lambda grip: grip.hands != usual)


def can_wield(character: NerveCharacter, item: Item) -> bool:
    try:
        wielding(character, item)
    except Refusal:
        return False
    return True


def wielding(character: NerveCharacter, item: Item) -> tuple[NerveCharacter, tuple[Line, ...]]:
    """The character with the weapon in this grip, and word of what was put away to draw it."""
    if item == UNARMED:
        return character, ()
    if found(character.gear, item.id).place == "hand":
        return set_grip(character, item.id, item.hands).character, ()

    def gripping(drawn: NerveCharacter) -> NerveCharacter:
        return set_grip(drawn, weapons_in_hand(drawn)[-1].id, item.hands).character

    try:
        return gripping(move_item(character, item.id, Spot("hand")).character), ()
    except Refusal:
        swap = swap_into_hand(character, item.id)
        return gripping(swap.character), swap.lines


def skills_for(character: NerveCharacter, item: Item) -> tuple[str, ...]:
    """The weapon's own skill. One who lacks it is attempting it, and so may learn."""
    return weapon_skills(character, item) or (weapon_of(item).skill or item.name,)


def in_other_grip(attack: Attack) -> Attack | None:
    if attack.thrown or not weapon_of(attack.item).gains_from_two_hands:
        return None
    return replace(attack, item=replace(attack.item, hands=3 - attack.item.hands))


def attack_total(character: NerveCharacter, attack: Attack) -> Derived:
    shooting = attack.manner == "missile"
    if weapon_of(attack.item).missile and not shooting:
        raise Refusal(f"{attack.item.name} is a missile weapon. Shoot it, or fight with another.")
    if attack.item == UNARMED and shooting:
        raise Refusal("Empty hands have nothing to shoot or throw.")
    character, characteristic = as_wielding(character, attack.item), attack.rolled_with
    modifiers = Term("size", attack.foe.size), Term("modifier", attack.modifier)
    if attack.manner == "duel":
        reach = _reach_term(attack, attack.reach > 0)
        return one_on_one(
            character,
            characteristic,
            attack.skills,
            (reach, *modifiers),
            weapon=attack.item,
            physical=attack.foe.is_physical,
        )
    terms = (*skill_terms(character, attack.skills), *character.adjusting("attack"))
    return total_of(character, characteristic, *terms, *modifiers)


def damage_effects(character: NerveCharacter, attack: Attack) -> tuple[Term, ...]:
    return as_wielding(character, attack.item).adjusting("damage")


def foe_total(attack: Attack) -> Derived | None:
    """What the foe rolls against, one on one."""
    return attack.foe.total_with(_reach_term(attack, attack.reach < 0))


def _reach_term(attack: Attack, longer: bool) -> Term:
    return Term("longer reach", LONGER_REACH if longer and not attack.foe.press else 0)


def hitting_faces(character: NerveCharacter, attack: Attack) -> range | None:
    """The faces that beat the foe's obstacle, in a crowd or with a missile, if it is known."""
    total, obstacle = attack_total(character, attack).value, attack.foe.obstacle
    return None if obstacle is None else winning_faces(total, obstacle)


def attack_odds(character: NerveCharacter, attack: Attack) -> Odds | None:
    """Only a duel can be lost. Any other miss is a draw. None without the foe's number."""
    if attack.manner == "duel":
        total, theirs = attack_total(character, attack), foe_total(attack)
        return None if theirs is None else opposed_odds(total.value, theirs.value)
    if (faces := hitting_faces(character, attack)) is None:
        return None
    hit = chance_of(faces)
    return Odds(hit, Fraction(0), 1 - hit)


def make_attack(character: NerveCharacter, attack: Attack, dice: Dice) -> Outcome[NerveCharacter]:
    return strike(character, attack, dice).outcome


def strike(character: NerveCharacter, attack: Attack, dice: Dice) -> Struck:
    """A win goes on to the damage. A lost duel goes on to the foe's blow."""
    total, foe = attack_total(character, attack), attack.foe
    armed, lines = wielding(character, attack.item)
    paid = pay_opening(armed, attack.menacing if attack.manner == "missile" else 0)
    shot = shoot(paid.character, attack.item)
    after = having_used(marked(shot.character, attack.skills), "arm")
    how = f"{attack.item.name}, thrown at" if attack.thrown else f"{as_held(attack.item)}, against"
    lines += (*paid.lines, f"{how} {foe.called}.", *shot.lines)
    if attack.manner != "duel":
        name = "Throw" if attack.thrown else "Shot" if attack.manner == "missile" else "Attack"
        if foe.obstacle is None:
            hit, rolled = refereed.under(name, total, dice)
        else:
            hit, rolled = roll_under(name, total, foe.obstacle, dice.by(after.id, name.lower()))
        if hit:
            return _blow_dealt(after, attack, f"{name} hit", (*lines, rolled), dice)
        return Struck(Outcome(after, f"{name} missed", (*lines, rolled)))

    if (theirs := foe_total(attack)) is None:
        verdict, both = refereed.opposed("Attack", total, dice)
    else:
        verdict, both = roll_opposed("Attack", total, theirs, dice.by(after.id, "attack"))
    lines += both
    if verdict == "won":
        return _blow_dealt(after, attack, "Duel won", lines, dice)
    if verdict == "drawn":
        return Struck(Outcome(after, "Duel drawn", (*lines, "Nobody lands a blow.")))
    taken, damage = suffer(after, foe.hit_on(after, attack.injured), dice)
    title = f"Duel lost: {uncapitalised(taken.title)}"
    return Struck(Outcome(taken.character, title, lines + taken.lines, "harm"), taken=damage)


def _blow_dealt(
    character: NerveCharacter, attack: Attack, title: str, lines: tuple[Line, ...], dice: Dice
) -> Struck:
    effects = damage_effects(character, attack)
    damage, rolled = roll_damage(
        attack.grade, dice, attack.damage_modifier, dealt=True, effects=effects
    )
    dealt = f"{damage} {weapon_of(attack.item).damage} damage"
    return Struck(Outcome(character, f"{title}: {dealt}", (*lines, rolled), "good"), damage)
