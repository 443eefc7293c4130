"""Where the window's parts go, for its width.

Wide: the roster, the page, and a column of the result, the panel and the journal.
Narrow: a rail of avatars, the page with the journal as a tab, and the panel and result at the foot.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget

from scarbook.ui.shell.journal import Journal
from scarbook.ui.shell.page_stack import PageStack
from scarbook.ui.shell.sidebar import RAIL_WIDTH, Sidebar
from scarbook.ui.theme import look, px
from scarbook.ui.widgets.layout import GAP, column, row
from scarbook.ui.widgets.text import restyle

if TYPE_CHECKING:
    from scarbook.ui.panels.host import PanelHost
    from scarbook.ui.shell.result import ResultCard

WIDE = 1000  # The least width for three columns, before the zoom.
_NO_LIMIT = 16_777_215  # Qt's QWIDGETSIZE_MAX.
_Direction, _Policy = QBoxLayout.Direction, QSizePolicy.Policy


class Frame(QWidget):
    arranged = Signal()

    def __init__(self, sidebar: Sidebar, pages: PageStack, journal: Journal) -> None:
        super().__init__()
        self._sidebar, self._pages, self._journal = sidebar, pages, journal
        self._host: PanelHost | None = None
        self._card: ResultCard | None = None
        self._has_result = False
        self.narrow = False
        self.roster_is_out = False  # In full, over the page of a narrow window.
        self.margin = QFrame()
        self.margin.setObjectName("margin")
        self._margin = column((journal, 1), on=self.margin)
        self._margin.addStretch(0)  # It takes the spare room while the journal is hidden.
        self._margin.setContentsMargins(13, 12, 13, 12)
        self._rest = row((pages, 1), self.margin, gap=0)
        self._row = row(sidebar, (self._rest, 1), gap=0, on=self)
        self._shade = _Shade(self)
        self._shade.pressed.connect(lambda: self.pull_roster(False))
        sidebar.expand_wanted.connect(lambda: self.pull_roster(True))
        look().changed.connect(self.arrange)

    def add_card(self, card: "ResultCard") -> None:
        self._card = card
        self._margin.insertWidget(0, card)

    def add_host(self, host: "PanelHost") -> None:
        self._host = host
        self._margin.insertWidget(int(self._card is not None), host)

    def set_has_result(self, has_result: bool) -> None:
        if has_result != self._has_result:
            self._has_result = has_result
            self.arrange()

    def pull_roster(self, out: bool) -> None:
        """Lay the whole roster over the page, or put it back in its rail."""
        if out == self.roster_is_out or (out and not self.narrow):
            return
        self.roster_is_out = out
        self._shade.setVisible(out)
        if out:
            self._row.removeWidget(self._sidebar)
            self._shade.raise_()
            self._sidebar.raise_()
        else:
            self._row.insertWidget(0, self._sidebar)
        self._sidebar.set_compact(self.narrow and not out)
        self.arrange()
        if out:
            self._sidebar.search.setFocus(Qt.FocusReason.OtherFocusReason)

    def arrange(self) -> None:
        if (narrow := self.width() < px(WIDE)) != self.narrow:
            self._turn(narrow)
        self._row.setContentsMargins(px(RAIL_WIDTH) * self.roster_is_out, 0, 0, 0)
        if self.roster_is_out:
            self._sidebar.setFixedWidth(min(px(240), self.width() * 3 // 4))
            self._sidebar.setGeometry(0, 0, self._sidebar.width(), self.height())
            self._shade.setGeometry(self.rect())
        else:
            self._sidebar.setFixedWidth(px(RAIL_WIDTH if narrow else 216))
        host = self._host if self._host and self._host.panel else None
        self._arrange_foot(host) if narrow else self._arrange_column(host)
        self.arranged.emit()

    def _turn(self, narrow: bool) -> None:
        self.narrow = narrow
        self.pull_roster(False)
        self._sidebar.set_compact(narrow)
        self._rest.setDirection(_Direction.TopToBottom if narrow else _Direction.LeftToRight)
        self._margin.setDirection(_Direction.LeftToRight if narrow else _Direction.TopToBottom)
        restyle(self.margin, "place", "foot" if narrow else "side")
        self._pages.hold_journal(self._journal if narrow else None)
        if not narrow:
            self._margin.addWidget(self._journal, 1)

    def _arrange_column(self, host: "PanelHost | None") -> None:
        self.margin.setFixedWidth(max(px(304), 260))
        self.margin.setMaximumHeight(_NO_LIMIT)
        self.margin.show()
        # Over a panel the card keeps one height, even when blank, so that the panel stays put.
        kept = min(max(self.height() // 5, px(104)), px(180))
        spare = self.height() - kept - 2 * GAP - 24 - (host.sizeHint().height() if host else 0)
        crowded = host is not None and spare < self._journal.minimumSizeHint().height()
        self._journal.setVisible(not crowded)
        if crowded:
            kept += max(spare - px(50), 0)  # Some is left, for the panel to grow into.
        if card := self._card:
            card.setVisible(self._has_result or host is not None)
            card.dismiss.hide()
            self._margin.setStretchFactor(card, 0)
            card.setSizePolicy(_Policy.Preferred, _Policy.Maximum)
            card.setMinimumHeight(kept)
            card.setMaximumHeight(kept if host else max(kept, self.height() * 2 // 5))
        if self._host:
            self._host.setMinimumWidth(0)
            self._host.setMaximumWidth(_NO_LIMIT)
            self._host.set_at_foot(False)

    def _arrange_foot(self, host: "PanelHost | None") -> None:
        self.margin.setMinimumWidth(0)
        self.margin.setMaximumWidth(_NO_LIMIT)
        # In a very low window a panel may take all the room. Its result is beside it.
        share = 45 if host is None else 62 if self.height() >= px(420) else 100
        self.margin.setMaximumHeight(self.height() * share // 100)
        self.margin.setVisible(self._has_result or host is not None)
        width = self.width() - px(RAIL_WIDTH) - 26
        shared = width >= px(440)
        if card := self._card:
            # Beside a panel it has no say in the foot's size, so that the panel stays put.
            card.setVisible(shared if host else self._has_result)
            card.dismiss.setVisible(host is None)
            self._margin.setStretchFactor(card, 1)
            policy = _Policy.Ignored if host else _Policy.Preferred
            card.setSizePolicy(policy, policy)
            card.setMinimumHeight(0)
            card.setMaximumHeight(_NO_LIMIT)
        if host:
            host.setFixedWidth(max(width * 58 // 100, px(278)) if shared else width)
            host.set_at_foot(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class _Shade(QFrame):
    pressed = Signal()

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("shade")
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
