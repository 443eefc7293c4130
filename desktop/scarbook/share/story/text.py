"""A recap or a life as Markdown, and a recap as messages for a chat."""

import re
from collections.abc import Iterator

from scarbook.rules.story.recap import SECTIONS, Recap, RecapLine
from scarbook.rules.text import one_line
from scarbook.share.markdown import CHAT_LENGTH
from scarbook.share.markdown_text import inline, paragraphs
from scarbook.share.print.drawing import utf16_length
from scarbook.share.progress import pulse, stage
from scarbook.share.story.contents import NOTHING_TOLD, LifeExport, RecapExport, faces_of

_ROOM = CHAT_LENGTH - len("(9,999 of 9,999)\n")
_PIECE = _ROOM // 2  # So that a heading and a lead can always stay with it.
_BAR = 16


def recap_markdown(export: RecapExport) -> str:
    stage("Writing the text")
    recap = export.recap
    blocks = [f"# {inline(recap.title)}", inline(recap.byline), *[NOTHING_TOLD] * export.is_empty]
    blocks += (paragraphs(item.head) for item in recap.words)
    for title, rows in _lists(recap):
        blocks += [f"## {title}", "\n".join(_bullet(lead, rest) for lead, rest in rows)]
    return "\n\n".join(blocks) + "\n"


def recap_messages(export: RecapExport) -> list[str]:
    """As few as will hold it all. A section starts a new one sooner than be split."""
    stage("Writing the text")
    recap = export.recap
    top = [f"**{inline(recap.title)}**", inline(recap.byline), *[NOTHING_TOLD] * export.is_empty]
    blocks = [top, [piece for item in recap.words for piece in _pieces(item.head)]]
    for title, rows in _lists(recap):
        first, *others = (line for lead, rest in rows for line in _chat_bullet(lead, rest))
        blocks.append([f"**{title}**\n{first}", *others])
    messages = [""]
    for block in filter(None, blocks):
        whole = "\n".join(block)
        for index, part in enumerate([whole] if utf16_length(whole) <= _PIECE else block):
            joined = (messages[-1] + ("\n" if index else "\n\n") + part).lstrip("\n")
            messages[-1:] = [joined] if utf16_length(joined) <= _ROOM else [messages[-1], part]
    if len(messages) == 1:
        return messages
    return [f"({n:,} of {len(messages):,})\n{each}" for n, each in enumerate(messages, 1)]


def life_markdown(export: LifeExport) -> str:
    stage("Writing the text")
    life = export.life
    blocks = [f"# {inline(life.character.name)}", inline(export.subtitle), life.summary]
    if life.points:
        blocks += [f"## {export.chart_title}", "\n".join(_chart(export))]
        blocks.append("In the chart, █ is the lowest, ▒ where the night ended, and ░ the maximum.")
    blocks.append("## Timeline")
    for chapter in life.chapters:
        told = "\n".join(_bullet(each.head, each.text) for each in chapter.milestones)
        blocks += [f"### {inline(chapter.title)}", chapter.date, told]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _chart(export: LifeExport) -> Iterator[str]:
    yield "| Game night | Lowest | At the end | Chart |"
    yield "| --- | --- | --- | --- |"
    scale = min(_BAR / export.tallest, 1)
    for point in export.life.points:
        low, end, most = (round(n * scale) for n in (point.lowest, point.end, point.maximum))
        bar = "█" * low + "▒" * (end - low) + "░" * (most - end)
        night = point.night.number or "earlier"
        yield f"| {night} | {point.lowest:,} | {point.end:,} of {point.maximum:,} | {bar} |"


def _lists(recap: Recap) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each section's title, and its lines as a bold lead and the rest."""
    rows = (
        [(item.head, item.text) for item in recap.people],
        [(item.aside, item.words) for item in recap.happened],
        [("", item.words) for item in recap.haul],
        [(item.head, item.text + _rolled(item)) for item in recap.dice],
        [(item.head, item.text) for item in recap.standing],
    )
    return (pair for pair in zip(SECTIONS[1:], rows, strict=True) if pair[1])


def _rolled(item: RecapLine) -> str:
    return f" (rolled {', '.join(map(str, faces))})" if (faces := faces_of(item)) else ""


def _bullet(lead: str, rest: str) -> str:
    pulse()
    return "- " + ": ".join(filter(None, (lead and f"**{inline(lead)}**", paragraphs(rest, "  "))))


def _chat_bullet(lead: str, rest: str) -> Iterator[str]:
    leads = list(_pieces(one_line(lead), _PIECE // 2))
    if len(leads) > 1:  # Too long to be a lead.
        leads, rest = [], f"{lead}: {rest}".removesuffix(": ")
    first, *others = list(_pieces(rest)) or [""]
    yield "- " + ": ".join(filter(None, (*(f"**{each}**" for each in leads), first)))
    yield from others


def _pieces(text: str, most: int = _PIECE) -> Iterator[str]:
    """Its lines, escaped. One that is too long is halved after a sentence, or else a word."""
    for line in filter(str.strip, text.split("\n")):
        pulse()
        if len(line) <= most and utf16_length(escaped := inline(line)) <= most:
            yield escaped
            continue
        start, middle = len(line) // 4, len(line) // 2
        gaps = (re.compile(gap).search(line, start, middle + start) for gap in (r"[.!?] ", " "))
        cut = next((gap.end() for gap in gaps if gap), middle)
        yield from _pieces(f"{line[:cut]}\n{line[cut:]}", most)
