"""What the result card offers after a scar."""

from collections.abc import Sequence
from functools import partial

from scarbook.rules.events import Event, Scarred
from scarbook.rules.nerve import corrections
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.ui.session.next_step import NextStep, StepField
from scarbook.ui.session.session import Session


def describe_scar(session: Session[NerveCharacter], events: Sequence[Event]) -> NextStep | None:
    new = {(event.who, event.scar) for event in events if isinstance(event, Scarred)}
    for character in session.selection.home.members if new else ():
        for scar in character.scars:
            if (character.id, scar.id) in new and not scar.description:
                own = character.id == session.selection.current
                whose = "the" if own else f"{character.name}'s"
                take = partial(_describe, session, character.id, scar.id)
                return StepField(f"Describe {whose} scar", take)
    return None


def _describe(session: Session[NerveCharacter], who: str, scar: int, words: str) -> None:
    character = next(each for each in session.selection.home.members if each.id == who)
    session.commands.commit(corrections.describe_scar(character, scar, words))
