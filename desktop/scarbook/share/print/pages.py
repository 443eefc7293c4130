"""An export laid out on paper: one page for a usual character, and more at the same type size."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from msgspec import Struct

from scarbook.rules.sheet import Sheet, SheetTable
from scarbook.share.contents import Export, Passage, SheetContents
from scarbook.share.print import drawing, page_lists, page_top
from scarbook.share.print.drawing import Text
from scarbook.share.print.flow import Page, Strip, column, height_of, two_columns
from scarbook.share.print.page_lists import Spacing
from scarbook.share.print.paper import Paper
from scarbook.share.progress import pulse, stage, steps

MARGIN = 52

_TOP = 48
_BOTTOM = 46
GUTTER = 26
_LEFT_SHARE = 0.445
_SMALL_LEADING = 15
_ROOMY = Spacing()

_Tables = tuple[SheetTable, ...]
_Columns = tuple[list[Strip], list[Strip]]


class _Plan(Struct, frozen=True):
    spacing: Spacing
    notes_in_column: bool = False  # Under the shorter column, not across the page.
    levelled: bool = False  # Tables may cross from the longer column to the shorter.


# The ways to fit one page, from the most pleasant down.
_PLANS = (
    _Plan(_ROOMY),
    _Plan(Spacing(22, 13)),
    _Plan(Spacing(22, 13, 2), notes_in_column=True),
    _Plan(Spacing(22, 13, 2), levelled=True),
    _Plan(Spacing(20, 11, 2)),
    _Plan(Spacing(20, 11, 1), notes_in_column=True),
    _Plan(Spacing(20, 11, 1), notes_in_column=True, levelled=True),
    _Plan(Spacing(18.5, 8, 1)),
    _Plan(Spacing(18.5, 8, 1), notes_in_column=True),
    _Plan(Spacing(18.5, 8, 1), notes_in_column=True, levelled=True),
    _Plan(Spacing(20, 11, 1, run_in=True), notes_in_column=True, levelled=True),
    _Plan(Spacing(18.5, 8, 1, run_in=True), notes_in_column=True, levelled=True),
)


def laid_out(export: Export, paper: Paper, *, attached: bool = False) -> list[Page]:
    """The export's pages. With `attached`, they say that the file carries its characters."""
    stage("Laying out the pages")
    whom = "the whole party" if export.is_party else "the character"
    hint = f"Drop this PDF on Scarbook to open {whom}." if attached else ""
    pages = _overview(export, paper, hint) if export.is_party else []
    for contents in steps(export.sheets):
        pages += _sheet(contents, paper, hint)
    return numbered(pages)


def numbered(pages: list[Page]) -> list[Page]:
    if len(pages) > 1:
        for number, page in enumerate(pages, 1):
            folio = Text(f"Page {number} of {len(pages)}", drawing.SMALL)
            mark = folio.line(0, -folio.width, 0)
            page.place([Strip(0, [mark])], page.width - MARGIN, page.height - _BOTTOM)
    return pages


class Run:
    """The pages of one sheet or story, and how far down the last of them is filled."""

    def __init__(
        self, name: str, paper: Paper, reminders: Sequence[tuple[str, str]] = (), hint: str = ""
    ) -> None:
        self._name = name
        self._paper = paper
        self.width = paper.width - 2 * MARGIN
        footer = _footer(reminders, hint, self.width)
        top = paper.height - _BOTTOM - footer.height
        self.page = Page(paper.width, paper.height, top - 10)
        self.page.place([footer] if reminders or hint else [], MARGIN, top)
        self.pages = [self.page]
        self.y: float = _TOP

    @property
    def room(self) -> float:
        return self.page.foot - self.y

    def turn(self) -> None:
        pulse()
        self.page = Page(self._paper.width, self._paper.height, self._paper.height - _BOTTOM - 22)
        self.pages.append(self.page)
        name = Text(self._name, drawing.ASIDE, self.width)
        self.y = self.page.place([Strip(len(name) * 17 + 12, name.at(0, 12, 17))], MARGIN, _TOP)

    def across(self, strips: Iterable[Strip]) -> None:
        waiting = deque(strips)
        if waiting and waiting[0].spare:
            self.y += waiting[0].height
        self.y = self.page.place(column(waiting, self.room), MARGIN, self.y)
        while any(not strip.spare for strip in waiting):
            self.turn()
            self.y = self.page.place(column(waiting, self.room), MARGIN, self.y)

    def side_by_side(self, left: list[Strip], right: list[Strip], left_width: float) -> None:
        self.y = max(
            self.page.place(left, MARGIN, self.y),
            self.page.place(right, MARGIN + left_width + GUTTER, self.y),
        )

    def down_both(self, first: Iterable[Strip], second: Iterable[Strip], width: float) -> None:
        """Two equal columns. What this page cannot hold runs down both columns of the next ones."""
        left, right = deque(first), deque(second)
        self.side_by_side(column(left, self.room), column(right, self.room), width)
        while right and right[0].spare:
            right.popleft()
        repeated = [right[0].resumed] if left and right and right[0].resumed else []
        if any(not strip.spare for strip in left):
            right.extendleft([*repeated, Strip(_ROOMY.gap, spare=True), *reversed(left)])
        while any(not strip.spare for strip in right):
            self.turn()
            self.side_by_side(*two_columns(right, self.room), width)


def _overview(export: Export, paper: Paper, hint: str) -> list[Page]:
    run = Run(export.title, paper, (), hint)
    cards = (page_top.member_card(contents, run.width) for contents in export.sheets)
    run.across([page_top.title(export.title, export.subtitle, run.width), *cards])
    run.across(page_lists.tables(export.stores, run.width, _ROOMY))
    roomy = run.room > 5 * _ROOMY.pitch
    for passage in export.passages or [Passage("Party notes", "")] * roomy:
        run.across(page_lists.passage(passage, run.width, _ROOMY))
    if export.days:
        run.across(page_lists.journal(export.days, run.width, _ROOMY))
    elif export.passages or roomy:
        run.across(_ruling(run.room, run.width, _ROOMY))
    return run.pages


def _sheet(contents: SheetContents, paper: Paper, hint: str) -> list[Page]:
    sheet = contents.sheet
    run = Run(contents.name, paper, sheet.reminders, hint)
    top = page_top.masthead(contents, run.width), *page_top.boxes(sheet.boxes, run.width)
    run.across([*top, page_top.track(sheet.track, run.width)])
    # Text that no page could hold is not worth setting once for each plan.
    notes = [row.note for table in (*sheet.left, *sheet.right) for row in table.rows]
    texts = (*notes, *(passage.text for passage in contents.passages))
    short = len(notes) < 80 and sum(map(len, texts)) < 8000
    if not (short and any(_fits_one_page(run, contents, plan) for plan in _PLANS)):
        _run_on(run, contents)
    run.across(page_lists.journal(contents.days, run.width, _ROOMY))
    return run.pages


def _fits_one_page(run: Run, contents: SheetContents, plan: _Plan) -> bool:
    """Place the tables and notes by this plan, if it keeps them on the page."""
    spacing = plan.spacing
    left_width = (run.width - GUTTER) * _LEFT_SHARE
    right_width = run.width - GUTTER - left_width

    def columns(tables: Sequence[SheetTable], others: Sequence[SheetTable]) -> _Columns:
        return (
            list(page_lists.tables(tables, left_width, spacing))[1:],
            list(page_lists.tables(others, right_width, spacing))[1:],
        )

    left, right = columns(contents.sheet.left, contents.sheet.right)
    for moved in _crossings(contents.sheet, height_of(left) > height_of(right)) * plan.levelled:
        tried = columns(*moved)
        if max(map(height_of, tried)) >= max(height_of(left), height_of(right)):
            break
        left, right = tried
    notes: list[Strip] = []
    sides = [(left, left_width), (right, right_width)]
    shorter = min(sides, key=lambda side: height_of(side[0]))
    written, width = shorter if plan.notes_in_column else (notes, run.width)
    written += _passages(contents, width, spacing)
    needed = max(height_of(left), height_of(right)) + height_of(notes)
    if needed + (spacing.pitch * min(spacing.most_spare, 2) if notes else 0) > run.room:
        return False
    if plan.notes_in_column:
        for strips, across in sides:
            strips += _ruling(run.room - height_of(strips), across, spacing)
    else:
        notes += _ruling(run.room - needed, width, spacing)
    run.side_by_side(left, right, left_width)
    run.across(notes)
    return True


def _crossings(sheet: Sheet, rightward: bool) -> list[tuple[_Tables, _Tables]]:
    """The two columns with one of the last tables moved across, then two, and so on."""
    left, right = sheet.left, sheet.right
    if rightward:
        return [(left[:-n], right + left[-n:]) for n in range(1, len(left))]
    return [(left + right[-n:], right[:-n]) for n in range(1, len(right))]


def _run_on(run: Run, contents: SheetContents) -> None:
    width = (run.width - GUTTER) / 2
    left = page_lists.tables(contents.sheet.left, width, _ROOMY)
    right = page_lists.tables(contents.sheet.right, width, _ROOMY)
    run.down_both(left, right, width)
    run.across(_passages(contents, run.width, _ROOMY))
    run.across(_ruling(run.room, run.width, _ROOMY))


def _passages(contents: SheetContents, width: float, spacing: Spacing) -> Iterator[Strip]:
    passages = contents.passages
    if all(passage.title == "Description" for passage in passages):
        passages += (Passage("Notes", ""),)
    return chain.from_iterable(page_lists.passage(each, width, spacing) for each in passages)


def _ruling(room: float, width: float, spacing: Spacing) -> list[Strip]:
    line = page_lists.pencil_line(width, spacing, spare=False)
    return [line] * int((room - 1) // spacing.pitch)


def _footer(reminders: Iterable[tuple[str, str]], hint: str, width: float) -> Strip:
    """The rules in brief, over a last line that the hint and the page number share."""
    words, bold = "", []
    for word, rule in reminders:
        bold.append((len(words), len(word)))
        words += f"{word} {rule} "
    text = Text(words, drawing.SMALL, width, tuple(bold))
    height = 19 + len(text) * _SMALL_LEADING
    marks = [
        drawing.rule(0, 0, width),
        *text.at(0, 19, _SMALL_LEADING),
        *Text(hint, drawing.SMALL).at(0, height),
    ]
    return Strip(height, marks)
