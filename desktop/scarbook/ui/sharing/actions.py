"""Sharing's place in the menus. Everything behind it loads on first use."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from scarbook.ui.session.action import Action, has_character, has_sheets
from scarbook.ui.session.session import Session

if TYPE_CHECKING:
    from scarbook.rules.story.nights import Night


def _share(session: Session) -> None:
    from scarbook.ui.sharing.share_dialog import share

    share(session)


def _share_party(session: Session) -> None:
    from scarbook.ui.sharing.share_dialog import share

    share(session, True)


def _copy_block(session: Session) -> None:
    from scarbook.ui.sharing.sending import copy_selection

    copy_selection(session, "chat")


def _copy_picture(session: Session) -> None:
    from scarbook.ui.sharing.sending import copy_selection

    copy_selection(session, "card")


def _print(session: Session) -> None:
    from scarbook.ui.sharing.sending import print_selection
    from scarbook.ui.sharing.share_dialog import share

    print_selection(session, lambda: share(session, format_id="pdf"))


def _choose_files(session: Session) -> None:
    from scarbook.ui.sharing.batch import choose_files

    choose_files(session)


def _share_blank(session: Session) -> None:
    from scarbook.ui.sharing.share_dialog import share_blank

    share_blank(session)


def open_recap(session: Session, night: "Night | int | None" = None) -> None:
    """Of the selection's game night, which may be given by its number. By default, the latest."""
    from scarbook.ui.sharing.recap_dialog import recap

    Action("Recap", lambda session: recap(session, night)).run(session)


def share_story(session: Session) -> None:
    """Of the selected character."""
    from scarbook.ui.sharing.story_dialog import LifeDialog

    Action("Story", lambda session: LifeDialog(session, session.character.id)).run(session)


_SHARE = Action("Share…", _share, "Ctrl+S", when=has_sheets)
_SHARE_PARTY = Action(
    "Share the whole party…",
    _share_party,
    when=lambda session: has_sheets(session) and session.selection.party is not None,
)
_COPY_BLOCK = Action(
    "Copy a stat block for chat",
    _copy_block,
    "Ctrl+Shift+C",
    when=has_sheets,
)
_COPY_PICTURE = Action("Copy as a picture", _copy_picture, when=has_sheets)
_RECAP = Action("Recap of a game night…", open_recap, when=has_sheets)
_STORY = Action("Share the story…", share_story, when=has_character)
_PRINT = Action("Print…", _print, "Ctrl+P", when=has_sheets)

IMPORT = Action("Import…", _choose_files, "Ctrl+O")
SHARE_ACTIONS = (_SHARE, _SHARE_PARTY, _COPY_BLOCK, _COPY_PICTURE, _RECAP, _STORY, _PRINT)
ACTIONS = (
    IMPORT,
    *SHARE_ACTIONS,
    Action("Blank sheet…", _share_blank),
)


def import_files(session: Session, paths: Sequence[Path]) -> None:
    from scarbook.ui.sharing.batch import Batch

    Action("Import", lambda session: Batch(session, paths)).run(session)
