import pytest
from msgspec.structs import replace

from scarbook.rules.library import LibraryEntry
from scarbook.rules.library_changes import what_changed
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.powers import Amount, Uses
from scarbook.rules.traits import trait_shelf
from tests.rules.traits import WITCHFIRE


def entry(**parts):
    blank = LibraryEntry(game="nerve", name="Witchfire", shelf="trait", content={})
    trait = replace(WITCHFIRE, power=replace(WITCHFIRE.power, **parts))
    return trait_shelf(POWERS).holding(blank, trait)


@pytest.mark.parametrize(
    ("parts", "line"),
    [
        ({"uses": Uses(3, 3, "night")}, "Details: 2 a day,… → 3 a day,…"),
        (
            {"amount": Amount("serious", "harm")},
            "Details: …Sorcery, a deadly blow → …Sorcery, a serious blow",
        ),
    ],
)
def test_a_change_is_told_by_the_words_that_differ(parts, line):
    assert what_changed(entry(), entry(**parts)) == (line,)
