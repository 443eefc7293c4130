import pytest

from scarbook.roster.backups import backups_of
from scarbook.roster.maintenance import prune_all
from scarbook.roster.removal import overgrown, prune, purge
from scarbook.rules.outcome import Refusal
from tests.roster.support import DIGEST, PICTURE, coins, dump, edit, give, newcomer, sql, titles


def count_up(roster, key, most):
    for amount in range(1, most + 1):
        edit(roster, key, coins=amount)


def undo_all(roster, key):
    steps = 0
    while roster.steps(key).undo:
        roster.undo(key)
        steps += 1
    return steps


def test_a_purge_is_backed_up_first_and_leaves_nothing(roster, path, heard):
    key = roster.add(newcomer("Ash", portrait=DIGEST, binned=True), PICTURE)
    before = dump(path)
    purge(roster, [key])
    (backup,) = backups_of(path)
    assert (backup.reason, dump(backup.path)) == ("purge", before)
    assert (roster.characters(), heard[-1]) == ({}, {key})
    for table in ("document", "action", "mark", "entry", "revision", "portrait"):
        assert sql(path, f"SELECT * FROM {table}") == []


def test_another_process_hears_of_a_purge(roster, ash, open_roster):
    other = open_roster()
    edit(roster, ash, binned=True)
    purge(roster, [ash])
    other.poll()
    assert other.characters() == {}


def test_no_one_is_purged_unless_all_are_in_the_bin(roster, ash, bran):
    edit(roster, ash, binned=True)
    with pytest.raises(Refusal, match="Bran is not in the bin"):
        purge(roster, [ash, bran])
    assert coins(roster, ash) == 100


def test_no_one_is_purged_without_a_backup(roster, ash, path):
    edit(roster, ash, binned=True)
    path.with_name("roster.sqlite.backups").touch()
    with pytest.raises(Refusal):
        purge(roster, [ash])
    assert coins(roster, ash) == 100


def test_a_purge_leaves_the_others_part_of_a_shared_entry(roster, ash, bran):
    give(roster, ash, bran)
    edit(roster, ash, binned=True)
    purge(roster, [ash])
    with pytest.raises(Refusal, match="removed for good"):
        roster.undo(bran)
    assert (coins(roster, bran), titles(roster, bran)[0]) == (110, "Got 10 coins from Ash")


def test_five_hundred_steps_are_kept(roster, ash, bran, path):
    count_up(roster, ash, 503)
    prune_all(path)
    returnable = [entry.returnable for entry in roster.journal(ash, limit=999)]
    assert returnable == [False] + [True] * 500 + [False] * 3
    assert (coins(roster, ash), overgrown(roster.database)) == (503, [])


def test_pruning_touches_neither_journal_nor_state(roster, ash, path):
    count_up(roster, ash, 9)
    before = [sql(path, f"SELECT * FROM {table}") for table in ("entry", "document")]
    prune(roster.database, ash, keep=3)
    assert [sql(path, f"SELECT * FROM {table}") for table in ("entry", "document")] == before
    assert (undo_all(roster, ash), coins(roster, ash)) == (3, 6)


def test_pruning_spares_the_redo_chain(roster, ash):
    count_up(roster, ash, 9)
    undo_all(roster, ash)
    prune(roster.database, ash, keep=2)
    for _ in range(9):
        roster.redo(ash)
    assert coins(roster, ash) == 9


def test_pruning_spares_the_bin(roster, ash):
    count_up(roster, ash, 5)
    edit(roster, ash, binned=True)
    prune(roster.database, ash, keep=2)
    assert undo_all(roster, ash) == 6


def test_a_portrait_goes_only_when_no_revision_names_it(roster):
    key = roster.add(newcomer("Ash", portrait=DIGEST), PICTURE)
    edit(roster, key, coins=0)
    edit(roster, key, portrait="")
    prune(roster.database, key, keep=1)
    assert roster.portrait(DIGEST) == PICTURE
    count_up(roster, key, 1)
    prune(roster.database, key, keep=1)
    assert roster.portrait(DIGEST) is None


def test_a_shared_entry_half_pruned_refuses_undo(roster, ash, bran):
    give(roster, ash, bran)
    edit(roster, bran, coins=1)
    prune(roster.database, bran, keep=1)
    roster.undo(bran)
    with pytest.raises(Refusal, match="no longer kept"):
        roster.undo(ash)
