"""Taking a hit: nerve, armour, injury, the save and the scar. Also spending nerve."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range, signed
from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Dice
from scarbook.rules.events import Clamped
from scarbook.rules.lists import added, next_id
from scarbook.rules.nerve.character import Characteristic, Hardening, NerveCharacter, Scar
from scarbook.rules.nerve.checks import biding, chance_of, needed, span, winning_faces
from scarbook.rules.nerve.defence import reduction
from scarbook.rules.nerve.items import MOST_POINTS, Blow, DamageType
from scarbook.rules.nerve.load import load_news, load_of
from scarbook.rules.outcome import Line, Outcome, Refusal, Tone, told
from scarbook.rules.text import as_label, capitalised

MOST_DAMAGE = 999
MOST_LETHAL_DICE = 20
BLOWS: dict[Blow, str] = {
    "awkward": "the lower of 2d6",
    "serious": "one d6",
    "deadly": "the higher of 2d6",
    "lethal": "the dice added up",
}


class Hit(Struct, frozen=True):
    damage: int | Blow  # Typed, or to be rolled.
    type: DamageType | None = "edged"  # None for what no armour stops, such as fire.
    attack: bool = True  # Not a fall, which ignores armour and never scars.
    attacked: Characteristic = "fortitude"
    injured: Characteristic | None = None  # Where the injury goes, if not on the attacked.
    modifier: int = 0  # To the damage, for size.
    lethal_dice: int = 2


class Landing(Struct, frozen=True):
    """Where the points of one hit go."""

    nerve: int
    stopped: int
    injury: int
    scars: bool


class Risks(Struct, frozen=True):
    scar: Fraction
    injury: Fraction
    critical: Fraction


def roll_damage(
    blow: Blow,
    dice: Dice,
    modifier: int = 0,
    lethal_dice: int = 2,
    *,
    dealt: bool = False,
    effects: tuple[Term, ...] = (),
    taken_by: str = "",
) -> tuple[int, Line]:
    """The request says whose blow it is: after a duel's dice, nothing else has yet.

    `taken_by` names whom it lands on, if that is not the player.
    """
    count = {"serious": 1, "lethal": lethal_dice}.get(blow, 2)
    purpose = f"{blow.title()} blow"
    terms = (Term("size", modifier), *effects)
    extras = "".join(f", {signed(term.amount)} for {term.label}" for term in terms if term.amount)
    taken = f"The damage to {taken_by} is" if taken_by else "The damage you take is"
    whose = "You hit. The damage you deal is" if dealt else taken
    faces = dice.roll(purpose, count, detail=f"{whose} {BLOWS[blow]}{extras}.")
    rolled = min(faces) if blow == "awkward" else max(faces) if blow == "deadly" else sum(faces)
    damage = max(rolled + sum(term.amount for term in terms), 0)
    return damage, told(f"{purpose} ", faces, f"{extras}: {damage} damage.")


def damage_chances(blow: Blow, modifier: int = 0, lethal_dice: int = 2) -> dict[int, Fraction]:
    from icepool import d6

    match blow:
        case "awkward":
            die = d6.lowest(2)
        case "deadly":
            die = d6.highest(2)
        case _:
            die = (lethal_dice if blow == "lethal" else 1) @ d6
    damage = (die + modifier).clip(0, None)
    return {points: damage.probability(points) for points in damage.outcomes()}


def landing(character: NerveCharacter, hit: Hit, damage: int) -> Landing:
    """Nerve takes what it can, armour reduces what is left, and the rest is injury."""
    nerve = 0 if load_of(character).encumbered else min(damage, character.nerve)
    armour = reduction(character, hit.type).value if hit.attack and hit.type else 0
    stopped = min(armour, damage - nerve)
    injury = damage - nerve - stopped
    return Landing(
        nerve, stopped, injury, hit.attack and 0 < nerve == character.nerve and not injury
    )


def risks(character: NerveCharacter, hit: Hit) -> Risks:
    """The exact chances of what the hit may lead to."""
    if isinstance(hit.damage, int):
        chances = {max(hit.damage + hit.modifier, 0): Fraction(1)}
    else:
        chances = damage_chances(hit.damage, hit.modifier, hit.lethal_dice)
    scar = injury = critical = Fraction(0)
    for damage, chance in chances.items():
        landed = landing(character, hit, damage)
        scar += chance * landed.scars
        if landed.injury:
            injury += chance
            where = hit.injured or hit.attacked
            hurt = with_injury(character, where, landed.injury)
            critical += chance * (1 - chance_of(saving_faces(hurt, where)))
    return Risks(scar, injury, critical)


def foreseen(character: NerveCharacter, hit: Hit) -> tuple[str, ...]:
    """What typed damage will do, up to the first die."""
    if not isinstance(hit.damage, int):
        return ()
    damage = max(hit.damage + hit.modifier, 0)
    landed, where = landing(character, hit, damage), hit.injured or hit.attacked
    lines = [landing_line(character, landed)]
    if landed.injury:
        hurt = with_injury(character, where, landed.injury)
        lines += [injury_line(character, where, landed.injury), *load_news(character, hurt)]
    if landed.scars:
        lines.append("It leaves a scar.")
    return tuple(lines)


def take_hit(character: NerveCharacter, hit: Hit, dice: Dice) -> Outcome[NerveCharacter]:
    return suffer(character, hit, dice)[0]


def suffer(character: NerveCharacter, hit: Hit, dice: Dice) -> tuple[Outcome[NerveCharacter], int]:
    """As `take_hit`, with the damage that it came to."""
    lines: list[Line] = []
    if isinstance(hit.damage, int):
        damage = max(in_range(hit.damage, "Damage", 0, MOST_DAMAGE) + hit.modifier, 0)
        if hit.modifier:
            lines.append(f"{hit.damage}, {signed(hit.modifier)} for size: {damage} damage.")
    else:
        in_range(hit.lethal_dice, "The number of dice", 2, MOST_LETHAL_DICE)
        damage, rolled = roll_damage(hit.damage, dice, hit.modifier, hit.lethal_dice)
        lines.append(rolled)

    landed = landing(character, hit, damage)
    if damage and landed.nerve == character.nerve:
        dice.tell(Clamped("nerve"), character.id)
    after, saved, wounds = wounded(character, landed, hit.injured or hit.attacked, dice)
    lines += wounds
    title = f"Hit for {damage}" if hit.attack else f"Hurt for {damage}"
    if hit.attack and hit.type:
        title += f", {hit.type}"

    if landed.injury:
        title += ", and injured" if saved else ", and critically injured"
    elif landed.scars:
        after, scar_lines = _scarred(after, hit.attacked, dice)
        lines += scar_lines
        title += ", and scarred"
    # The raised rating of a scar already says that the limit rose.
    if landed.injury or load_of(character).strained:
        lines += load_news(character, after)
    tone: Tone = "harm" if landed.injury or landed.scars else "plain"
    return Outcome(after, title, tuple(lines), tone), damage


def wounded(
    character: NerveCharacter,
    landed: Landing,
    where: Characteristic,
    dice: Dice,
    *,
    theirs: bool = False,
) -> tuple[NerveCharacter, bool, tuple[Line, ...]]:
    """The nerve, the injury and its save, for a character or a foe. False is a critical injury."""
    after, line = (
        character.with_nerve(character.nerve - landed.nerve),
        landing_line(character, landed),
    )
    if not landed.injury:
        return after, True, (line,)
    after = with_injury(after, where, landed.injury)
    after, saved, save = injury_save(after, where, dice, theirs=theirs)
    return after, saved, (line, injury_line(character, where, landed.injury), save)


def landing_line(character: NerveCharacter, landed: Landing) -> str:
    if landed.nerve:
        said = [f"Nerve {character.nerve} → {character.nerve - landed.nerve}."]
    elif not (landed.stopped or landed.injury):
        said = ["No damage, so nothing changes."]
    elif character.nerve:
        said = [f"Encumbered, so nerve stays at {character.nerve} and takes none of it."]
    else:
        said = ["No nerve was left to take it."]
    if landed.injury and landed.stopped:
        said.append(f"Armour stopped {landed.stopped}.")
    elif landed.stopped:
        said.append(f"Armour stopped {f'the last {landed.stopped}' if landed.nerve else 'it all'}.")
    return " ".join(said)


def injury_line(character: NerveCharacter, where: Characteristic, injury: int) -> str:
    active = character.ratings[where].active
    return f"Injury of {injury}: {where.title()} {active} → {max(active - injury, 0)}."


def with_injury(character: NerveCharacter, where: Characteristic, injury: int) -> NerveCharacter:
    rating = character.ratings[where]
    if rating.dressed:
        rating = replace(rating, dressed=False, nights=0)
    return character.rated(where, rating.with_injury(rating.injury + injury))


def save_total(character: NerveCharacter, where: Characteristic) -> Derived:
    return character.derived(
        "Save",
        "save",
        *character.active(where).terms,
        Term("level", character.level),
        biding(character),
        Term("strictly under", -character.options.strict_save),
    )


def saving_faces(character: NerveCharacter, where: Characteristic) -> range:
    """No face saves a rating at 0."""
    return winning_faces(
        save_total(character, where).value if character.ratings[where].active else 0
    )


def injury_save(
    character: NerveCharacter, where: Characteristic, dice: Dice, *, theirs: bool = False
) -> tuple[NerveCharacter, bool, Line]:
    """A d20 against the reduced rating + level. A failure is a critical injury."""
    if character.ratings[where].active == 0:
        line = f"{where.title()} is at 0: critically injured, with no save."
        return replace(character, critical=True), False, line
    faces = saving_faces(character, where)
    die = dice.by(character.id, f"{where.title()} save").one(
        f"{character.name}: {where.title()} save",
        20,
        wins=faces,
        detail=f"{save_total(character, where).why}. A failure is a critical injury.",
        theirs=theirs,
    )
    saved = die in faces
    result = "saved" if saved else "critically injured"
    after = replace(character, critical=character.critical or not saved)
    return after, saved, told(f"{where.title()} save ", die, f", {needed(faces)}: {result}.")


def _scarred(
    character: NerveCharacter, attacked: Characteristic, dice: Dice
) -> tuple[NerveCharacter, list[Line]]:
    old, name = character.ratings[attacked], attacked.title()
    raising = range(old.passive + 1, 7)
    hope = f"A roll of {span(raising)} raises" if raising else "No roll can raise"
    detail = f"Nerve is at exactly 0, with no injury. {hope} passive {name} {old.passive}."
    die = dice.one("Scar die", wins=raising, detail=detail)
    gain = max(die - old.passive, 0)
    new = replace(old, passive=old.passive + gain, full=min(old.full + gain // 2, MOST_POINTS))
    after = character.rated(attacked, new)
    hardening = Hardening(attacked, (old.active, old.passive), (new.active, new.passive))
    if gain:
        result = f"{hardening}. Maximum nerve is now {after.maximum_nerve.value}."
    else:
        result = "The scar raises nothing."
    scar = Scar(next_id(character.scars, character.retired_id), "", character.day, hardening)
    beats = "beats" if gain else "does not beat"
    rolled = told("Scar die ", die, f" {beats} passive {name} {old.passive}.")
    return replace(after, scars=added(after.scars, scar)), [rolled, result]


def spend_nerve(character: NerveCharacter, cost: int, reason: str = "") -> Outcome[NerveCharacter]:
    """Pay in full or not at all. Spending never injures and never scars."""
    in_range(cost, "The nerve to spend", 1, MOST_DAMAGE)
    if load_of(character).encumbered:
        raise Refusal("The encumbered cannot use nerve. Set a bulky object down first.")
    if cost > character.nerve:
        raise Refusal(f"That costs {cost} nerve, and {character.name} has {character.nerve}.")
    after = character.with_nerve(character.nerve - cost)
    title = capitalised(as_label(reason, "reason")) or f"Spent {cost} nerve"
    return Outcome(after, title, (f"Nerve {character.nerve} → {after.nerve}",))
