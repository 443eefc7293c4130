"""Coins that pass between characters, in any game."""

from scarbook.rules.character import C
from scarbook.rules.games import game_of
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal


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


def paid(character: C, gained: int, title: str) -> Outcome[C]:
    """With so much more money or, below 0, less."""
    game = game_of(character)
    after = game.currency.paid(character, gained)
    lines = (game.currency.moved(character, after), *game.load_news(character, after))
    return Outcome(after, title, lines)
