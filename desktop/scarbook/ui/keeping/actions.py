"""The File menu's actions for keeping the roster. Each part is imported on first use."""

from scarbook.ui.action import Action, calls

ACTIONS = (
    Action("Back up now…", calls("keeping.places:back_up_now"), "Ctrl+B"),
    Action("Restore from a backup…", calls("keeping.restore:show_backups")),
    Action("Open another roster…", calls("keeping.places:open_another")),
    Action("Show the data folder", calls("keeping.places:show_data_folder")),
    Action("Empty the bin…", calls("keeping.going_back:empty_bin")),
)
