"""B/X monsters, converted: their HD, their attacks and their saves."""

import re
import unicodedata
from fractions import Fraction
from math import ceil

from msgspec import Struct

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.chances import EASY
from scarbook.rules.hit_dice.character import MOST_DICE, HitDiceCharacter
from scarbook.rules.hit_dice.classes import extra_attack_dice
from scarbook.rules.hit_dice.saves import FATE_RULE, fate_of
from scarbook.rules.hit_dice.strikes import MOST_AC, MOST_CRITICAL, Guard, Strike, strike_at
from scarbook.rules.outcome import Line, Outcome, Refusal, told
from scarbook.rules.text import as_label, listed

MOST_BX_HD = 100
MOST_ATTACKS = 12
_EXAMPLES = "Type them as the book does: 5, 7+2, 1-1, ½ or 3*."
_BRACKETS = r"\((?:[^()]|\([^()]*\))*\)"


class Printed(Struct, frozen=True):
    """Hit Dice as B/X prints them: 7+2 is seven dice and two bonus hit points."""

    dice: Fraction
    bonus: int = 0


class Monster(Struct, frozen=True):
    """Each attack is given as the HD that its critical takes."""

    hd: int
    attacks: tuple[int, ...] = (2,)
    lesser_attacks: tuple[int, ...] = ()  # Each rolls a single die.


def read_hit_dice(text: str) -> Printed:
    """Asterisks, the letters HD and an average in brackets say nothing that matters here."""
    folded = unicodedata.normalize("NFKC", re.sub("([¼½¾])", r" \1", as_label(text, "number")))
    typed = folded.lower().translate(str.maketrans("⁄−–—‐∗[]", "/----*()"))
    typed = re.sub(r"\( ?(or [^()]*)\)", r" \1", typed)  # "3 (or 5)" is no average.
    typed = " ".join(re.sub(rf"\*|hd:?|hit dice:?|{_BRACKETS}", " ", typed).split())
    if printed := _printed(typed, text):
        return printed
    if re.fullmatch(r"\d[\d +/-]* to \d[\d +-]*", typed):
        raise _a_range(text)
    for between in (r",? or |[,;] ", r" ?(?:,? or |[,;/]) ?"):
        choices = re.split(between, typed)
        if all(_printed(choice, choice) for choice in choices):
            raise Refusal(f"Which is this monster: {listed(choices, 'or')}? Type only that.")
    cause = f"“{text.strip()}” is not B/X Hit Dice." if text.strip() else "Hit Dice are needed."
    raise Refusal(f"{cause} {_EXAMPLES}")


def _a_range(text: str) -> Refusal:
    return Refusal(f"“{text.strip()}” is a range. Type this monster's own Hit Dice.")


def _printed(typed: str, text: str) -> Printed | None:
    if re.fullmatch(r"(1 ?[d-] ?)?[1-7] ?(hp|hit points?)", typed):
        return Printed(Fraction(1, 2))
    match = re.fullmatch(r"(?:(1 ?/ ?[248]|0?[.,]5)|(\d{1,9}))(?: ?([+-]|to) ?(\d{1,9}))?", typed)
    if not match:
        return None
    part, whole, sign, points = match.groups()
    if whole and sign in ("-", "to") and (int(points) > int(whole) or sign == "to"):
        raise _a_range(text)
    dice = Fraction(1, 2) if part else Fraction(in_range(int(whole), "B/X Hit Dice", 0, MOST_BX_HD))
    return Printed(dice, int(f"{sign}{points}") if sign in ("+", "-") else 0)


def written_hit_dice(printed: Printed) -> str:
    dice = "½" if printed.dice == Fraction(1, 2) else str(printed.dice)
    return f"{dice}{printed.bonus:+}" if printed.bonus else dice


def converted_hd(printed: Printed, slower: bool = False) -> int:
    if slower:
        return max(1, ceil(printed.dice * Fraction(3, 2)))
    return max(1, int(2 * printed.dice) - (1 if printed.bonus > 0 else 2))


def conversion(printed: Printed, slower: bool) -> str:
    """How the HD were reached."""
    if slower:
        return f"1½ × {printed.dice}, rounded up (slower Hit Dice)"
    less = "1, as it has bonus hit points" if printed.bonus > 0 else "2"
    return f"2 × {printed.dice} − {less}{', and at least 1' * (printed.dice <= 1)}"


def monster_dice(hd: int) -> int:
    return 1 + extra_attack_dice(hd)


def monster_strikes(character: HitDiceCharacter, monster: Monster) -> tuple[Strike, ...]:
    """Its attacks, under this character's house rules."""
    in_range(len(monster.attacks), "The attacks", 1, MOST_ATTACKS)
    in_range(len(monster.lesser_attacks), "The lesser attacks", 0, MOST_ATTACKS)
    best_only = character.options.best_die_only
    kinds = ((monster_dice(monster.hd), monster.attacks), (1, monster.lesser_attacks))
    return tuple(
        Strike(
            dice, in_range(size, "A critical", 1, MOST_CRITICAL), best_only=best_only, by_foe=True
        )
        for dice, criticals in kinds
        for size in criticals
    )


def monster_attacks(
    character: HitDiceCharacter, monster: Monster, ac: int, dice: Dice
) -> Outcome[HitDiceCharacter]:
    """A roll for the journal, against anyone's AC. It changes nobody."""
    guard, strikes = Guard(in_range(ac, "AC", 1, MOST_AC)), monster_strikes(character, monster)
    lines: list[Line] = [f"A monster of {monster.hd} HD. This roll changes no sheet."]
    total = 0
    for number, strike in enumerate(strikes, 1):
        purpose = f"Attack {number} of {len(strikes)}" if len(strikes) > 1 else "Its attack"
        blows = strike_at(strike, guard, purpose, dice)
        lines += blows.lines
        total += blows.damage
    result = f"{total} HD" if total else "missed"
    return Outcome(character, f"Monster's attack: {result}", tuple(lines))


def monster_save(
    character: HitDiceCharacter, hd: int, count: int, dice: Dice
) -> Outcome[HitDiceCharacter]:
    """The save at 0 HD, for a monster that the referee gives one."""
    in_range(count, "Save dice", 1, MOST_DICE)
    finishing = range(1, EASY)
    faces = dice.roll("Its save at 0 HD", count, wins=finishing, detail=FATE_RULE)
    title = f"Monster's save: {fate_of(max(faces))}"
    return Outcome(character, title, (told(f"A monster of {hd} HD rolled ", faces, "."),))
