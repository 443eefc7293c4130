"""Undo and redo, for the selected character or party."""

import re

from scarbook.roster.roster import Roster
from scarbook.rules.outcome import Refusal
from scarbook.ui.session.notices import Notices
from scarbook.ui.session.pending_typing import PendingTyping
from scarbook.ui.session.selection import Selection


class History:
    def __init__(
        self, roster: Roster, selection: Selection, notices: Notices, typing: PendingTyping
    ) -> None:
        self._roster, self._selection = roster, selection
        self._notices, self._typing = notices, typing
        self._undone: list[str] = []  # Whose steps were undone, the latest last.

    def _next_step(self, redo: bool) -> tuple[str, str] | None:
        """Whose step comes next, and its title. In a party it is the latest of anyone's."""
        listings = self._roster.characters()
        ids = self._selection.ids
        latest = sorted(
            (each for each in ids if each in listings and not listings[each].unreadable),
            key=lambda each: (redo and [each] == self._undone[-1:], listings[each].revision),
        )
        for character_id in reversed(latest):
            steps = self._roster.steps(character_id)
            if title := steps.redo if redo else steps.undo:
                return character_id, title
        return None

    def step_words(self, *, redo: bool = False) -> str:
        """Such as "Undo short break", or blank when there is no such step."""
        step = self._next_step(redo)
        return f"{'Redo' if redo else 'Undo'} {_in_sentence(step[1])}" if step else ""

    def undo(self, *, redo: bool = False) -> None:
        self._typing.save()
        self._notices.attempt(lambda: self._step(redo))

    def _step(self, redo: bool) -> None:
        step = self._next_step(redo)
        if step is None:
            raise Refusal(f"There is nothing to {'redo' if redo else 'undo'}.")
        self._undone = self._undone[:-1] if redo else [*self._undone[-500:], step[0]]
        title = self._roster.redo(step[0]) if redo else self._roster.undo(step[0])
        self._notices.clear()
        self._notices.told.emit(f"{'Redone' if redo else 'Undone'}: {title}")


def _in_sentence(title: str) -> str:
    """A title as it follows "Undo": "short break". One in the past tense is quoted."""
    title = re.split("[:,] ", title)[0]
    if re.search(r"ed\b|^(Gave|Got|Put|Set|Split|Took|Wore|Left|Lost|Won)\b", title):
        return f"“{title}”"
    return title[0].lower() + title[1:] if title[1:2].islower() else title
