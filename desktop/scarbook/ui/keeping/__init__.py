"""Backups, recovery and one window per roster."""
