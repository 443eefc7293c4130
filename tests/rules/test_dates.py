from datetime import date, datetime

from scarbook.rules.dates import dated, day_of, day_words


def test_a_moment_is_written_in_local_time():
    moment = datetime(2027, 5, 3, 20, 5).astimezone()
    assert (day_of(moment), dated(moment)) == ("3 May 2027", "3 May 2027 at 20:05")


def test_a_day_is_named_from_today():
    days = (date(2027, 1, 3), date(2027, 1, 2), date(2027, 1, 1), date(2026, 12, 31))
    words = [day_words(day, today=days[0]) for day in days]
    assert words == ["Today", "Yesterday", "1 January", "31 December 2026"]
