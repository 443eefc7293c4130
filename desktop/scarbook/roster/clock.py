"""The roster's one reading of the clock."""

from datetime import datetime


def now() -> datetime:
    return datetime.now().astimezone()
