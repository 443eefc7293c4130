"""Coins that pass between characters, in any game."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.character import C
from scarbook.rules.limits import MOST_COINS
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal
from scarbook.rules.text import counted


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
