"""Numbers as people type them, and as the sheet writes them."""

import re
import unicodedata
from fractions import Fraction

from scarbook.rules.limits import MOST_POUNDS
from scarbook.rules.outcome import Refusal

_GLYPHS = {
    Fraction(unicodedata.numeric(glyph)).limit_denominator(10): glyph for glyph in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
}
_LONGEST = 40
_LONGEST_SUM = 200
_FINEST = 10_000  # The largest denominator of a weight.


def normal(text: str, longest: int = _LONGEST) -> str:
    """Plain digits, signs and spaces: "1⅓" becomes "1 1/3"."""
    if len(text) > longest:
        raise Refusal("That is too long to be a number.")
    spaced = re.sub("([¼-¾⅐-⅞])", r" \1", text)
    folded = unicodedata.normalize("NFKC", spaced).translate(str.maketrans("⁄−–’", "/--'"))
    return " ".join(folded.lower().split())


def in_range(value: int, what: str, least: int, most: int) -> int:
    if not least <= value <= most:
        raise Refusal(f"{what} must be from {least:,} to {most:,}, not {value:,}.")
    return value


def read_whole(text: str, what: str, least: int, most: int) -> int:
    """A whole number, with or without marks between its thousands."""
    return in_range(_whole(text, what), what, least, most)


def read_sum(text: str, what: str, least: int, most: int) -> int:
    """A whole number, or several to add and take away: "40-15"."""
    return in_range(_sum(text, what), what, least, most)


def read_total(text: str, what: str, current: int, most: int) -> int:
    """A new total or a sum. One that starts with + or - counts from the current total."""
    relative = normal(text, _LONGEST_SUM).startswith(("+", "-"))
    return in_range(_sum(text, what) + (current if relative else 0), what, 0, most)


def _sum(text: str, what: str) -> int:
    terms = re.split(r"(?<=.)(?=[+-])", normal(text, _LONGEST_SUM))
    if len(terms) == 1:
        return _whole(text.strip(), what)
    if not all(term.strip("+- ") for term in terms):
        raise Refusal(f"“{text.strip()}” is missing a number. Type a sum like 40-15.")
    return sum(_whole(term, what) for term in terms)


def _whole(text: str, what: str) -> int:
    typed = re.sub(r" ?(xp|gp|coins?)$", "", normal(text))
    if not typed:
        raise Refusal(f"{what} needs a number.")
    if dotted := re.fullmatch(r"([+-]?) ?([1-9]\d{0,2}\.\d{3})", typed):
        whole = dotted[2].replace(".", "")
        raise Refusal(
            f"“{dotted[2]}” could be a decimal or {int(whole):,}. "
            f"If whole, type {dotted[1]}{whole}."
        )
    if not re.fullmatch(r"([+-] ?)?(\d+|[1-9]\d{0,2}([,. '])\d{3}(\3\d{3})*)", typed):
        raise Refusal(f"{what} must be a whole number, and “{text.strip()}” is not one.")
    return int(re.sub(r"[,. ']", "", typed))


def read_pounds(text: str) -> Fraction:
    """A weight such as "1/3", "⅓", "1 1/2", "1,5" or "2 lb"."""
    typed = re.sub(r" ?(lbs?\.?|pounds?)$", "", normal(text))
    if re.fullmatch(r"[1-9]\d{0,2}[,.]\d{3}", typed):
        whole = re.sub("[,.]", "", typed)
        decimal = written_pounds(Fraction(int(whole), 1000), exact=True)
        raise Refusal(f"“{typed}” could be {decimal} lb or {whole} lb. Type the one you mean.")
    if mixed := re.fullmatch(r"(?:(\d+)[ -]+)?(\d+) ?/ ?(0*[1-9]\d*)", typed):
        pounds = int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3]))
    elif re.fullmatch(r"\d+[.,]?|\d*[.,]\d+|[1-9]\d? \d{3}", typed):
        pounds = Fraction(typed.replace(",", ".").replace(" ", ""))
    else:
        raise Refusal(f"“{text.strip()}” is not a weight in pounds. Type one like 2, 1.5 or 1/3.")
    return checked_pounds(pounds)


def checked_pounds(pounds: Fraction) -> Fraction:
    if not 0 <= pounds <= MOST_POUNDS:
        raise Refusal(f"A weight must be from 0 to {MOST_POUNDS:,} lb.")
    if pounds.denominator > _FINEST:
        raise Refusal("That weight is finer than the sheet keeps. Use at most four decimals.")
    return pounds


def read_faces(text: str, count: int, sides: int) -> tuple[int, ...]:
    """Real dice, typed as "6 4 3" or "6,4,3", or as "643" where that cannot be their total."""
    typed = unicodedata.normalize("NFKC", text).strip()
    if not re.fullmatch(r"\d{1,200}([\s,;+·/]+\d{1,200})*[,;]?", typed):
        example = " ".join(str(sides - index % sides) for index in range(min(count, 9)))
        raise Refusal(f"Type the faces you rolled, like {example}.")
    faces = re.findall(r"\d+", typed)
    if count > 1 and len(faces) == 1 and count <= (total := int(faces[0])) <= count * sides:
        each, over = divmod(total, count)
        example = " ".join(str(each + (index < over)) for index in range(min(count, 9)))
        raise Refusal(f"This roll takes {count} dice, not a total. Type each, like {example}.")
    if sides < 10 and count > 1 and len("".join(faces)) == count:
        faces = list("".join(faces))
    # A real d10 shows its ten as 0, and percentile dice show a hundred as 00.
    return tuple(int(face) or (sides if sides in (10, 100) else 0) for face in faces)


def written(amount: Fraction | int, *, exact: bool = False) -> str:
    """Burdens or shares, in fractions: "5⅔". Unless `exact`, an unwieldy one is rounded."""
    whole, part = divmod(Fraction(amount), 1)
    if not part:
        return str(whole)
    if part in _GLYPHS:
        return f"{whole or ''}{_GLYPHS[part]}"
    if exact or part.denominator <= 72:
        return f"{whole} {part}" if whole else str(part)
    return f"≈{float(amount):.2f}"


def written_pounds(pounds: Fraction | int, *, exact: bool = False) -> str:
    """A weight, in decimals: "9.6". Unless `exact`, it is rounded to hundredths."""
    places = 4 if exact or pounds < Fraction(1, 100) else 2
    rounded = f"{float(pounds):.{places}f}".rstrip("0").rstrip(".")
    if Fraction(rounded) == pounds:
        return rounded
    return written(pounds, exact=True) if exact else f"≈{rounded}"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def percent(chance: Fraction) -> str:
    """A chance to the nearest per cent, which is 0% or 100% only when it is certain."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def exactly(chance: Fraction) -> str:
    """The unrounded chance, for a tooltip."""
    return f"Exactly {chance.numerator:,} in {chance.denominator:,}"
