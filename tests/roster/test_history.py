import pytest
from msgspec.structs import replace

from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal
from tests.roster.support import (
    DIGEST,
    PICTURE,
    coins,
    edit,
    give,
    newcomer,
    steps,
    titles,
    together,
)


def undone(roster, key):
    return [entry.record.undone for entry in roster.journal(key)]


def test_undo_and_redo_cross_restarts_and_mark_the_journal(roster, ash, open_roster):
    edit(roster, ash, "First", coins=1)
    edit(roster, ash, "Second", coins=2)
    assert open_roster().undo(ash) == "Second"
    assert (coins(roster, ash), undone(roster, ash)) == (1, [True, False, False])
    assert steps(open_roster(), ash) == ("First", "Second")
    assert open_roster().redo(ash) == "Second"
    assert (coins(roster, ash), undone(roster, ash)) == (2, [False, False, False])


def test_there_is_no_undoing_creation(roster, ash):
    with pytest.raises(Refusal, match="nothing to undo for Ash"):
        roster.undo(ash)
    with pytest.raises(Refusal, match="nothing to redo for Ash"):
        roster.redo(ash)


def test_a_new_change_ends_redo_but_the_undone_point_can_be_returned_to(roster, ash):
    edit(roster, ash, "Abandoned", coins=1)
    roster.undo(ash)
    edit(roster, ash, "Instead", coins=2)
    assert steps(roster, ash) == ("Instead", None)
    roster.undo(ash)
    assert roster.redo(ash) == "Instead"
    roster.return_to(roster.journal(ash)[1].id)
    assert coins(roster, ash) == 1


def test_undo_leaves_other_characters_alone(roster, ash, bran):
    edit(roster, ash, coins=1)
    edit(roster, bran, coins=2)
    roster.undo(ash)
    assert (coins(roster, ash), coins(roster, bran)) == (100, 2)


def test_a_shared_entry_undoes_and_redoes_for_all(roster, ash, bran, heard):
    give(roster, ash, bran)
    assert roster.undo(bran) == "Got 10 coins from Ash"
    assert (coins(roster, ash), coins(roster, bran), undone(roster, ash)[0]) == (100, 100, True)
    assert roster.redo(ash) == "Gave 10 coins to Bran"
    assert (coins(roster, ash), coins(roster, bran)) == (90, 110)
    assert heard == [{ash, bran}] * 3


def test_undo_strikes_out_a_roll_or_a_written_entry_and_never_reaches_past(roster, ash):
    edit(roster, ash, "Hit", coins=1)
    edit(roster, ash, "Attack")
    roster.write_entry(ash, "Ouch")
    assert [roster.undo(ash), roster.undo(ash), coins(roster, ash)] == ["Ouch", "Attack", 1]
    assert undone(roster, ash) == [True, True, False, False]
    assert [roster.redo(ash), roster.redo(ash)] == ["Attack", "Ouch"]


def test_rewording_and_removing_an_entry_are_undone_too(roster, ash):
    roster.write_entry(ash, "A troll")
    edit(roster, ash, "Paid", coins=1)
    roster.edit_entry(roster.journal(ash)[1].id, "Two trolls")
    assert titles(roster, ash) == ["Paid", "Two trolls", "Created"]
    roster.remove_entry(roster.journal(ash)[1].id)
    seen = [titles(roster, ash)[1]]
    for _ in range(2):
        roster.undo(ash)
        seen.append(titles(roster, ash)[1])
    assert (seen, coins(roster, ash)) == (["Created", "Two trolls", "A troll"], 1)


def test_a_shared_action_is_undone_after_someone_has_moved_on(roster, ash, bran):
    edit(roster, ash, "Older", notes="old")
    give(roster, ash, bran)
    edit(roster, bran, "Found", coins=200)
    roster.undo(ash)
    assert (coins(roster, ash), coins(roster, bran)) == (100, 190)
    gift = "Got 10 coins from Ash"
    assert (titles(roster, bran), undone(roster, bran)) == (["Found", gift, "Created"], [0, 1, 0])
    assert steps(roster, ash) == ("Older", "Gave 10 coins to Bran")
    assert steps(roster, bran) == ("Found", gift)
    roster.undo(bran)
    assert coins(roster, bran) == 100
    roster.redo(bran)
    roster.redo(bran)
    assert (coins(roster, ash), coins(roster, bran)) == (90, 200)


def test_undo_names_what_blocks_it_and_a_new_action_ends_redo_for_all(roster, ash, bran):
    give(roster, ash, bran)
    edit(roster, bran, "Spent", coins=3)
    with pytest.raises(Refusal, match="Bran's later “Spent” is in the way"):
        roster.undo(ash)
    roster.undo(bran)
    roster.undo(ash)
    edit(roster, bran, coins=0)
    assert (steps(roster, ash), coins(roster, ash)) == ((None, None), 100)


def test_a_member_whom_a_party_action_left_unchanged_can_undo_it(roster, ash, bran):
    def rest(pair):
        return PartyOutcome((Outcome(pair[0], "Rest"), Outcome(replace(pair[1], coins=1), "Rest")))

    together(roster, (ash, bran), rest)
    assert (roster.undo(ash), coins(roster, bran)) == ("Rest", 100)


def test_returning_to_a_point_can_be_undone(roster, ash):
    edit(roster, ash, "First", coins=1)
    edit(roster, ash, "Rolled")
    edit(roster, ash, "Second", coins=2)
    second, rolled, first, created = roster.journal(ash)
    assert [e.returnable for e in (second, rolled, first, created)] == [False, False, True, True]
    roster.return_to(first.id)
    assert coins(roster, ash) == 1
    assert roster.journal(ash)[0].record.lines[0].startswith("As after “First”")
    roster.undo(ash)
    assert coins(roster, ash) == 2


def test_there_is_no_returning_to_a_roll_or_the_head(roster, ash):
    edit(roster, ash, "Rolled")
    for entry in roster.journal(ash):
        with pytest.raises(Refusal):
            roster.return_to(entry.id)
    assert titles(roster, ash) == ["Rolled", "Created"]


def test_a_return_shows_and_strikes_out_what_it_cancels(roster, ash):
    edit(roster, ash, "First", coins=1)
    edit(roster, ash, "Second", coins=2)
    second, first, _ = roster.journal(ash)
    edit(roster, ash, "Rolled")
    roster.write_entry(ash, "Mine")
    roster.take_back(first.id + 2)
    preview = roster.preview_return(first.id)
    assert preview.struck == ("Second", "Took back “Rolled”")
    assert [(now.coins, then.coins) for now, then in preview.changes] == [(2, 1)]
    roster.return_to(first.id)
    standing = [each.title for each in roster.bundle(ash, journal=True).journal if not each.undone]
    assert standing == ["Created", "First", "Mine", "Returned to an earlier point"]
    roster.return_to(second.id)
    assert [e.record.title for e in roster.journal(ash) if not e.record.undone][1:3] == [
        "Mine",
        "Second",
    ]
    roster.undo(ash)
    roster.undo(ash)
    assert undone(roster, ash) == [True, True, False, False, True, False, False, False]


def test_going_back_names_the_shared_actions_that_it_crosses(roster, ash, bran):
    give(roster, ash, bran, 1)
    give(roster, ash, bran, 2)
    roster.undo(ash)
    give(roster, ash, bran, 3)
    three, two, one, created = roster.journal(ash)
    first, second, third = (entry.record.title for entry in (one, two, three))
    assert roster.preview_return(created.id).crossed == (first, third)
    assert roster.preview_return(one.id).crossed == (third,)
    assert roster.preview_return(two.id).crossed == (second, third)
    assert roster.crossed_since(ash, three.record.when) == ()
    assert roster.crossed_since(ash, two.record.when) == (second, third)
    assert roster.crossed_since(ash, created.record.when.replace(year=2001)) == (first, third)


def test_the_bin_gives_back_sheet_portrait_and_journal(roster, open_roster):
    key = roster.add(newcomer("Ash", portrait=DIGEST), PICTURE)
    roster.write_entry(key, "We found the barrow")
    before = roster.load(key).character
    edit(roster, key, binned=True)
    again = open_roster()
    assert again.characters()[key].binned
    edit(again, key, binned=False)
    assert again.load(key).character == before
    assert again.portrait(DIGEST) == PICTURE
    assert "We found the barrow" in titles(again, key)
