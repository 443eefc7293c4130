"""Parties, and what passes between characters, in any game."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.character import C
from scarbook.rules.limits import MOST_COINS
from scarbook.rules.names import same_name
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal
from scarbook.rules.text import as_label, as_name, counted


def join(character: C, party: str) -> Outcome[C]:
    """A blank name leaves the party."""
    party = as_label(party, "party name")
    title = f"Joined {party}" if party else f"Left {character.party}"
    return Outcome(replace(character, party=party), title)


def form(members: Sequence[C], name: str, taken: Collection[str]) -> PartyOutcome[C]:
    name = _unused(name, taken)
    if not members:
        raise Refusal("Tick at least one character.")
    return _named(members, name, f"Formed {name}")


def rename(members: Sequence[C], name: str, taken: Collection[str]) -> PartyOutcome[C]:
    """`taken` holds the names of the game's other parties."""
    name = _unused(name, taken)
    return _named(members, name, f"Renamed the party to {name}")


def disband(members: Sequence[C]) -> PartyOutcome[C]:
    return _named(members, "", f"Disbanded {members[0].party}")


def _unused(name: str, taken: Collection[str]) -> str:
    name = as_name(name, "party name")
    if other := next((other for other in taken if same_name(name, other)), None):
        raise Refusal(f"There is already a party called {other}.")
    return name


def _named(members: Sequence[C], name: str, title: str) -> PartyOutcome[C]:
    return PartyOutcome(tuple(Outcome(replace(member, party=name), title) for member in members))


def give_coins(giver: C, receiver: C, coins: int) -> PartyOutcome[C]:
    if giver.id == receiver.id:
        raise Refusal("Pick someone else to give them to.")
    if in_range(coins, "Coins", 1, MOST_COINS) > giver.coins:
        raise Refusal(f"{giver.name} has only {counted(giver.coins, 'coin')}.")
    gift = counted(coins, "coin")
    return PartyOutcome(
        (
            _paid(giver, -coins, f"Gave {gift} to {receiver.name}"),
            _paid(receiver, coins, f"Got {gift} from {giver.name}"),
        )
    )


def split_coins(members: Sequence[C], coins: int) -> PartyOutcome[C]:
    """Equal shares. The odd coins go to the poorest, so that none is lost."""
    if not members:
        raise Refusal("Tick at least one character.")
    share, odd = divmod(in_range(coins, "Coins", 1, MOST_COINS), len(members))
    poorest = {member.id for member in sorted(members, key=lambda member: member.coins)[:odd]}
    title = f"Split {counted(coins, 'coin')}"
    return PartyOutcome(
        tuple(_paid(member, share + (member.id in poorest), title) for member in members)
    )


def _paid(character: C, change: int, title: str) -> Outcome[C]:
    coins = in_range(character.coins + change, f"{character.name}'s coins", 0, MOST_COINS)
    line = f"Coins {character.coins:,} → {coins:,}"
    return Outcome(replace(character, coins=coins), title, (line,))
