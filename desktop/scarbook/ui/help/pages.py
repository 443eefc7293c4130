"""The help pages: one for each game, and one on Scarbook itself."""

import re
from functools import cache
from itertools import compress, pairwise

from msgspec import Struct

from scarbook.assets import asset
from scarbook.rules.games import GAMES
from scarbook.rules.names import Search, folded, searchable, words

APP_PAGE = "scarbook"
RULING = "**Ruling:** "


class Section(Struct, frozen=True):
    heading: str
    markdown: str

    @property
    def headings(self) -> tuple[str, ...]:
        return (self.heading, *re.findall(r"^### (.+)", self.markdown, flags=re.MULTILINE))

    def answers(self, search: Search) -> bool:
        return search.finds_in(_searchable(self))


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


def match_spans(typed: str, text: str) -> list[tuple[int, int]]:
    """The start and end of each word of the text that a typed word finds. Letters mark nothing."""
    searches = [Search(word) for word in folded(typed).split() if len(word) > 1]
    found = list(re.finditer(r"\w+(?:['’]\w+)?", text)) if searches else []
    spans = set()
    for search in searches:
        hits = [search.finds_in(_word(word[0])) for word in found]
        spans |= {word.span() for word in compress(found, hits)}
        for index, (one, other) in enumerate(pairwise(found)):  # "Longbow" finds "long bow".
            if not any(hits[index : index + 2]) and search.finds_in(_word(f"{one[0]} {other[0]}")):
                spans.add((one.start(), other.end()))
    return sorted(spans)


def uses(typed: str, text: str) -> list[int]:
    """For each typed word, how many words of the text start so."""
    return [sum(word.startswith(start) for word in _words(text)) for start in words(typed)]


@cache
def _searchable(section: Section) -> str:
    return searchable(f"{section.heading} {section.markdown}")


_word = cache(searchable)  # The help's words are few, and never change.
_words = cache(words)


def _rulings(section: Section) -> tuple[str, ...]:
    lines = section.markdown.splitlines()
    found = (line.removeprefix(RULING) for line in lines if line.startswith(RULING))
    return tuple(re.sub(r"[*`]", "", text) for text in found)


def _headed(text: str) -> tuple[str, str]:
    heading, _, body = text.partition("\n")
    return heading, body.strip()
