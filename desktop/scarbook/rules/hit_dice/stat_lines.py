"""B/X stat lines and blocks, as books, blogs and retro-clones print them.

A number that could be read two ways is asked for, now or when a roll needs it.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.monster import (
    LEAST_MORALE,
    MOST_FOE_XP,
    MOST_MORALE,
    Monster,
)
from scarbook.rules.hit_dice.monsters import read_hit_dice, written_hit_dice
from scarbook.rules.hit_dice.printed_attacks import read_attacks
from scarbook.rules.limits import PASTED_LINES
from scarbook.rules.names import words
from scarbook.rules.outcome import Refusal
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.text import as_name, cleaned, shortened

_LONGEST_LINE = 2_000
_MOST_OPTIONS = 12
_ARMOURS = {"unarmoured": 9, "leather": 7, "chain": 5, "plate": 3}
_LABELS = {
    "ac": r"armou?r class|a\.?c",
    "hd": r"hit dice|hit die|h\.?d",
    "attacks": r"(?:(?:no\.?|number) of |# ?)?(?:attacks?|atks?|atts?)|# ?at|at(?=:)",
    "damage": r"damage(?:/attack)?|dmg|dam|dg|(?-i:D)(?=:| \d+[-d]| by)",
    "morale": r"morale|ml|mor",
    "xp": r"(?:cl|challenge level)/xp|xp value|x\.?p|exp|experience(?: points)?",
    "other": r"thac0|thaco|to hit|attack bonus|ab|mv|move(?:ment)?|speed|sv|save as|saves?"
    r"|saving throws?|al|alignment|na|(?:no\.?|number) (?:appearing|enc\.?|encountered)|tt"
    r"|treasure(?: type)?|hoard class|hp|hit points|special(?: attacks| defen[cs]es)?|sa|sd|size"
    r"|int(?:elligence)?",
}
_LABEL = re.compile(
    r"(?<![\w/#])(?:"
    + "|".join(f"(?P<{key}>{pattern})" for key, pattern in _LABELS.items())
    + r")(?![a-z])\.?(?P<colon> ?[:=])? ?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[-+(\[]?[\d½¼]")
_WORN = re.compile(rf"(?:as )?(?:{'|'.join(_ARMOURS)})", re.IGNORECASE)
_PLAIN = str.maketrans("−–—‐‑’", "-----'", "\u200b\ufeff\u00ad")


class StatLine(Struct, frozen=True):
    monster: Monster
    count: int = 1
    has_numbers: bool = False


class _Block(Struct):
    name: str
    fields: dict[str, str]
    inline: bool = False  # Its name and its numbers are on one line.


def converted_ac(descending: int) -> int:
    return 4 + sum(descending <= step for step in (7, 4, 1))


def read_stat_lines(text: str, dice: Dice) -> list[StatLine]:
    lines = text.splitlines()
    in_range(len(lines), "The pasted lines", 0, PASTED_LINES)
    return [_read(block, dice) for block in _blocks(_unwrapped(_untabled(lines)))]


def _plain(line: str) -> str:
    """Without Markdown's marks. Asterisks after a number are B/X's own, and count for nothing."""
    line = cleaned(line[:_LONGEST_LINE]).translate(_PLAIN).replace("*", "").replace("\\", "")
    line = re.sub(r"^\s*(?:[#>•▶►·-]+|\d+[.)])\s+|_", "", line.replace("|", " "))
    return " ".join(line.split())


def _untabled(lines: list[str]) -> Iterator[str]:
    """A row under a table's headings becomes a stat line."""
    headings: list[str] = []
    for line in lines:
        cells = [_plain(cell) for cell in re.split(r"[|\t]", line.strip(" |"))]
        kinds = [next(_keys(label), "") if (label := _LABEL.fullmatch(c)) else "" for c in cells]
        if "ac" in kinds and "hd" in kinds and all(kinds[1:3]):
            headings = [
                f"{cell}:" if kind else "Special:" for cell, kind in zip(cells, kinds, strict=True)
            ]
        elif re.fullmatch(r"[\s|:=-]+", line):
            continue
        elif headings and len(cells) > 2:
            pairs = zip(headings[1:], cells[1:], strict=False)
            yield f"{cells[0]}: " + "; ".join(f"{label} {cell}" for label, cell in pairs if cell)
        else:
            yield _plain(line)


def _keys(label: re.Match[str]) -> Iterator[str]:
    return (key for key in _LABELS if label[key])


def _unwrapped(lines: Iterator[str]) -> list[str]:
    """A stat line that a narrow column has broken is joined again."""
    joined: list[str] = []
    for line in lines:
        last = joined[-1][-_LONGEST_LINE:] if joined else ""
        labels = _labels(last)
        bare = _LABEL.fullmatch(last) or (labels and labels[-1].end() >= len(last))
        unfinished = last.count("(") > last.count(")") or re.search(r"([,;×/+]| or| x)$", last)
        own = _labels(line)
        begins = own and own[0].start() and (own[0]["ac"] or own[0]["hd"]) and line[0].isalpha()
        runs_on = line[:1] in "([" or (own and own[0].start())
        if line and (
            bare or (labels and (unfinished or runs_on) and not begins and not _counted(line))
        ):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _counted(line: str) -> bool:
    """Whether it starts a stat line of its own, as “6 goblins: AC 6” does."""
    labels = _labels(line)
    return bool(labels and (labels[0]["ac"] or labels[0]["hd"]) and re.match(r"\d+ ?x? \w", line))


def _labels(line: str) -> list[re.Match[str]]:
    """Those that have a value, outside any brackets that open after the first."""
    found: list[re.Match[str]] = []
    for label in _LABEL.finditer(line):
        before = line[found[-1].end() : label.start()] if found else ""
        if before.count("(") > before.count(")") or (found and not before and not label["colon"]):
            continue
        numbered = _NUMBER.match(line, label.end())
        after_number = label["attacks"] and re.fullmatch(r"[^a-z]*[\d\])] ", before)
        after_gap = re.search(r"[,;.] ?$", before) or not label.start() or after_number
        worn = label["ac"] and _WORN.match(line, label.end())
        if label["other"] and not found and label.start():
            continue
        if label["colon"] or numbered or worn or (after_gap and (found or len(line.split()) < 9)):
            found.append(label)
    return found


def _blocks(lines: list[str]) -> list[_Block]:
    blocks: list[_Block] = []
    for line in filter(None, lines):
        labels = _labels(line)
        name = line[: labels[0].start()].strip(" :;,.-([") if labels else line.strip(" :")
        if labels and name and len(labels) == 1 and line.endswith("."):
            labels = []  # A sentence that mentions a number.
        if len(labels) == 1 and not name and _is_name(line, labels[0], blocks):
            name, labels = line, []
        if not labels:
            if not _is_prose(line):
                blocks.append(_Block(name, {}))
            continue
        ends = [label.start() for label in labels[1:]]
        fields: dict[str, str] = {}
        for label, end in zip(labels, (*ends, len(line)), strict=True):
            value = line[label.end() : end].strip(" ,;.")
            value = value.removesuffix(")") if value.count(")") > value.count("(") else value
            value = value.rpartition("/")[2] if "/xp" in label[0].lower() else value
            fields.setdefault(next(_keys(label)), value)
        if name or not blocks or (fields.keys() & blocks[-1].fields.keys() & {"ac", "hd"}):
            blocks.append(_Block(name, {}, inline=bool(name)))
        blocks[-1].fields = fields | blocks[-1].fields
    return blocks


def _is_name(line: str, label: re.Match[str], blocks: list[_Block]) -> bool:
    """As “Attack dog” is, unless the block above still wants its attacks."""
    if label["colon"] or _NUMBER.match(line, label.end()):
        return False
    above = blocks[-1].fields if blocks and not blocks[-1].inline else {}
    return not above or (not label["other"] and next(_keys(label)) in above)


def _is_prose(line: str) -> bool:
    remark = ": " in line and quantity_and_name(line)[0] is None  # "Infravision: 90 ft"
    return remark or len(line.split()) > 8 or line.endswith((".", ","))


def _read(block: _Block, dice: Dice) -> StatLine:
    count, name = quantity_and_name(block.name.rpartition(": ")[2])  # After a room's name.
    if count is None:
        count, name = quantity_and_name(block.name or "Foe")
    name, fields = as_name(name), block.fields
    sizes = _sizes(fields.get("hd", ""))
    size = _which(dice, f"How many B/X Hit Dice has {name}?", fields.get("hd", ""), sizes)
    acs = _acs(fields.get("ac", ""))
    ac = _which(dice, f"What is the B/X AC of {name}?", fields.get("ac", ""), [*map(str, acs)])
    xps = _numbers(fields.get("xp", ""), 0, MOST_FOE_XP)
    if size is not None and len(xps) == len(sizes):  # One for each of its Hit Dice.
        xps = [xps[size]]
    morales = _numbers(fields.get("morale", ""), LEAST_MORALE, MOST_MORALE)
    monster = Monster(
        name=name,
        bx_hd="" if size is None else sizes[size],
        ac=None if ac is None else converted_ac(acs[ac] if acs[ac] < 10 else 19 - acs[ac]),
        attacks=read_attacks(fields.get("attacks", ""), fields.get("damage", "")),
        morale=morales[0] if len(morales) == 1 else None,
        xp=xps[0] if len(xps) == 1 else None,
    )
    return StatLine(monster, 1 if count is None else count, bool(fields.keys() & {"ac", "hd"}))


def _which(dice: Dice, question: str, printed: str, options: list[str]) -> int | None:
    """The only reading, or the one that the player picks."""
    if len(options) < 2:
        return 0 if options else None
    detail = f"The text says “{shortened(printed, 60)}”."
    answer = dice.choose(question, [*options, "Leave it unknown"], detail=detail)
    return answer if answer < len(options) else None


def _sizes(text: str) -> list[str]:
    """Each of the Hit Dice that “3 to 5” or “6, 8 or 10” allows."""
    with suppress(Refusal):
        return [written_hit_dice(read_hit_dice(text))]
    text = re.sub(r"[(\[](?!or )[^()\[\]]*[)\]]|[()]", "", text).strip()
    parts = re.split(r",? or |[,;]|(?<!^1)/", text)
    if span := re.fullmatch(r"(\d\d?)(\+\d)? ?(?:to|-) ?(\d\d?)(\+\d)?", text):
        parts = [f"{n}{span[2] or ''}" for n in range(int(span[1]), int(span[3]) + 1)]
    with suppress(Refusal):
        return [written_hit_dice(read_hit_dice(each)) for each in parts[:_MOST_OPTIONS]]
    return []


def _acs(text: str) -> list[int]:
    """A pair that adds up to 19 or 20 is one AC, given both ways."""
    if not any(map(str.isdigit, text)):  # "As chain and shield"
        worn = words(text)
        return [ac - ("shield" in worn) for armour, ac in _ARMOURS.items() if armour in worn]
    acs: list[int] = []
    for number in map(int, re.findall(r"(?<![\d+])-?\d{1,2}(?!\d)", text)):
        if acs and acs[-1] + number in (19, 20):
            acs[-1] = min(acs[-1], number)
        else:
            acs.append(number)
    return list(dict.fromkeys(acs))[:_MOST_OPTIONS]


def _numbers(text: str, least: int, most: int) -> list[int]:
    """What follows in brackets is for special cases, such as a leader."""
    bare = re.sub(r"(?<=\d)[,. '](?=\d{3}\b)", "", text.partition("(")[0])
    numbers = [int(each[:9]) for each in re.findall(r"\d+", bare)]
    return numbers if all(least <= each <= most for each in numbers) else []
