"""A roll's ticks: one for each conditional effect that names it."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from scarbook.rules.character import C
from scarbook.rules.games import game_of
from scarbook.rules.power_text import effect_words
from scarbook.rules.ticks import Offer, offers, ticked
from scarbook.ui.widgets.controls import Tick
from scarbook.ui.widgets.layout import column, discard
from scarbook.ui.widgets.text import Prose, explain


class Ticks(QWidget):
    """It takes no room while there are none. `Panel.finish` takes them off the result."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._column = column(gap=1, on=self)
        self._shown: dict[Offer, tuple[Tick, Prose]] = {}
        self.hide()

    def on(
        self,
        character: C,
        targets: Collection[str],
        skills: Collection[str] = (),
        *,
        armed: C | None = None,
    ) -> C:
        """Offer the ticks for a roll, and give the character to roll it with.

        `armed` is the character with the roll's weapon in hand, whose ticks come with it.
        """
        offered = offers(armed or character, targets, skills)
        if offered != tuple(self._shown):
            kept = {(o.name, o.condition) for o, (tick, _) in self._shown.items() if tick.value}
            for widget in (widget for pair in self._shown.values() for widget in pair):
                discard(widget)
            self._shown = {
                offer: self._line(character, offer, (offer.name, offer.condition) in kept)
                for offer in offered
            }
            self.setVisible(bool(offered))
        return ticked(character, (offer for offer, (tick, _) in self._shown.items() if tick.value))

    def _line(self, character: C, offer: Offer, on: bool) -> tuple[Tick, Prose]:
        rules = game_of(character).powers
        words = "; ".join(effect_words(effect, rules) for effect in offer.effects)
        tick, caption = Tick(offer.name, on), Prose(words, "caption")
        tick.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        explain(tick, f"{offer.name}: {words}")
        tick.changed.connect(self.changed)
        self._column.addWidget(tick)
        self._column.addWidget(caption)
        return tick, caption
