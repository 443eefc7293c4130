"""B/X monsters, converted: their HD and their attack dice."""

import re
import unicodedata
from fractions import Fraction
from math import ceil

from msgspec import Struct

from scarbook.rules.amounts import in_range
from scarbook.rules.hit_dice.classes import extra_attack_dice
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import as_label, listed

MOST_BX_HD = 100
_EXAMPLES = "Type them as the book does: 5, 7+2, 1-1, ½ or 3*."
_BRACKETS = r"\((?:[^()]|\([^()]*\))*\)"


class Printed(Struct, frozen=True):
    """Hit Dice as B/X prints them: 7+2 is seven dice and two bonus hit points."""

    dice: Fraction
    bonus: int = 0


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


def monster_dice(hd: int) -> int:
    return 1 + extra_attack_dice(hd)
