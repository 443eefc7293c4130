"""The Help window: every page's topics at the left, and one topic to read at the right."""

from typing import cast

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QDialog, QFrame, QTextBrowser, QTextEdit, QWidget

from scarbook import NAME
from scarbook.rules.names import Search
from scarbook.ui.help import pages
from scarbook.ui.help.typeset import typeset
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.theme import colours, look, px
from scarbook.ui.widgets.controls import ENTER, TextField
from scarbook.ui.widgets.dialog import fit
from scarbook.ui.widgets.layout import boxed, column, row
from scarbook.ui.widgets.table import Table

Topic = tuple[str, str]  # A page's id and a heading, which is blank for the page's opening.
_NOTHING = "No topic has all of those words. Try fewer, or another spelling."


def show_help(parent: QWidget, page: str = pages.APP_PAGE, heading: str = "") -> None:
    """Open the window's Help at a topic. There is one, however often it is asked for."""
    window = parent.window()
    viewer = window.findChild(HelpWindow) or HelpWindow(window)
    viewer.show()
    viewer.turn_to(page, heading)
    viewer.raise_()
    viewer.activateWindow()
    viewer.search.setFocus()


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(f"{NAME} Help")
        self._asked_for = pages.APP_PAGE
        self._shown: object = None
        self._listing = False
        self.search = TextField(hint="Search the help")
        self.search.setAccessibleName("Search the help")
        self.topics = Table[Topic]("Topics", [Column("Topic", 1)], _NOTHING, header=False)
        self.text = QTextBrowser()
        self.text.setAccessibleName("Help text")
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setOpenLinks(False)
        side = column(self.search, (self.topics, 1))
        side.setContentsMargins(10, 12, 10, 10)
        self._side = boxed(side)
        row(self._side, (self.text, 1), gap=0, on=self)

        self.search.changed.connect(self._list_topics)
        self.topics.selectionModel().currentChanged.connect(self._show_topic)
        self.topics.on_open = lambda _: self.text.setFocus()
        self.text.anchorClicked.connect(self._follow)
        look().changed.connect(self._show_topic)
        self._list_topics()
        fit(self, 940, 640)

    def turn_to(self, page_id: str, heading: str) -> None:
        self._asked_for = page_id
        self.search.clear()
        self.topics.choose((page_id, heading and pages.page(page_id).section(heading).heading))
        self._show_topic()
        self.text.scrollToAnchor(heading)

    def _list_topics(self) -> None:
        typed = self.search.value
        search = Search(typed)
        rows = []
        for page in pages.all_pages():
            topics = tuple(
                Row((page.id, section.heading), (Cell(section.heading),))
                for section in page.sections
                if section.answers(search)
            )
            if topics:
                rows.append(Row((page.id, ""), (Cell(page.title, "strong"),), topics))
        # The rows come and go without each in turn being typeset.
        self._listing = True
        self.topics.show_rows(rows)
        found = [cast(Topic, topic.key) for page_row in rows for topic in page_row.children]
        if search and found:
            self.topics.expandAll()
            self.topics.choose(max(found, key=lambda topic: _fit(topic, typed, self._asked_for)))
        self._listing = False
        self._show_topic()

    def _show_topic(self) -> None:
        if self._listing:
            return
        self._side.setFixedWidth(px(220))
        topic = self.topics.key
        if self._shown != (shown := (topic, colours(), look().zoom)):
            self._shown, old = shown, self.text.document()
            self.text.setExtraSelections([])
            old.setParent(self)  # Or the browser would delete its first document itself.
            self.text.setDocument(typeset(_markdown(topic) if topic else "", self))
            old.deleteLater()
        self.text.verticalScrollBar().setValue(0)
        self._mark(self.search.value)

    def _mark(self, typed: str) -> None:
        """Highlight the words, and bring the first of them into view."""
        marks = []
        for start, end in pages.match_spans(typed, self.text.document().toRawText()):
            cursor = QTextCursor(self.text.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(QColor(colours().gold))
            mark.format.setForeground(QColor(colours().side))
            marks.append(mark)
        self.text.setExtraSelections(marks)
        if marks:
            place = self.text.cursorRect(marks[0].cursor)
            if place.bottom() > self.text.height() // 2:
                self.text.verticalScrollBar().setValue(place.top() - px(60))

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            self.turn_to(link.path(), link.fragment())
        else:
            QDesktopServices.openUrl(link)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Find):
            self.search.setFocus()
            self.search.selectAll()
        elif self.search.hasFocus() and event.key() in (*ENTER, Qt.Key.Key_Down):
            self.topics.setFocus()
        else:
            super().keyPressEvent(event)


def _fit(topic: Topic, typed: str, asked_for: str) -> tuple[bool, bool, bool, int]:
    """How well a topic answers a search: its heading, whole words, the page asked for, its text."""
    page_id, heading = topic
    text = pages.page(page_id).section(heading).markdown
    uses = pages.uses(typed, text)
    return all(pages.uses(typed, heading)), all(uses), page_id == asked_for, sum(uses)


def _markdown(topic: Topic) -> str:
    page_id, heading = topic
    page = pages.page(page_id)
    if heading:
        return f"# {heading}\n\n{page.section(heading).markdown}"
    links = "\n".join(f"- [{s.heading}](<{page_id}#{s.heading}>)" for s in page.sections)
    return f"# {page.title}\n\n{page.introduction}\n\n{links}"
