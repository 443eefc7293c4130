"""The list of games. Each is imported when it is first needed, which keeps the launch quick."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import cast

from scarbook.rules.character import C, Character
from scarbook.rules.game import Game
from scarbook.rules.party import Party
from scarbook.rules.store import Goods, Thing


@cache
def _nerve() -> Game[Character]:
    from scarbook.rules.nerve.game import NERVE

    return cast(Game[Character], NERVE)


@cache
def _hit_dice() -> Game[Character]:
    from scarbook.rules.hit_dice.game import HIT_DICE

    return cast(Game[Character], HIT_DICE)


_LOADERS = {"nerve": _nerve, "hit-dice": _hit_dice}


class _Games(Mapping[str, Game[Character]]):
    def __getitem__(self, game_id: str) -> Game[Character]:
        return _LOADERS[game_id]()

    def __contains__(self, game_id: object) -> bool:
        return game_id in _LOADERS  # `Mapping` would load the game to find out.

    def __iter__(self) -> Iterator[str]:
        return iter(_LOADERS)

    def __len__(self) -> int:
        return len(_LOADERS)


GAMES: Mapping[str, Game[Character]] = _Games()


def game_of(character: C) -> Game[C]:
    return cast(Game[C], GAMES[character.game])


def goods_of(party: Party) -> Goods[Character, Thing]:
    return GAMES[party.game].goods
