"""A roll that has shown dice and still owes more dice, or a choice."""

from collections.abc import Callable

Then = Callable[[], object]


class OpenRoll:
    def __init__(self) -> None:
        self.ask: Callable[[Then], None] | None = None  # Set by the panel's host meanwhile.
        self.ask_about_form: Callable[[Then], None] | None = None  # Likewise, for a long form.

    def holds_up(self, then: Then = lambda: None) -> bool:
        """Whether the player must settle a roll first. If so, they are asked, and `then` follows.

        Whatever would leave the roll or change its sheet asks this, and stops if it is true.
        """
        if self.ask is None:
            return False
        self.ask(then)
        return True

    def holds_panel(self, then: Then) -> bool:
        """As `holds_up`, for what would close the panel, and so lose a half-written form too."""
        if ask := self.ask or self.ask_about_form:
            ask(then)
        return ask is not None
