"""A clock for game nights that are a week apart."""

from datetime import datetime, timedelta


class Clock:
    def __init__(self):
        self.at = datetime(2026, 10, 1, 19, 0).astimezone()

    def now(self):
        self.at += timedelta(seconds=1)
        return self.at

    def passes(self, **how_long):
        self.at += timedelta(**how_long)
