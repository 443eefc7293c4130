"""The File menu's actions for keeping the roster. Each part is imported on first use."""

from scarbook.ui.session.action import Action, calls

ACTIONS = (
    Action("Back up now…", calls("backups.roster_files:back_up_now"), "Ctrl+B"),
    Action("Restore from a backup…", calls("backups.restore:show_backups")),
    Action("Open another roster…", calls("backups.roster_files:open_another")),
    Action("Show the data folder", calls("backups.roster_files:show_data_folder")),
    Action("Empty the bin…", calls("backups.confirmations:empty_bin")),
)
