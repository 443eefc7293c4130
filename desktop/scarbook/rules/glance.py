"""A character at a glance: the few things that fit on a card for a chat."""

from msgspec import Struct


class Headline(Struct, frozen=True):
    """A large number under its label, with a smaller one beside it: "Fortitude", "7", "/ 5"."""

    label: str
    value: str
    beside: str = ""


class Glance(Struct, frozen=True):
    """Each list has its most telling entries first, since a card drops what does not fit."""

    subtitle: str
    headlines: tuple[Headline, ...]
    arms: tuple[tuple[str, str], ...]  # Bold words, and those that follow them.
    talents: tuple[str, ...]
    marks: tuple[str, ...] = ()  # Scars.
