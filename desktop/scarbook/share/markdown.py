"""An export as Markdown, and as a stat block short enough for one chat message."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from msgspec import Struct

from scarbook.rules.outcome import plain
from scarbook.rules.sheet import ATTACKS, HIRELINGS, TRAITS, Box, SheetRow, SheetTable, Track
from scarbook.rules.text import one_line
from scarbook.share.contents import Export, SheetContents
from scarbook.share.markdown_text import inline, paragraphs
from scarbook.share.print.drawing import utf16_length
from scarbook.share.progress import pulse, stage, steps

CHAT_LENGTH = 2000

_CALLED = (ATTACKS, TRAITS, HIRELINGS)  # What a party's block gives of each sheet, if it has room.


class _Cut(Struct, frozen=True):
    """How much of a table a stat block shows."""

    note_length: int = 0
    details: bool = True
    rows: int = 60


_CUTS = (
    *(_Cut(length) for length in (CHAT_LENGTH, 400, 150, 60, 30, 0)),
    *(_Cut(details=False, rows=rows) for rows in (60, 40, 30, 20, 15, 10, 6, 3, 1)),
)


def markdown(export: Export) -> str:
    stage("Writing the text")
    blocks: list[str] = []
    if export.is_party:
        blocks += [f"# {inline(export.title)}", export.subtitle, _overview(export.sheets)]
        blocks += _tables(export.stores, "#")
        blocks += _writings(export, "#")
    for contents in steps(export.sheets):
        blocks += _sheet(contents, "##" if export.is_party else "#")
    return "\n\n".join(filter(None, blocks)) + "\n"


def stat_block(export: Export) -> str:
    """The fullest block that fits: notes shorten first, then details go, then the ends of lists."""
    if export.is_party:
        everyone = len(export.sheets)
        ways = [(everyone, cut, called) for called in (_CALLED, ()) for cut in _CUTS]
        fewer = [(most, None, ()) for most in range(everyone, -1, -1)]
        tries = (_roll_call(export, *way) for way in (*ways, *fewer))
    else:
        (contents,) = export.sheets
        tries = (_compact(contents, cut) for cut in _CUTS)
    for block in tries:
        pulse()
        if utf16_length(block) <= CHAT_LENGTH:
            return block
    while utf16_length(block) > CHAT_LENGTH:
        block = block.rpartition("\n")[0]
    return block


def _sheet(contents: SheetContents, level: str) -> Iterator[str]:
    sheet = contents.sheet
    yield f"{level} {inline(contents.name)}"
    yield inline(sheet.subtitle)
    yield "\n".join(f"- {line}" for line in (*map(_box, sheet.boxes), _track(sheet.track)))
    yield from _tables((*sheet.left, *sheet.right), level)
    yield from _writings(contents, level)


def _tables(tables: Sequence[SheetTable], level: str) -> Iterator[str]:
    for table in tables:
        if table.rows:
            yield f"{level}# {inline(table.title)}{_aside(table)}"
            yield "\n".join(_item(row, table) for row in table.rows)


def _writings(contents: SheetContents | Export, level: str) -> Iterator[str]:
    for passage in contents.passages:
        yield f"{level}# {passage.title}"
        yield paragraphs(passage.text)
    if contents.days:
        yield f"{level}# Journal"
    for day in steps(contents.days):
        yield f"{level}## {day.title}"
        entries = []
        for record in steps(day.records):
            title = paragraphs(record.title, "  ") if record.own else f"**{inline(record.title)}**"
            lines = (f"  \n  {inline(plain(line))}" for line in record.lines)
            if record.undone:  # A strike cannot run across lines.
                title = f"~~{inline(record.title)}~~ ({record.struck})"
            entries.append(f"- {title}{''.join(lines)}")
        yield "\n".join(entries)


def _box(box: Box) -> str:
    figures = (inline(f"{each.value} {each.caption}") for each in box.figures if each.value)
    return f"**{inline(box.title)}** {', '.join(figures)}"


def _track(track: Track) -> str:
    ticked = (inline(tick.label) for tick in track.ticks if tick.on)
    return " · ".join([f"**{inline(track.label)}**", *ticked])


def _aside(table: SheetTable) -> str:
    return f" ({inline(table.aside)})" if table.aside else ""


def _name(row: SheetRow) -> str:
    return inline(row.label)


def _remarks(row: SheetRow, table: SheetTable, *, details: bool = True, note: str = "") -> str:
    ticked = (table.tick_means or "✓") if row.tick else ""
    remarks = "; ".join(filter(None, (one_line(row.detail) if details else "", ticked, note)))
    return f" ({inline(remarks)})" if remarks else ""


def _item(row: SheetRow, table: SheetTable) -> str:
    name = f"**{_name(row)}**" if row.kind == "group" else _name(row)
    value = f"{' ·' if row.tally else ':'} {inline(row.value)}" if row.value else ""
    bullet = "  - " if row.kind == "inner" else "- "
    indent = " " * len(bullet)
    note = "".join(f"  \n{indent}{paragraphs(t, indent)}" for t in (row.gloss, row.note) if t)
    return f"{bullet}{name}{_remarks(row, table)}{value}{note}"


def _overview(sheets: Sequence[SheetContents]) -> str:
    labels = ["Character", *(inline(fact.label) for fact in sheets[0].facts)]
    members = ([inline(h.name), *(inline(fact.value) for fact in h.facts)] for h in sheets)
    rows = (labels, ["---"] * len(labels), *members)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)


def _compact(contents: SheetContents, cut: _Cut) -> str:
    sheet = contents.sheet
    lines = [f"**{inline(contents.name)}**", inline(sheet.subtitle), _track(sheet.track)]
    lines += map(_box, sheet.boxes)
    for table in (*sheet.left, *sheet.right):
        if table.rows:
            lines.append(f"**{inline(table.title)}**{_aside(table)} {_run(table, cut)}")
    return "\n".join(filter(None, lines))


def _run(table: SheetTable, cut: _Cut) -> str:
    """A table on one line. The values of grouped things, such as burdens, are left to its total."""
    text = ""
    for index, row in enumerate(table.rows[: cut.rows]):
        note = _brief(row.note, cut.note_length)
        if row.kind == "group":
            remarks = _remarks(row, table, details=False, note=note)
            text += f"{' · ' if text else ''}*{_name(row)}*{remarks}"
            continue
        opens = index > 0 and table.rows[index - 1].kind == "group"
        value = f" {inline(row.value)}" if row.value and row.kind == "plain" else ""
        text += ": " if opens else "; " if text else ""
        text += f"{_name(row)}{value}{_remarks(row, table, details=cut.details, note=note)}"
    hidden = sum(row.kind != "group" for row in table.rows[cut.rows :])
    return f"{text}; and {hidden:,} more" if hidden else text


def _brief(note: str, length: int) -> str:
    """A note on one line. It is cut between words, so that no link is left half there."""
    if not length:
        return ""
    lines = filter(str.strip, note[: 2 * CHAT_LENGTH].split("\n"))
    return shorten(
        " / ".join(lines), length, placeholder=" …", break_on_hyphens=False, break_long_words=False
    )


def _roll_call(export: Export, most: int, cut: _Cut | None, called: Sequence[str]) -> str:
    lines = [f"**{inline(export.title)}**"]
    for contents in export.sheets[:most]:
        facts = (inline(f"{fact.label} {fact.value}") for fact in contents.facts if fact.value)
        lines.append(f"**{inline(contents.name)}** {' · '.join(facts)}")
        for table in (*contents.sheet.left, *contents.sheet.right):
            if cut and table.rows and table.title in called:
                lines.append(f"- {table.title}: {_run(table, cut)}")
    if hidden := len(export.sheets) - most:
        lines.append(f"and {hidden} more")
    if cut:
        lines += (f"**{inline(t.title)}**{_aside(t)} {_run(t, cut)}" for t in export.stores)
    return "\n".join(lines)
