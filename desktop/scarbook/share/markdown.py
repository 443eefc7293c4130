"""A parcel as Markdown, and as a stat block short enough for one chat message."""

import re
from collections.abc import Iterator, Sequence

from scarbook.rules.outcome import plain
from scarbook.rules.sheet import Box, Row, Table, Track
from scarbook.share.handout import Handout, Parcel, one_line

CHAT_LENGTH = 2000

_INLINE = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)")
_LINE_START = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+](?:\s|$)|[-=\s]+$))")


def markdown(parcel: Parcel) -> str:
    blocks: list[str] = []
    if parcel.is_party:
        blocks += [f"# {_inline(parcel.title)}", parcel.subtitle, _overview(parcel.handouts)]
    for handout in parcel.handouts:
        blocks += _sheet(handout, "##" if parcel.is_party else "#")
    return "\n\n".join(filter(None, blocks)) + "\n"


def stat_block(parcel: Parcel) -> str:
    """The fullest block that fits: details go first, then the ends of the longest lists."""
    if parcel.is_party:
        tries = (_roll_call(parcel, most) for most in range(len(parcel.handouts), -1, -1))
    else:
        (handout,) = parcel.handouts
        cuts = [(True, 60), *((False, most) for most in (60, 40, 30, 20, 15, 10, 6, 3, 1))]
        tries = (_compact(handout, details, most) for details, most in cuts)
    for block in tries:
        if chat_length(block) <= CHAT_LENGTH:
            return block
    while chat_length(block) > CHAT_LENGTH:
        block = block.rpartition("\n")[0]
    return block


def chat_length(text: str) -> int:
    """As the strictest chat programs count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _inline(text: str) -> str:
    """One line that Markdown shows as it was typed."""
    return _escaped(one_line(text))


def _escaped(line: str) -> str:
    return _LINE_START.sub(r"\1\\", _INLINE.sub(r"\\\g<0>", line))


def _paragraphs(text: str, indent: str = "") -> str:
    """Lines stay lines, and an indent does not turn into a block of code."""

    def kept(line: str) -> str:
        depth = len(line) - len(line.lstrip(" \t"))
        return "\N{NO-BREAK SPACE}" * depth + _escaped(line.strip(" \t"))

    paragraphs = re.split(r"\n\s*\n", text.rstrip())
    lines = (f"  \n{indent}".join(map(kept, each.split("\n"))) for each in paragraphs)
    return f"\n\n{indent}".join(lines)


def _sheet(handout: Handout, level: str) -> Iterator[str]:
    sheet = handout.sheet
    yield f"{level} {_inline(handout.name)}"
    yield _inline(sheet.subtitle)
    yield "\n".join(f"- {line}" for line in (*map(_box, sheet.boxes), _track(sheet.track)))
    for table in (*sheet.left, *sheet.right):
        if table.rows:
            yield f"{level}# {_inline(table.title)}{_aside(table)}"
            yield "\n".join(_item(row, table) for row in table.rows)
    for passage in handout.passages:
        yield f"{level}# {passage.title}"
        yield _paragraphs(passage.text)
    if handout.days:
        yield f"{level}# Journal"
    for day in handout.days:
        yield f"{level}## {day.title}"
        entries = []
        for record in day.records:
            title = (
                _paragraphs(record.title, "  ") if record.own else f"**{_inline(record.title)}**"
            )
            lines = (f"  \n  {_inline(plain(line))}" for line in record.lines)
            entries.append(f"- {title}{' (undone)' if record.undone else ''}{''.join(lines)}")
        yield "\n".join(entries)


def _box(box: Box) -> str:
    figures = (_inline(f"{each.value} {each.caption}") for each in box.figures if each.value)
    return f"**{_inline(box.title)}** {', '.join(figures)}"


def _track(track: Track) -> str:
    ticked = (_inline(tick.label) for tick in track.ticks if tick.on)
    return " · ".join([f"**{_inline(track.label)}**", *ticked])


def _aside(table: Table) -> str:
    return f" ({_inline(table.aside)})" if table.aside else ""


def _name(row: Row) -> str:
    return _inline(row.name if row.count is None else f"{row.name} × {row.count:,}")


def _remarks(row: Row, table: Table, *, details: bool = True) -> str:
    ticked = (table.tick_means or "✓") if row.tick else ""
    remarks = "; ".join(filter(None, (one_line(row.detail) if details else "", ticked)))
    return f" ({_inline(remarks)})" if remarks else ""


def _item(row: Row, table: Table) -> str:
    name = f"**{_name(row)}**" if row.kind == "group" else _name(row)
    value = f": {_inline(row.value)}" if row.value else ""
    return f"{'  ' if row.kind == 'inner' else ''}- {name}{_remarks(row, table)}{value}"


def _overview(handouts: Sequence[Handout]) -> str:
    labels = ["Character", *(_inline(fact.label) for fact in handouts[0].facts)]
    members = ([_inline(h.name), *(_inline(fact.value) for fact in h.facts)] for h in handouts)
    rows = (labels, ["---"] * len(labels), *members)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)


def _compact(handout: Handout, details: bool, most: int) -> str:
    sheet = handout.sheet
    lines = [f"**{_inline(handout.name)}**", _inline(sheet.subtitle), _track(sheet.track)]
    lines += map(_box, sheet.boxes)
    for table in (*sheet.left, *sheet.right):
        if table.rows:
            lines.append(f"**{_inline(table.title)}**{_aside(table)} {_run(table, details, most)}")
    return "\n".join(filter(None, lines))


def _run(table: Table, details: bool, most: int) -> str:
    """A table on one line. The values of grouped things, such as burdens, are left to its total."""
    text = ""
    for index, row in enumerate(table.rows[:most]):
        if row.kind == "group":
            text += f"{' · ' if text else ''}*{_name(row)}*"
            continue
        opens = index > 0 and table.rows[index - 1].kind == "group"
        value = f" {_inline(row.value)}" if row.value and row.kind == "plain" else ""
        text += ": " if opens else "; " if text else ""
        text += f"{_name(row)}{value}{_remarks(row, table, details=details)}"
    hidden = sum(row.kind != "group" for row in table.rows[most:])
    return f"{text}; and {hidden:,} more" if hidden else text


def _roll_call(parcel: Parcel, most: int) -> str:
    lines = [f"**{_inline(parcel.title)}**"]
    for handout in parcel.handouts[:most]:
        facts = (_inline(f"{fact.label} {fact.value}") for fact in handout.facts if fact.value)
        lines.append(f"**{_inline(handout.name)}** {' · '.join(facts)}")
    if hidden := len(parcel.handouts) - most:
        lines.append(f"and {hidden} more")
    return "\n".join(lines)
