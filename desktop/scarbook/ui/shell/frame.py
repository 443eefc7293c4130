"""Where the window's parts go, for its width and the player's choices.

Wide: the roster, the page, and a column of the result, the panel and the journal.
With less room the roster is a rail of avatars. With less still, or with the journal hidden, the
journal is a tab of the page, and the panel and result are at the foot.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget

from scarbook.ui.shell.journal import Journal
from scarbook.ui.shell.page_stack import PageStack
from scarbook.ui.shell.panes import Grip, Pane
from scarbook.ui.shell.sidebar import RAIL_WIDTH, Sidebar
from scarbook.ui.theme import look, px
from scarbook.ui.widgets.layout import GAP, column, row, settle
from scarbook.ui.widgets.text import restyle

if TYPE_CHECKING:
    from scarbook.ui.panels.host import PanelHost
    from scarbook.ui.shell.result import ResultCard

# Widths, before the zoom.
LEAST_PAGE = 627  # What half a laptop's screen leaves beside the rail.
ROSTER, LEAST_ROSTER = 216, 180
JOURNAL, ROOMY_JOURNAL = 304, 380
WIDE = RAIL_WIDTH + LEAST_PAGE + JOURNAL
_ROOMY_WINDOW = 1750
_LEAST_RESULT = 170  # Its height beside a short panel: a headline, a few lines and the next step.
_GRIP = 6
_NO_LIMIT = 16_777_215  # Qt's QWIDGETSIZE_MAX.
_Direction, _Policy = QBoxLayout.Direction, QSizePolicy.Policy


class Frame(QWidget):
    def __init__(self, sidebar: Sidebar, pages: PageStack, journal: Journal) -> None:
        super().__init__()
        self._sidebar, self._pages, self._journal = sidebar, pages, journal
        self._host: PanelHost | None = None
        self._card: ResultCard | None = None
        self._has_result = False
        self._lent = 0  # To the result, of the room that a tall panel leaves too little of.
        self._greeting: QWidget | None = None
        self.narrow = False  # There is no column at the right.
        self._rail = False  # The roster is a rail, or is hidden.
        self.roster_is_out = False  # In full, over the page.
        self.margin = QFrame()
        self.margin.setObjectName("margin")
        self._margin = column((journal, 1), on=self.margin)
        self._margin.addStretch(0)  # It takes the spare room while the journal is hidden.
        self._margin.setContentsMargins(13, 12, 13, 12)
        self._rest = row((column((pages, 1), pages.foot, gap=0), 1), self.margin, gap=0)
        self._row = row(sidebar, (self._rest, 1), gap=0, on=self)
        self.roster_pane = Pane("roster", pages.session.settings, self)
        self.journal_pane = Pane("journal", pages.session.settings, self)
        self._grips = Grip(self.roster_pane, self), Grip(self.journal_pane, self)
        self._grips[0].dragged.connect(self._roster_dragged)
        self._grips[1].dragged.connect(self._journal_dragged)
        self._shade = _Shade(self)
        self._shade.pressed.connect(lambda: self.pull_roster(False))
        sidebar.expand_wanted.connect(lambda: self.pull_roster(True))
        for changed in (look().changed, self.roster_pane.changed, self.journal_pane.changed):
            changed.connect(self.arrange)

    def add_card(self, card: "ResultCard") -> None:
        self._card = card
        self._margin.insertWidget(0, card)

    def add_host(self, host: "PanelHost") -> None:
        self._host = host
        self._margin.insertWidget(int(self._card is not None), host)
        host.installEventFilter(self)

    def set_greeting(self, greeting: QWidget | None) -> None:
        """It is over the journal, or at the foot, and gives way to whatever the player does."""
        if greeting is self._greeting:
            return
        if self._greeting:
            self._greeting.hide()
        elif greeting and greeting.parent() is None:
            self._margin.insertWidget((self._card is not None) + (self._host is not None), greeting)
        self._greeting = greeting
        self.arrange()

    def set_has_result(self, has_result: bool) -> None:
        if has_result != self._has_result:
            self._has_result = has_result
            self.arrange()

    def panel_moved(self) -> None:
        self._lent = 0
        self.arrange()
        if self._rolls_again() and not self.narrow:
            settle()
            if self._journal.isHidden():
                self._lent = max(self._share_column() - px(20), 0)  # The panel may yet grow.
                self.arrange()

    def pull_roster(self, out: bool) -> None:
        """Lay the whole roster over the page, or put it back."""
        if out == self.roster_is_out or (out and not self._rail):
            return
        self.roster_is_out = out
        self._shade.setVisible(out)
        if out:
            self._row.removeWidget(self._sidebar)
            self._shade.raise_()
            self._sidebar.raise_()
        else:
            self._row.insertWidget(0, self._sidebar)
            self._grips[0].raise_()
        self._sidebar.set_compact(self._rail and not out)
        self.arrange()
        if out:
            self._sidebar.search.setFocus(Qt.FocusReason.OtherFocusReason)

    def _roster_dragged(self, x: int) -> None:
        width = (x + _GRIP) * 100 // look().zoom
        most = (self.width() - px(LEAST_PAGE) - self._widths()[1]) * 100 // look().zoom
        snaps = width < (RAIL_WIDTH + LEAST_ROSTER) // 2
        self.roster_pane.resize(RAIL_WIDTH if snaps else max(min(width, most), LEAST_ROSTER))

    def _journal_dragged(self, x: int) -> None:
        width = min(self.width() - x, self.width() - px(LEAST_PAGE) - self._widths()[0])
        self.journal_pane.resize(max(width * 100 // look().zoom, JOURNAL))

    def _widths(self) -> tuple[int, int]:
        """Of the roster and the column. Both give way before the page does."""
        spare = self.width() - px(LEAST_PAGE)
        rail = 0 if self.roster_pane.hidden else px(RAIL_WIDTH)
        least = max(px(JOURNAL), 260)
        if self.journal_pane.hidden or spare < rail + least:
            least = 0
        roster = min(px(self.roster_pane.width or ROSTER), spare - least)
        if self.roster_pane.hidden or roster < px(LEAST_ROSTER) or self.width() < px(WIDE):
            roster = rail
        usual = ROOMY_JOURNAL if self.width() >= px(_ROOMY_WINDOW) else JOURNAL
        return roster, least and max(
            min(px(self.journal_pane.width or usual), spare - roster), least
        )

    def arrange(self) -> None:
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):  # Its size is not known yet.
            return
        roster, side = self._widths()
        if (rail := roster <= px(RAIL_WIDTH)) != self._rail:
            self._rail = rail
            self.pull_roster(False)
            self._sidebar.set_compact(rail)
        if (not side) != self.narrow:
            self._turn(not side)
        self._row.setContentsMargins(roster * self.roster_is_out, 0, 0, 0)
        if self.roster_is_out:
            self._sidebar.setFixedWidth(min(px(240), self.width() * 3 // 4))
            self._sidebar.setGeometry(0, 0, self._sidebar.width(), self.height())
            self._shade.setGeometry(self.rect())
        else:
            self._sidebar.setFixedWidth(roster)
        self._sidebar.setVisible(self.roster_is_out or roster > 0)
        self._grips[0].setGeometry(roster - _GRIP, 0, _GRIP, self.height())
        self._grips[0].setVisible(roster > 0 and self.width() >= px(WIDE))
        self._grips[1].setGeometry(self.width() - side, 0, _GRIP, self.height())
        self._grips[1].setVisible(side > 0)
        self._pages.set_room(self.width() - roster - side, self.height())
        if self._greeting:
            self._greeting.setVisible(not (self._open_host() or (self.narrow and self._has_result)))
            share = 30 if self.narrow or self._has_result else 55
            self._greeting.setMaximumHeight(self.height() * share // 100)
            self._margin.setStretchFactor(self._greeting, self.narrow)
        self._arrange_column(side) if side else self._arrange_foot(self.width() - roster - 26)

    def _turn(self, narrow: bool) -> None:
        self.narrow = narrow
        self._rest.setDirection(_Direction.TopToBottom if narrow else _Direction.LeftToRight)
        self._margin.setDirection(_Direction.LeftToRight if narrow else _Direction.TopToBottom)
        restyle(self.margin, "place", "foot" if narrow else "side")
        self._pages.hold_journal(self._journal if narrow else None)
        if not narrow:
            self._margin.addWidget(self._journal, 1)

    def _open_host(self) -> "PanelHost | None":
        return self._host if self._host and self._host.panel else None

    def _rolls_again(self) -> bool:
        """Whether the open panel stays for another go, and so needs room kept for its results."""
        return bool(self._host and self._host.panel and self._host.panel.stays_open)

    def _put_card(self, card: "ResultCard", *, first: bool) -> None:
        if self._host and self._margin.indexOf(card) != (place := int(not first)):
            self._margin.removeWidget(card)
            self._margin.insertWidget(place, card)

    def _arrange_column(self, width: int) -> None:
        self.margin.setFixedWidth(width)
        self.margin.setMaximumHeight(_NO_LIMIT)
        self.margin.show()
        self._journal.list.setMinimumHeight(px(30))
        if self._host:
            self._host.setMinimumSize(0, 0)
            self._host.setMaximumWidth(_NO_LIMIT)
            self._host.set_at_foot(False)
        if card := self._card:
            self._put_card(card, first=self._rolls_again() or not self._open_host())
            card.set_alone_at_foot(False)
            self._margin.setStretchFactor(card, 0)
            card.setSizePolicy(_Policy.Preferred, _Policy.Maximum)
            least, most = px(104), max(self.height() * 3 // 5, px(104))
            if self._rolls_again():
                # Over such a panel it keeps one height, even when blank, so the panel stays put.
                least = most = min(max(self.height() // 5, least), px(180)) + self._lent
            card.setMinimumHeight(least)
            card.setMaximumHeight(most)
        self._share_column()

    def _share_column(self) -> int:
        """The panel comes first, then the result. Gives what is left for the journal."""
        host = self._open_host()
        spare = self.height() - 24 - (host.sizeHint().height() + GAP if host else 0)
        if card := self._card:
            tall = min(max(card.sizeHint().height(), card.minimumHeight()), card.maximumHeight())
            shown = self._rolls_again() or (self._has_result and (not host or spare >= tall))
            card.setVisible(shown)
            spare -= (tall + GAP) * shown
        self._journal.setVisible(not host or spare >= self._journal.minimumSizeHint().height())
        return spare

    def _arrange_foot(self, width: int) -> None:
        host = self._open_host()
        self.margin.setMinimumWidth(0)
        self.margin.setMaximumWidth(_NO_LIMIT)
        # In a very low window a panel may take all the room. Its result is beside it.
        share = 45 if host is None else 62 if self.height() >= px(420) else 100
        self.margin.setMaximumHeight(self.height() * share // 100)
        self.margin.setVisible(self._has_result or bool(host or self._greeting))
        shared = width >= px(440) and (self._has_result or self._rolls_again())
        if card := self._card:
            # Beside a panel it has no say in the foot's size, so that the panel stays put.
            self._put_card(card, first=True)
            card.setVisible(shared if host else self._has_result)
            card.set_alone_at_foot(host is None)
            self._margin.setStretchFactor(card, 1)
            policy = _Policy.Ignored if host else _Policy.Preferred
            card.setSizePolicy(policy, policy)
            card.setMinimumHeight(0)
            card.setMaximumHeight(_NO_LIMIT)
        if host:
            beside = min(max(width * 58 // 100, px(278)), px(440))
            host.setFixedWidth(beside if shared else min(width, px(620)))
            grows = bool(host.panel and host.panel.grows)
            most = self.margin.maximumHeight() - 26
            host.setMinimumHeight(most if grows else min(px(_LEAST_RESULT), most) * shared)
            host.set_at_foot(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and not self.narrow:  # The panel has grown.
            self._share_column()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lent = 0
        self.arrange()


class _Shade(QFrame):
    pressed = Signal()

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("shade")
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
