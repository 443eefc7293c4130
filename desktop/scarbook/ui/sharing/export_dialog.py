"""What every dialog that exports has: a preview, Save, Copy and Print, progress and errors."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from scarbook.rules.outcome import Refusal
from scarbook.share.files import write_file
from scarbook.share.formats import file_stem, unused_path
from scarbook.share.print.flow import Page
from scarbook.share.print.paper import PAPERS, Paper
from scarbook.ui.session.session import Session
from scarbook.ui.sharing import choices, sending
from scarbook.ui.sharing.preview import PagesPreview, TextPreview
from scarbook.ui.sharing.working import Task, Working
from scarbook.ui.widgets.controls import Button, Chips
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.file_dialog import ask_for_files
from scarbook.ui.widgets.layout import GAP, Part, Scroller, column, row
from scarbook.ui.widgets.text import Label, Prose, announce, restyle


class ExportDialog(Dialog):
    """A subclass builds its choices, calls `open_with`, and fills in the four hooks."""

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(session.window, title)
        self.session = session
        papers = [(key, paper.title) for key, paper in PAPERS.items()]
        self.papers = Chips(papers, choices.last_paper(session))
        self.papers.changed.connect(lambda: self.keep("paper", self.papers.value))
        self._error = Prose(role="strong", tone="harm")
        self._error.hide()
        self._pages, self._text = PagesPreview(), TextPreview()
        self._previews = QStackedWidget()
        self._previews.addWidget(self._pages)
        self._previews.addWidget(self._text)
        self._extent = Label(role="muted")
        self._working = Working(self)
        self._working.cancelled.connect(self._cancelled)
        self._working.breathing.connect(self._hold_still)
        self._working.stopped.connect(self._hold_still)
        self._sending = self._was_sending = False
        self._previewed = self._stale = False
        self._print = Button("Print…", lambda: self._send(self.print_it))
        self.copy_button = Button("Copy", self.start_copy)
        self._save = Button("Save…", self.start_save)

    def preview(self) -> None:
        """Call `show_pages` or `show_text`."""
        raise NotImplementedError

    def save_it(self) -> None:
        """Call `ask_where`."""
        raise NotImplementedError

    def copy_it(self) -> None:
        raise NotImplementedError

    def print_it(self) -> None:
        raise NotImplementedError

    @property
    def paper(self) -> Paper:
        return PAPERS[self.papers.value]

    def start_copy(self) -> None:
        self._send(self.copy_it)

    def start_save(self) -> None:
        self._attempt(self.save_it)

    def keep(self, choice: str, value: str) -> None:
        self.session.settings.setValue(f"share/{choice}", value)

    def open_with(self, *side: Part, gap: int = GAP, share: int = 3) -> None:
        """The choices go at the left, in `share` tenths of the width."""
        self._side = Scroller(held := QWidget())
        self._side.setParent(self)  # First, since each new ancestor restyles all that it holds.
        column(*side, gap=gap, on=held)
        close = Button("Close", self.reject)
        self.present(
            1040,
            760,
            (row((self._side, share), (self._previews, 10 - share), gap=16), 1),
            self._error,
            self._working,
            row(self._extent, None, close, self._print, self.copy_button, self._save),
        )

    def offer(self, *, prints: bool, copies: bool, copy_first: bool) -> None:
        """Set the buttons for a format, and preview it."""
        self._print.setVisible(prints)
        self.copy_button.setVisible(copies)
        self._usual = usual = self.copy_button if copy_first else self._save  # What Enter does.
        for button in (self.copy_button, self._save):
            restyle(button, "role", "primary" if button is usual else "plain")
        usual.setDefault(True)
        if not self._previewed or self.focusWidget() in (self.copy_button, self._save):
            usual.setFocus()
        self._previewed = True
        self.refresh_preview()

    def refresh_preview(self) -> None:
        def preview() -> None:
            self._was_sending = False
            self._extent.setText("")
            self.preview()

        self._stale = True
        self._working.run(lambda: self._attempt(preview))

    def show_pages(self, pages: Sequence[Page], extent: str = "") -> None:
        self._pages.show_pages(pages)
        self._show(self._pages, extent)

    def show_card(self, card: Page) -> None:
        self.show_pages([card], f"{card.width} × {card.height} pixels")

    def show_text(self, text: str, extent: str = "") -> None:
        self._text.show_text(text)
        self._show(self._text, extent)

    def ask_where(self, title: str, kind: str, suffix: str, render: Callable[[], bytes]) -> None:
        def save(path: Path) -> None:
            data = render()
            if path.suffix.lower() != suffix:  # Such as "St. Ash".
                path = unused_path(path.parent, path.name, suffix)
            write_file(path, data)
            choices.keep_folder(self.session, "save", path.parent)
            self.finish(f"Saved “{path.name}” in {path.parent}.")

        ask_for_files(
            self,
            "Save",
            choices.last_folder(self.session, "save"),
            f"{kind} (*{suffix})",
            lambda paths: self._send(lambda: save(paths[0])),
            save_as=file_stem(title) + suffix,
        )

    def ask_to_print(self, title: str, pages: Callable[[Paper], Sequence[Page]]) -> None:
        save_pdf = self._save.click  # Only a PDF has a Print button.
        sending.ask_to_print(self, title, pages, self.paper, self._send, self.finish, save_pdf)

    def finish(self, news: str) -> None:
        self.accept()
        self.session.notices.say(news)

    def tell(self, words: str) -> None:
        self._extent.setText(words)
        announce(self, words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._sending and event.matches(QKeySequence.StandardKey.Cancel):
            self._working.cancel()
        else:
            super().keyPressEvent(event)

    def _show(self, preview: QWidget, extent: str) -> None:
        self._stale = False
        self._previews.setCurrentWidget(preview)
        self._extent.setText(extent)

    def _attempt(self, act: Task) -> None:
        """A refusal shows here, so that the player can choose again."""
        self._error.tell("")
        try:
            act()
        except Refusal as refusal:
            self._error.tell(str(refusal))
            announce(self, str(refusal))

    def _send(self, act: Task) -> None:
        def send() -> None:
            self._sending = self._was_sending = True
            try:
                self._attempt(act)
            finally:
                self._sending = False
            if self._stale and self.isVisible():  # This took the place of a preview.
                self._was_sending = False
                with suppress(Refusal):  # The same one is on show already.
                    self.preview()

        self._working.run(send)

    def _cancelled(self) -> None:
        if self._stale:
            self.show_text("The preview was cancelled. You can still save the whole of it.")
        if self._was_sending:
            self.tell("Cancelled. Nothing was saved.")
        self._hold_still()
        self._usual.setFocus()

    def _hold_still(self) -> None:
        """A change of choice restarts a preview, but must not drop a file that is on its way."""
        for part in (self._side, self._print, self.copy_button, self._save):
            part.setEnabled(not self._sending)
