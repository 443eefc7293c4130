"""The help pages: one for each game, and one on Scarbook itself."""

import re
from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from scarbook.assets import asset
from scarbook.rules.games import GAMES

APP_PAGE = "scarbook"
RULING = "**Ruling:** "


class Section(Struct, frozen=True):
    heading: str
    markdown: str

    @property
    def headings(self) -> tuple[str, ...]:
        return (self.heading, *re.findall(r"^### (.+)", self.markdown, flags=re.MULTILINE))

    def mentions(self, patterns: Iterable[str]) -> bool:
        return all(uses(pattern, f"{self.heading} {self.markdown}") for pattern in patterns)


class Page(Struct, frozen=True):
    id: str
    title: str
    introduction: str
    sections: tuple[Section, ...]

    def section(self, heading: str) -> Section:
        """The section with this heading, or with it as one of its own."""
        return next(section for section in self.sections if heading in section.headings)


@cache
def page(page_id: str) -> Page:
    """A game's page by the game's id, or `APP_PAGE`."""
    text = asset("help", f"{page_id}.md").read_text(encoding="utf-8")
    opening, *sections = re.split(r"^## ", text, flags=re.MULTILINE)
    title, introduction = _headed(opening.removeprefix("# "))
    return Page(page_id, title, introduction, tuple(Section(*_headed(s)) for s in sections))


def all_pages() -> tuple[Page, ...]:
    return tuple(page(page_id) for page_id in (APP_PAGE, *GAMES))


def rulings(game_id: str) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Each heading of a game's page that has rulings, with them as plain text."""
    headed = ((section.heading, _rulings(section)) for section in page(game_id).sections)
    return tuple((heading, texts) for heading, texts in headed if texts)


def search_patterns(typed: str) -> list[str]:
    """One for each typed word, to find words that start so. The pages say "armour"."""
    return [rf"\b{word}" for word in re.findall(r"\w\w+", typed.lower().replace("armor", "armour"))]


def uses(pattern: str, text: str) -> int:
    return len(re.findall(pattern, text, flags=re.IGNORECASE))


def _rulings(section: Section) -> tuple[str, ...]:
    lines = section.markdown.splitlines()
    return tuple(line.removeprefix(RULING) for line in lines if line.startswith(RULING))


def _headed(text: str) -> tuple[str, str]:
    heading, _, body = text.partition("\n")
    return heading, body.strip()
