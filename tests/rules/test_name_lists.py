import pytest

from scarbook.rules.name_lists import names_in


@pytest.mark.parametrize(
    ("typed", "pairs", "names"),
    [
        ("Bram, Isolde, Tuck", False, ["Bram", "Isolde", "Tuck"]),
        ("Bram; Isolde, and Tuck,", False, ["Bram", "Isolde", "Tuck"]),
        ("Spear, Climbing and Lore", False, ["Spear", "Climbing", "Lore"]),
        ("Spear, and Hide and seek", False, ["Spear", "Hide and seek"]),
        ("Hide and seek", False, ["Hide and seek"]),
        ("Bram & Andrea", True, ["Bram", "Andrea"]),
        ("Lore, lore", False, ["Lore"]),
        (" , ", True, [""]),
    ],
)
def test_a_typed_list_is_read_as_its_names(typed, pairs, names):
    assert names_in(typed, pairs=pairs) == names
