"""Share: choose whom, a format and what to include, beside a live preview."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget

from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted
from scarbook.share.contents import Export, blank
from scarbook.share.files import write_file
from scarbook.share.formats import FORMATS, file_stem, unused_path
from scarbook.share.markdown import CHAT_LENGTH, chat_length
from scarbook.share.print.pages import laid_out
from scarbook.share.print.paper import PAPERS
from scarbook.ui.session.session import Session
from scarbook.ui.sharing import choices, sending
from scarbook.ui.sharing.choices import OFFERS, Subject
from scarbook.ui.sharing.dialog import Dialog
from scarbook.ui.sharing.preview import PagesPreview, TextPreview
from scarbook.ui.widgets.controls import Button, Chips, Options, Tick
from scarbook.ui.widgets.file_dialog import ask_for_files
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Scroller, boxed, column, divider, row
from scarbook.ui.widgets.text import Label, Prose, announce, explain, restyle

Shared = Subject | str  # Characters, or the id of the game whose blank sheet is wanted.


def share(session: Session, whole_party: bool = False) -> None:
    subjects = choices.subjects(session)
    ShareDialog(session, "Share", subjects, subjects[-1 if whole_party else 0][0])


def share_blank(session: Session) -> None:
    games = [(game.id, game.title) for game in GAMES.values()]
    ShareDialog(session, "Blank sheet", games, session.selection.game_id)


class ShareDialog(Dialog):
    def __init__(
        self, session: Session, title: str, subjects: Options[Shared], first: Shared
    ) -> None:
        super().__init__(session.window, title)
        self._session = session
        self._blank = isinstance(first, str)
        formats = [(key, offer.title) for key, offer in OFFERS.items()]
        papers = [(key, paper.title) for key, paper in PAPERS.items()]
        self._form = form = Form()
        self._subject = form.add_under("Game" if self._blank else "Who", Chips(subjects, first))
        usual = "pdf" if self._blank else choices.last_format(session)
        self._format = form.add_under("Format", Chips(formats, usual))
        self._blurb = form.add_bare(Prose(role="muted"))
        self._paper = form.add_under("Paper", Chips(papers, choices.last_paper(session)))
        line = form.add_bare(divider())
        self._private = form.add_bare(Tick("Include private notes"))
        explain(self._private, "In a party's file, its foes and its fight go with them.")
        self._journal = form.add_bare(Tick("Include the journal"))
        self._contents = form.add_bare(Prose())
        for part in (self._format, self._blurb, line, self._contents):
            form.reveal(part, not self._blank)
        self._error = Prose(role="strong", tone="harm")
        self._pages, self._text = PagesPreview(), TextPreview()
        self._previews = QStackedWidget()
        self._previews.addWidget(self._pages)
        self._previews.addWidget(self._text)
        self._extent = Label(role="muted")
        self._print = Button("Print…", lambda: self._attempt(self._ask_to_print))
        self._copy = Button("Copy", lambda: self._attempt(self._copy_it))
        self._save = Button("Save…", lambda: self._attempt(self._ask_where))
        side = Scroller(boxed(column(Label(title, "title"), form, None)))
        close = Button("Close", self.reject)
        self.present(
            1040,
            760,
            (row((side, 3), (self._previews, 7), gap=16), 1),
            self._error,
            row(self._extent, None, close, self._print, self._copy, self._save),
        )
        form.changed.connect(self._refresh)
        self._format.changed.connect(lambda: self._keep("format", self._format.value))
        self._paper.changed.connect(lambda: self._keep("paper", self._paper.value))
        self._refresh()
        self._usual.setFocus()

    @property
    def _usual(self) -> Button:
        """What Enter does."""
        return self._copy if self._format.value == "chat" else self._save

    def _keep(self, choice: str, value: str) -> None:
        self._session.settings.setValue(f"share/{choice}", value)

    def _export(self) -> Export:
        subject = self._subject.value
        if isinstance(subject, str):
            return blank(GAMES[subject])
        private, journal = self._private.value, self._journal.value
        return subject.export(self._session.roster, private=private, journal=journal)

    def _attempt(self, act: Callable[[], object]) -> None:
        """A refusal shows here, so that the player can choose again."""
        self._error.tell("")
        try:
            act()
        except Refusal as refusal:
            self._error.tell(str(refusal))
            announce(self, str(refusal))

    def _refresh(self) -> None:
        offer = OFFERS[self._format.value]
        self._blurb.setText(offer.blurb)
        self._form.reveal(self._paper, offer.on_paper)
        for tick in (self._private, self._journal):
            self._form.reveal(tick, not self._blank and self._format.value != "chat")
        self._print.setVisible(self._format.value == "pdf")
        self._copy.setVisible(offer.copies)
        for button in (self._copy, self._save):
            restyle(button, "role", "primary" if button is self._usual else "plain")
        self._usual.setDefault(True)
        if self.focusWidget() in (self._copy, self._save):
            self._usual.setFocus()
        self._attempt(self._preview)

    def _preview(self) -> None:
        export, format_id, paper = self._export(), self._format.value, PAPERS[self._paper.value]
        self._contents.setText(choices.contents(export, format_id))
        if format_id in ("pdf", "png", "html"):
            pages = laid_out(export, paper, attached=format_id == "pdf" and not self._blank)
            self._pages.show_pages(pages)
            self._previews.setCurrentWidget(self._pages)
            extent = f"{counted(len(pages), 'page')} of {paper.title}" * OFFERS[format_id].on_paper
        else:
            text = FORMATS[format_id].render(export, paper).decode()
            self._text.show_text(text)
            self._previews.setCurrentWidget(self._text)
            room = f" of {CHAT_LENGTH:,}" if format_id == "chat" else ""
            extent = f"{chat_length(text):,}{room} characters" * OFFERS[format_id].copies
        self._extent.setText(extent)

    def _ask_where(self) -> None:
        export, chosen = self._export(), FORMATS[self._format.value]
        data = chosen.render(export, PAPERS[self._paper.value])

        def save(path: Path) -> None:
            if path.suffix.lower() != chosen.suffix:  # Such as "St. Ash".
                path = unused_path(path.parent, path.name, chosen.suffix)
            write_file(path, data)
            choices.keep_folder(self._session, "save", path.parent)
            self._finish(f"Saved “{path.name}” in {path.parent}.")

        ask_for_files(
            self,
            "Save",
            choices.last_folder(self._session, "save"),
            f"{OFFERS[self._format.value].title} (*{chosen.suffix})",
            lambda paths: self._attempt(lambda: save(paths[0])),
            save_as=file_stem(export.title) + chosen.suffix,
        )

    def _copy_it(self) -> None:
        self._finish(sending.copy(self._export(), self._format.value, PAPERS[self._paper.value]))

    def _ask_to_print(self) -> None:
        paper = PAPERS[self._paper.value]
        sending.ask_to_print(self, self._export(), paper, self._attempt, self._finish)

    def _finish(self, news: str) -> None:
        self.accept()
        self._session.notices.say(news)
