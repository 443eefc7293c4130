import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from scarbook.app.cli import main
from scarbook.library_importing import LibraryArrival
from scarbook.roster.roster import Roster
from scarbook.rules.games import GAMES
from scarbook.rules.limits import LIBRARY_SIZE
from scarbook.rules.outcome import Edit, Refusal
from scarbook.rules.shipped import shipped
from scarbook.share.character_file import read_parcel
from scarbook.share.library_file import write_library
from tests.library import held, item, library_file
from tests.share.schema import LIBRARY_SCHEMA_FILE, library_schema_text

SHIPPED = sorted((Path(__file__).parents[2] / "resources" / "library").iterdir())
IDOL, DUST = item("Jade idol", "idol", pounds="3"), item("Grave dust", "dust", "hit-dice")


@pytest.fixture
def roster(tmp_path):
    roster = Roster.open(tmp_path / "roster.db")
    yield roster
    roster.close()


def edited(edit):
    data = json.loads(write_library([IDOL, DUST]))
    edit(data["library"])
    return json.dumps(data).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_gives_back_its_entries(encoding):
    text = write_library([IDOL, DUST]).decode().replace("\n", "\r\n")
    assert read_parcel(text.encode(encoding)).library == (IDOL, DUST)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda all: all.clear(), "no entries"),
        (lambda all: all[0]["content"].update(pounds="heavy"), "Entry 1, “Jade idol”.*pounds"),
        (lambda all: all[1]["content"].update(glows=True), "Entry 2, “Grave dust”.*glows"),
        (lambda all: all[1].update(id="idol"), "Entry 2.*same “id”"),
        (lambda all: all[0].update(name="Idol"), "same as in its “content”: “Jade idol”"),
        (lambda all: all[0].update(game="chess"), "chess"),
        (lambda all: all[0].update(shelf="class"), "Nerve keeps no classes"),
        (lambda all: all.append(7), "library"),
        (lambda all: all.extend([{}] * LIBRARY_SIZE), "5,002 entries, and the limit is 5,000"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(edit, cause):
    with pytest.raises(Refusal, match=cause):
        read_parcel(edited(edit))


def test_a_cut_or_newer_file_says_so():
    data = write_library([IDOL])
    with pytest.raises(Refusal, match="cut short"):
        read_parcel(data[:-20])
    with pytest.raises(Refusal, match="newer Scarbook"):
        read_parcel(b'{"version": 99, "library": []}')


def test_the_schema_is_current_and_holds_each_shelf_to_its_type():
    text = library_schema_text()
    assert LIBRARY_SCHEMA_FILE.read_text("utf-8") == text, "run python -m tests.share.schema"
    validator = Draft202012Validator(json.loads(text))
    for path in SHIPPED:
        validator.validate(json.loads(path.read_bytes()))
    assert validator.is_valid(json.loads(write_library([IDOL, DUST])))
    assert not validator.is_valid(json.loads(edited(lambda all: all[0].update(shelf="trait"))))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_what_ships_is_a_library_file_that_adds_nothing(path, roster):
    entries = read_parcel(path.read_bytes()).library
    assert entries == shipped(entries[0].game, entries[0].shelf)
    assert all(GAMES[each.game].shelves[each.shelf].line(each) for each in entries)
    assert LibraryArrival(roster, entries, overwrite=True).incoming == []


def test_the_command_line_never_overwrites(tmp_path, roster, capsys):
    def imported(*entries):
        path = library_file(tmp_path / "loot.scarbook", *entries)
        assert main(["--roster", str(roster.path), "import", str(path)]) == 0
        return capsys.readouterr().out.splitlines()

    assert imported(IDOL) == ["Added Jade idol to the library."]
    heavier = item("Jade idol", "idol", pounds="9")
    assert imported(heavier) == ["Added Jade idol to the library as a copy."]
    assert imported(heavier) == imported(IDOL) == ["Jade idol is in the library already."]
    roster.poll()
    assert held(roster) == ["Jade idol", "Jade idol"]
    assert roster.load_document("idol").document == IDOL


def test_the_library_refuses_to_pass_its_limit(roster, monkeypatch):
    monkeypatch.setattr("scarbook.roster.change.LIBRARY_SIZE", 1)
    roster.commit(Edit(IDOL, "Added"), {})
    with pytest.raises(Refusal, match="at most 5,000 entries"):
        roster.commit(Edit(DUST, "Added"), {})
    assert list(roster.library()) == ["idol"]
