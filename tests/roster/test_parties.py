"""Parties and the library as documents, and long text."""

import pytest
from msgspec.structs import replace

from scarbook.roster.backups import backups_of
from scarbook.roster.faults import Unreadable
from scarbook.roster.removal import prune, purge
from scarbook.roster.restoring import restore
from scarbook.roster.values import LIBRARY
from scarbook.rules import membership
from scarbook.rules.membership import new_party
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome, Refusal, plain
from scarbook.rules.party import Companion
from tests.roster.support import (
    coins,
    commit,
    company,
    edit,
    form,
    give,
    newcomer,
    shelve,
    sql,
    steps,
    titles,
)


def names(roster):
    return [each.name for each in roster.parties().values()]


@pytest.fixture
def crew(roster, ash, bran):
    return form(roster, "Crew", ash, bran)


def test_a_party_that_is_only_a_name_comes_and_goes_with_its_members(roster):
    ash = roster.add(newcomer("Ash", party="Crw"))
    assert names(roster) == ["Crw"]
    edit(roster, ash, party="Crew")
    roster.write_entry(roster.party_named("nerve", "Crew").id, "Ours")
    edit(roster, ash, party="")
    assert names(roster) == ["Crew"]


def test_a_formed_party_may_be_empty_and_undo_unforms_it(roster):
    key = form(roster, "Crew")
    assert (names(roster), titles(roster, key)) == (["Crew"], ["Formed Crew"])
    roster.undo(key)
    assert names(roster) == []
    roster.redo(key)
    assert names(roster) == ["Crew"]


def test_one_journal_tells_each_action_once(roster, ash, bran, crew):
    give(roster, ash, bran)
    roster.write_entry(crew, "We owe the ferryman")
    edit(roster, bran, "Rolled")
    told = [entry.record for entry in roster.journal(crew)]
    assert [each.title for each in told[:4]] == [
        *("Bran: Rolled", "We owe the ferryman", "Ash: Gave 10 coins to Bran", "Formed Crew")
    ]
    assert list(map(plain, told[2].lines)) == ["Ash: Coins 100 → 90.", "Bran: Coins 100 → 110."]
    assert titles(roster, crew, before=roster.journal(crew)[2].id, limit=1) == ["Formed Crew"]
    assert "We owe the ferryman" not in titles(roster, ash)


def test_the_partys_undo_takes_the_newest_of_anyones(roster, ash, bran, crew):
    edit(roster, bran, "First", coins=1)
    edit(roster, crew, "Second", notes="Ours")
    edit(roster, ash, "Third", coins=3)
    assert [roster.undo(crew) for _ in range(3)] == ["Third", "Second", "First"]
    assert [roster.redo(crew) for _ in range(3)] == ["First", "Second", "Third"]
    roster.undo(ash)
    edit(roster, bran, "Fourth", coins=4)
    roster.undo(crew)
    assert steps(roster, crew) == ("Second", "Fourth")


def test_the_partys_undo_stops_at_an_arrival(roster, ash, crew):
    edit(roster, ash, coins=1)
    roster.add(newcomer("Cat", party="Crew"))
    with pytest.raises(Refusal, match="Undo stops at Cat's arrival"):
        roster.undo(crew)
    assert coins(roster, ash) == 1


def test_a_newcomer_takes_on_the_day_even_of_an_empty_party(roster, ash, bran, crew):
    edit(roster, ash, day=4)
    whole = company(roster, crew)
    commit(roster, membership.move(whole.members, None, [whole]))
    cat = roster.add(newcomer("Cat", day=9))
    commit(roster, membership.move([roster.load(cat).character], company(roster, crew), ()))
    assert roster.load(cat).character.day == 4
    assert titles(roster, crew)[:3] == ["Cat joined", "Cat: Created", "Ash and Bran left"]


def test_a_renamed_party_keeps_its_notes_and_no_two_share_a_name(roster, crew):
    edit(roster, crew, notes="Ours")
    commit(roster, membership.rename(company(roster, crew), "Band", ()))
    assert (roster.party_named("nerve", "Band").id, names(roster)) == (crew, ["Band"])
    form(roster, "Crew")
    with pytest.raises(Refusal, match="already a party called Crew"):
        roster.undo(crew)


def test_a_disbanded_party_waits_in_the_bin(roster, ash, crew):
    commit(roster, membership.disband(company(roster, crew)))
    assert (roster.parties()[crew].binned, roster.characters()[ash].party) == (True, "")
    roster.undo(crew)
    assert len(company(roster, crew).members) == 2
    roster.redo(crew)
    purge(roster, [crew])
    assert names(roster) == []


def test_the_library_has_its_own_history(roster, ash):
    idol = shelve(roster)
    edit(roster, idol, "Renamed", name="Gold idol")
    edit(roster, ash, coins=1)
    assert titles(roster, LIBRARY) == ["Renamed", "Added Jade idol"]
    assert [roster.undo(LIBRARY) for _ in range(2)] == ["Renamed", "Added Jade idol"]
    assert (roster.library()[idol].binned, coins(roster, ash)) == (True, 1)
    with pytest.raises(Refusal, match="pounds"):
        edit(roster, idol, content={"name": "Idol", "pounds": "heavy"})


def growth(roster, key):
    before = roster.path.stat().st_size
    for amount in range(200):
        edit(roster, key, coins=amount)
    return roster.path.stat().st_size - before


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_a_long_note_is_stored_once(open_roster, tmp_path, game):
    added = []
    for notes in ("", "0123456789" * 20_000):
        roster = open_roster(tmp_path / f"{len(notes)}.sqlite")
        added.append(growth(roster, key := roster.add(newcomer("Ash", game, notes=notes))))
        assert open_roster(roster.path).load(key).character.notes == notes
    assert added[1] <= 1.25 * added[0]


def test_long_text_goes_when_no_revision_has_it(roster, ash, path):
    for letter in "abc":
        edit(roster, ash, merge_key="notes", notes=letter * 2_000)
    edit(roster, ash, notes="d" * 2_000)
    assert sql(path, "SELECT count(*) FROM long_text") == [(2,)]
    edit(roster, ash, coins=1)
    prune(roster.database, ash, keep=1)
    assert sql(path, "SELECT content FROM long_text") == [(b"d" * 2_000,)]


def test_damaged_long_text_is_noticed_and_a_file_mends_it(roster, ash, path, monkeypatch):
    edit(roster, ash, notes="word " * 500)
    file = roster.bundle(ash)
    sql(path, "UPDATE long_text SET content = x'00'")
    monkeypatch.setattr("scarbook.roster.documents._checked", {})
    with pytest.raises(Unreadable):
        roster.load(ash)
    roster.update_from(file, roster.characters()[ash].revision)
    assert sql(path, "SELECT content FROM long_text") == [(b"word " * 500,)]


def test_a_party_of_one_is_hidden_and_goes_wherever_its_owner_does(roster, ash):
    own = replace(new_party("nerve", "Ash", ash), companions=(Companion(1, "Maud"),))
    mine = Outcome(replace(roster.load(ash).character, coins=1), "Paid", ("Coins 1",))
    key, _ = commit(roster, PartyOutcome((mine,), (Edit(own, "Met Maud", ("On paper",)),)))
    edit(roster, key, "Alone", notes="x")
    assert (names(roster), roster.characters()[ash].party) == ([], "")
    assert titles(roster, ash) == ["Alone", "Met Maud", "Created"]
    assert roster.journal(ash)[1].record.lines == ("On paper", "Coins 1")
    assert [roster.undo(ash), coins(roster, ash)] == ["Alone", 1]
    edit(roster, ash, binned=True)
    purge(roster, [ash])
    assert roster.listings() == {}
    backup = backups_of(roster.path)[0]
    assert restore(roster, backup.path, backup.when, [ash]).changed == ("Ash",)
    assert roster.load_document(roster.party_of_one(ash).id).document.companions == own.companions
