from tests.roster.kills import run


def test_every_acknowledged_change_outlives_a_kill(path):
    kept, _ = run(path, kills=6, seed=17)
    assert kept >= 6
