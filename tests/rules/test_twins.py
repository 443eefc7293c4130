import pytest
from hypothesis import given
from hypothesis import strategies as st

from scarbook.rules.twins import hints

LONG = "Found in the alchemist's cellar, and smells of "


@pytest.mark.parametrize(
    ("things", "said"),
    [
        ([("Vial", "red"), ("Rope", "frayed")], ["", ""]),
        ([("Vial", "red"), ("vials", "blue"), ("Vial", "")], ["red", "blue", ""]),
        ([("Vial", f"{LONG}almonds"), ("Vial", f"{LONG}aniseed")], ["…almonds", "…aniseed"]),
        ([("Vial", "red\nfizzes"), ("Vial", "red\nstill")], ["red fizzes", "red still"]),
        ([("Vial", "red", "belt"), ("Vial", "red", "pack")], ["belt", "pack"]),
        ([("Vial", "red"), ("Vial", "red"), ("Vial", "tan")], ["red, no. 1", "red, no. 2", "tan"]),
    ],
)
def test_namesakes_say_only_what_parts_them(things, said):
    assert list(hints(dict(enumerate(things))).values()) == said


@given(st.lists(st.lists(st.sampled_from(["a", " ", LONG, "x" * 40]), max_size=4), max_size=6))
def test_no_two_namesakes_read_the_same(notes):
    said = hints({key: ("Vial", "".join(note)) for key, note in enumerate(notes)})
    assert len(set(said.values())) == len(notes)
