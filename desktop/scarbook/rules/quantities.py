"""A line of a gear list, read as a quantity and a name."""

import re

from scarbook.rules.names import folded, words

_COUNT = r"(?P<count>\d{1,3}(?:,\d{3}){1,2}|\d{1,9})"
# After one of these, a number describes the thing: "10 ft pole", "2 handed sword", "50 gp gem".
_MEASURE = (
    r"(?:(?:ft|foot|feet|inch|inches|yd|yard|m|cm|metre|meter|lb|pound|oz|ounce|kg|pint|gallon"
    r"|litre|liter|gp|sp|cp|hour|day|week|handed|man|person|sided)s?\b|['’′\"”″])"
)
_SPELLINGS = tuple(
    re.compile(spelling, re.IGNORECASE)
    for spelling in (
        rf"{_COUNT}(?: ?[x×*] | ?[×*]|x(?!\d))(?P<name>.+)",
        rf"[x×] ?{_COUNT} (?P<name>.+)",
        rf"[(\[]{_COUNT}x?[)\]] ?(?P<name>.+)",
        rf"{_COUNT} (?!{_MEASURE})(?P<name>.+)",
        rf"(?P<name>.+?)(?:,? x| ?[×*]|[,:]) ?{_COUNT}",
        rf"(?P<name>.+?) ?[(\[][x×]? ?{_COUNT}x?[)\]]",
        rf"(?P<name>.+?) {_COUNT}[x×]",
    )
)


def quantity_and_name(line: str) -> tuple[int | None, str]:
    """`6 Torches`, `6x torch`, `Torches x6` and `Torches (6)` give 6. `10 ft pole` gives None."""
    line = " ".join(line.split())
    matches = [spelling.fullmatch(line) for spelling in _SPELLINGS]
    # "Arrows 20" is a quantity, but "Key 2" is a name.
    if (bare := re.fullmatch(rf"(?P<name>.+) {_COUNT}", line)) and _plural(bare["name"]):
        matches.append(bare)
    for match in filter(None, matches):
        if any(map(str.isalpha, match["name"])):
            return int(match["count"].replace(",", "")), match["name"].strip()
    return None, line


def _plural(name: str) -> bool:
    return name[-1] in "sS" and words(name)[-1] != folded(name).split()[-1]
