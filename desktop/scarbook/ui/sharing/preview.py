"""The live preview: pages as they will be painted, or text as it will be written."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QPlainTextEdit

from scarbook.rules.text import counted
from scarbook.share.print.flow import Page
from scarbook.share.print.painted import paint_on_white
from scarbook.ui.theme import colours, px
from scarbook.ui.widgets.layout import settle_scroll_bars

_GAP = 12
_MOST_TEXT = 100_000
_PICTURE = re.compile(r'(?<="portrait": ")([^"]{40})[^"]+')


class PagesPreview(QAbstractScrollArea):
    """Pages one under another, as wide as there is room for. Only those in view are painted."""

    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self.setFrameShape(QFrame.Shape.NoFrame)

    def show_pages(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self.setAccessibleName(f"Preview, {counted(len(pages), 'page')}")
        self._measure()
        settle_scroll_bars(self)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(px(680), px(640))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.viewport()
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), QColor(colours().edge))
            if self.hasFocus():
                painter.setPen(QPen(QColor(colours().focus), 4))
                painter.drawRect(view.rect())
            for index, page in enumerate(self.pages):
                place = self._place(index).translated(0, -self.verticalScrollBar().value())
                if place.intersects(view.rect()):
                    painter.resetTransform()
                    painter.translate(place.topLeft())
                    painter.scale(place.width() / page.width, place.width() / page.width)
                    paint_on_white(page, painter)

    def _place(self, index: int) -> QRectF:
        page = self.pages[index]
        # From the outer width, so that the scroll bar's coming and going cannot change it.
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        width = min(room - 2 * _GAP, px(page.width * 1.25))
        height = width * page.height / page.width
        left = (self.viewport().width() - width) // 2
        return QRectF(left, _GAP + index * round(height + _GAP), width, height)

    def _measure(self) -> None:
        foot = self._place(len(self.pages) - 1).bottom() + _GAP if self.pages else 0
        bar, tall = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(round(foot) - tall, 0))
        bar.setPageStep(tall)
        bar.setSingleStep(px(30))


class TextPreview(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAccessibleName("Preview")

    def show_text(self, text: str) -> None:
        brief = _PICTURE.sub(r"\1…", text)
        more = "\n… The preview stops here. The file has it all." * (len(brief) > _MOST_TEXT)
        self.setPlainText(brief[:_MOST_TEXT] + more)
