"""A character's money as it comes and goes, in any game."""

from scarbook.rules.character import C
from scarbook.rules.games import game_of
from scarbook.rules.outcome import Outcome


def paid(character: C, gained: int, title: str) -> Outcome[C]:
    """With so much more money or, below 0, less."""
    game = game_of(character)
    after = game.currency.paid(character, gained)
    lines = (game.currency.moved(character, after), *game.load_news(character, after))
    return Outcome(after, title, lines)
