"""A line of a gear list, read as a quantity and a name."""

import re

from scarbook.rules.names import folded, words

_COUNT = r"(?P<count>\d{1,3}(?:,\d{3}){1,2}|\d{1,9})"
# After one of these, a number describes the thing: "10 ft pole", "2 handed sword", "50 gp gem".
_MEASURE = (
    r"(?:(?:ft|foot|feet|inch|inches|yd|yard|m|cm|metre|meter|lb|pound|oz|ounce|kg|pint|gallon"
    r"|litre|liter|gp|sp|cp|hour|day|week|handed|man|person|sided)s?\b|['’′\"”″])"
)
_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_IN_WORDS = {word: count for count, word in enumerate(_WORDS.split(), 1)}
_IN_WORDS |= {"a dozen": 12, "half a dozen": 6, "twenty": 20, "thirty": 30, "fifty": 50}
_SPELLED = re.compile(rf"({'|'.join(_IN_WORDS)}) (?!{_MEASURE})(.+)", re.IGNORECASE)
_SPELLINGS = tuple(
    re.compile(spelling, re.IGNORECASE)
    for spelling in (
        rf"{_COUNT}(?: ?[x×*] | ?[×*]|x(?!\d))(?P<name>.+)",
        rf"[x×] ?{_COUNT} (?P<name>.+)",
        rf"[(\[]{_COUNT}x?[)\]] ?(?P<name>.+)",
        rf"{_COUNT} days?['’]?(?: worth)?(?: of)? (?P<name>.*rations)",
        rf"(?P<name>.*rations),? \(?{_COUNT} days?\)?",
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
    if (bare := re.fullmatch(rf"(?P<name>.+) {_COUNT}", line)) and is_plural(bare["name"]):
        matches.append(bare)
    for match in filter(None, matches):
        if any(map(str.isalpha, match["name"])):
            return int(match["count"].replace(",", "")), match["name"].strip()
    # "Two daggers" is a quantity, but "One Ring" and "Seven league hat" are names.
    if (spelled := _SPELLED.fullmatch(line)) and is_plural(spelled[2].split(" of ")[0]):
        return _IN_WORDS.get(spelled[1].lower()), spelled[2]
    return None, line


def is_plural(name: str) -> bool:
    return name[-1] in "sS" and words(name)[-1] != folded(name).split()[-1]
