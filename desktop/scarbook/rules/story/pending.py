"""What was left to do when the last game night ended."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec import Struct

from scarbook.rules.character import C
from scarbook.rules.death import has_kit
from scarbook.rules.fight import standing, tally
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.membership import Company
from scarbook.rules.money import worth
from scarbook.rules.party import Party
from scarbook.rules.text import counted, listed


class Pending(Struct, frozen=True):
    words: str
    where: Literal["sheet", "fight", "stores"]
    who: str = ""  # Whose sheet.


def pending(home: Company[C], told_of: Collection[str] = ()) -> Iterator[Pending]:
    """`told_of` are the ids in that night's recap. An older body may have been left for good."""
    party = home.party
    if party.foes:
        left = tally(standing(party.foes))
        state = f"{left} still standing" if left else "every foe is down"
        yield Pending(f"A fight is unfinished: {state}.", "fight")
    for member in home.members:
        words = listed(list(game_of(member).pending(member)))
        if words and member.standing == "active" and not member.binned:
            yield Pending(f"{member.name} {words}.", "sheet", member.id)
        fallen = member.standing == "dead" and member.id in told_of
        if fallen and has_kit(member) and not member.binned:
            yield Pending(f"{member.name}'s kit is still on the body.", "sheet", member.id)
    loot = [store for store in party.stores if store.kind == "loot"]
    coins, things = sum(map(worth, loot)), sum(len(store.gear) for store in loot)
    xp = _unshared_xp(party) if party.has_earnings else 0
    shares = [GAMES[party.game].currency.words(coins)] * bool(coins)
    shares += [counted(things, "item")] * bool(things) + [f"{xp:,} XP"] * bool(xp)
    if shares:
        yield Pending(f"Not yet shared: {listed(shares)}.", "stores")


def _unshared_xp(party: Party) -> int:
    from scarbook.rules.treasure.shares import Pot, earned  # Most launches do without it.

    return sum(term.amount for term in earned(party, Pot()))
