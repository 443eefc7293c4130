"""A pasted list, read as entries. Every line with a word or a number in it gives at least one."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from scarbook.rules.limits import NAME_LENGTH, NOTE_LENGTH, PASTED_LINES
from scarbook.rules.outcome import Refusal
from scarbook.rules.pasting.entries import (
    PARTING,
    Entry,
    Known,
    is_fact,
    is_price,
    read_entry,
    with_fact,
)
from scarbook.rules.pasting.tables import is_header, read_row, rows_of
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.text import cleaned, shortened

BULLET = re.compile(
    r"^(?:(?:[•◦▪▫‣⁃●○■□·☐☑☒✓✔→➢►>\uf0a7\uf0b7]|[-–—*+](?!\d)|[-–—*](?=\d+x? )|o(?= )|\[[ xX]?\]"
    r"|\d{1,4}[.)](?!\d)|[a-z]\)|[a-z]\.(?= )) ?){1,4}"
)
_MARKUP = re.compile(r"\*\*|__|`|[\ufeff\u200b]|\[([^\[\]]{1,200})\]\(https?:[^() ]*\)")
_LEVEL = r"(?:level|lvl) ?\d|(?:\d(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth)[ -]level"
_TITLE = re.compile(
    r"(?:(?:starting|adventuring|other|misc|magic|cleric|wizard|known|prepared) )?"
    r"(?:gear|equipment|inventory|items?|possessions|weapons|supplies|treasure|loot|spells?|name"
    rf"|(?:{_LEVEL})(?: spells)?)(?: (?:list|known))?",
    re.I,
)
_HEADING = re.compile(r"#{1,6} (.+)|={2,} ?(.+?) ?=*|(.+):")
_TOTAL = re.compile(r"(?:grand |sub-?)?total\b|sum$", re.I)
_MEASURE = re.compile(r"\d+ ?(?:ft|feet|foot|['’′]|days?)\.?|\d*d\d+(?:[+-]\d+)?", re.I)
_NUMBERED = re.compile(r"[(\[#](\d+)[)\]]? ")
_REMARKED = re.compile(r"(?: [-–—]|:) [^\W\d]")  # What follows describes the thing, commas and all.


def is_list(text: str) -> bool:
    """More than a search: several lines, or a spreadsheet's row."""
    return bool(re.search(r"[\n\r\t\u2028\u2029]", text.strip()))


def read_list(text: str, known: Known) -> tuple[Entry, ...]:
    if len(text) > NOTE_LENGTH:
        raise Refusal(f"A pasted list holds at most {NOTE_LENGTH:,} characters. Paste it in parts.")
    text = cleaned(re.sub(r"\r\n?", "\n", text))
    within_limit(sum(bool(line.strip()) for line in text.split("\n")))
    rows = [
        (line, [" ".join(_MARKUP.sub(r"\1", cell).split()) for cell in cells])
        for line, cells in rows_of(text, known)
    ]
    rows = _unnumbered([row for row in rows if any(map(str.isalnum, "".join(row[1])))])
    headers = {line for line, cells in rows if is_header(cells, known)}
    entries: list[Entry] = []
    titles: list[str] = []
    under, start = "", min(headers, default=0)
    for line, cells in rows:
        filled = [cell for cell in cells if BULLET.sub("", cell) or is_fact(cell)]
        if line in headers:
            titles, words = cells, " · ".join(filled)
            read = [_aside(line, words, "column titles")]
        elif len(filled) > 1:
            bare = [cell if is_fact(cell) else BULLET.sub("", cell) for cell in cells]
            read = [read_row(line, bare, titles, known)]
        else:
            read = list(_read_line(line, "".join(filled or cells), known, alone=len(rows) == 1))
        for entry in read:
            if _TOTAL.match(entry.name):
                entry = replace(entry, aside="a total")
            elif line < start and not known(entry.name):
                entry = replace(entry, aside="a heading")
            under = entry.name if entry.aside == "a heading" else under
            entries.append(replace(entry, under=under))
        within_limit(len(entries))
    return tuple(entries)


def within_limit(count: int) -> None:
    if count > PASTED_LINES:
        raise Refusal(f"A pasted list holds at most {PASTED_LINES:,} lines. Paste it in parts.")


def _aside(line: int, text: str, what: str) -> Entry:
    return Entry(line, text, shortened(text, NAME_LENGTH), aside=what)


def _unnumbered(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """(1), (2), (3) down the side are not quantities, unless their column's title says so."""
    marks = [_NUMBERED.match(cells[0]) for _, cells in rows]
    if _counts_up([mark[1] for mark in marks if mark]):
        return [
            (line, [cells[0][mark.end() if mark else 0 :], *cells[1:]])
            for mark, (line, cells) in zip(marks, rows, strict=True)
        ]
    firsts = [cells[0] for _, cells in rows if len(cells) > 1]
    counted = any(re.match("qty|quantity|count|amount", first, re.I) for first in firsts)
    if not counted and _counts_up(list(filter(str.isdecimal, firsts))):
        return [
            (line, ["", *cells[1:]] if cells[1:] and cells[0].isdecimal() else cells)
            for line, cells in rows
        ]
    return rows


def _counts_up(numbers: list[str]) -> bool:
    return len(numbers) > 2 and numbers == [str(n + 1) for n in range(len(numbers))]


def _read_line(line: int, text: str, known: Known, *, alone: bool) -> Iterator[Entry]:
    text = BULLET.sub("", text).strip("*_ ") or text
    heading = _HEADING.fullmatch(text) if len(text) <= NAME_LENGTH else None
    if heading or (_TITLE.fullmatch(text) and not known(text)):
        yield _aside(line, heading[heading.lastindex or 0] if heading else text, "a heading")
        return
    # "Weapons: sword, dagger" and "Armour: plate" are labelled. "Sword: 10 gp" is not.
    label, colon, rest = text.partition(": ")
    if colon and len(label) <= NAME_LENGTH and not _TOTAL.match(label):
        things = _things(line, rest, known, alone=True)
        listed = any(known(each.name) for each in things[:3])
        money = is_price(rest) and re.fullmatch("gold|money|coins?|purse|wealth|cash", label, re.I)
        if _TITLE.fullmatch(label) or listed or money:
            yield _aside(line, label, "a heading")
            yield from things
            return
    yield from _things(line, text, known, alone=alone)


def _things(line: int, text: str, known: Known, *, alone: bool) -> list[Entry]:
    """`Rope, 50 ft, 1 gp` is one thing, and `Rope, 6 torches, sack` is three."""

    def listed(piece: str) -> bool:
        return known(read_entry(line, piece, known).name)

    pieces = [piece.strip() for piece in PARTING.split(text) if piece.strip()] or [text]
    within_limit(len(pieces))
    if len(pieces) > 1 and not listed(pieces[-1]):
        last = re.sub(r"^(?:and|&) ", "", pieces.pop())
        pair = last.split(" and ")
        pieces += pair if len(pair) == 2 and not listed(last) and any(map(listed, pair)) else [last]
    names: list[str] = []
    facts: list[list[str]] = []
    for piece in pieces:
        joined = f"{names[-1]}, {piece}" if names else ""
        if names and is_fact(piece) and not (alone and is_price(piece) and len(names) > 2):
            facts[-1].append(piece)
        elif names and not is_price(piece) and (listed(joined) or _MEASURE.fullmatch(piece)):
            names[-1] = joined if listed(joined) else f"{names[-1]} ({piece})"
        else:
            names.append(piece)
            facts.append([])
    if len(names) > 1 and is_fact(names[0]) and not is_price(names[0]):  # "6, Torches".
        facts[1].insert(0, names.pop(0))
        facts[0] += facts.pop(1)
    others = (listed(name) or quantity_and_name(name)[0] for name in names[1:])
    remarked = bool(_REMARKED.search(names[0])) and not alone
    if len(names) > 1 and (remarked or not (alone or any(others))):
        # "Sword, rusty" among other lines is one sword.
        mark = " - " if listed(names[0]) and not remarked else ", "
        names, facts = [names[0] + mark + ", ".join(names[1:])], [[f for fs in facts for f in fs]]
    entries = []
    for name, beside in zip(names, facts, strict=True):
        entry = read_entry(line, name, known)
        for fact in beside:
            entry = with_fact(entry, fact)
        entries.append(replace(entry, text=text if len(names) == 1 else ", ".join((name, *beside))))
    return entries
