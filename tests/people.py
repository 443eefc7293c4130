"""Ready-made characters of any game: one alone in a file, unlike the samples that are shipped."""

from pathlib import Path

from msgspec.structs import replace

from scarbook.share.character_file import read_parcel


def sample_path(game_id):
    return Path(__file__).parent / "characters" / f"{game_id}.scarbook"


def sample_bundle(game_id):
    return read_character(sample_path(game_id).read_bytes())


def read_character(data):
    """The character of a file that holds just one."""
    (bundle,) = read_parcel(data).characters
    return bundle


def sample(game_id="nerve", **changes):
    """Aldith or Seo, with no id."""
    return replace(sample_bundle(game_id).character, **{"id": "", **changes})
