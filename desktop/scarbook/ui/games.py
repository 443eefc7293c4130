"""The list of each game's pages. A game's are imported when it is first shown."""

from importlib import import_module
from typing import cast

from scarbook.ui.view import Pages

_MODULES = {
    "nerve": "scarbook.ui.nerve.pages",
    "hit-dice": "scarbook.ui.hit_dice.pages",
}


def pages_of(game_id: str) -> Pages:
    return cast(Pages, import_module(_MODULES[game_id]).PAGES)
