"""Coins that pass between characters, in any game."""

from collections.abc import Sequence

from scarbook.rules.amounts import in_range
from scarbook.rules.character import C
from scarbook.rules.games import game_of
from scarbook.rules.limits import COIN, MOST_COINS
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal
from scarbook.rules.text import counted


def give_coins(giver: C, receiver: C, amount: int) -> PartyOutcome[C]:
    if giver.id == receiver.id:
        raise Refusal("Pick someone else to give them to.")
    if amount <= 0:
        raise Refusal("Type how much to give.")
    gift = game_of(giver).currency.words(amount)
    return PartyOutcome(
        (
            paid(giver, -amount, f"Gave {gift} to {receiver.name}"),
            paid(receiver, amount, f"Got {gift} from {giver.name}"),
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
        tuple(paid(member, (share + (member.id in poorest)) * COIN, title) for member in members)
    )


def paid(character: C, gained: int, title: str) -> Outcome[C]:
    """With so much more money or, below 0, less."""
    game = game_of(character)
    after = game.currency.paid(character, gained)
    lines = (game.currency.moved(character, after), *game.load_news(character, after))
    return Outcome(after, title, lines)
