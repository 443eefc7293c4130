"""A game night's recap, as worded lines that any format can lay out. `telling.py` makes it."""

from collections.abc import Collection, Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import Character
from scarbook.rules.outcome import Tone
from scarbook.rules.story.nights import Night
from scarbook.rules.text import listed, sentences, shortened, uncapitalised

_MARKED = ("harms", "gains")  # These heads say nothing without their text.
_MOST_NEWS = 3
_BRIEF_WORDS = 220


class RecapLine(Struct, frozen=True):
    """One line, which the player can untick. Its texts may be a player's own, of many lines."""

    key: str
    head: str
    text: str = ""
    who: str = ""  # The id of one of the recap's `cast`, if it is about one.
    tone: Tone = "plain"
    dice: tuple[int, ...] = ()  # The faces, in `dice`.
    track: tuple[int, int] = (0, 0)  # Nerve or HD and its maximum, in `standing`.
    # In `people`, the same as a follow-on sentence. In `happened`, when. In `haul`, what was found.
    aside: str = ""

    @property
    def words(self) -> str:
        """For its tick, and for anywhere that has room for only one line."""
        return ": ".join(filter(None, (self.head, self.text)))


class Recap(Struct, frozen=True):
    whose: str  # The party's name, or a lone character's.
    game: str
    night: Night
    cast: tuple[Character, ...]  # As they are now, for their avatars.
    words: tuple[RecapLine, ...]  # The players' own, which come first. Each is only a `head`.
    people: tuple[RecapLine, ...]  # Each person's lines together, the gravest first. See `fates`.
    happened: tuple[RecapLine, ...]  # In order. `aside` is "Day 2" or "20:15", and `head` the rest.
    haul: tuple[RecapLine, ...]  # "Coins found", and "+203".
    dice: tuple[RecapLine, ...]  # "Longest odds beaten", and "Maud's Fortitude save, at 10%".
    standing: tuple[RecapLine, ...]  # A name, and "Nerve 5 of 8".

    @property
    def title(self) -> str:
        return self.night.title or self.night.name

    @property
    def byline(self) -> str:
        """Over the title: "Barrow crew · Game night 7 · 17 December 2026"."""
        name = self.night.name if self.night.title else ""
        return " · ".join(filter(None, (self.whose, name, self.night.date)))

    def sections(self) -> Iterator[tuple[str, tuple[RecapLine, ...]]]:
        """Those that have lines, with their titles."""
        parts = (self.words, self.people, self.happened, self.haul, self.dice, self.standing)
        return ((title, items) for title, items in zip(SECTIONS, parts, strict=True) if items)

    def fates(self) -> Iterator[RecapLine]:
        """`people` beside their pictures: one item each, headed by their gravest line."""
        for _, group in groupby(self.people, lambda item: item.who or item.key):
            first, *rest = group
            also = (f"Also {uncapitalised(each.aside)}" for each in rest[:1])
            told = (first.text, *also, *(each.aside for each in rest[1:]))
            yield replace(first, text=sentences(told))

    def in_brief(self) -> tuple[str, str]:
        """The start of the players' words, then the gravest news, the last fight and the loot."""
        words = " ".join(" ".join(item.head for item in self.words).split())
        grave = [item for item in self.people if item.tone != "plain"]
        news = _first([item.words if item.key.startswith(_MARKED) else item.head for item in grave])
        news += [item.head for item in self.happened if item.key.endswith("fight")][-1:]
        deeds = (item for item in self.people if not item.key.startswith("unhurt"))
        found = [item.aside for item in self.haul if item.aside]
        lesser = deeds if found else (*deeds, *self.haul, *self.dice)
        news = news or _first([item.words for item in lesser])
        if found:
            more = ["more"] * (len(found) > _MOST_NEWS)
            news.append(f"Found {listed([*found[:_MOST_NEWS], *more])}")
        return shortened(words, _BRIEF_WORDS), sentences(news)

    def without(self, keys: Collection[str]) -> "Recap":
        def kept(items: tuple[RecapLine, ...]) -> tuple[RecapLine, ...]:
            return tuple(item for item in items if item.key not in keys)

        parts = (self.words, self.people, self.happened, self.haul, self.dice, self.standing)
        return Recap(self.whose, self.game, self.night, self.cast, *map(kept, parts))


SECTIONS = (
    "In our words",  # A page shows these under its title, with no heading.
    "What it did to us",
    "As it happened",
    "The haul",
    "The dice",
    "Where we stand",
)


def _first(news: list[str]) -> list[str]:
    return news[:_MOST_NEWS] + ["The recap has more"] * (len(news) > _MOST_NEWS)
