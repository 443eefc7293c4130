"""A character's attack, and the states that last a fight."""

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.arms import (
    SNEAK_CRITICAL,
    aimed_words,
    critical,
    has_reach,
    weapons,
)
from scarbook.rules.hit_dice.character import Fight, HitDiceCharacter, Item, Weapon
from scarbook.rules.hit_dice.gear import use_item
from scarbook.rules.hit_dice.growth import growth
from scarbook.rules.hit_dice.ratings import attack_dice
from scarbook.rules.hit_dice.shooting import shoot
from scarbook.rules.hit_dice.skills import strength_tiers
from scarbook.rules.hit_dice.strikes import MOST_AC, Blows, Guard, Strike, strike_at
from scarbook.rules.lists import found
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.passing import refilled, time_passes


class Attack(Struct, frozen=True):
    weapon: int | None  # An item, which is taken up if it is not in hand. None is unarmed.
    guard: Guard = Guard()
    sneak: bool = False
    cleave: bool = False  # One die at another foe, after finishing one.
    share: int | None = None  # How many of the attack dice go at this foe, where not all do.


def may_share(character: HitDiceCharacter) -> bool:
    """Each die is an attack of its own, unless only the best counts."""
    return attack_dice(character).value > 1 and not character.options.best_die_only


def as_wielding(character: HitDiceCharacter, item_id: int | None) -> HitDiceCharacter:
    """For working out an attack: with the magic of its weapon, and of no other."""
    gear = (
        replace(item, in_use=item.id == item_id) if isinstance(item.arms, Weapon) else item
        for item in character.gear
    )
    return replace(character, gear=tuple(gear))


def dice_for(character: HitDiceCharacter, attack: Attack) -> Derived:
    character = as_wielding(character, attack.weapon)
    if attack.cleave:
        return Derived("Attack dice", (Term("cleave", 1),))
    usual = attack_dice(character)
    if attack.share is not None and may_share(character):
        share = in_range(attack.share, "The dice at this foe", 1, usual.value)
        usual = Derived(
            usual.name, (*usual.terms, Term("kept for other foes", share - usual.value))
        )
    return (
        Derived(usual.name, (Term("usual", usual.value), Term("sneak attack", 1)))
        if attack.sneak
        else usual
    )


def effects_on(character: HitDiceCharacter, target: str) -> int:
    return sum(term.amount for term in character.adjusting(target))


def strike_for(character: HitDiceCharacter, attack: Attack) -> Strike:
    """The dice and their effects, or a refusal where the attack cannot be made."""
    character.check_standing()
    character = as_wielding(character, attack.weapon)
    in_range(attack.guard.ac, "AC", 1, MOST_AC)
    weapon = None if attack.weapon is None else _weapon(found(character.gear, attack.weapon))
    fight = character.fight
    if fight.reach_lost and has_reach(character, weapon):
        raise Refusal("The spear has lost its reach. Spend a turn to regain it first.")
    family = weapon.family if weapon else "other"
    aimed = fight.aiming and weapon is not None and weapon.size == "bow"
    usual = SNEAK_CRITICAL if attack.sneak else critical(character, weapon)
    return Strike(
        dice=dice_for(character, attack).value,
        critical=max(1, usual + effects_on(character, "critical")),
        weak=bool(character.perk("weak")),
        best_only=character.options.best_die_only,
        reroll=family == "sword" and character.expert("sword") and not fight.reroll_used,
        aimed=character.table.aim_bonus if aimed else None,
        axe=family == "axe" and not character.table.as_daggers,
        unarmed=weapon is None,
        strength_tiers=strength_tiers(character),
        bonus=effects_on(character, "attack"),
        extra=effects_on(character, "damage"),
    )


def make_attack(
    character: HitDiceCharacter, attack: Attack, dice: Dice
) -> Outcome[HitDiceCharacter]:
    return swung(character, attack, dice)[0]


def swung(
    character: HitDiceCharacter, attack: Attack, dice: Dice
) -> tuple[Outcome[HitDiceCharacter], Blows]:
    strike = strike_for(character, attack)
    armed = _armed(character, attack.weapon)
    kind = "Cleave" if attack.cleave else "Sneak attack" if attack.sneak else "Attack"
    blows = strike_at(strike, attack.guard, kind, dice.by(character.id, kind.lower()))
    shot = shoot(armed.character, attack.weapon, strike.dice)
    fight = armed.character.fight
    fight = replace(
        fight,
        reroll_used=fight.reroll_used or blows.rerolled,
        aiming=fight.aiming and not (strike.aimed is not None and blows.landed),
    )
    if blows.damage:
        result = f"{'critical ' * blows.critical}hit for {blows.damage} damage"
    else:
        result = "no harm" if blows.landed else "parried" if blows.hits else "missed"
    arms = "bare hands" if attack.weapon is None else found(character.gear, attack.weapon).name
    outcome = Outcome(
        replace(shot.character, fight=fight),
        f"{kind} with {arms}: {result}" + ", shield broken" * blows.shield_broke,
        (*armed.lines, *blows.lines, *shot.lines),
        "good" if blows.damage else "plain",
    )
    return outcome, blows


def aim(character: HitDiceCharacter, bow_id: int | None = None) -> Outcome[HitDiceCharacter]:
    """Spend a round aiming, with the bow in hand unless another is named."""
    character.check_standing()
    if not character.expert("bow"):
        raise Refusal("Aiming needs bow expertise.")
    if character.fight.aiming:
        raise Refusal(f"{character.name} is aiming already.")
    bows = [item for item in weapons(character) if _weapon(item).size == "bow"]
    bows = [bow for bow in bows if bow_id in (None, bow.id)]
    if not bows:
        raise Refusal("Aiming needs a bow.")
    armed = _armed(character, max(bows, key=lambda bow: bow.in_use).id)
    after = replace(armed.character, fight=replace(character.fight, aiming=True))
    takes = f"The next hit does {aimed_words(character)} damage."
    return Outcome(after, "Aimed for a round", (*armed.lines, takes))


def regain_reach(character: HitDiceCharacter) -> Outcome[HitDiceCharacter]:
    character.check_standing()
    if not character.fight.reach_lost:
        raise Refusal(f"{character.name} has no lost reach to regain.")
    after = replace(character, fight=replace(character.fight, reach_lost=False))
    return Outcome(after, "Regained reach", ("The spear can attack again.",))


def new_fight(character: HitDiceCharacter, *, keep_aim: bool = False) -> Outcome[HitDiceCharacter]:
    fight = character.fight
    fresh = Fight(aiming=fight.aiming and keep_aim)
    resets = (
        (fight.reroll_used, "The sword reroll is ready again."),
        (fight.reach_lost, "The spear has its reach again."),
        (fight.aiming, "Still aiming." if keep_aim else "No longer aiming."),
    )
    lines = tuple(line for changed, line in resets if changed)
    # What was readied for this fight lasts into it, as an aim does.
    later = (refilled if keep_aim else time_passes)(replace(character, fight=fresh), "fight")
    return growth(character, later.character, "New fight", *lines, *later.lines)


def _weapon(item: Item) -> Weapon:
    if not isinstance(item.arms, Weapon):
        raise Refusal(f"{item.name} is not a weapon.")
    return item.arms


def _armed(character: HitDiceCharacter, item_id: int | None) -> Outcome[HitDiceCharacter]:
    """The character with that weapon in hand. The lines tell of any change."""
    if item_id is None or found(character.gear, item_id).in_use:
        return Outcome(character, "")
    taken = use_item(character, item_id, True)
    return replace(taken, lines=(f"Took up {found(character.gear, item_id).name}.", *taken.lines))
