"""Something the player can do: an item of a menu, and perhaps a button over the sheet."""

from collections.abc import Callable
from typing import Concatenate, Generic, Literal, ParamSpec

from msgspec import Struct
from PySide6.QtGui import QKeySequence
from typing_extensions import TypeVar

from scarbook.rules.character import Character
from scarbook.ui.session.keys import sequence
from scarbook.ui.session.session import Openable, Opener, Session

P = ParamSpec("P")
# Contravariant, so that an action for any character serves among a game's own.
C_contra = TypeVar("C_contra", bound=Character, default=Character, contravariant=True)
Act = Callable[[Session[C_contra]], object]
When = Callable[[Session[C_contra]], bool]


def always(session: Session) -> bool:
    return True


def has_character(session: Session) -> bool:
    """A character's sheet is showing."""
    listing = session.selection.listing
    return listing is not None and not listing.binned and not listing.unreadable


def has_party(session: Session) -> bool:
    """A party's page is showing."""
    shown = session.selection.shown
    return shown is not None and shown.kind == "party" and not (shown.binned or shown.unreadable)


def has_sheets(session: Session) -> bool:
    """A character's sheet or a party's page is showing."""
    return has_character(session) or has_party(session)


class Action(Struct, Generic[C_contra], frozen=True):
    name: str
    act: Act[C_contra]
    shortcut: str = ""  # Several are joined with "; ".
    topic: str = ""  # The heading of the game's help page that F1 opens.
    place: Literal["bar", "bar-end", "menu"] = "bar"  # Over the sheet, or only in the menus.
    group: str = ""  # Actions of one group share a drop-down button, and a submenu.
    when: When[C_contra] = always
    hides: bool = False  # Its button goes while `when` is false, and is not merely dimmed.
    interrupts: bool = True  # An open roll must be settled first.
    folds: bool = False  # Where the bar is short of room, its button is among the first to go.

    def sequences(self) -> list[QKeySequence]:
        shortcuts = self.shortcut.split("; ") if self.shortcut else []
        return [sequence(each) for each in shortcuts]

    def key_words(self) -> str:
        """Its first shortcut as this system writes it, or blank."""
        return "".join(key.toString(key.SequenceFormat.NativeText) for key in self.sequences()[:1])

    def run(self, session: Session[C_contra]) -> None:
        session.typing.save()
        if self.interrupts and session.open_roll.holds_up(lambda: self._resume(session)):
            return
        session.notices.attempt(lambda: self.act(session))

    def _resume(self, session: Session[C_contra]) -> None:
        if self.when(session):  # The rest of the roll may have ruled it out.
            self.run(session)


class Opens(Generic[C_contra]):
    """An action's `act` that opens a panel: `make(session, …)`."""

    def __init__(
        self,
        make: Callable[Concatenate[Session[C_contra], P], Openable],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self._make: Callable[[Session[C_contra]], Openable] = lambda session: make(
            session, *args, **kwargs
        )

    def __call__(self, session: Session[C_contra]) -> None:
        session.open(self._make)

    def opened(self, opener: Opener | None) -> bool:
        return opener is not None and opener.source is self._make
