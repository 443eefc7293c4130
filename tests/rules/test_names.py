import pytest

from scarbook.rules.names import Search, name_order, same_name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Leather Armor", "leather armour"),
        ("Chainmail", "Chain mail"),
        ("War-hammer", "Warhammers"),
        ("Torches", "torch"),
        ("Battle ax", "Battleaxes"),
        ("Knives", "Knife"),
        ("Staves", "Staff"),
        ("Dire wolves", "Dire Wolf"),
        ("Gloves", "Glove"),
        ("Rubies", "Ruby"),
        ("Zombies", "Zombie"),
        ("Compasses", "Compass"),
        ("Shoes", "Shoe"),
        ("Gray Ooze", "Grey ooze"),
        ("Neutralize Poison", "Neutralise poison"),
        ("Thieves’ tools", "Thief's tool"),
        ("Łucja", "LUCJA"),
        ("Straße", "Strasse"),
        ("Ёж", "еж"),
    ],
)
def test_spellings_of_one_name(one, other):
    assert same_name(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Ale", "Scale"), ("Guard 1", "Guard 2"), ("李", "黎"), ("Bow", "Bowl"), ("?", "!")],
)
def test_different_names_stay_apart(one, other):
    assert not same_name(one, other)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("lucja", "Łucja"),
        ("odger", "Ødger"),
        ("o'dowd", "Mags O’Dowd"),
        ("severine", "Met Séverine at the mill."),
        ("séverine", "Severine"),
        ("longbow", "Long bow"),
        ("long bow", "Longbow"),
        ("armor", "Light armour"),
        ("torches", "Lit a torch"),
        ("knife", "Two knives"),
        ("crowe ald", "Aldith Crowe"),
        ("하린", "서하린"),
        ("?", "Who?"),
        ("", "Anyone"),
    ],
)
def test_found(typed, text):
    assert Search(typed).finds(text)


@pytest.mark.parametrize(
    ("typed", "text"), [("tall", "Hit all"), ("crowe bran", "Aldith Crowe"), ("?", "Aldith")]
)
def test_not_found(typed, text):
    assert not Search(typed).finds(text)


def test_ordered_as_a_person_would():
    names = ["bran", "Émile", "Ezra", "Guard 2", "Guard 10", "Łucja", "Maud", "Ødger", "Zora"]
    assert sorted(names[3:] + names[2::-1], key=name_order) == names
