import pytest

from scarbook.roster.roster import Roster
from tests.roster.support import newcomer


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Żółć #1 100%" / "roster.sqlite"


@pytest.fixture
def open_roster(path):
    """Opens the roster again, as a restart or a second process would."""
    rosters = []

    def opener(where=path):
        rosters.append(Roster.open(where))
        return rosters[-1]

    yield opener
    for roster in rosters:
        roster.close()


@pytest.fixture
def roster(open_roster):
    return open_roster()


@pytest.fixture
def ash(roster):
    return roster.add(newcomer("Ash"))


@pytest.fixture
def bran(roster):
    return roster.add(newcomer("Bran", seed=2))


@pytest.fixture
def heard(roster):
    news = []
    roster.subscribe(news.append)
    return news
