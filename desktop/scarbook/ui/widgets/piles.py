"""Cards in columns. An empty card is small, and a full one gets the room."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from scarbook.ui.widgets.cells import spread, squeeze
from scarbook.ui.widgets.layout import GAP, Flow, Scroller
from scarbook.ui.widgets.table import Table

Pile = tuple[int, Sequence[QWidget]]  # Its share of the width, and its cards from the top.


class Piles(Flow):
    """Spare height goes only to tables with rows out of view. Piles that do not fit are joined."""

    def __init__(self, *piles: Pile) -> None:
        self._piles: Sequence[Pile] = ()
        self._heights: dict[tuple[int, int], int] = {}  # Each layout above it asks, several times.
        super().__init__(gap=GAP)
        policy = self.sizePolicy()
        policy.setVerticalPolicy(QSizePolicy.Policy.Expanding)
        self.setSizePolicy(policy)
        self.deal(*piles)

    def deal(self, *piles: Pile) -> None:
        """A card that is left out is its owner's to hide."""
        if piles != self._piles:
            self._piles = piles
            self.widgets = [card for _, cards in piles for card in cards]
            for card in self.widgets:
                if card.parentWidget() is not self:
                    hidden = card not in self._shown([card])
                    card.setParent(self)
                    card.setHidden(hidden)
            self.arrange()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(max(map(_least_width, self._shown(self.widgets)), default=0), 0)

    def heightForWidth(self, width: int) -> int:
        if (room := (width, self._height())) not in self._heights:
            self._heights[room] = super().heightForWidth(width)
        return self._heights[room]

    def arrange(self) -> None:
        self._heights.clear()
        super().arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Move:
            self.arrange()
        return super().event(event)

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        piles = [(share, shown) for share, cards in self._piles if (shown := self._shown(cards))]
        needs = [max(map(_least_width, cards)) for _, cards in piles]
        room = width - GAP * (len(piles) - 1)
        if sum(needs) > room:
            piles, needs, room = [(1, self._shown(self.widgets))], [0], width
        places, x, height = [], 0, self._height()
        widths = spread(needs, [share for share, _ in piles], room)
        for (_, cards), wide in zip(piles, widths, strict=True):
            least = [_least_height(card, wide) for card in cards]
            spare = max(height - sum(least) - GAP * (len(cards) - 1), 0)
            extra = squeeze([_unseen(card) for card in cards], [0] * len(cards), spare)
            y = 0
            for card, tall, more in zip(cards, least, extra, strict=True):
                places.append((card, QRect(x, y, wide, tall + more)))
                y += tall + more + GAP
            x += wide + GAP
        return places

    def _height(self) -> int:
        """From here down to where the page ends."""
        outer = self.parentWidget()
        while outer and not isinstance(outer, Scroller):
            outer = outer.parentWidget()
        if isinstance(outer, Scroller) and (content := outer.widget()):
            return outer.floor() - self.mapTo(content, QPoint()).y()
        return 0


def _least_width(card: QWidget) -> int:
    return card.minimumSizeHint().width()


def _least_height(card: QWidget, width: int) -> int:
    return max(card.heightForWidth(width), 0) or card.sizeHint().height()


def _unseen(card: QWidget) -> int:
    return sum(table.unseen for table in card.findChildren(Table) if table.isVisibleTo(card))
