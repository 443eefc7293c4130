"""The list of games."""

from typing import Any

from scarbook.rules.character import C
from scarbook.rules.game import Game
from scarbook.rules.hit_dice.game import HIT_DICE
from scarbook.rules.nerve.game import NERVE

_ALL: tuple[Game[Any], ...] = (NERVE, HIT_DICE)
GAMES = {game.id: game for game in _ALL}


def game_of(character: C) -> Game[C]:
    return GAMES[character.game]
