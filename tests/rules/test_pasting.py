from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from scarbook.rules.limits import COIN
from scarbook.rules.nerve.catalogue import listings
from scarbook.rules.nerve.character import Options
from scarbook.rules.nerve.gear import add_item
from scarbook.rules.nerve.pasted import add_pasted, pasted_item
from scarbook.rules.nerve.verify import verify
from scarbook.rules.outcome import Refusal
from scarbook.rules.pasting.lists import read_list
from tests.rules.nerve.people import person

WARES = listings()


def entries(text):
    return read_list(text, WARES.lists)


def items(text, **how):
    return [pasted_item(entry, WARES, **how) for entry in entries(text) if not entry.aside]


def read(text):
    return [(item.name, item.quantity, item.note) for item in items(text)]


@pytest.mark.parametrize(
    "line",
    [
        *("- 6 torches", "• Torches x6", "•\tTorch ×6", "3. Torches (6)", "12) 6x Torch"),
        *("* [x] **Six torches**", "Torches: 6", "Torches - 6", "Torch, qty 6", "Torch (6 pcs)"),
        *("6\tTorch", "| Torch | 6 |", "6, Torch", "[Torch](https://example.org/t) x6"),
    ],
)
def test_bullets_and_quantities_in_their_usual_spellings(line):
    assert read(f"{line}\r\n\r\nTent") == [("Torches", 6, ""), ("Tent", 1, "")]


@pytest.mark.parametrize(
    ("line", "things"),
    [
        ("Torch", [("Torches", 1, "")]),
        ("Rope, 50 ft, 1 gp", [("Rope, 50 ft", 1, "Price 1 gp")]),
        ("10' pole .... 2 sp", [("Pole, 10 ft", 1, "Price 2 sp")]),
        ("Sword (1d8, 10 gp)", [("Sword", 1, "1d8\nPrice 10 gp")]),
        ("+1 sword — 1,200 gp", [("Sword +1", 1, "Price 1,200 gp")]),
        ("Mace, rusty", [("Mace", 1, "rusty")]),
        ("Idol - jade, cursed", [("Idol", 1, "jade, cursed")]),
        ("7 days of rations", [("Rations", 7, "")]),
        ("50 gp gem", [("50 gp gem", 1, "")]),
        ("Pouch of 20 gp", [("Pouch of 20 gp", 1, "")]),
        ("One Ring", [("One Ring", 1, "")]),
        ("Weapons: mace, 2 knives and bill", [("Mace", 1, ""), ("Knife", 2, ""), ("Bill", 1, "")]),
        ("Mace, flint and steel", [("Mace", 1, ""), ("Tinderbox", 1, "")]),
    ],
)
def test_what_is_beside_a_name_is_kept(line, things):
    assert read(f"{line}\nTent")[:-1] == things


@pytest.mark.parametrize(
    "table",
    [
        'Item,Qty,Weight,Price\n"Rope, 50 ft",2,4.5,1 gp\nBeans,"1,500",0.01,',
        "My kit\n\nItem;Qty;Weight;Cost (gp)\nRope, 50 ft;2;4,5;1\nBeans;1 500;0,01;-\nTotal;;24;2",
        "Qty\tName\tPrice\tWt.\n2\tRope\t1 gp\t4½ lbs.\n1500\tBeans\t\t0.01",
        "| Item | # | Weight (coins) | gp |\n|---|--:|---|---|\n| Rope | x2 | 45 | 1 |\n"
        "| Beans (500) | 3 | 0.1 | |",
    ],
)
def test_a_table_is_read_by_its_titles(table):
    assert read(table) == [("Rope, 50 ft", 2, "Price 1 gp"), ("Beans", 1500, "")]
    assert [item.pounds for item in items(table)] == [Fraction(9, 2), Fraction(1, 100)]


@pytest.mark.parametrize("text", ["(1) Mace\n(2) Bill\n(3) Tent", "1\tMace\n2\tBill\n3\tTent"])
def test_numbering_is_not_a_quantity(text):
    assert [item.quantity for item in items(text)] == [1, 1, 1]


def test_a_weight_is_of_one_unless_the_line_or_the_player_says():
    text = "6 torches (3 lb)\n6 torches (3 lb each)\n6 torches, 3 lb total"
    assert [item.pounds * 2 for item in items(text)] == [6, 6, 1]
    assert [item.pounds * 2 for item in items(text, of_all=True)] == [1, 6, 1]


@pytest.mark.parametrize(
    ("text", "kept", "why"),
    [
        ("Anvil 1.500 lb", "1.500 lb", "could be 1.5 lb or 1500 lb"),
        ("Item;Qty\nBeans;1.500", "Qty: 1.500", "could be a decimal"),
        ("Item\tWeight\nAnvil\t#DIV/0!", "Weight: #DIV/0!", "is not a weight"),
        ("Beans x50000", "× 50,000", "at most 9,999"),
        ("Rope\t1\t5", "5", "Nothing says what 5 counts"),
    ],
)
def test_what_cannot_be_read_is_named_and_noted(text, kept, why):
    entry = entries(text)[-1]
    assert (entry.notes, why in entry.doubt) == ((kept,), True)


@given(st.lists(st.text("ab 12,;:()-+x#*.½gp", max_size=14), max_size=5))
def test_no_line_with_a_word_in_it_is_dropped(lines):
    read_lines = {entry.line for entry in entries("\n".join(lines))}
    assert read_lines == {n for n, line in enumerate(lines, 1) if any(map(str.isalnum, line))}


def test_two_thousand_lines_are_the_limit():
    after = add_pasted(person(), items("\n".join(f"Relic no. {n}" for n in range(2000)))).character
    assert len(after.gear) == 2000
    for text in ("Tent\n" * 2001, "Tent, " * 2001):
        with pytest.raises(Refusal, match="at most 2,000 lines"):
            entries(text)
    with pytest.raises(Refusal, match="at most 2,000 entries"):
        add_pasted(after, items("Tent"))


def test_a_list_is_stowed_as_its_items_would_be_one_by_one():
    things = items(
        "Backpack\nSack\nSword\nShield\nMail\nMail\nSpear\nTent\nRope\nChalk\nRope\nHelm"
    )
    singly = person()
    for item in things:
        singly = add_item(singly, item).character
    after = add_pasted(person(), [*things, 3700]).character
    verify(after)
    assert (after.coins, _places(after)) == (singly.coins + 37, _places(singly))


def test_pasted_coins_tell_of_the_strain_that_they_bring():
    weighed = replace(person(), options=Options(coins_weigh=True))
    assert "Now strained" in add_pasted(weighed, [9_000 * COIN]).lines[-1]


def _places(character):
    return [(item.name, item.quantity, item.place, item.inside) for item in character.gear]


@pytest.mark.parametrize(
    "typed", ["Tapestry 5 lb bulky", "Tapestry (5 lb) - Bulky", "Tapestry 5 lb (bulky)"]
)
def test_bulky_may_follow_a_weight(typed):
    (item,) = items(typed)
    assert (item.name, item.pounds, item.bulky) == ("Tapestry", 5, True)


def test_not_bulky_is_not_read_as_bulky():
    assert not items("Cup, not bulky")[0].bulky
