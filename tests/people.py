"""Ready-made characters of any game."""

from msgspec.structs import replace

from scarbook.assets import asset
from scarbook.share.character_file import read_character


def sample(game_id="nerve", **changes):
    """The game's sample character, with no id."""
    bundle = read_character(asset("samples", f"{game_id}.scarbook").read_bytes())
    return replace(bundle.character, **{"id": "", **changes})
