"""Something the player can do: an item of a menu, and perhaps a button over the sheet."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal

from msgspec import Struct
from PySide6.QtGui import QKeySequence

from scarbook.ui.session.session import Desk, Party

Act = Callable[[Desk[Any]], object]
When = Callable[[Desk[Any]], bool]

# On a Mac Qt reads Ctrl as Cmd, and the system keeps these for itself. Meta is its Control key.
_KEPT_BY_MACOS = ("H", "M", "Tab") if sys.platform == "darwin" else ()
_OTHERWISE = {f"Ctrl+{key}": f"Meta+{key}" for key in _KEPT_BY_MACOS}


def always(desk: Desk[Any]) -> bool:
    return True


def has_character(desk: Desk[Any]) -> bool:
    """A character's sheet is showing."""
    card = desk.card
    return card is not None and not card.binned and not card.unreadable


def has_party(desk: Desk[Any]) -> bool:
    return isinstance(desk.selection, Party)


def has_sheets(desk: Desk[Any]) -> bool:
    """A character's sheet or a party's page is showing."""
    return has_character(desk) or has_party(desk)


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

    def run(self, desk: Desk[Any]) -> None:
        desk.settle()
        desk.attempt(lambda: self.act(desk))


def _named(path: str) -> Any:
    module, _, name = path.partition(":")
    return getattr(import_module(f"scarbook.ui.{module}"), name)


def calls(path: str, *arguments: object) -> Act:
    """Call "module:function" under `scarbook.ui` with the desk, importing it on first use."""
    return lambda desk: _named(path)(desk, *arguments)


class Opens:
    """Open the panel "module:Class", importing it on first use."""

    def __init__(self, path: str, *arguments: object) -> None:
        self._make = calls(path, *arguments)

    def panel(self, desk: Desk[Any]) -> Any:
        made: Any = self._make(desk)
        made.opener = self
        return made

    def __call__(self, desk: Desk[Any]) -> None:
        desk.settle()
        desk.attempt(lambda: desk.open(self.panel(desk)))
