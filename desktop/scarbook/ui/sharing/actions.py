"""Sharing's place in the menus. Everything behind it loads on first use."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scarbook.ui.session.action import Action, calls, has_character, has_sheets
from scarbook.ui.session.session import Session

_SHARE = Action("Share…", calls("sharing.share_dialog:share"), "Ctrl+S", when=has_sheets)
_SHARE_PARTY = Action(
    "Share the whole party…",
    calls("sharing.share_dialog:share", True),
    when=lambda session: has_character(session) and session.party is not None,
)
_COPY_BLOCK = Action(
    "Copy a stat block for chat",
    calls("sharing.sending:copy_selection", "chat"),
    "Ctrl+Shift+C",
    when=has_sheets,
)
_COPY_PICTURE = Action(
    "Copy as a picture", calls("sharing.sending:copy_selection", "png"), when=has_sheets
)
_PRINT = Action("Print…", calls("sharing.sending:print_selection"), "Ctrl+P", when=has_sheets)

SHARE_ACTIONS = (_SHARE, _SHARE_PARTY, _COPY_BLOCK, _COPY_PICTURE, _PRINT)
ACTIONS = (
    Action("Import…", calls("sharing.batch:choose_files"), "Ctrl+O"),
    *SHARE_ACTIONS,
    Action("Blank sheet…", calls("sharing.share_dialog:share_blank")),
)


def import_files(session: Session[Any], paths: Sequence[Path]) -> None:
    Action("Import", calls("sharing.batch:Batch", paths)).run(session)
