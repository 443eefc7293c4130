"""Recap: choose a game night, untick any line, and save or copy it."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from scarbook.roster.chronicle import Chronicle
from scarbook.rules.outcome import Refusal
from scarbook.rules.story.nights import Night
from scarbook.rules.story.recap import RecapLine
from scarbook.rules.text import counted, excerpt
from scarbook.share.cards.canvas import image_of
from scarbook.share.markdown import CHAT_LENGTH
from scarbook.share.print.drawing import utf16_length
from scarbook.share.story.contents import RecapExport
from scarbook.share.story.formats import RECAP_FORMATS
from scarbook.share.story.recap_card import recap_card
from scarbook.share.story.recap_pages import recap_pages
from scarbook.share.story.text import recap_messages
from scarbook.story_exporting import recap_export
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.story_dialog import StoryDialog
from scarbook.ui.widgets.controls import Pick
from scarbook.ui.widgets.layout import settle_scroll_bars
from scarbook.ui.widgets.text import Label
from scarbook.ui.widgets.tick_table import TickTable

_Keys = tuple[str, ...]  # A row's key is those of its lines, after its section's title.


def recap(session: Session, night: Night | int | None) -> None:
    shown = session.selection.listing or session.selection.party
    if shown is None:
        raise Refusal("Choose a character or a party first.")
    chronicle = Chronicle.of(session.roster, shown.id)
    RecapDialog(
        session, chronicle, night if isinstance(night, Night) else chronicle.numbered(night)
    )


class RecapDialog(StoryDialog[RecapExport]):
    def __init__(self, session: Session, chronicle: Chronicle, night: Night) -> None:
        super().__init__(session, "Recap", "recap", RECAP_FORMATS, recap_pages)
        self._chronicle, self._shown = chronicle, night
        self._told: dict[Night, RecapExport] = {}
        self._unticked: dict[Night, set[str]] = {}
        nights = [(each, f"{each.heading} · {each.date}") for each in reversed(chronicle.nights)]
        self._night = self.form.add_bare(Pick(nights, night), "Game night")
        self.add_formats()
        self._message: Pick[int] = self.form.add("Message to copy", Pick([(0, "")]))
        self.form.reveal(self._message, False)
        self._lines: TickTable[_Keys] = TickTable(
            "Lines", [Column("Line", 1)], "Nothing to tell yet.", header=False, tall=5
        )
        self._lines.rows.on_edit = self._tick
        hint = Label("Untick a line to leave it out", "muted")
        self.open_with(Label("Recap", "title"), self.form, hint, (self._lines, 1), gap=7, share=4)
        self.refresh()

    def export(self) -> RecapExport:
        whole = self._whole()
        return replace(whole, recap=whole.recap.without(self._left_out))

    def refresh(self) -> None:
        if self.format.value != "chat" or self._night.value != self._shown:
            self._message.offer([(0, "")])
            self.form.reveal(self._message, False)
        self._shown = self._night.value
        super().refresh()

    def preview(self) -> None:
        self._show_lines()
        if self.format.value == "chat":
            self._show_messages(recap_messages(self.export()), self._message.value)
        elif self.format.value == "card":
            self.show_card(recap_card(self.export()))
        else:
            super().preview()

    def copy_it(self) -> None:
        if self.format.value == "card":
            QGuiApplication.clipboard().setImage(image_of(recap_card(self.export())))
            self.copied("a card")
        elif self.format.value == "chat":
            self._copy_message()
        else:
            super().copy_it()

    def _show_messages(self, messages: Sequence[str], at: int) -> None:
        count = len(messages)
        self._message.offer([(n, f"{n + 1:,} of {count:,}") for n in range(count)], at)
        self.form.reveal(self._message, count > 1)
        text = messages[self._message.value]
        several = f"{counted(count, 'message')}. This one has " * (count > 1)
        self.show_text(text, f"{several}{utf16_length(text):,} of {CHAT_LENGTH:,} characters")

    def _copy_message(self) -> None:
        """With more to come the dialog stays, ready to copy the next."""
        messages = recap_messages(self.export())
        at = min(self._message.value, len(messages) - 1)
        QGuiApplication.clipboard().setText(messages[at])
        if at + 1 == len(messages):
            self.copied(f"chat text, message {at + 1:,} of {at + 1:,}" if at else "chat text")
            return
        self._show_messages(messages, at + 1)
        self.tell(f"Message {at + 1:,} of {len(messages):,} copied. Paste it, then copy the next.")

    @property
    def _left_out(self) -> set[str]:
        return self._unticked.setdefault(self._night.value, set())

    def _whole(self) -> RecapExport:
        if (night := self._night.value) not in self._told:
            self._told[night] = recap_export(self._chronicle, night)
        return self._told[night]

    def _show_lines(self) -> None:
        def line(item: RecapLine) -> Row:
            words = excerpt(item.words)
            return Row(("", item.key), (Cell(words, why=words, ticked=item.key not in left_out),))

        rows, left_out = [], self._left_out
        for title, items in self._whole().recap.sections():
            keys = tuple(item.key for item in items)
            head = Cell(title, "strong", ticked=not left_out.issuperset(keys))
            rows.append(Row((title, *keys), (head,), tuple(map(line, items))))
        self._lines.show_rows(rows)
        self._lines.executeDelayedItemsLayout()
        settle_scroll_bars(self._lines)

    def _tick(self, keys: _Keys, _column: int, on: bool) -> None:
        (self._left_out.difference_update if on else self._left_out.update)(keys[1:])
        self._show_lines()
        self.refresh_preview()
