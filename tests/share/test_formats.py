"""What holds for every format."""

import re
import zlib
from contextlib import suppress

import pytest
from pathvalidate import validate_filename

from scarbook.app.cli import FORMAT_IDS
from scarbook.rules.games import GAMES
from scarbook.share.formats import FORMATS, file_stem, unused_path
from tests.share.bundles import DIARY, SECRET, changed, sample, veteran, with_items
from tests.share.exports import exported, read_as_text

READABLE = ("pdf", "html", "md", "chat", "scarbook")


def every_byte(data):
    """The file, and whatever is compressed inside it."""
    for stream in re.findall(rb"stream\r?\n(.*?)endstream", data, re.DOTALL):
        with suppress(zlib.error):
            data += zlib.decompressobj().decompress(stream)
    return data


def test_the_command_line_offers_every_format():
    assert tuple(FORMATS) == FORMAT_IDS


@pytest.mark.parametrize("party", ["", "Crew"])
@pytest.mark.parametrize("format_id", READABLE)
def test_private_notes_and_the_journal_are_in_no_byte_of_a_default_export(format_id, party):
    data = exported(format_id, veteran("nerve"), party=party)
    for secret in (SECRET, DIARY):
        assert secret not in read_as_text(format_id, data)
        for encoding in ("utf-8", "utf-16-be", "utf-16-le"):
            assert secret.encode(encoding) not in every_byte(data)


def test_that_search_would_find_them_in_an_attachment():
    assert SECRET.encode() in every_byte(exported("pdf", veteran("nerve"), private=True))


def test_a_default_picture_does_not_depend_on_private_notes():
    bundle = veteran("nerve")
    bare = exported("png", changed(bundle, private_notes=""))
    assert exported("png", bundle) == bare != exported("png", bundle, private=True)


@pytest.mark.parametrize("format_id", ["pdf", "html", "md", "scarbook"])
def test_each_tick_adds_only_its_own_part(format_id):
    private = read_as_text(format_id, exported(format_id, veteran("hit-dice"), private=True))
    journal = read_as_text(format_id, exported(format_id, veteran("hit-dice"), journal=True))
    assert (SECRET in private, DIARY in private) == (True, False)
    assert (SECRET in journal, DIARY in journal) == (False, True)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format_id", READABLE)
def test_text_is_shown_as_typed(format_id, game):
    typed = ["Salt & <Ash>", "*not bold*", "R&amp;D [a](b) `c` _d_", "office fjord --> ffl"]
    if format_id != "pdf":  # A PDF has it as a picture.
        typed.append("🐉 egg")
    bundle = with_items(sample(game, name="Żółć Мира", tagline="form\ffeed"), typed)
    text = read_as_text(format_id, exported(format_id, bundle))
    for words in ("Żółć Мира", "form feed", *typed):
        assert words in text


@pytest.mark.parametrize("format_id", ["pdf", "html", "md", "chat"])
def test_amounts_are_written_as_on_the_sheet(format_id):
    text = read_as_text(format_id, exported(format_id, sample()))
    assert "1 of 8" in text
    assert "5⅔ of 7" in text
    assert "7 of 7" in read_as_text(format_id, exported(format_id, sample("hit-dice")))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format_id", ["pdf", "html", "md"])
def test_coins_counters_and_followers_are_on_the_sheet(format_id, game):
    text = read_as_text(format_id, exported(format_id, changed(veteran(game), coins=16_000)))
    assert all(words in text for words in ("16,000", "Arrows × 24", "Dobbin"))


@pytest.mark.parametrize(
    "name",
    ['Ash/Ember: "Two?"', "../../up", "CON", "nul.txt", "...", ".hidden", "a\\b", "🐉" * 200, "?"],
    ids=range(9),
)
def test_any_name_gives_legal_and_distinct_files_in_the_folder(tmp_path, name):
    for _ in range(2):
        path = unused_path(tmp_path, name, ".scarbook")
        validate_filename(path.name, platform="universal")
        assert path.parent == tmp_path
        assert not path.name.startswith(".")
        path.write_bytes(b"")
    assert len(list(tmp_path.iterdir())) == 2


def test_file_names_stay_readable_and_differ_by_more_than_capitals(tmp_path):
    assert file_stem('Ash/Ember: "Two?"') == "Ash Ember Two"
    (tmp_path / "ASH.pdf").write_bytes(b"")
    assert unused_path(tmp_path, "Ash", ".pdf").name == "Ash (2).pdf"
