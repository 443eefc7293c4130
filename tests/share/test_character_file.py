import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from msgspec.structs import replace

from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Refusal
from scarbook.share import files
from scarbook.share.character_file import read_parcel
from scarbook.share.formats import FORMATS
from scarbook.share.reading import characters_in
from tests.people import read_character, sample_path
from tests.share.bundles import changed, new, sample, veteran
from tests.share.exports import exported
from tests.share.schema import SCHEMA_FILE, schema_text

EVERYTHING = {"private": True, "journal": True}


def edited(edit, game="nerve"):
    data = json.loads(exported("scarbook", veteran(game), **EVERYTHING))
    edit(data, data["characters"][0])
    return json.dumps(data).encode()


def setting(**fields):
    return lambda _, member: member["character"].update(fields)


@pytest.mark.parametrize("format_id", ["scarbook", "pdf"])
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=12)
@given(seed=st.integers(0, 10_000), name=st.text(min_size=1, max_size=30), notes=st.text())
def test_export_then_import_gives_the_same_character(
    tmp_path_factory, game, format_id, seed, name, notes
):
    bundle = changed(veteran(game, seed, 30), name=f"X{name}", notes=notes, private_notes=notes)
    path = tmp_path_factory.getbasetemp() / "round-trip"
    path.write_bytes(exported(format_id, bundle, **EVERYTHING))
    assert characters_in(path) == (bundle,)


@pytest.mark.parametrize("format_id", ["scarbook", "pdf"])
def test_a_party_is_one_file(tmp_path, format_id):
    members = veteran("nerve", 1), veteran("nerve", 2)
    (tmp_path / "crew").write_bytes(exported(format_id, *members, party="Crew", **EVERYTHING))
    assert characters_in(tmp_path / "crew") == members


def test_a_part_left_out_is_absent():
    data = exported("scarbook", changed(veteran("nerve"), binned=True))
    (member,) = json.loads(data)["characters"]
    assert set(member) == {"changed", "character", "portrait"}
    assert not {"private_notes", "binned", "portrait"} & set(member["character"])
    back = read_character(data)
    assert (back.journal, back.has_private_notes, back.character.binned) == (None, False, False)


def test_blank_private_notes_are_not_absent_ones():
    assert read_character(exported("scarbook", new("nerve"), private=True)).has_private_notes


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_passed_through_an_editor(tmp_path, encoding):
    bundle = changed(veteran("hit-dice"), name="Żółć Мира 🐉", notes="One\nTwo")
    text = exported("scarbook", bundle, **EVERYTHING).decode().replace("\n", "\r\n")
    path = tmp_path / "MIRA.SCARBOOK"
    path.write_bytes(text.encode(encoding))
    assert characters_in(path) == (bundle,)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Dear Aldith,", "not a Scarbook character file"),
        (b'{"name": "app", "version": "1.0"}', "not a Scarbook character file"),
        (b'{"version": true, "characters": []}', "“version” holds a value"),
        (b'// Aldith\n{"version": 1, "characters": []}', "damaged at line 1"),
        (b'{"version": 1}', "not a Scarbook character file"),
        (b'{"version": 999}', "newer Scarbook .format 999"),
        (b'{"version": 1,\n"characters": [}\n}', "damaged at line 2"),
        (b'{"version": 1, "characters": []}', "characters"),
        ('{"name": "Zoë"}'.encode("cp1252"), "not saved as UTF-8"),
        pytest.param(b"[" * 100_000, "not a Scarbook character file", id="nested"),
        pytest.param(b'{"version": ' + b"9" * 5000 + b"}", "not a Scarbook", id="digits"),
    ],
)
def test_what_is_not_a_character_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_parcel(data)


def test_a_file_cut_anywhere_is_called_cut_short():
    data = exported("scarbook", sample(notes="Żółć } ] }"))
    for length in range(1, len(data) - 1, 7):
        with pytest.raises(Refusal, match="cut short"):
            read_parcel(data[:length])


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (setting(name="x" * 201), "“name” is longer than the limit of 200"),
        (setting(notes="x" * 200_001), "limit of 200,000"),
        (setting(coins=-1), "“coins” is below"),
        (setting(nerve=99), "Nerve 99 is above"),
        (setting(game="chess"), "game"),
        (setting(luck=3), "“luck” is not something"),
        (setting(counters=[{"id": n + 1, "name": "x"} for n in range(2001)]), "limit of 2,000"),
        (lambda file, member: file.update(characters=[member] * 101), "limit of 100"),
        (lambda _, member: member.update(changed="0001-01-01T00:00:00+05:00"), "impossible date"),
        (lambda _, member: member.update(portrait="aGVsbG8="), "portrait cannot be used"),
        (lambda file, _: file.update(version=0), "no format version 0"),
    ],
)
def test_limits_and_impossible_values_are_named(edit, cause):
    with pytest.raises(Refusal, match=cause):
        read_parcel(edited(edit))


def test_export_never_writes_what_import_would_refuse(monkeypatch):
    monkeypatch.setattr(files, "FILE_BYTES", 10_000)
    with pytest.raises(Refusal, match="nobody could import it"):
        exported("scarbook", sample(notes="x" * 10_000))
    with pytest.raises(Refusal, match="nobody could import it"):
        exported("pdf", replace(new("nerve"), journal=None))


def _places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_file_is_refused_or_gives_a_sheet_that_exports(game):
    rng = random.Random(5)
    odd = [None, True, -1, 0, 1, 2, 7, 99, 10**30, 1.5, "", " ", "1/0", "\ud800", "hand", [], {}]
    text = exported(
        "scarbook", replace(sample(game), journal=veteran(game).journal[:2]), **EVERYTHING
    )
    outcomes = set()
    for _ in range(400):
        data = json.loads(text)
        places = list(_places(data))
        holder, key = rng.choice(places)
        other, other_key = rng.choice(places)
        holder[key] = json.loads(json.dumps(rng.choice([*odd, other[other_key]])))
        if rng.random() < 0.15:
            del holder[key]
        try:
            bundles = read_parcel(json.dumps(data).encode()).characters
        except Refusal as refusal:
            assert not {"`", "$", "\n"} & set(str(refusal))
            outcomes.add("refused")
        else:
            assert exported("md", *bundles, **EVERYTHING)
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


@pytest.mark.parametrize("format_id", ["scarbook", "pdf"])
def test_damaged_bytes_give_nothing_but_a_refusal(tmp_path, capsys, format_id):
    rng, whole = random.Random(9), exported(format_id, sample())
    path, refused = tmp_path / f"damaged{FORMATS[format_id].suffix}", 60
    for _ in range(60):
        data = bytearray(whole)
        at = rng.choice([rng.randrange(len(data)), rng.randrange(1500), -rng.randrange(2, 900)])
        data[at : rng.choice([at + 1, at + 40, None])] = rng.randbytes(rng.choice([0, 1, 40]))
        path.write_bytes(data)
        with suppress(Refusal):
            assert characters_in(path)[0].character.game == "nerve"
            refused -= 1
    assert refused > 10
    assert capsys.readouterr().err == ""


def test_the_schema_is_current():
    assert SCHEMA_FILE.read_text("utf-8") == schema_text(), "run python -m tests.share.schema"


@pytest.mark.parametrize("game", GAMES)
def test_files_meet_the_schema(game):
    validator = Draft202012Validator(json.loads(schema_text()))
    validator.validate(json.loads(sample_path(game).read_bytes()))
    validator.validate(json.loads(exported("scarbook", veteran(game), **EVERYTHING)))
    assert not validator.is_valid(json.loads(edited(setting(coins=-1), game)))
