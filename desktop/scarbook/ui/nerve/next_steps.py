"""What the result card offers after a scar."""

from collections.abc import Sequence

from scarbook.rules.events import Event, Scarred
from scarbook.rules.nerve import corrections
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.ui.session.action import has_character
from scarbook.ui.session.next_step import NextStep, StepField
from scarbook.ui.session.session import Session


def describe_scar(session: Session[NerveCharacter], events: Sequence[Event]) -> NextStep | None:
    new = [event.scar for event in events if isinstance(event, Scarred)]
    scars = session.character.scars if new and has_character(session) else ()
    scar = next((each for each in scars if each.id in new and not each.description), None)
    if scar is None:
        return None

    def take(words: str) -> None:
        session.commands.commit(corrections.describe_scar(session.character, scar.id, words))

    return StepField("Describe the scar", take)
