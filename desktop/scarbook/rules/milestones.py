"""The events that show in the difference between two sheets, so that no rule has to tell them."""

from collections.abc import Iterator

from scarbook.rules.character import C
from scarbook.rules.events import CoinsMoved, DayPassed, Died, Event, Promoted, TrackMoved
from scarbook.rules.games import game_of
from scarbook.rules.limits import COIN
from scarbook.rules.money import worth
from scarbook.rules.party import Party


def milestones(before: C, after: C) -> Iterator[Event]:
    game = game_of(after)
    was, now = game.summary(before), game.summary(after)
    if (was.current, was.maximum) != (now.current, now.maximum):
        yield TrackMoved(was.current, now.current, now.maximum)
    yield from _coins(worth(after) - worth(before))
    day, later = game.day(before), game.day(after)
    if day and later and day != later and before.party == after.party:
        yield DayPassed(day, later)
    yield from game.milestones(before, after)
    if after.standing == "dead" != before.standing:
        yield Died(after.id)
    if before.is_hireling and not after.is_hireling:
        yield Promoted()


def party_milestones(before: Party, after: Party) -> Iterator[Event]:
    """With these, coins that go between a purse and a store are no gain or loss."""
    return _coins(sum(map(worth, after.stores)) - sum(map(worth, before.stores)))


def _coins(gained: int) -> Iterator[Event]:
    if gained:
        coins = int(gained / COIN)
        yield CoinsMoved(coins, gained - coins * COIN)


def track_of(character: C) -> TrackMoved:
    """Where nerve or HD stand, when play is not what put them there."""
    now = game_of(character).summary(character)
    return TrackMoved(now.current, now.current, now.maximum)
