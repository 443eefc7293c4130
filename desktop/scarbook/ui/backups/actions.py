"""The File menu's actions for backups and roster files. Each part is imported on first use."""

from scarbook.ui.session.action import Action
from scarbook.ui.session.session import Session


def _back_up_now(session: Session) -> None:
    from scarbook.ui.backups.roster_files import back_up_now

    back_up_now(session)


def show_backups(session: Session) -> None:
    from scarbook.ui.backups.restore import show_backups

    show_backups(session)


def _show_data_folder(session: Session) -> None:
    from scarbook.ui.backups.roster_files import show_data_folder

    show_data_folder(session)


def empty_bin(session: Session) -> None:
    from scarbook.ui.backups.confirmations import empty_bin

    empty_bin(session)


ACTIONS: tuple[Action, ...] = (
    Action("Back up now…", _back_up_now, "Ctrl+B"),
    Action("Restore from a backup…", show_backups),
    Action("Open another roster…", lambda session: session.other_roster_wanted.emit()),
    Action("Show the data folder", _show_data_folder),
    Action("Empty the bin…", empty_bin),
)
