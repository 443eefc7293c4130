"""A foe as a line of text, written and read: "Bandit: FOR 6/2, nerve 5, skill 2, sword"."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.catalogue import Wares
from scarbook.rules.dice import Dice
from scarbook.rules.fight_edits import one_of
from scarbook.rules.fight_rules import Band
from scarbook.rules.limits import MOST_FOES, NOTE_LENGTH, PASTED_LINES
from scarbook.rules.names import name_key
from scarbook.rules.nerve.catalogue import CATALOGUE, listings
from scarbook.rules.nerve.character import CHARACTERISTICS, SHORT
from scarbook.rules.nerve.foes import MOST_DOUBLINGS, MOST_FOE_NERVE, FoeRating, NerveFoe
from scarbook.rules.nerve.harm import BLOWS
from scarbook.rules.nerve.items import MOST_POINTS, REACHES, Item
from scarbook.rules.nerve.opponent import ARMS, as_held, size_words
from scarbook.rules.outcome import Refusal
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.text import capitalised, cleaned

_LONGEST_LINE = 2_000
_RATINGS = {word: name for name in CHARACTERISTICS for word in (name, name[:3], name[:4])}
_NUMBERS = {  # The field, and its least and most.
    "nerve": ("most_nerve", 0, MOST_FOE_NERVE),
    "total": ("total", 0, MOST_POINTS),
    "obstacle": ("obstacle", 0, MOST_POINTS),
    "skill": ("skill", 0, MOST_POINTS),
    "level": ("level", 1, MOST_POINTS),
}
_STAT = re.compile(
    r"(?!(?-i:(?<=[A-Za-z] )(?:for|will) \d+\b(?! ?/)))"  # Not "sleeps for 3 days".
    rf"\b(?P<word>{'|'.join((*_RATINGS, *_NUMBERS))})\b[ :=]*(?P<first>\d+|\?)"
    r"(?: ?(?:/|of) ?(?P<second>\d+|\?))?",
    re.IGNORECASE,
)
_GRIP = re.compile(r"\(?\b(?:in )?(one|two|1|2)[ -]hand(?:s|ed)?\b\)?", re.IGNORECASE)
_RANKED = re.compile(r"(.*?\D)(\d+)")
_SIZES = range(-MOST_DOUBLINGS, MOST_DOUBLINGS + 1)
_MEANINGS: tuple[tuple[str, Mapping[str, object]], ...] = (
    *((size_words(size), {"size": size}) for size in _SIZES),
    *((size_words(size).replace("your ", ""), {"size": size}) for size in _SIZES),
    *((f"{blow} blows", {"blow": blow}) for blow in BLOWS),
    *((f"reach {name}", {"reach": reach}) for reach, name in enumerate(REACHES)),
    *((f"attacks {name}", {"attacks": name}) for name in CHARACTERISTICS),
    ("physical", {"physical": True}),
    ("not physical", {"physical": False}),
    ("no armour", {}),
    ("unarmoured", {}),
)
_PHRASES = {name_key(words): fields for words, fields in _MEANINGS}
_NATURAL = ("teeth", "claws", "bite", "fangs", "teeth and claws", "claws and teeth")
_OWN_ARMS = {
    **{name_key(words): ARMS["Teeth and claws"] for words in _NATURAL},
    **{name_key(words): ARMS["Unarmed"] for words in ("unarmed", "fists")},
    **{name_key(words): ARMS[words] for words in ("Arrows", "Stones")},
}


def numbers(foe: NerveFoe) -> str:
    """All that is known of it before any wound. `read_foes` reads it back."""
    parts = (
        *(f"{SHORT[name]} {rating}" for name, rating in foe.ratings.items() if rating.known),
        foe.maximum_nerve is not None and f"nerve {foe.maximum_nerve}",
        foe.total is not None and f"total {foe.total}",
        foe.obstacle is not None and f"obstacle {foe.obstacle}",
        foe.skill and f"skill {foe.skill}",
        foe.level > 1 and f"level {foe.level}",
        foe.weapon and as_held(foe.weapon).lower(),
        *(item.name.lower() for item in foe.armour),
        *peculiar(foe),
    )
    return ", ".join(part for part in parts if isinstance(part, str))


def peculiar(foe: NerveFoe) -> tuple[str, ...]:
    facts = (
        foe.size and size_words(foe.size).lower(),
        foe.blow and f"{foe.blow} blows",
        foe.reach is not None and f"reach: {REACHES[foe.reach]}",
        foe.attacks != "fortitude" and f"attacks {foe.attacks.title()}",
        foe.physical is not None and ("physical" if foe.physical else "not physical"),
    )
    return tuple(fact for fact in facts if isinstance(fact, str))


def read_rating(text: str, what: str) -> FoeRating:
    """Active and passive, as "6/3". Either may be a question mark, and a blank is unknown."""
    found = re.fullmatch(r"(\d{1,9}|\??)(?:[/ ]+(\d{1,9}|\??))?", text.strip())
    if not found:
        raise Refusal(f"Type {what} as active/passive, such as 6/3, or leave it blank.")
    full, passive = (
        in_range(int(each), what, 0, MOST_POINTS) if each and each != "?" else None
        for each in found.groups()
    )
    return FoeRating(full, passive)


def read_foes(text: str, dice: Dice) -> list[Band[NerveFoe]] | None:
    """A foe to a line, or a name with its numbers on the lines below. None if it has no numbers."""
    lines = [" ".join(line.replace("*", "").split()) for line in cleaned(text).splitlines()]
    if len(text) > NOTE_LENGTH or len(lines) > PASTED_LINES:
        raise Refusal(f"That is too long. Paste at most {PASTED_LINES:,} lines at a time.")
    if any(len(line) > _LONGEST_LINE for line in lines):
        raise Refusal(f"A foe's line holds at most {_LONGEST_LINE:,} characters.")
    blocks: list[tuple[str, list[str]]] = []
    for line in filter(None, (line.lstrip("-•# ") for line in lines)):
        name, rest = _split(line)
        if name and not (blocks and _is_detail(name)):
            blocks.append((name, [rest] if rest else []))
        elif blocks:
            blocks[-1][1].append(line)
        else:
            raise Refusal("Put the foe's name before its numbers, as in “Bandit: total 8”.")
    if not any(details for _, details in blocks):
        return None
    return [_band(name, ", ".join(details), dice) for name, details in blocks]


def _split(line: str) -> tuple[str, str]:
    """The name, and the details from the first that can be read."""
    stat = _STAT.search(line)
    end = stat.start() if stat else len(line)
    for mark in re.finditer(r"[:,;·|(]| [-–—] ", line[:end]):
        if _is_detail(next(iter(_parts(line[mark.end() :])), "")):
            end = mark.start()
            break
    return line[:end].strip(" :,;·|(-–—"), line[end:].strip()


def _parts(details: str) -> list[str]:
    parts = re.split(r"[,;·|()]|\.(?: |$)| [-–—] ", _GRIP.sub(r" in \1 hand", details))
    return [part for part in (each.strip(" :") for each in parts) if part]


def _is_detail(part: str) -> bool:
    return name_key(part) in _PHRASES or _gear(part) is not None


def _gear(part: str) -> tuple[Item, int | None] | None:
    """A weapon or armour, with any number after it: "Spear in two hands 9"."""
    grip = _GRIP.search(part)
    name = _GRIP.sub("", part).strip()
    ranked = _RANKED.fullmatch(name) if len(name) < 100 else None
    name, number = (ranked[1].strip(" +:"), int(ranked[2])) if ranked else (name, None)
    item = _OWN_ARMS.get(name_key(name))
    if item is None and (wanted := _wares().read(name)) and wanted.listed:
        item = replace(CATALOGUE[wanted.name], source=None)
    if item is None or not item.is_arms:
        return None
    if item.weapon and item.weapon.gains_from_two_hands:
        both = grip[1].lower() in ("two", "2") if grip else item.weapon.two_handed
        item = replace(item, hands=2 if both else 1)
    return item, number


@cache
def _wares() -> Wares[Item]:
    return listings()


def _band(heading: str, details: str, dice: Dice) -> Band[NerveFoe]:
    count, name = quantity_and_name(heading)
    count = in_range(1 if count is None else count, "The number of foes", 1, MOST_FOES)
    foe = _with_stats(NerveFoe(name=one_of(name, count)), _STAT.finditer(details))
    unread = []
    for whole in _parts(_STAT.sub(",", details)):
        halves = re.split(r" (?:and|&|with|over) ", whole)
        for part in halves if not _is_detail(whole) and all(map(_is_detail, halves)) else [whole]:
            gear = _gear(part)
            if name_key(part) in _PHRASES:
                foe = replace(foe, **_PHRASES[name_key(part)])
            elif gear and gear[0].weapon and foe.weapon is None:
                foe = _with_number(replace(foe, weapon=gear[0]), gear[1], dice)
            elif gear and not gear[0].weapon:
                foe = replace(foe, armour=tuple(dict.fromkeys((*foe.armour, gear[0]))))
            else:
                unread.append(part)
    if foe.most_nerve == replace(foe, most_nerve=None).maximum_nerve:
        foe = replace(foe, most_nerve=None)
    return Band(replace(foe, note=capitalised(", ".join(unread))), count)


def _with_stats(foe: NerveFoe, stats: Iterable[re.Match[str]]) -> NerveFoe:
    seen = set()
    for stat in stats:
        word, first, second = stat["word"].lower(), stat["first"], stat["second"]
        word = _RATINGS.get(word, word)
        what = f"The {word} of {foe.name}"
        if word in seen:
            raise Refusal(f"{what} is given twice. Put each foe on a line of its own.")
        seen.add(word)
        if word in _NUMBERS:
            field, least, most = _NUMBERS[word]
            # Of "nerve 2 of 5", the 5.
            value = (second if word == "nerve" else None) or first
            if value != "?":
                foe = replace(foe, **{field: in_range(int(value), what, least, most)})
        else:
            foe = replace(foe, **{word: read_rating(f"{first}/{second or '?'}", what)})
    return foe


def _with_number(foe: NerveFoe, number: int | None, dice: Dice) -> NerveFoe:
    """A sheet's "Sword 3" is a rank, and the board's "Sword 8" is a total."""
    if number is None or foe.weapon is None:
        return foe
    weapon = foe.weapon.name
    in_range(number, f"The number after {weapon}", 0, MOST_POINTS)
    active = foe.attacks_with.full
    if foe.total is not None or (active is not None and number < active):
        return replace(foe, skill=number)
    ranks = f"Its ranks, for a total of {(active or 0) + number}"
    question = f"{foe.name}: what is “{weapon} {number}”?"
    if active is not None and dice.choose(question, ("Its total", ranks)):
        return replace(foe, skill=number)
    return replace(foe, total=number)
