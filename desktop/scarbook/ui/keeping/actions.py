"""What the rest of the window calls here. Each part is imported on first use."""

from typing import Any

from scarbook.roster.values import Entry
from scarbook.ui.action import Action, calls
from scarbook.ui.desk import Desk

empty_bin = calls("keeping.going_back:empty_bin")
unreadable_view = calls("keeping.unreadable:UnreadablePage")

ACTIONS = (
    Action("Back up now…", calls("keeping.places:back_up_now"), "Ctrl+B"),
    Action("Restore from a backup…", calls("keeping.restore:show_backups")),
    Action("Open another roster…", calls("keeping.places:open_another")),
    Action("Show the data folder", calls("keeping.places:show_data_folder")),
    Action("Empty the bin…", empty_bin),
)


def return_to(desk: Desk[Any], entry: Entry) -> None:
    calls("keeping.going_back:return_to", entry)(desk)
