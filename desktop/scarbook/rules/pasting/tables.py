"""Rows from a spreadsheet or a web page's table."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from scarbook.rules.amounts import read_whole
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.names import folded
from scarbook.rules.outcome import Refusal
from scarbook.rules.pasting.entries import Entry, Known, is_fact, noted, read_entry, with_fact

_TITLES = {
    "name": "name item items gear equipment weapon weapons armour armor spell spells thing object",
    "quantity": "qty quantity count amount number no",
    "weight": "weight wt wgt lb lbs pounds",
    "price": "price cost value worth gp",
    "note": "note notes description comment comments remarks",
    "other": "level lvl type damage range duration total ac properties category",
}
_ROLES = {word: role for role, titles in _TITLES.items() for word in titles.split()}
_BLANK = re.compile(r"[-–—•·*]*|n/a", re.I)
_UNIT = re.compile(r"\b(lbs?|pounds|kg|oz|cn|coins|[gsecp]p)\b", re.I)
_LONGEST_TITLE = 30


def _role(title: str) -> str:
    """Blank for a title that is not a usual one. "Item weight" is a weight."""
    if title == "#":
        return "quantity"
    if len(title) > _LONGEST_TITLE or any(map(str.isdigit, title)):
        return ""
    roles = {_ROLES.get(word) for word in folded(title).split()}
    if "total" in folded(title).split():
        return "other"
    order = ("weight", "price", "quantity", "note", "other", "name")
    return next((role for role in order if role in roles), "")


def is_header(cells: Sequence[str], known: Known) -> bool:
    if any(is_fact(cell) for cell in cells):
        return False
    roles = {_role(cell) for cell in cells} - {""}
    # "Armour" is both a title and a thing, so one of the titles must be only that.
    sure = any(folded(cell) in _ROLES or _UNIT.search(cell) for cell in cells if not known(cell))
    return len(roles) > 1 and sure


def rows_of(text: str, known: Known) -> Iterator[tuple[int, list[str]]]:
    """The cells of each row, with its line's number. A plain list has one cell a row."""
    lines = text.split("\n")
    headed = (
        mark
        for line in lines[:20]
        for mark in "\t|;,"
        if is_header([cell.strip(' "') for cell in line.split(mark)[:50]], known)
    )
    mark = next(headed, None) or next((mark for mark in "\t|" if mark in text), None)
    if mark is None:
        return ((number, [line]) for number, line in enumerate(lines, 1))
    reader = csv.reader(io.StringIO(text), delimiter=mark, strict=True, skipinitialspace=True)
    try:
        return iter([(reader.line_num, cells) for cells in reader])
    except csv.Error:  # Its quotation marks are only text.
        return ((number, line.split(mark)) for number, line in enumerate(lines, 1))


def read_row(line: int, cells: Sequence[str], titles: Sequence[str], known: Known) -> Entry:
    """With no titles, the first words are the name, and each number is what its unit says."""
    titles = [*titles, *[""] * len(cells)]
    filled = [
        (t, cell) for t, cell in zip(titles, cells, strict=False) if not _BLANK.fullmatch(cell)
    ]
    text = " · ".join(filter(None, cells))
    if not filled:
        return Entry(line, text, text, aside="no name")
    first = min(filled, key=lambda it: (_role(it[0]) != "name", is_fact(it[1])))
    filled.remove(first)
    entry = replace(read_entry(line, first[1], known), text=text)
    if is_fact(first[1]) and filled:
        entry = replace(entry, aside="no name")
    for title, cell in filled:
        entry = _with_cell(entry, title, cell)
    return entry


def _with_cell(entry: Entry, title: str, cell: str) -> Entry:
    role = _role(title)
    if not title:
        return with_fact(entry, cell)
    if role == "quantity":
        return _with_quantity(entry, title, cell)
    unit = unit[1] if (unit := _UNIT.search(title)) else ""
    bare = not any(map(str.isalpha, cell))
    if role == "price" and not entry.price:
        return replace(entry, price=f"{cell} {unit}".strip() if bare else cell)
    if role == "weight":
        weight = f"{cell} {unit.lower().replace('coins', 'cn') or 'lb'}" if bare else cell
        if is_fact(weight):
            return with_fact(entry, weight)
        return noted(entry, f"{title}: {cell}", f"“{cell}” is not a weight.")
    return noted(entry, cell if role == "note" else f"{title}: {cell}")


def _with_quantity(entry: Entry, title: str, cell: str) -> Entry:
    """It multiplies a quantity in the name: two of "Torches (6)" are twelve."""
    number = re.sub(r"^[x×] ?|(?:[.,]00?)? ?(?:x|×|pcs?\.?)?$", "", cell, flags=re.I)
    try:
        each = entry.quantity or 1
        count = read_whole(number, "A quantity", 0, MOST_QUANTITY // each)
    except Refusal as refusal:
        return noted(entry, f"{title}: {cell}", str(refusal))
    return replace(entry, quantity=count * each)
