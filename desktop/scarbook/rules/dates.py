"""Dates as the player reads them, in this computer's time zone."""

from datetime import date, datetime, timedelta

# Not `%B`, which follows the system's language once Qt has started.
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def day_of(moment: datetime) -> str:
    """Such as "3 May 2027"."""
    local = moment.astimezone()
    return f"{_day_and_month(local)} {local.year}"


def dated(moment: datetime) -> str:
    """Such as "3 May 2027 at 20:15"."""
    return f"{day_of(moment)} at {moment.astimezone():%H:%M}"


def day_words(day: date, today: date) -> str:
    """Such as "Yesterday" or "3 May". A day of another year has its year."""
    if day in (today, today - timedelta(days=1)):
        return "Today" if day == today else "Yesterday"
    return _day_and_month(day) + ("" if day.year == today.year else f" {day.year}")


def _day_and_month(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]}"
