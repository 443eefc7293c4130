"""Telling apart things of one name, wherever one of them is picked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, takewhile

from scarbook.rules.names import name_key
from scarbook.rules.text import shortened

_HINT_LENGTH = 16  # With a name before it, this fits a drop-down.


def glimpses(notes: Iterable[str], most: int) -> dict[str, str]:
    """Each note in about `most` characters. Notes that start alike show where they part."""
    lines = {note: " ".join(note.split()) for note in notes}
    shared = dict.fromkeys(lines.values(), 0)
    for one, other in pairwise(sorted(shared)):
        alike = sum(takewhile(bool, map(str.__eq__, one, other)))
        shared[one], shared[other] = max(shared[one], alike), alike

    def glimpse(line: str) -> str:
        if len(line) <= most or shared[line] < most - 1:
            return shortened(line, most)
        word = line.rfind(" ", 0, shared[line]) + 1
        return "…" + shortened(line[max(word, shared[line] - most // 2) :], most)

    return {note: glimpse(line) for note, line in lines.items()}


def hints(things: Mapping[int, Sequence[str]]) -> dict[int, str]:
    """What sets each thing apart from its namesakes, and "" for one that has none.

    A thing is its name and then its details, the most telling first. Those that no detail
    parts are numbered.
    """
    said: dict[int, list[str]] = {key: [] for key in things}
    twins = _alike({key: name_key(thing[0]) for key, thing in things.items()})
    for detail in range(1, max(map(len, things.values()), default=0)):
        still: list[list[int]] = []
        for group in twins:
            short = glimpses((things[key][detail] for key in group), _HINT_LENGTH)
            words = {key: short[things[key][detail]] for key in group}
            if len(set(words.values())) > 1:
                for key in group:
                    said[key].append(words[key])
            still += _alike(words)
        twins = still
    for group in twins:
        for number, key in enumerate(group, start=1):
            said[key].append(f"no. {number}")
    return {key: ", ".join(filter(None, words)) for key, words in said.items()}


def hinted(name: str, hint: str) -> str:
    return f"{name} ({hint})" if hint else name


def _alike(words: Mapping[int, str]) -> list[list[int]]:
    groups = defaultdict(list)
    for key, word in words.items():
        groups[word].append(key)
    return [group for group in groups.values() if len(group) > 1]
