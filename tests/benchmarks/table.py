"""The rows of docs/speed.md, and how their pairs of figures become a table."""

from statistics import median, quantiles
from typing import NamedTuple

from scarbook.rules.games import GAMES

SMALL, LARGE = 500, 5_000  # Characters in the roster.
GROWTH = 1.25  # The target for the large roster, against the small.


class Row(NamedTuple):
    name: str
    part: str  # What must run to measure it.
    words: str
    target: float
    grows: bool = False  # It is measured on the large roster too.
    unit: str = "ms"


ROWS = (
    Row("launch", "launch", "Launch until it takes input, from source", 1.35, True),
    Row("frozen", "frozen", "Launch until it takes input, frozen", 1.35, True),
    Row("memory", "launch", "Peak memory with a sheet open", 1.4, True, "MiB"),
    Row("pdf", "pdf", "`scarbook export` of one PDF", 1.15, True),
    Row("hit", "hit", "Take a hit, 95th percentile", 2, True),
    Row("undo", "hit", "Undo, 95th percentile", 2, True),
    Row("switch", "switch", "Switch character", 3, True),
    Row("search", "search", "One keystroke of roster search", 3, True),
    Row("library", "library", "Open the library", 3),
    Row("library-first", "library", "Open the library, first time", 3),
    Row("library-search", "library", "One keystroke of its search, 95th percentile", 3),
    Row("recap", "recap", "Open a recap", 3),
    Row("recap-first", "recap", "Open a recap, first time", 3),
    Row("story", "story", "Open a story of 100 nights", 3),
    Row("story-first", "story", "Open a story, first time", 3),
    Row("take-back", "take_back", "Take back an action 400 steps old", 3),
    *(
        Row(f"fight-{game.id}", "fight", f"One attack with 200 foes, {game.title}", 3)
        for game in GAMES.values()
    ),
    Row("migration", "migration", "Migrate a release 1 roster of ten times the size", 12),
    Row("wear", "wear", "Memory after 5,000 actions and switches", 1.1, unit="MiB"),
)


def table(rows, pairs):
    """`pairs` has each turn's figure and floor, by a row's name and the roster's size."""
    yield f"| Row | Measure | Figure | Against | Ratio | Target | With {LARGE:,} |"
    yield "|---|---|---|---|---|---|---|"
    for row in rows:
        figures, floors = zip(*pairs[row.name, SMALL], strict=True)
        ratios = [figure / floor for figure, floor in pairs[row.name, SMALL]]
        cells = (
            f"`{row.name}`",
            row.words,
            f"{median(figures):,.1f} {row.unit}",
            f"{median(floors):,.1f}",
            _verdict(ratios, row.target),
            str(row.target),
            _growth(ratios, pairs[row.name, LARGE]) if row.grows else "",
        )
        yield f"| {' | '.join(cells)} |"


def _growth(ratios, large):
    turns = zip(ratios, large, strict=True)
    return _verdict([figure / floor / ratio for ratio, (figure, floor) in turns], GROWTH)


def _verdict(ratios, target):
    """The median, then the quartiles."""
    words = f"{median(ratios):.2f}"
    if len(ratios) > 1:
        low, _, high = quantiles(ratios, method="inclusive")
        words += f" ({low:.2f}–{high:.2f})"
    return words if median(ratios) <= target else f"{words}, missed"
