"""Undo, redo and going back, for the selected character or party, or the library."""

from scarbook.roster.roster import Roster
from scarbook.roster.values import Preview, Steps
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import one_line, quoted, shortened
from scarbook.ui.session.notices import Notices
from scarbook.ui.session.open_roll import OpenRoll
from scarbook.ui.session.pending_typing import PendingTyping
from scarbook.ui.session.selection import Selection


class History:
    def __init__(
        self,
        roster: Roster,
        selection: Selection,
        notices: Notices,
        typing: PendingTyping,
        open_roll: OpenRoll,
    ) -> None:
        self._roster, self._selection = roster, selection
        self._notices, self._typing = notices, typing
        self._open_roll = open_roll
        self._steps: dict[str, Steps] = {}
        selection.roster_changed.connect(lambda _: self._steps.clear())
        selection.selected.connect(self._steps.clear)

    def steps(self) -> Steps | None:
        """Those of the selection. Several views ask after each change, so they are read once."""
        scope = self._selection.current
        if scope and scope not in self._steps:
            self._steps[scope] = self._roster.steps(scope)
        return self._steps.get(scope or "")

    def step_words(self, *, redo: bool = False, most: int = 40) -> str:
        """Such as `Undo “Short break”`, or blank when there is no such step."""
        steps = self.steps()
        title = steps and (steps.redo if redo else steps.undo)
        if not isinstance(title, str):
            return ""
        short = shortened(one_line(title), most - len("Undo “”"))
        return f"{'Redo' if redo else 'Undo'} {quoted(short)}"

    def undo(self, *, redo: bool = False) -> None:
        self._typing.save()
        if not self._open_roll.holds_up():  # Then that roll is what the player wants rid of.
            self._notices.attempt(lambda: self._step(redo))

    def take_back(self, entry_id: int, preview: Preview) -> None:
        self._tell(f"Taken back: {self._roster.take_back(entry_id, preview.base)}")

    def return_to(self, entry_id: int) -> None:
        self._roster.return_to(entry_id)
        self._tell("Returned to an earlier point")

    def _tell(self, words: str) -> None:
        self._notices.clear()
        self._notices.told.emit(words)

    def _step(self, redo: bool) -> None:
        scope = self._selection.current
        if scope is None:
            raise Refusal(f"There is nothing to {'redo' if redo else 'undo'}.")
        title = self._roster.redo(scope) if redo else self._roster.undo(scope)
        self._tell(f"{'Redone' if redo else 'Undone'}: {title}")
