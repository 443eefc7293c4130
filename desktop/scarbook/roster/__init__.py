"""The roster file: the one door for changes, and its backups."""
