"""What a roll was for, in the player's words."""

from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.events import Purpose
from scarbook.rules.outcome import Outcome
from scarbook.rules.text import as_label


def with_purpose(outcome: Outcome[C], text: str) -> Outcome[C]:
    if not (text := as_label(text, "purpose")):
        return outcome
    events = (*outcome.events, Purpose(text))
    return replace(outcome, title=f"{outcome.title}: {text}", events=events)
