"""The levels at which a class gains something, as a player types them: "2, 3 and 5-9"."""

import re
from itertools import groupby

from scarbook.rules.amounts import read_whole
from scarbook.rules.hit_dice.classes import MOST_STEPS, TOP_LEVEL
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import as_label


def read_levels(text: str, what: str, first: int = 1) -> tuple[int, ...]:
    words = as_label(text, "list of levels").lower()
    words = re.sub(r"\b(and|at|levels?|none|never)\b|[,;/&.]", " ", words)
    words = re.sub(r"\b(all|every|each)\b", f"{first}-{TOP_LEVEL}", words)
    levels: list[int] = []
    for word in re.sub(r"\s*([-–—−]|\bto\b)\s*", "-", words).split():
        span = re.fullmatch(r"(\d+)(?:-(\d+))?", word)
        if not span:
            raise Refusal(f"{what}: “{word}” is not a level. Type levels like 2, 3, 5-9.")
        ends = (span[1], span[2] or span[1])
        low, high = sorted(read_whole(end, f"{what}: a level", first, TOP_LEVEL) for end in ends)
        levels += range(low, high + 1)
    if len(levels) > MOST_STEPS:
        raise Refusal(f"{what}: a list holds at most {MOST_STEPS} levels.")
    return tuple(sorted(levels))


def written_levels(levels: tuple[int, ...]) -> str:
    runs = groupby(enumerate(levels), lambda pair: pair[1] - pair[0])
    spans = ([level for _, level in run] for _, run in runs)
    return ", ".join(f"{s[0]}-{s[-1]}" if len(s) > 3 else ", ".join(map(str, s)) for s in spans)
