import pytest

from scarbook.rules.limits import NOTE_LENGTH
from scarbook.rules.outcome import Outcome, Refusal, told
from tests.roster.support import edit, sql, titles


def test_an_entry_keeps_its_lines_dice_tone_and_time_zone(roster, ash, open_roster):
    held = roster.load(ash)
    lines = ("Nerve 5 → 0", told("Scar die ", 5, " beats 3"))
    roster.commit(Outcome(held.character, "Hit", lines, "harm"), {ash: held.revision})
    record = open_roster().journal(ash)[0].record
    assert (record.title, record.lines, record.tone) == ("Hit", lines, "harm")
    assert record.when.utcoffset() is not None


def test_pages_run_newest_first_with_no_gap(roster, ash, bran):
    for number in range(5):
        roster.write_entry(ash, str(number))
        roster.write_entry(bran, "not Ash's")
    first = roster.journal(ash, limit=4)
    assert [entry.record.title for entry in first] == ["4", "3", "2", "1"]
    assert titles(roster, ash, before=first[-1].id) == ["0", "Created"]


@pytest.mark.parametrize(
    ("text", "search"),
    [
        ("Мира fell", "мИРА"),
        ("Straße", "STRASSE"),
        ("Café", "cafe\u0301"),
        ("100% sure", "%"),
        ('the "red" door', 'DOOR "red"'),
    ],
)
def test_search_ignores_case_in_any_script(roster, ash, text, search):
    roster.write_entry(ash, text)
    roster.write_entry(ash, "something else")
    assert titles(roster, ash, search=search) == [text]


def test_search_reads_the_lines_and_pages_on(roster, ash):
    held = roster.load(ash)
    for title in "abcde":
        roster.commit(Outcome(held.character, title, ("Ogre",)), {ash: held.revision})
    found = roster.journal(ash, search="ogre", limit=3)
    assert len(found) == 3
    assert titles(roster, ash, search="ogre", before=found[-1].id) == ["b", "a"]
    assert titles(roster, ash, search="title") == []


def test_the_players_own_entries_are_edited_and_removed(roster, ash, heard):
    roster.write_entry(ash, " We met a troll\n")
    written = roster.journal(ash)[0]
    roster.edit_entry(written.id, "We met two trolls")
    edited = roster.journal(ash)[0].record
    assert (written.record.title, edited.title) == ("We met a troll", "We met two trolls")
    assert (edited.own, edited.when) == (True, written.record.when)
    roster.remove_entry(roster.journal(ash)[0].id)
    assert (titles(roster, ash), heard) == (["Created"], [{ash}] * 3)
    with pytest.raises(Refusal, match="no longer"):
        roster.edit_entry(written.id, "again")


def test_the_games_entries_are_kept_for_good(roster, ash):
    created = roster.journal(ash)[0].id
    with pytest.raises(Refusal, match="that you wrote"):
        roster.edit_entry(created, "Forged")
    with pytest.raises(Refusal, match="that you wrote"):
        roster.remove_entry(created)


@pytest.mark.parametrize("text", [" \n", "x" * (NOTE_LENGTH + 1)], ids=["blank", "long"])
def test_a_blank_or_endless_entry_is_refused(roster, ash, text):
    with pytest.raises(Refusal):
        roster.write_entry(ash, text)


def test_a_damaged_entry_stops_neither_the_journal_nor_undo(roster, ash, path):
    edit(roster, ash, coins=1)
    sql(path, "UPDATE entry SET record = CAST(x'ff7b' AS TEXT) WHERE id = 2")
    assert titles(roster, ash) == ["This entry is damaged and cannot be read.", "Created"]
    roster.undo(ash)
    assert roster.load(ash).character.coins == 100
