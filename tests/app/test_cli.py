import gc
import json
import os
import subprocess
import sys
from contextlib import closing
from fractions import Fraction

import pytest
from msgspec.structs import replace

from scarbook import VERSION
from scarbook.app.cli import FORMAT_IDS, RECAP_FORMAT_IDS, main
from scarbook.roster.maintenance import back_up_daily
from scarbook.roster.roster import Roster
from scarbook.rules.document import party_from, to_data
from scarbook.rules.games import game_of
from scarbook.rules.nerve.character import Rating
from scarbook.rules.nerve.gear import add_item
from scarbook.rules.nerve.items import Item, Weapon
from scarbook.rules.party import Party
from scarbook.share.reading import characters_in
from tests.people import sample_path
from tests.roster.story.table import check, seat
from tests.roster.support import edit, form, titles
from tests.share.bundles import DIARY, NOW, SECRET, changed, new, sample, veteran
from tests.share.exports import pdf_pages, read_as_text
from tests.share.parties import ENTRY, NOTES, PRIVATE, notes_of, played


class Shell:
    def __init__(self, folder, capsys):
        self.folder, self.capsys, self.roster = folder, capsys, folder / "roster.sqlite"

    def __call__(self, *words):
        try:
            self.status = main(["--roster", str(self.roster), *map(str, words)])
        except SystemExit as stop:
            self.status = stop.code
        self.out, self.err = (stream.splitlines() for stream in self.capsys.readouterr())
        return self.status

    def holding(self, *bundles):
        with closing(Roster.open(self.roster)) as roster:
            for bundle in bundles:
                key = roster.bring_in(bundle)
        return key

    def export(self, *words):
        assert self("export", *words, "--to", self.folder / "out") == 0, self.err
        return sorted((self.folder / "out").iterdir())


@pytest.fixture
def scarbook(qapp, tmp_path, capsys):
    yield Shell(tmp_path, capsys)
    gc.unfreeze()  # `main` tunes the collector for a process of its own.
    gc.enable()


def with_no_display(*words, **more):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {key: value for key, value in os.environ.items() if key not in screens} | more
    command = [sys.executable, "-m", "scarbook", *map(str, words)]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8")


def test_version(scarbook):
    assert (scarbook("--version"), scarbook.out) == (0, [f"Scarbook {VERSION}"])


def test_import_then_list(scarbook):
    assert (scarbook("list"), scarbook.out) == (0, [])
    assert scarbook("import", sample_path("nerve"), sample_path("nerve")) == 0
    assert scarbook.out == ["Imported Aldith Crowe.", "Imported Aldith Crowe as a copy."]
    scarbook("list")
    assert scarbook.out == ["Aldith Crowe\tNerve\tNerve 1 of 8\tThursday barrow crew"] * 2


def test_the_state_is_worded_as_release_1_had_it(scarbook):
    scarbook.holding(sample(critical=True), sample("hit-dice", wounded=True))
    scarbook("list")
    states = [line.split("\t")[2] for line in scarbook.out]
    assert states == ["Nerve 1 of 8 · critically injured", "Trow 3 · wounded, 7 HD"]


def test_a_character_is_one_line_whatever_the_name(scarbook):
    scarbook.holding(sample(name="Two\nlines\there", standing="retired", party=""))
    scarbook("list")
    assert scarbook.out == ["Two lines here\tNerve\tNerve 1 of 8 · retired\t"]


def test_a_bad_file_is_one_line_and_the_rest_come_in(scarbook, tmp_path):
    newer = tmp_path / "newer.scarbook"
    newer.write_bytes(data := sample_path("nerve").read_bytes().replace(b": 2,", b": 999,", 1))
    assert scarbook("import", newer, tmp_path / "gone.pdf", sample_path("hit-dice")) == 1
    too_new, gone = scarbook.err
    assert too_new.startswith("“newer.scarbook” was not imported. It comes from a newer Scarbook")
    assert gone == "“gone.pdf” was not imported. There is no such file."
    assert newer.read_bytes() == data
    scarbook("list")
    assert len(scarbook.out) == 1


@pytest.mark.parametrize("format_id", FORMAT_IDS)
def test_export_gives_everyone_a_file_of_their_own(scarbook, format_id):
    name = 'Ash/Ember: "Two?"'
    scarbook.holding(sample(name=name), sample("hit-dice", name=name))
    files = scarbook.export("--format", format_id)
    assert [file.stem for file in files] == ["Ash Ember Two (2)", "Ash Ember Two"]
    assert sorted(scarbook.out) == list(map(str, files))
    assert files[0].read_bytes() != files[1].read_bytes()


def test_export_by_the_name_of_a_character_or_a_party(scarbook):
    party = "Thursday barrow crew"
    retired = changed(new("nerve", 2), party=party, standing="retired")
    scarbook.holding(sample(), changed(new("nerve"), party=party), retired)
    one, crew = scarbook.export("aldith  crowe", party, "Aldith Crowe", "--format", "PDF")
    assert (one.name, crew.name) == ("Aldith Crowe.pdf", f"{party}.pdf")
    assert (len(characters_in(one)), len(characters_in(crew))) == (1, 2)


@pytest.fixture
def crew(scarbook):
    with closing(Roster.open(scarbook.roster)) as roster:
        return played(roster)


@pytest.mark.parametrize("format_id", ["pdf", "html", "md", "scarbook"])
@pytest.mark.parametrize("option", [(), ("--private",), ("--journal",)], ids=str)
def test_a_partys_private_notes_and_entries_need_their_options(scarbook, crew, format_id, option):
    (file,) = scarbook.export("Crew", "--format", format_id, *option)
    text = read_as_text(format_id, file.read_bytes())
    wanted = [True, "--private" in option, "--journal" in option]
    assert [words in text for words in (NOTES, PRIVATE, ENTRY)] == wanted


def test_a_characters_file_carries_no_party(scarbook, crew):
    (file,) = scarbook.export("Ash", "--format", "scarbook", "--private", "--journal")
    assert list(json.loads(file.read_bytes())) == ["version", "characters"]


def test_a_party_comes_whole_and_is_never_overwritten(scarbook, crew):
    (file,) = scarbook.export("Crew", "--format", "pdf", "--private", "--journal")
    scarbook.roster = scarbook.folder / "another.sqlite"
    assert scarbook("import", file) == 0
    assert (scarbook.out, scarbook.err) == (["Imported Ash.", "Imported Bran."], [])
    with closing(Roster.open(scarbook.roster)) as roster:
        assert sum("Share-out" in title for title in titles(roster, crew)) == 1
        edit(roster, crew, notes="Mine")
    assert scarbook("import", file) == 0
    assert scarbook.out == ["Imported Ash as a copy.", "Imported Bran as a copy."]
    assert scarbook.err == ["The party is in the roster already, so it came in as “Crew (copy)”."]
    with closing(Roster.open(scarbook.roster)) as roster:
        assert notes_of(roster) == {"Crew": "Mine", "Crew (copy)": NOTES}
    scarbook("list")
    assert [line.split("\t")[::3] for line in scarbook.out] == [
        [name, party] for name in ("Ash", "Bran") for party in ("Crew", "Crew (copy)")
    ]


def test_a_damaged_party_refuses_the_whole_file(scarbook, crew):
    (file,) = scarbook.export("Crew", "--format", "scarbook")
    data = json.loads(file.read_bytes())
    data["party"]["party"]["notes"] = 7
    file.write_text(json.dumps(data))
    assert (scarbook("import", file), scarbook.out) == (1, [])
    assert "Its party cannot be used. “notes”" in scarbook.err[0]


def test_an_empty_party_is_not_exported(scarbook, crew):
    with closing(Roster.open(scarbook.roster)) as roster:
        form(roster, "Band")
    assert scarbook("export", "Band", "--format", "md", "--to", scarbook.folder) == 1
    assert "There is no one in Band to share." in scarbook.err[0]


def test_private_notes_and_the_journal_need_their_options(scarbook):
    scarbook.holding(veteran("nerve"))
    scarbook.export("--format", "md")
    full, usual = (
        f.read_text("utf-8") for f in scarbook.export("--format", "md", "--private", "--journal")
    )
    assert (SECRET in usual, DIARY in usual, SECRET in full, DIARY in full) == (0, 0, 1, 1)


@pytest.mark.parametrize("format_id", ["scarbook", "pdf"])
def test_every_field_and_number_reaches_a_new_roster(scarbook, format_id):
    """Injured, strained and mid-adventure, with a custom weapon and a house rule on."""
    character = replace(sample().character, fortitude=Rating(7, 5).with_injury(3))
    flail = Item(name="Star flail", pounds=Fraction(7, 3), weapon=Weapon("blunt"))
    game = game_of(character)
    key = game.house_rules[0].key
    character = game.set_option(character, key, not game.option(character, key)).character
    character = replace(add_item(character, flail).character, private_notes=SECRET)
    assert {"Injured", "Strained"} <= {each.name for each in game.conditions(character)}
    scarbook.holding(replace(sample(), document=character))
    (file,) = scarbook.export("--format", format_id, "--private", "--journal")
    scarbook.roster = scarbook.folder / "another.sqlite"
    assert scarbook("import", file) == 0
    with closing(Roster.open(scarbook.roster)) as roster:
        back = roster.bundle(character.id, journal=True)
    assert back.character == character
    assert back.journal[: len(sample().journal)] == sample().journal


def test_blank_sheets(scarbook, tmp_path):
    assert scarbook("blank", "--to", tmp_path / "out", "--paper", "letter") == 0
    assert "Skills" in pdf_pages((tmp_path / "out/Nerve character sheet.pdf").read_bytes())[0]
    assert len(scarbook.out) == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("export", "Nobody", "--format", "md", "--to", "out"), "called “Nobody”"),
        (("export", "--format", "doc", "--to", "out"), "invalid choice"),
        (("export", "--format", "md"), "--to"),
        (("export", "--format", "md", "--to", "taken"), "is a file, not a folder"),
        (("export", "--format", "md", "--to", "taken/below"), "“taken” is a file"),
        (("export", "--format", "md", "--to", "long" * 99), "cannot be made"),
        (("list", "--roster", "taken"), "taken"),
        (("import",), "FILE"),
        (("lsit",), "neither a command nor a file"),
        (("--loud",), "--loud"),
    ],
)
def test_a_failure_is_one_plain_line(scarbook, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text("Shopping list", encoding="utf-8")
    scarbook.holding(sample(), sample("hit-dice"))
    assert scarbook(*words) != 0
    (line,) = scarbook.err
    assert cause in line
    assert not (tmp_path / "out").exists()


def test_commands_work_without_standard_streams(scarbook, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert scarbook("import", sample_path("nerve")) == 0
    assert scarbook("import", tmp_path / "gone") == 1


def test_with_no_command_the_window_gets_the_files(scarbook, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr("scarbook.app.launch.launch", lambda *given: asked.append(given) or 0)
    assert scarbook(tmp_path / "a.scarbook", tmp_path / "list") == 0
    assert asked == [(scarbook.roster, [tmp_path / "a.scarbook", tmp_path / "list"])]


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a display")
def test_with_no_display_the_window_says_so():
    done = with_no_display()
    assert done.returncode == 1
    assert done.stderr.startswith("There is no display")
    assert done.stderr.count("\n") == 1


def test_a_pdf_needs_no_display_and_loads_only_what_it_uses(scarbook, tmp_path):
    scarbook.holding(sample(name="Żółć Мира"))
    words = "--roster", scarbook.roster, "export", "--format", "pdf", "--to", tmp_path
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = with_no_display(*words, PYTHONPROFILEIMPORTTIME="1", **ascii_only)
    assert done.stdout.strip().endswith("Żółć Мира.pdf")
    assert "Żółć Мира" in pdf_pages((tmp_path / "Żółć Мира.pdf").read_bytes())[0]
    assert not [slow for slow in ("QtWidgets", "jinja2", "pypdf", "icepool") if slow in done.stderr]


def test_the_self_test_passes_and_leaves_the_roster_alone(tmp_path):
    done = with_no_display("--roster", tmp_path / "mine.sqlite", "self-test")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("passed its self-test.\n")
    assert not list(tmp_path.iterdir())


def test_the_self_test_names_what_is_missing(scarbook, monkeypatch):
    monkeypatch.setitem(sys.modules, "icepool", None)
    assert scarbook("self-test") == 1
    (line,) = scarbook.err
    assert "icepool" in line


def test_a_missing_roster_lists_no_one_and_names_its_backups(scarbook):
    scarbook.holding(sample())
    backup = back_up_daily(scarbook.roster, NOW)
    scarbook.roster.unlink()
    assert (scarbook("list"), scarbook.out) == (0, [])
    (warning,) = scarbook.err
    assert f"“{backup.path}” holds 1 character" in warning


def test_names_are_listed_and_found_as_a_person_would(scarbook):
    names = ["Émile", "Guard 2", "Guard 10", "Łucja", "Renee", "Renée", "Zora"]
    scarbook.holding(*(sample(name=name) for name in reversed(names)))
    scarbook("list")
    assert [line.partition("\t")[0] for line in scarbook.out] == names
    saved = scarbook.export("lucja", "RENEE", "--format", "md")
    assert [path.stem for path in saved] == ["Renee", "Łucja"]


@pytest.fixture
def recap(scarbook, time):
    """Crew has had two game nights, with two members called Ash. Loner has had none."""
    with closing(Roster.open(scarbook.roster)) as roster:
        ash = seat(roster, "Ash")
        form(roster, "Crew", ash, seat(roster, "Ash"))
        seat(roster, "Loner")
        for words in ("We found the barrow.", "We paid the toll."):
            time.passes(days=7)
            check(roster, ash)
            roster.write_entry(ash, words)

    def run(*words, format_id="md"):
        scarbook("recap", *words, "--format", format_id, "--to", scarbook.folder / "out")
        return scarbook

    return run


@pytest.mark.parametrize("format_id", RECAP_FORMAT_IDS)
def test_a_recap_in_each_format(recap, format_id):
    done = recap("crew", format_id=format_id)
    (file,) = (done.folder / "out").iterdir()
    assert (done.status, done.out, file.stem) == (0, [str(file)], "Crew, game night 2")


def test_a_characters_recap_is_their_partys_and_comes_once(recap):
    (file,) = (recap("Ash", "--night", 1).folder / "out").iterdir()
    assert "We found the barrow." in file.read_text(encoding="utf-8")
    assert "toll" not in file.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["Crew", "--night", 3], 1, "There is no game night 3: Crew has had 2 game nights."),
        (["Loner"], 1, "Loner has had no game night yet."),
        (["Nobody"], 1, "No character or party is called “Nobody”."),
        (["Crew", "--night", 0], 2, "“0” is not a game night's number"),
        (["Crew", "--night", "last"], 2, "“last” is not a game night's number"),
        ([], 2, "required: NAME"),
    ],
)
def test_a_failed_recap_is_one_line_and_makes_nothing(recap, words, status, cause):
    done = recap(*words)
    (line,) = done.err
    assert (done.status, cause in line) == (status, True)
    assert not (done.folder / "out").exists()


@pytest.mark.parametrize("crowd", [0, 21])
def test_a_sheet_lists_the_hirelings_in_play_and_the_partys_stores(scarbook, crowd):
    boss = sample(id="boss", party="Crew")
    wat, gone = (
        changed(new("nerve", seed), name=name, party="Crew", employer="boss", standing=standing)
        for seed, name, standing in ((1, "Wat", "active"), (2, "Odo", "retired"))
    )
    scarbook.holding(boss, wat, gone, *(new("hit-dice", seed) for seed in range(crowd)))
    with closing(Roster.open(scarbook.roster)) as roster:
        party = roster.load_as(Party, roster.party_named("nerve", "Crew").id).document
        mule = party_from({**to_data(party), "stores": [{"id": 1, "name": "Dobbin"}]})
        edit(roster, party.id, stores=mule.stores, private_notes=SECRET)
    text = scarbook.export("--format", "md")[0].read_text(encoding="utf-8")
    assert text.startswith("# Aldith Crowe")
    assert [words in text for words in ("- Wat:", "- Dobbin", "Odo", SECRET)] == [1, 1, 0, 0]
