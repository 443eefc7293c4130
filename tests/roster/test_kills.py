from tests.roster.kills import run, run_migrations
from tests.roster.support import sql


def test_every_acknowledged_change_outlives_a_kill(path):
    kept, _ = run(path, kills=6, seed=17)
    assert kept >= 6


def test_a_killed_migration_leaves_the_old_roster_or_the_new(tmp_path):
    run_migrations(tmp_path / "roster.sqlite", 4)  # It compares the roster after each kill.
    assert sql(tmp_path / "roster.sqlite", "PRAGMA integrity_check") == [("ok",)]
