"""A recap or a life, with the pictures that go beside its lines."""

from collections.abc import Mapping
from math import ceil

from msgspec import Struct

from scarbook.rules.avatars import own_colour
from scarbook.rules.games import game_of
from scarbook.rules.sheet import sheet_subtitle
from scarbook.rules.story.life import Life
from scarbook.rules.story.recap import Recap, RecapLine
from scarbook.rules.text import one_line
from scarbook.share.avatars import Avatar

NOTHING_TOLD = "There is nothing to tell of this game night."
MOST_FACES = 6  # Of one roll. A bigger handful is told in words alone.


class RecapExport(Struct, frozen=True):
    recap: Recap
    avatars: Mapping[str, Avatar]  # By id.

    @property
    def title(self) -> str:
        """For its file."""
        return one_line(f"{self.recap.whose}, {self.recap.night.name.lower()}")

    @property
    def is_empty(self) -> bool:
        return not any(self.recap.sections())

    def avatar(self, item: RecapLine) -> Avatar:
        """A friend who plays on paper has only the name that starts their line."""
        return self.avatars.get(item.who) or Avatar(item.head, own_colour(item.head))


class LifeExport(Struct, frozen=True):
    life: Life
    avatar: Avatar

    @property
    def title(self) -> str:
        return one_line(f"The story of {self.life.character.name}")

    @property
    def subtitle(self) -> str:
        character = self.life.character
        return one_line(sheet_subtitle(character, character.tagline, game_of(character).title))

    @property
    def chart_title(self) -> str:
        return f"{self.life.track} across the game nights"

    @property
    def tallest(self) -> int:
        return max((1, *(max(point.maximum, point.end) for point in self.life.points)))

    def label_step(self, most: int) -> int:
        """Every how many bars to number, where there is room for so many numbers."""
        return max(ceil(len(self.life.points) / most), 1)


def faces_of(item: RecapLine) -> tuple[int, ...]:
    return item.dice if len(item.dice) <= MOST_FACES else ()


def timed(items: tuple[RecapLine, ...]) -> list[tuple[str, RecapLine]]:
    """Each with when it was, unless the line before has said so."""
    before = ("", *(item.aside for item in items))
    return [
        (item.aside * (item.aside != was), item) for was, item in zip(before, items, strict=False)
    ]
