"""The colour behind a character's initial, the same in the window and in every export."""

from collections.abc import Iterable
from typing import Protocol

# White initials read on each of these, in both themes.
AVATARS = (
    *("#96301f", "#3c607e", "#84571a", "#2c6a6c", "#5f4a7d", "#356b49"),
    *("#86385c", "#5c6320", "#39458f", "#5a5550", "#a8480f", "#7d2f86"),
)


class Named(Protocol):
    """A character, or a listing of one."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


def own_colour(name: str) -> str:
    """Of someone in no party, or of a party itself. It goes by the first letter."""
    return AVATARS[(ord(name.upper()[0]) - ord("A")) % len(AVATARS)]


def party_colours(members: Iterable[Named]) -> dict[str, str]:
    """By id, for a whole party: the retired and the fallen too, but no one in the bin.

    No two of twelve are alike. Only those whose own colours clash are given others.
    """
    colours: dict[str, str] = {}
    free, clashing = list(AVATARS), []
    for member in sorted(members, key=lambda each: (each.name, each.id)):
        if (own := own_colour(member.name)) in free:
            free.remove(own)
            colours[member.id] = own
        else:
            clashing.append(member)
    for member in clashing:
        free = free or list(AVATARS)
        colours[member.id] = free.pop(0)
    return colours
