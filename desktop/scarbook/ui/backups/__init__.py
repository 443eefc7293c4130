"""Backing up, restoring and recovering the roster."""
