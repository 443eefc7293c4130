"""Text that has been typed and not yet saved."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QWidget

from scarbook.rules.outcome import Refusal
from scarbook.ui.session.notices import Notices


@runtime_checkable
class _EditsCells(Protocol):
    def commit_editor(self) -> None: ...


class PendingTyping:
    def __init__(self, window: QWidget, notices: Notices) -> None:
        self._window, self._notices = window, notices
        self.end_burst: Callable[[], None] | None = None  # Set by the field being typed in.
        self.refused = False  # Some typing could not be saved since the selection last moved.

    def save_field(self) -> None:
        """Save the sheet's field that is being typed in."""
        if self.end_burst:
            self.end_burst()

    def save(self) -> None:
        """Save whatever is half typed, in a field or in a table's cell."""
        self.save_field()
        editor = self._window.focusWidget()
        viewport = editor and editor.parentWidget()
        if viewport and isinstance(table := viewport.parentWidget(), _EditsCells):
            table.commit_editor()

    def refuse(self, refusal: Refusal | str) -> None:
        """Say why typing was not saved. The notice outlasts a click that selects someone else."""
        self.refused = True
        self._notices.refuse(refusal)
