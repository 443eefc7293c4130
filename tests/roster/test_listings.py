"""The library is listed on first use, and is then the same as if it always had been."""

import pytest

from scarbook.roster import listings
from scarbook.roster.values import LIBRARY
from tests.roster.support import edit, shelve


def names(roster):
    return [each.name for each in roster.library().values() if not each.binned]


def test_opening_and_playing_list_no_entry_of_the_library(open_roster, ash, monkeypatch):
    shelve(open_roster())
    kinds, real = set(), listings._listings
    monkeypatch.setattr(
        listings, "_listings", lambda rows: [kinds.add(e.kind) or e for e in real(rows)]
    )
    roster = open_roster()
    edit(roster, ash, coins=5)
    roster.poll()
    assert (roster.listing(ash).name, roster.listing(None), kinds) == ("Ash", None, {"character"})


@pytest.mark.parametrize("looked", [False, True])
def test_changes_from_here_and_elsewhere_are_listed_in_order(open_roster, looked):
    other = open_roster()
    shelve(other, "First")
    roster = open_roster()
    assert not looked or names(roster) == ["First"]
    shelve(roster, "Second")
    shelve(other, "Third")
    roster.poll()
    assert names(roster) == ["First", "Second", "Third"]
    other.undo(LIBRARY)
    roster.poll()
    assert names(roster) == ["First", "Second"]


def test_an_entry_is_found_by_its_id_before_the_library_is_listed(open_roster):
    shelve(first := open_roster())
    (key,) = first.library()
    assert open_roster().listing(key) == open_roster().listings()[key] == first.library()[key]
