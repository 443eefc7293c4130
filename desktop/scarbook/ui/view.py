"""What a game supplies to the window."""

from collections.abc import Callable
from typing import Any, Generic

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from scarbook.rules.character import C
from scarbook.rules.dice import Rule
from scarbook.rules.outcome import Outcome
from scarbook.ui.session.action import Action
from scarbook.ui.session.session import Session


class View(QWidget, Generic[C]):
    """A part of the window that only reads. It is built once, and refreshed while in view."""

    spent = False  # Once it is out of view, build it afresh.

    def __init__(self, session: Session[C]) -> None:
        super().__init__()
        self.session = session

    def refresh(self) -> None:
        raise NotImplementedError


class Creation(QWidget, Generic[C]):
    """A game's part of the New character screen."""

    def __init__(self, session: Session[C]) -> None:
        super().__init__()
        self.session = session

    def rule(self, name: str) -> Rule[Outcome[C]]:
        """The rule that makes the character as filled in, or a refusal that says what is amiss."""
        raise NotImplementedError


# A class, or `calls("module:Class")` to import it on first use.
Maker = Callable[[Session[Any]], Any]


class Pages(Struct, frozen=True, kw_only=True):
    actions: tuple[Action, ...]
    party_actions: tuple[Action, ...]
    top: Maker  # The View above the tabs.
    tabs: tuple[tuple[str, Maker], ...]  # Views. The tabs that all games share come after them.
    creation: Maker
