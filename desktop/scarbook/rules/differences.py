"""What differs between two versions of a document, in the words of the sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import signed
from scarbook.rules.character import Character
from scarbook.rules.dates import day_of
from scarbook.rules.document import Document
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.library import LibraryEntry
from scarbook.rules.party import Party
from scarbook.rules.sheet import ATTACKS, SheetTable, grave_words
from scarbook.rules.store_words import store_tables
from scarbook.rules.text import one_line, shortened

NOTHING = "–"

_WRITINGS = ("Description", "Notes", "Private notes")
_EDGES = {"gap": "", "split": "begun by hand", "merged": "merged"}
_BETWEEN = "; | · "
_MOST_LINES = 8
_EXCERPT = 80
_LEAD_IN = 24
_WORDS_AROUND = 2


class Difference(Struct, frozen=True):
    what: str
    ours: str
    theirs: str


def differences(ours: Document, theirs: Document) -> tuple[Difference, ...]:
    """Empty only when the two are equal."""
    if replace(ours, retired_id=0) == replace(theirs, retired_id=0):
        return ()
    excerpts = _changed_words if isinstance(ours, LibraryEntry) else _excerpts
    found = tuple(
        Difference(each.what, *excerpts(each.ours, each.theirs)) for each in _in_full(ours, theirs)
    )
    return found or (Difference("Details that the sheet does not print", "as they are", "changed"),)


def _in_full(ours: Document, theirs: Document) -> list[Difference]:
    old, new = list(_stated(ours)), list(_stated(theirs))
    here, there = _numbered(old, new), _numbered(new, old)
    parts = list(dict.fromkeys(what.partition(":")[0] for what, _ in (*old, *new)))
    keys = sorted(here | there, key=lambda key: parts.index(key[0].partition(":")[0]))
    found = [
        Difference(key[0], here.get(key, ""), there.get(key, ""))
        for key in keys
        if here.get(key, "") != there.get(key, "")
    ]
    if (
        isinstance(ours, Character)
        and isinstance(theirs, Character)
        and ours.portrait != theirs.portrait
    ):
        other = "another picture" if ours.portrait else "a picture"
        shown = "a picture" if ours.portrait else "", other if theirs.portrait else ""
        found.append(Difference("Portrait", *shown))
    return found


def changes_between(before: Document, after: Document) -> tuple[str, ...]:
    """As lines for the journal. That can be shared without the notes, so they are never quoted."""
    found = _in_full(before, after)
    lines = [_line(each, isinstance(before, LibraryEntry)) for each in found[:_MOST_LINES]]
    more = len(found) - _MOST_LINES
    return (*lines, f"And {more:,} more.") if more > 0 else tuple(lines)


def _line(change: Difference, is_prose: bool) -> str:
    if change.what in _WRITINGS:
        return f"{change.what}: as before."
    table, _, row = change.what.partition(": ")
    what = row if row and table.startswith(f"{row} and ") else change.what
    if row and not (change.ours and change.theirs):
        return f"{what} ({'restored' if change.theirs else 'removed'})"
    if is_prose:
        was, now = _changed_words(change.ours, change.theirs)
    else:
        was, now = _excerpts(_own(change.ours, change.theirs), _own(change.theirs, change.ours))
    return f"{what}: {was} → {now}"


def _own(text: str, other: str) -> str:
    """The parts of a text that the other lacks, or else all of it."""
    others = re.split(_BETWEEN, other)
    return ", ".join(part for part in re.split(_BETWEEN, text) if part not in others) or text


def _numbered(
    stated: Sequence[tuple[str, str]], others: Sequence[tuple[str, str]]
) -> dict[tuple[str, int], str]:
    """Those not among `others`. Twins, such as two knives, are told apart by their order."""
    seen, alike = Counter[str](), Counter(others)
    numbered = {}
    for what, value in stated:
        if alike[what, value]:
            alike[what, value] -= 1
        else:
            seen[what] += 1
            numbered[what, seen[what]] = value
    return numbered


def _stated(document: Document) -> Iterator[tuple[str, str]]:
    yield "Name", document.name
    if isinstance(document, LibraryEntry):
        yield "Place", "removed" if document.binned else "in the library"
        paragraphs = GAMES[document.game].shelves[document.shelf].paragraphs(document)
        yield "Details", " ".join(paragraphs)
        return
    yield "Place", "in the bin" if document.binned else "in the roster"
    if isinstance(document, Character):
        yield from _on_the_sheet(document)
    else:
        yield from _of_the_fight(document)
        for mark in document.nights:
            said = (_EDGES[mark.edge], mark.title, mark.words)
            yield f"Game night: {day_of(mark.at)}", " · ".join(filter(None, said))
        yield "Stores", ", ".join(store.name for store in document.stores)
        for store, table in zip(document.stores, store_tables(document), strict=True):
            yield from _rows(replace(table, rows=()) if store.empty else table)
    yield "Notes", document.notes
    yield "Private notes", document.private_notes


def _of_the_fight(party: Party) -> Iterator[tuple[str, str]]:
    for companion in party.companions:
        hd = f", {companion.hd} HD" if companion.hd else ""
        yield f"Companion: {companion.name}", f"share {companion.share}{hd}"
    if party.fight:
        yield "Fight", f"round {party.fight.round:,}" if party.fight.round else "about to start"
    for foe in party.foes:
        yield f"Foe: {foe.name}", "down" if foe.down else f"{foe.dealt:,} damage taken"


def _on_the_sheet(character: Character) -> Iterator[tuple[str, str]]:
    game = game_of(character)
    sheet = game.sheet(character)
    yield "Summary", game.subtitle(character)
    yield "Party", character.party
    yield "Standing", character.standing
    yield from grave_words(character)
    yield "Employer", character.employer_name
    yield "Share", str(character.share)
    yield game.track_title, f"{sheet.track.filled} of {sheet.track.pips}"
    conditions = game.conditions(replace(character, standing="active"))
    yield "Conditions", ", ".join(condition.name for condition in conditions)
    for box in sheet.boxes:
        yield box.title, "; ".join(f"{f.value} {f.caption}" for f in box.figures if f.value)
    for table in (*sheet.left, *sheet.right):
        if table.title != ATTACKS:  # It only follows from the gear and the skills.
            yield from _rows(table)
    for rule in game.house_rules:
        yield f"House rule: {rule.title}", "on" if game.option(character, rule.key) else "off"
    for adjustment in character.adjustments:
        what = f"Adjustment: {game.adjustable[adjustment.target]}"
        yield what, f"{signed(adjustment.amount)} {adjustment.label}"
    yield "Description", character.description


def _rows(table: SheetTable) -> Iterator[tuple[str, str]]:
    yield table.title, table.aside
    group = ""
    for row in table.rows:
        if row.kind == "group":
            group = row.name
            if not (row.detail or row.value or row.tally):
                continue
        parts = (
            group if row.kind == "inner" else "",
            "" if row.count is None else f"quantity {row.count:,}",
            str(row.tally or ""),
            row.detail,
            row.value,
            table.tick_means if row.tick else "",
        )
        yield f"{table.title}: {one_line(row.name)}", " · ".join(filter(None, parts)) or "yes"


def _excerpts(ours: str, theirs: str) -> tuple[str, str]:
    """Both texts, or for long ones the stretch where they part."""
    parting = _shared(ours, theirs)
    start = max(parting - _LEAD_IN, 0) if max(len(ours), len(theirs)) > _EXCERPT else 0

    def excerpt(text: str) -> str:
        before, after = "…" * (start > 0), "…" * (len(text) > start + _EXCERPT)
        return before + one_line(text[start : start + _EXCERPT]) + after or NOTHING

    return excerpt(ours), excerpt(theirs)


def _changed_words(ours: str, theirs: str) -> tuple[str, str]:
    """Only the words that differ and their neighbours, so that both sides fit on one line."""
    here, there = ours.split(), theirs.split()
    start = _shared(here, there)
    end = _shared(here[start:][::-1], there[start:][::-1])
    start, end = max(start - _WORDS_AROUND, 0), max(end - _WORDS_AROUND, 0)

    def excerpt(words: list[str]) -> str:
        text = "…" * (start > 0) + " ".join(words[start : len(words) - end]) + "…" * (end > 0)
        return shortened(text, _EXCERPT) or NOTHING

    return excerpt(here), excerpt(there)


def _shared(ours: Sequence[str], theirs: Sequence[str]) -> int:
    """The length of the start that they have in common."""
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(ours), len(theirs)))
