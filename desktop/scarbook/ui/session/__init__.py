"""What every part of the window works through: the selection, commands and undo."""
