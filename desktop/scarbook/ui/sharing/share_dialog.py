"""Share: choose whom, a format and what to include, beside a live preview."""

from functools import partial

from scarbook.rules.games import GAMES
from scarbook.rules.text import counted
from scarbook.share.contents import Export, blank
from scarbook.share.formats import FORMATS, card_of
from scarbook.share.markdown import CHAT_LENGTH
from scarbook.share.print.drawing import utf16_length
from scarbook.share.print.pages import laid_out
from scarbook.ui.session.session import Session
from scarbook.ui.sharing import choices, sending
from scarbook.ui.sharing.choices import FOR_CHATS, FORMAT_OPTIONS, Subject
from scarbook.ui.sharing.export_dialog import ExportDialog
from scarbook.ui.widgets.controls import Chips, Options, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import divider
from scarbook.ui.widgets.text import Label, Prose, explain

Shared = Subject | str  # Characters, or the id of the game whose blank sheet is wanted.


def share(session: Session, whole_party: bool = False, *, format_id: str = "") -> None:
    subjects = choices.subjects(session)
    ShareDialog(session, "Share", subjects, subjects[-1 if whole_party else 0][0], format_id)


def share_blank(session: Session) -> None:
    games = [(game.id, game.title) for game in GAMES.values()]
    ShareDialog(session, "Blank sheet", games, session.selection.game_id)


class ShareDialog(ExportDialog):
    def __init__(
        self,
        session: Session,
        title: str,
        subjects: Options[Shared],
        first: Shared,
        format_id: str = "",
    ) -> None:
        super().__init__(session, title)
        self._blank = isinstance(first, str)
        formats = [(key, option.title) for key, option in FORMAT_OPTIONS.items()]
        self._form = form = Form()
        self._subject = form.add_under("Game" if self._blank else "Who", Chips(subjects, first))
        usual = "pdf" if self._blank else format_id or choices.last_format(session)
        self._format = form.add_under("Format", Chips(formats, usual))
        self._blurb = form.add_bare(Prose(role="muted"))
        form.add_under("Paper", self.papers)
        line = form.add_bare(divider())
        self._private = form.add_bare(Tick("Include private notes"))
        explain(self._private, "In a party's file, its foes and its fight go with them.")
        self._journal = form.add_bare(Tick("Include the journal"))
        self._contents = form.add_bare(Prose())
        for part in (self._format, self._blurb, line, self._contents):
            form.reveal(part, not self._blank)
        self.open_with(Label(title, "title"), form, None)
        self._format.changed.connect(lambda: self.keep("format", self._format.value))
        form.changed.connect(self._refresh)
        self._refresh()

    def _export(self) -> Export:
        subject = self._subject.value
        if isinstance(subject, str):
            return blank(GAMES[subject])
        ticks = self._format.value not in FOR_CHATS
        private, journal = ticks and self._private.value, ticks and self._journal.value
        return subject.export(self.session.roster, private=private, journal=journal)

    def _refresh(self) -> None:
        format_id = self._format.value
        option, for_chat = FORMAT_OPTIONS[format_id], format_id in FOR_CHATS
        self._blurb.setText(option.blurb)
        self._form.reveal(self.papers, option.on_paper)
        for tick in (self._private, self._journal):
            self._form.reveal(tick, not (self._blank or for_chat))
        self.offer(prints=format_id == "pdf", copies=option.copies, copy_first=for_chat)

    def preview(self) -> None:
        export, format_id, paper = self._export(), self._format.value, self.paper
        option = FORMAT_OPTIONS[format_id]
        self._contents.setText(choices.contents(export, format_id))
        if format_id == "card":
            self.show_card(card_of(export))
        elif format_id in ("pdf", "png", "html"):
            pages = laid_out(export, paper, attached=format_id == "pdf" and not self._blank)
            extent = f"{counted(len(pages), 'page')} of {paper.title}"
            self.show_pages(pages, extent * option.on_paper)
        else:
            text = FORMATS[format_id].render(export, paper).decode()
            room = f" of {CHAT_LENGTH:,}" if format_id == "chat" else ""
            self.show_text(text, f"{utf16_length(text):,}{room} characters" * option.copies)

    def save_it(self) -> None:
        subject, chosen = self._subject.value, FORMATS[self._format.value]
        self.ask_where(
            self._export().title if isinstance(subject, str) else subject.name,
            FORMAT_OPTIONS[self._format.value].title,
            chosen.suffix,
            lambda: chosen.render(self._export(), self.paper),
        )

    def copy_it(self) -> None:
        self.finish(sending.copy(self._export(), self._format.value, self.paper))

    def print_it(self) -> None:
        export = self._export()
        self.ask_to_print(export.title, partial(laid_out, export))
