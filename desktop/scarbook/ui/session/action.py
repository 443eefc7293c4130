"""Something the player can do: an item of a menu, and perhaps a button over the sheet."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal

from msgspec import Struct
from PySide6.QtGui import QKeySequence

from scarbook.ui.session.session import Party, Session

Act = Callable[[Session[Any]], object]
When = Callable[[Session[Any]], bool]

# On a Mac Qt reads Ctrl as Cmd, and the system keeps these for itself. Meta is its Control key.
_KEPT_BY_MACOS = ("H", "M", "Tab") if sys.platform == "darwin" else ()
_OTHERWISE = {f"Ctrl+{key}": f"Meta+{key}" for key in _KEPT_BY_MACOS}


def always(session: Session[Any]) -> bool:
    return True


def has_character(session: Session[Any]) -> bool:
    """A character's sheet is showing."""
    listing = session.listing
    return listing is not None and not listing.binned and not listing.unreadable


def has_party(session: Session[Any]) -> bool:
    return isinstance(session.selection, Party)


def has_sheets(session: Session[Any]) -> bool:
    """A character's sheet or a party's page is showing."""
    return has_character(session) or has_party(session)


class Action(Struct, frozen=True):
    name: str
    act: Act
    shortcut: str = ""  # Several are joined with "; ".
    topic: str = ""  # The heading of the game's help page that F1 opens.
    place: Literal["bar", "bar-end", "menu"] = "bar"  # Over the sheet, or only in the menus.
    group: str = ""  # Actions of one group share a drop-down button, and a submenu.
    when: When = always

    def sequences(self) -> list[QKeySequence]:
        shortcuts = self.shortcut.split("; ") if self.shortcut else []
        return [QKeySequence(_OTHERWISE.get(each, each)) for each in shortcuts]

    def key_words(self) -> str:
        """Its first shortcut as this system writes it, or blank."""
        return "".join(key.toString(key.SequenceFormat.NativeText) for key in self.sequences()[:1])

    def run(self, session: Session[Any]) -> None:
        session.settle()
        session.attempt(lambda: self.act(session))


def _named(path: str) -> Any:
    module, _, name = path.partition(":")
    return getattr(import_module(f"scarbook.ui.{module}"), name)


def calls(path: str, *arguments: object) -> Act:
    """Call "module:function" under `scarbook.ui` with the session, importing it on first use."""
    return lambda session: _named(path)(session, *arguments)


class Opens:
    """Open the panel "module:Class", importing it on first use."""

    def __init__(self, path: str, *arguments: object) -> None:
        self._make = calls(path, *arguments)

    def panel(self, session: Session[Any]) -> Any:
        made: Any = self._make(session)
        made.opener = self
        return made

    def __call__(self, session: Session[Any]) -> None:
        session.settle()
        session.attempt(lambda: session.open(self.panel(session)))
