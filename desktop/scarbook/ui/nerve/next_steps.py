"""What the result card offers after a scar."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from scarbook.rules.events import Event, Scarred, known
from scarbook.rules.nerve import corrections
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.ui.session.action import has_character
from scarbook.ui.session.next_step import NextStep, StepField
from scarbook.ui.session.session import Session


def describe_scar(session: Session[NerveCharacter], events: Sequence[Event]) -> NextStep | None:
    if not any(isinstance(event, Scarred) for event in events):
        return None
    for character, own in _scarred(session, events):
        new = [event.scar for event in own if isinstance(event, Scarred)]
        for scar in character.scars:
            if scar.id in new and not scar.description:
                whose = "the" if has_character(session) else f"{character.name}'s"
                take = partial(_describe, session, character.id, scar.id)
                return StepField(f"Describe {whose} scar", take)
    return None


def _scarred(
    session: Session[NerveCharacter], events: Sequence[Event]
) -> Iterator[tuple[NerveCharacter, Iterable[Event]]]:
    """A party's result does not say whose each scar is. Each member's newest entry does."""
    if has_character(session):
        yield session.character, events
        return
    for member in session.selection.company.members:
        for entry in session.roster.journal(member.id, limit=1):
            yield member, known(entry.record.events)


def _describe(session: Session[NerveCharacter], who: str, scar: int, words: str) -> None:
    character = next(each for each in session.selection.home.members if each.id == who)
    session.commands.commit(corrections.describe_scar(character, scar, words))
