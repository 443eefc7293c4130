"""What a game supplies to the window."""

from collections.abc import Callable, Mapping
from typing import Generic

from msgspec import Struct
from PySide6.QtWidgets import QWidget
from typing_extensions import TypeVar

from scarbook.rules.character import Character
from scarbook.rules.dice import Rule
from scarbook.rules.library import LibraryEntry, P, Shelf, ShelfId
from scarbook.rules.outcome import Outcome
from scarbook.ui.session.action import Action
from scarbook.ui.session.documents import C_co
from scarbook.ui.session.fight import AnyFight
from scarbook.ui.session.next_step import Offer
from scarbook.ui.session.session import Openable, Session

C = TypeVar("C", bound=Character, default=Character)


class View(QWidget, Generic[C_co]):
    """A part of the window that only reads. It is built once, and refreshed while in view."""

    spent = False  # Once it is out of view, build it afresh.
    foot: QWidget | None = None  # A page's strip along its foot, which does not scroll.

    def __init__(self, session: Session[C_co]) -> None:
        super().__init__()
        self.session = session

    def refresh(self) -> None:
        raise NotImplementedError


class Creation(QWidget, Generic[C_co]):
    """A game's part of the New character screen."""

    def __init__(self, session: Session[C_co]) -> None:
        super().__init__()
        self.session = session
        self.from_paper = False

    def ask(self, *, from_paper: bool) -> None:
        """Show the form for a new character, or for one who is copied from a paper sheet."""
        raise NotImplementedError

    def rule(self, name: str) -> Rule[Outcome[C_co]]:
        """The rule that makes the character as filled in, or a refusal that says what is amiss."""
        raise NotImplementedError


# A view's class, or a function that imports the class and builds the view.
MakeView = Callable[[Session[C]], View[C]]
# Gives the panel that edits an entry. The entry's content is empty when it is new.
Editor = Callable[[Session[C], LibraryEntry, Callable[[LibraryEntry], object]], Openable]


def editor(
    shelf: Shelf[C, P], make: Callable[[Session[C], P | None, Callable[[P], object]], Openable]
) -> Editor[C]:
    """`make(session, thing or None, then)` gives a panel that needs no character."""
    return lambda session, entry, then: make(
        session,
        shelf.copy_of(entry) if entry.content else None,
        lambda thing: then(shelf.holding(entry, thing)),
    )


class Pages(Struct, Generic[C], frozen=True, kw_only=True):
    actions: tuple[Action[C], ...]
    party_actions: tuple[Action[C], ...]
    top: MakeView[C]  # Above the tabs.
    gear: MakeView[C]  # A tab of its own in a tight page, where the sheet leaves it out.
    foot: MakeView[C] | None = None  # What comes and goes, so that nothing above it moves.
    tabs: tuple[tuple[str, MakeView[C]], ...]  # The tabs that all games share come after these.
    store_actions: tuple[Action[C], ...] = ()  # The game's own buttons on the Stores tab.
    creation: Callable[[Session[C]], Creation[C]]
    editors: Mapping[ShelfId, Editor[C]] = {}  # For the library's page.
    fight: Callable[[], AnyFight] | None = None  # It gives `for_the_board(…)`.
    next_steps: tuple[Offer[C], ...] = ()  # The result card shows the first that is offered.
