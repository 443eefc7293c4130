"""Sharing out coins and XP, among characters and companions on paper."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import normal, written
from scarbook.rules.character import C
from scarbook.rules.derived import Term
from scarbook.rules.events import Hauled, SharedOut
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.holdings import Holdings
from scarbook.rules.lists import found, swapped
from scarbook.rules.money import worth
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.text import listed

MOST_SHARES = 100
Sharer = str | int  # A character's id, or a companion's.


class Pot(Struct, frozen=True):
    """What there is to share."""

    store_id: int | None = None  # All of its coins.
    coins: int = 0  # Found besides, in hundredths.
    xp: int = 0  # Earned besides or, below 0, forfeited.
    gives_xp: bool = True  # Otherwise the XP waits, as for treasure that is not yet home.


class Portion(Struct, frozen=True):
    who: Sharer
    name: str
    share: Fraction
    coins: int
    xp: int


class Division(Struct, frozen=True):
    portions: tuple[Portion, ...]
    coins: int
    xp: int
    notes: tuple[str, ...]


def read_share(text: str) -> Fraction:
    """Such as "2", "½", "1 1/2" or "0.5"."""
    typed = normal(text).replace(",", ".").replace("half", "1/2")
    if re.fullmatch(r"(\d+ )?\d+/[1-9]\d?|\d*\.\d\d?|\d+", typed):
        share = sum(map(Fraction, typed.split()), Fraction(0))
        if share <= MOST_SHARES:
            return share
    raise Refusal(f"A share is a number from 0 to {MOST_SHARES}, such as 1, 2 or 1/2.")


def divide(
    party: Party, people: Iterable[C], shares: Sequence[tuple[Sharer, Fraction]], pot: Pot
) -> Division:
    """Who gets what. The odd coins go to those nearest to another, and then to the poorest."""
    game, holdings = GAMES[party.game], Holdings(party, people)
    if not (whole := sum(share for _, share in shares)):
        raise Refusal("Tick who takes a share.")
    coins = pot.coins + (worth(holdings[pot.store_id]) if pot.store_id else 0)
    terms = earned(party, pot)
    if (xp := sum(term.amount for term in terms)) < 0:
        raise Refusal(f"There is only {xp - pot.xp:,} XP to take that from.")
    unit = game.currency.smallest
    due = {who: coins // unit * share / whole for who, share in shares}
    has = {who: worth(holdings[who]) if isinstance(who, str) else None for who in due}
    odd = coins // unit - sum(map(int, due.values()))
    lucky = sorted(due, key=lambda who: (-(due[who] % 1), has[who] is None, has[who]))[:odd]
    portions = tuple(
        Portion(
            who,
            (holdings[who] if isinstance(who, str) else found(party.companions, who)).name,
            share,
            (int(due[who]) + (who in lucky)) * unit,
            int(xp * share / whole),
        )
        for who, share in shares
    )
    notes = []
    if terms:
        parts = (f"{'+' if t.amount > 0 else '−'} {t.label} {abs(t.amount):,}" for t in terms)
        over = xp - sum(portion.xp for portion in portions)
        left = f", with {over:,} left over" if over else ""
        notes.append(f"{xp:,} XP = {' '.join(parts).removeprefix('+ ')}{left}.")
    return Division(portions, coins, xp, tuple(notes))


def earned(party: Party, pot: Pot) -> tuple[Term, ...]:
    experience = GAMES[party.game].market().experience
    if not (experience and pot.gives_xp):
        return ()
    owed = experience.owed(experience.found(party, pot.coins, 0))
    return tuple(term for term in (*owed, Term("other", pot.xp)) if term.amount)


def share_out(
    party: Party, people: Iterable[C], shares: Sequence[tuple[Sharer, Fraction]], pot: Pot
) -> PartyOutcome[C]:
    """Each keeps the share that they are given here, for the next time."""
    game, people = GAMES[party.game], tuple(people)
    division, words = divide(party, people, shares, pot), game.currency.words
    if not (division.coins or division.notes):
        raise Refusal("There is nothing to share yet. Add loot, or type what was found.")
    holdings = Holdings(party, people)
    if experience := game.market().experience:
        owed = experience.found(party, pot.coins, 0)
        holdings.party = experience.settled(owed) if pot.gives_xp else owed
    if pot.store_id:
        holdings.credit(pot.store_id, -worth(holdings[pot.store_id]))

    def gains(coins: int, xp: int) -> str:
        return listed([words(coins)] * bool(coins) + [f"{xp:,} XP"] * bool(xp)) or "nothing"

    lines = list(division.notes)
    for portion in division.portions:
        if isinstance(portion.who, str):
            _give(holdings, portion.who, portion)
            continue
        companions = holdings.party.companions
        kept = replace(found(companions, portion.who), share=portion.share)
        holdings.party = replace(holdings.party, companions=swapped(companions, kept))
        lines.append(f"{portion.name} writes down {gains(portion.coins, portion.xp)}.")
    on_paper = sum(each.coins for each in division.portions if isinstance(each.who, int))
    events = [Hauled(pot.coins)] * bool(pot.coins)
    shared = SharedOut(division.coins, division.xp, on_paper)
    title = f"Share-out of {gains(division.coins, division.xp)}"
    return holdings.result(title, *lines, events=[*events, shared])


def _give(holdings: Holdings[C], who: str, portion: Portion) -> None:
    person = holdings.people[who]
    lines = (f"Share {written(person.share)} → {written(portion.share)}.",)
    if person.share != portion.share:
        holdings.change(Outcome(replace(person, share=portion.share), "", lines))
    holdings.credit(who, portion.coins)
    if portion.xp and (experience := game_of(person).market().experience):
        holdings.change(experience.award(holdings.people[who], portion.xp))
