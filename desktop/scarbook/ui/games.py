"""The list of each game's pages. A game's are imported when it is first shown."""

from typing import cast

from scarbook.ui.view import Pages


def pages_of(game_id: str) -> Pages:
    """Typed for any character, so only use them while that game is selected."""
    match game_id:
        case "nerve":
            from scarbook.ui.nerve import pages as nerve

            return cast(Pages, nerve.PAGES)
        case "hit-dice":
            from scarbook.ui.hit_dice import pages as hit_dice

            return cast(Pages, hit_dice.PAGES)
    raise KeyError(game_id)
