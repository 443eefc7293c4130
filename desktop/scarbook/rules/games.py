"""The list of games. Each is imported when it is first needed, which keeps the launch quick."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, cast

from scarbook.rules.character import C
from scarbook.rules.game import Game

_PLACES = {
    "nerve": ("scarbook.rules.nerve.game", "NERVE"),
    "hit-dice": ("scarbook.rules.hit_dice.game", "HIT_DICE"),
}


@cache
def _game(game_id: str) -> Game[Any]:
    module, name = _PLACES[game_id]
    return cast(Game[Any], getattr(import_module(module), name))


class _Games(Mapping[str, Game[Any]]):
    def __getitem__(self, game_id: str) -> Game[Any]:
        return _game(game_id)

    def __iter__(self) -> Iterator[str]:
        return iter(_PLACES)

    def __len__(self) -> int:
        return len(_PLACES)


GAMES: Mapping[str, Game[Any]] = _Games()


def game_of(character: C) -> Game[C]:
    return GAMES[character.game]
