from types import SimpleNamespace

from scarbook.rules.avatars import AVATARS, own_colour, party_colours


def party(*names):
    return [SimpleNamespace(id=f"{name} {n}", name=name) for n, name in enumerate(names)]


def test_twelve_of_one_name_all_differ():
    assert sorted(party_colours(party(*["Ann"] * 12)).values()) == sorted(AVATARS)


def test_only_those_who_clash_are_given_another_colour():
    colours = party_colours(party("Bran", "Alys", "Aldith"))
    assert colours["Aldith 2"] == own_colour("Aldith")
    assert colours["Bran 0"] == own_colour("Bran")
    assert len(set(colours.values())) == 3


def test_the_order_does_not_matter_and_a_crowd_shares_them_evenly():
    crowd = party(*["Ann"] * 24)
    colours = party_colours(crowd)
    assert colours == party_colours(reversed(crowd))
    assert {list(colours.values()).count(colour) for colour in AVATARS} == {2}
