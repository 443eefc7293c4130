"""Sharing a story: each format has its own Copy and Save. A life's dialog is here too."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QButtonGroup, QWidget

from scarbook.rules.text import counted
from scarbook.share.formats import Format
from scarbook.share.print.flow import Page
from scarbook.share.print.painted import picture_of
from scarbook.share.print.paper import Paper
from scarbook.share.story.contents import LifeExport, RecapExport
from scarbook.share.story.formats import LIFE_FORMATS
from scarbook.share.story.life_pages import life_pages
from scarbook.story_exporting import life_export
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.choices import FOR_CHATS
from scarbook.ui.sharing.export_dialog import ExportDialog
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import add, column, row
from scarbook.ui.widgets.text import Prose

S = TypeVar("S", RecapExport, LifeExport)

TITLES = {"pdf": "PDF", "html": "Web page", "md": "Markdown", "chat": "Chat text", "card": "Card"}


class FormatRows(QWidget):
    """A format's name previews it. Its Copy and Save choose it and act, in one click."""

    changed = Signal()

    def __init__(
        self, ids: Sequence[str], first: str, copy: Callable[[], None], save: Callable[[], None]
    ) -> None:
        super().__init__()
        self._ids = ids
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self.changed)
        rows = column(gap=3, on=self)
        for index, format_id in enumerate(ids):
            chip = Button(TITLES[format_id], role="chip")
            chip.setCheckable(True)
            chip.setChecked(index == 0 or format_id == first)
            self._group.addButton(chip, index)
            line = row((chip, 1), gap=12)
            for words, act in (("Copy", copy), ("Save…", save)):
                link = Button(words, partial(self._act, chip, act), "link")
                link.setAccessibleName(f"{words.rstrip('…')} as {TITLES[format_id]}")
                add(line, link)
            add(rows, line)

    @property
    def value(self) -> str:
        return self._ids[self._group.checkedId()]

    def _act(self, chip: Button, act: Callable[[], None]) -> None:
        if not chip.isChecked():
            chip.click()
        act()


class StoryDialog(ExportDialog, Generic[S]):
    """A subclass gives `export`. The last format is remembered under the dialog's `key`."""

    def __init__(
        self,
        session: Session,
        title: str,
        key: str,
        formats: Mapping[str, Format[S]],
        pages: Callable[[S, Paper], list[Page]],
    ) -> None:
        super().__init__(session, title)
        self._formats: Mapping[str, Format[S]] = formats
        self._pages_of: Callable[[S, Paper], list[Page]] = pages
        usual = str(session.settings.value(f"share/{key}_format"))
        self.format = FormatRows(list(formats), usual, self.start_copy, self.start_save)
        self.format.changed.connect(lambda: self.keep(f"{key}_format", self.format.value))
        self.form = Form()
        self.form.changed.connect(self.refresh)

    def export(self) -> S:
        raise NotImplementedError

    def add_formats(self) -> None:
        self.form.add_bare(self.format, "Format")
        self.form.add_bare(self.papers, "Paper")

    def refresh(self) -> None:
        format_id = self.format.value
        self.papers.setEnabled(format_id == "pdf")
        self.offer(prints=format_id == "pdf", copies=True, copy_first=format_id in FOR_CHATS)

    def preview(self) -> None:
        if self.format.value == "md":
            self.show_text(self._text_of("md"))
            return
        pages = self._pages_of(self.export(), self.paper)
        extent = f"{counted(len(pages), 'page')} of {self.paper.title}"
        self.show_pages(pages, extent * (self.format.value == "pdf"))

    def save_it(self) -> None:
        chosen, export = self._formats[self.format.value], self.export()
        render = partial(chosen.render, export, self.paper)
        self.ask_where(export.title, TITLES[self.format.value], chosen.suffix, render)

    def copy_it(self) -> None:
        """No chat takes a pasted PDF, so its pages go as a picture."""
        clipboard, format_id = QGuiApplication.clipboard(), self.format.value
        if format_id == "pdf":
            clipboard.setImage(picture_of(self._pages_of(self.export(), self.paper)))
        elif format_id == "html":
            html, text, rich = self._text_of("html"), self._text_of("md"), QMimeData()
            rich.setHtml(html)
            rich.setText(text)
            clipboard.setMimeData(rich)
        else:
            clipboard.setText(self._text_of(format_id))
        self.copied({"pdf": "a picture", "html": "formatted text"}.get(format_id, "Markdown"))

    def copied(self, how: str) -> None:
        self.finish(f"“{self.export().title}” copied as {how}. Paste it where you want it.")

    def print_it(self) -> None:
        export = self.export()
        self.ask_to_print(export.title, partial(self._pages_of, export))

    def _text_of(self, format_id: str) -> str:
        return self._formats[format_id].render(self.export(), self.paper).decode()


class LifeDialog(StoryDialog[LifeExport]):
    def __init__(self, session: Session, character_id: str) -> None:
        self._export = life_export(session.roster, character_id)
        super().__init__(session, "Share the story", "story", LIFE_FORMATS, life_pages)
        self.add_formats()
        holds = Prose("It holds the timeline and the chart, and nothing private.", "muted")
        title = Prose("Share the story", "title")
        self.open_with(title, self.form, holds, None)
        self.refresh()

    def export(self) -> LifeExport:
        return self._export
