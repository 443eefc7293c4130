"""What the player is told: news, refusals, and what was just done."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from scarbook.roster.faults import StorageFault
from scarbook.rules.outcome import Refusal


class Notices(QObject):
    shown = Signal(str, str)  # Words for the banner, and their tone. Blank takes them down.
    told = Signal(str)  # What was just done, in the journal's words.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._disk_failed = False

    def say(self, words: str) -> None:
        self.shown.emit(words, "good")

    def refuse(self, refusal: Refusal | str) -> None:
        self._disk_failed = isinstance(refusal, StorageFault)
        self.shown.emit(str(refusal), "harm")

    def clear(self) -> None:
        self.shown.emit("", "plain")

    def clear_disk_warning(self) -> None:
        if self._disk_failed:
            self._disk_failed = False
            self.clear()

    def attempt(self, act: Callable[[], object]) -> bool:
        """Do something that may be refused, and tell the player if it is."""
        try:
            act()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True
