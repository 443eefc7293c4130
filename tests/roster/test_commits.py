import sys

import pytest
from msgspec.structs import replace

from scarbook.roster import change
from scarbook.roster.faults import Gone, Stale
from scarbook.rules.games import GAMES
from scarbook.rules.limits import PARTY_SIZE
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal
from tests.roster.support import (
    DIGEST,
    PICTURE,
    coins,
    dump,
    edit,
    newcomer,
    sql,
    steps,
    titles,
    together,
)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_character_and_its_listing_survive_a_restart(roster, open_roster, game):
    made = newcomer("Żółć Мира 🐉", game, party="Crew", portrait=DIGEST)
    key = roster.add(made, PICTURE)
    again = open_roster()
    assert again.load(key).character == replace(made.character, id=key)
    assert again.characters() == roster.characters()
    listing = again.characters()[key]
    assert (listing.name, listing.game, listing.party, listing.binned) == (
        "Żółć Мира 🐉",
        game,
        "Crew",
        False,
    )
    assert listing.summary == GAMES[game].summary(made.character)
    assert again.portrait(listing.portrait) == PICTURE
    assert steps(again, key) == (None, None)


def test_a_name_that_looks_like_a_number_stays_text(roster, open_roster):
    key = roster.add(newcomer("007", party="1e3"))
    listing = open_roster().characters()[key]
    assert (listing.name, listing.party) == ("007", "1e3")


def test_listeners_hear_only_after_the_commit(roster, ash, open_roster):
    other, seen = open_roster(), []
    stop = roster.subscribe(lambda ids: seen.append((ids, coins(other, ash))))
    edit(roster, ash, coins=5)
    stop()
    edit(roster, ash, coins=6)
    assert seen == [({ash}, 5)]


def test_a_failing_listener_is_reported_and_the_rest_are_told(roster, ash, monkeypatch):
    faults, seen = [], []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: faults.append(kind))
    roster.subscribe(lambda ids: 1 / 0)
    roster.subscribe(seen.append)
    edit(roster, ash, coins=5)
    assert (faults, seen, coins(roster, ash)) == ([ZeroDivisionError], [{ash}], 5)


def test_a_stale_change_is_refused_and_the_newer_state_shows(roster, ash, open_roster, heard):
    held = roster.load(ash)
    edit(open_roster(), ash, name="Ashe")
    with pytest.raises(Stale, match="changed in the meantime"):
        roster.commit(Outcome(replace(held.character, coins=1), "Late"), {ash: held.revision})
    assert (coins(roster, ash), roster.characters()[ash].name, heard) == (100, "Ashe", [{ash}])


def test_poll_tells_of_just_what_another_process_changed(roster, ash, bran, open_roster, heard):
    other = open_roster()
    roster.poll()
    seo = other.add(newcomer("Seo", "hit-dice"))
    other.write_entry(bran, "Lost my hat")
    roster.poll()
    roster.poll()
    assert heard == [{seo, bran}]
    assert list(roster.characters().items()) == list(other.characters().items())


def test_our_own_commit_does_not_hide_anothers_from_poll(roster, ash, bran, open_roster):
    edit(open_roster(), bran, name="Brand")
    edit(roster, ash, coins=1)
    roster.poll()
    assert roster.characters()[bran].name == "Brand"


@pytest.mark.parametrize("fields", [{"coins": -1}, {"name": " "}, {"portrait": DIGEST}])
def test_what_could_not_be_read_back_is_not_written(roster, ash, path, heard, fields):
    before = dump(path)
    with pytest.raises(Refusal):
        edit(roster, ash, **fields)
    assert (dump(path), heard) == (before, [])


def test_a_picture_must_be_the_one_named(roster, ash):
    with pytest.raises(Refusal, match="not the portrait"):
        edit(roster, ash, portrait=DIGEST, picture=b"another")


def test_a_damaged_picture_is_absent_until_chosen_again(roster, path):
    key = roster.add(newcomer("Ash", portrait=DIGEST), PICTURE)
    sql(path, "UPDATE portrait SET picture = x'00'")
    assert roster.portrait(DIGEST) is None
    assert roster.bundle(key).character.portrait == ""
    edit(roster, key, picture=PICTURE)
    assert roster.portrait(DIGEST) == PICTURE


def test_control_characters_become_spaces_in_sheet_and_journal(roster, ash):
    edit(roster, ash, "A\x0cB\ud83d", notes="one\x00two")
    assert (roster.load(ash).character.notes, titles(roster, ash)[0]) == ("one two", "A B ")


def test_a_roll_that_changes_nothing_is_an_action_with_no_revision(roster, ash, heard):
    edit(roster, ash, "Paid", coins=1)
    roster.undo(ash)
    edit(roster, ash, "Rolled")
    assert titles(roster, ash) == ["Rolled", "Paid", "Created"]
    assert (steps(roster, ash), len(heard)) == (("Rolled", None), 3)
    assert not roster.journal(ash)[0].returnable


def test_a_burst_of_typing_is_saved_at_each_pause_and_undone_as_one(roster, ash, open_roster):
    for typed in (1, 12, 12, 1200):
        edit(roster, ash, f"Now {typed}", merge_key="coins", coins=typed)
        assert coins(open_roster(), ash) == typed
    assert titles(roster, ash) == ["Now 1200", "Created"]
    roster.undo(ash)
    assert coins(roster, ash) == 100


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda roster, key: edit(roster, key, "Rolled"),
        lambda roster, key: edit(roster, key, merge_key="notes", notes="x"),
        lambda roster, key: (roster.undo(key), roster.redo(key)),
    ],
)
def test_anything_else_ends_a_burst(roster, ash, interrupt):
    edit(roster, ash, merge_key="coins", coins=1)
    interrupt(roster, ash)
    edit(roster, ash, merge_key="coins", coins=12)
    roster.undo(ash)
    assert coins(roster, ash) == 1


def test_a_pause_in_typing_makes_the_earlier_revision_stale(roster, ash):
    edit(roster, ash, merge_key="coins", coins=1)
    held = roster.load(ash)
    edit(roster, ash, merge_key="coins", coins=12)
    with pytest.raises(Stale):
        roster.commit(Outcome(held.character, "Late"), {ash: held.revision})


def test_one_character_cannot_take_two_parts(roster, ash):
    with pytest.raises(Refusal, match="two parts"):
        together(
            roster, (ash, ash), lambda pair: PartyOutcome(tuple(Outcome(c, "x") for c in pair))
        )


def test_one_refused_part_refuses_the_whole(roster, ash, bran):
    def rule(pair):
        return PartyOutcome(tuple(Outcome(replace(c, coins=-pair.index(c)), "x") for c in pair))

    with pytest.raises(Refusal):
        together(roster, (ash, bran), rule)
    assert coins(roster, ash) == 100


def test_a_party_holds_a_hundred(roster):
    for _ in range(PARTY_SIZE):
        roster.add(newcomer("Recruit", party="Host"))
    with pytest.raises(Refusal, match="at most 100 characters"):
        roster.add(newcomer("One more", party="Host"))
    assert len(roster.characters()) == 100


def test_every_way_into_a_full_party_is_refused(roster, ash, bran, monkeypatch):
    monkeypatch.setattr(change, "PARTY_SIZE", 1)
    edit(roster, ash, party="Crew")
    edit(roster, ash, binned=True)
    edit(roster, bran, party="Crew")
    roster.add(newcomer("Seo", "hit-dice", party="Crew"))
    for way in (
        lambda: roster.undo(ash),
        lambda: edit(roster, ash, binned=False),
        lambda: roster.bring_in(roster.bundle(bran)),
    ):
        with pytest.raises(Refusal, match="would have more"):
            way()
    edit(roster, bran, coins=1)
    assert roster.characters()[ash].binned


def test_an_unknown_character_is_gone(roster):
    for read in (roster.load, roster.journal, roster.steps):
        with pytest.raises(Gone):
            read("nobody")
