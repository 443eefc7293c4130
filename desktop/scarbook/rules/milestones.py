"""The events that show in the difference between two sheets, so that no rule has to tell them."""

from collections.abc import Iterator

from scarbook.rules.character import C
from scarbook.rules.events import CoinsMoved, DayPassed, Died, Event, Promoted, TrackMoved
from scarbook.rules.games import game_of
from scarbook.rules.limits import COIN
from scarbook.rules.money import worth


def milestones(before: C, after: C) -> Iterator[Event]:
    game = game_of(after)
    was, now = game.summary(before), game.summary(after)
    if (was.current, was.maximum) != (now.current, now.maximum):
        yield TrackMoved(was.current, now.current, now.maximum)
    if gained := worth(after) - worth(before):
        coins = int(gained / COIN)
        yield CoinsMoved(coins, gained - coins * COIN)
    day, later = game.day(before), game.day(after)
    if day and later and day != later and before.party == after.party:
        yield DayPassed(day, later)
    yield from game.milestones(before, after)
    if after.standing == "dead" != before.standing:
        yield Died(after.id)
    if before.is_hireling and not after.is_hireling:
        yield Promoted()


def track_of(character: C) -> TrackMoved:
    """Where nerve or HD stand, when play is not what put them there."""
    now = game_of(character).summary(character)
    return TrackMoved(now.current, now.current, now.maximum)
