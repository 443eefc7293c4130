"""Manages the open roster and its window, from launch to quit."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSettings, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog

from scarbook.app.maintenance import Maintenance
from scarbook.app.single_instance import InstanceLock
from scarbook.roster.faults import Damaged, is_there
from scarbook.roster.roster import Roster
from scarbook.rules.outcome import Refusal
from scarbook.ui.sharing.actions import import_files
from scarbook.ui.shell.window import Window, apply_saved_theme

if TYPE_CHECKING:
    from scarbook.roster.lost_work import LostWork
    from scarbook.ui.backups.upgrading import Upgrading

_POLL_MS = 200


class Controller(QObject):
    finished = Signal(int)  # Nothing is left showing. It carries the exit status.

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self.settings = settings
        self.window: Window | None = None
        self.dialog: QDialog | None = None
        # The open roster's lock, and that of a roster which a dialog is asking about.
        self._locks: dict[Path, InstanceLock] = {}
        self._maintenance: Maintenance | None = None
        self._files: list[Path] = []  # To import, once there is a window.
        self._damage_told = False
        self._detached = 0  # How many deletions or replacements of the open file have been told.
        self._lost: list[LostWork] = []  # To ask about, once nothing else is being asked.
        self._lost_told: set[int] = set()
        self._declined = False  # The player has just chosen a new roster over the backups.
        self._last_failure = ""
        self._status = 0
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def open(self, path: Path) -> None:
        """Show a roster in place of the open one, which stays if the new one is refused."""
        lock = InstanceLock(path.resolve())
        try:
            if self.window and lock.roster == self.window.session.roster.path:
                self.window.session.notices.say("That roster is the one which is open.")
            elif lock.take(self._files):
                self.enter(lock)
            else:
                self._files.clear()
                self._status = 0
        except Refusal as refusal:
            self.refuse(refusal)
        self._finish_if_idle()

    def enter(self, lock: InstanceLock) -> None:
        """Open a roster whose lock is held, or ask what to do about it."""
        path = lock.roster
        self._locks[path] = lock
        if not is_there(path) and _has_backups(path):
            self._offer_recovery(path)
            return
        try:
            self._show(self._opened(path))
        except Damaged:
            self._offer_recovery(path)
        except Refusal as refusal:
            self.refuse(refusal)

    def queue_imports(self, files: Sequence[Path]) -> None:
        """Take files to import. They wait for a window, and for any dialog over it."""
        self._files.extend(files)
        QTimer.singleShot(0, self, self._poll)

    def choose_roster(self) -> None:
        from scarbook.ui.backups.roster_files import choose_file

        self._ask(choose_file(self.window, self.settings, "Open another roster", self.open))

    def refuse(self, refusal: Refusal) -> None:
        from scarbook.ui.backups.recovery import refusal_question
        from scarbook.ui.widgets.question import Answer

        apply_saved_theme(self.settings)
        another = Answer("Open another roster…", self.choose_roster)
        self._status = 1
        self._ask(refusal_question(self.window, refusal, another))

    def tell(self, refusal: Refusal) -> None:
        """Show a refusal that nothing else caught."""
        if self.window:
            self.window.session.notices.refuse(refusal)
        elif not self.dialog:
            self.refuse(refusal)

    def close(self) -> None:
        self._timer.stop()
        self._leave(back_up=True)
        self._release()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            QTimer.singleShot(0, self, self._window_closed)
        return False

    def _opened(self, path: Path) -> Roster:
        """The migration of an older roster shows its progress."""
        dialog: Upgrading | None = None

        def progress(doing: str, done: float) -> None:
            nonlocal dialog
            if dialog is None:
                from scarbook.ui.backups.upgrading import Upgrading

                apply_saved_theme(self.settings)
                self._ask(dialog := Upgrading(self.window))
            dialog.tell(doing, done)

        try:
            return Roster.open(path, progress)
        finally:
            if dialog:
                dialog.accept()

    def _show(self, roster: Roster) -> Window:
        try:
            window = Window(roster, self.settings)
        except BaseException:
            roster.close()
            raise
        window.session.other_roster_wanted.connect(self.choose_roster)
        window.installEventFilter(self)
        window.show()
        self._leave(back_up=True)
        self.window, self._damage_told, self._status = window, False, 0
        self._detached, self._lost, self._lost_told = 0, [], set()
        self._maintenance = Maintenance(roster.path, self)
        self._maintenance.lost_work.connect(self._found_lost_work)
        self._maintenance.suspected.connect(self._flag)
        self._maintenance.failed.connect(self._task_failed)
        return window

    def _leave(self, *, back_up: bool) -> None:
        window, self.window = self.window, None
        if window is None or self._maintenance is None:
            return
        roster = window.session.roster
        window.removeEventFilter(self)
        if window.isVisible():
            window.close_unasked()
        window.deleteLater()
        roster.close()
        if back_up:  # That takes a moment, which a new launch need not wait for.
            self._locks.pop(roster.path).release()
        self._maintenance.finish(back_up=back_up and not roster.damaged)
        self._maintenance.deleteLater()

    def _window_closed(self) -> None:
        if self.window and not self.window.isVisible():
            self._leave(back_up=True)
            self.dialog = None  # A dialog closes with its window.
            self._finish_if_idle()

    def _ask(self, dialog: QDialog) -> None:
        def closed() -> None:
            if self.dialog is dialog:
                self.dialog = None
            QTimer.singleShot(0, self, self._finish_if_idle)  # After the answer has had its effect.

        self.dialog = dialog
        dialog.finished.connect(closed)
        dialog.open()

    def _finish_if_idle(self) -> None:
        if self.dialog is None:
            self._release()
            if self.window is None:
                self.finished.emit(self._status)

    def _release(self) -> None:
        for path in list(self._locks):
            if not (self.window and path == self.window.session.roster.path):
                self._locks.pop(path).release()

    def _offer_recovery(self, path: Path) -> None:
        from scarbook.ui.backups.recovery import recovery_question

        apply_saved_theme(self.settings)
        self._status = 0 if self.window else 1
        self._ask(recovery_question(self.window, path, lambda backup: self._recover(path, backup)))

    def _recover(self, path: Path, backup: Path | None) -> None:
        from scarbook.roster.recovery import recover
        from scarbook.ui.backups.recovery import rescued_from

        if self.window and self.window.session.roster.path == path:
            self._leave(back_up=False)
        try:
            wreck = recover(path, backup)
            roster = self._opened(path)
            news = rescued_from(roster, wreck) if wreck else ""
            self._show(roster).session.notices.say(news)
            self._declined = backup is None
        except Refusal as refusal:
            self.refuse(refusal)

    def _poll(self) -> None:
        for lock in self._locks.values():
            for files in lock.notes():
                self._files.extend(files)
                self._come_forward()
        if self.window is None or QApplication.activeModalWidget():
            return
        if self.window.session.roster.damaged:
            self._tell_of_damage()
        if not self.dialog:
            self._tell_of_detached_file(self.window)
        if self._lost and not self.dialog:
            self._offer_lost_work(self.window)
        if self._files and not self.dialog:
            files, self._files = self._files, []
            import_files(self.window.session, files)

    def _come_forward(self) -> None:
        if front := self.window or self.dialog:
            front.setWindowState(front.windowState() & ~Qt.WindowState.WindowMinimized)
            front.raise_()
            front.activateWindow()

    def _tell_of_damage(self) -> None:
        if self.window and not self._damage_told and not self.dialog:
            self._damage_told = True
            self._offer_recovery(self.window.session.roster.path)

    def _tell_of_detached_file(self, window: Window) -> None:
        database = window.session.roster.database
        database.check_attached()
        if database.detached == self._detached or self._maintenance is None:
            return
        self._detached = database.detached
        if database.unsaved:
            window.session.notices.refuse(
                "The roster's file was deleted or replaced, and the open copy could not be saved. "
                f"{database.unsaved} Use Back up now in the File menu before you quit."
            )
        elif is_there(database.path):
            self._maintenance.begin()
        else:
            self._offer_recovery(database.path)

    def _found_lost_work(self, found: list["LostWork"]) -> None:
        if self.sender() is not self._maintenance:
            return
        self._lost = [lost for lost in found if lost.entries.keys() - self._lost_told]
        self._lost_told.update(*(lost.entries for lost in found))
        if self._declined:
            self._lost, self._declined = [], False

    def _offer_lost_work(self, window: Window) -> None:
        from scarbook.ui.backups.recovery import lost_work_question

        self._ask(lost_work_question(window.session, self._lost.pop(0)))

    def _flag(self, suspects: list[str]) -> None:
        for character_id in suspects:
            with suppress(Refusal):  # Failing to load is what flags the listing.
                if self.window:
                    self.window.session.roster.load(character_id)

    def _task_failed(self, refusal: Refusal) -> None:
        if self.window is None or self.sender() is not self._maintenance:
            return
        if isinstance(refusal, Damaged):
            self.window.session.roster.database.damaged = True
        elif str(refusal) != self._last_failure and is_there(self.window.session.roster.path):
            self._last_failure = str(refusal)
            self.window.session.notices.refuse(f"The daily backup could not be made. {refusal}")


def _has_backups(path: Path) -> bool:
    from scarbook.roster.backups import backups_of

    return bool(backups_of(path))
