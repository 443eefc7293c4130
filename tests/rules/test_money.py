from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from scarbook.rules.document import character_from, to_data
from scarbook.rules.edits import set_coins
from scarbook.rules.inverse import Conflict, deltas, without
from scarbook.rules.limits import MOST_MONEY
from scarbook.rules.money import GOLD, PLAIN_COINS, holding, worth
from scarbook.rules.nerve.character import Options
from scarbook.rules.nerve.load import load_of
from scarbook.rules.outcome import Refusal
from tests.people import sample


@pytest.mark.parametrize(
    ("typed", "copper"),
    [
        ("20pp 3,400 gp, 1500 sp", 365_000),
        ("3 400 gp", 340_000),
        ("5gp,3sp and 2 CP", 532),
        ("GP: 30, SP: 5", 3050),
        ("3 ep", 150),
        ("10 g.p.", 1000),
        ("2 gold pieces 1 silver", 210),
        ("1.5", 150),
        ("1,5 gp", 150),
        ("1,200.50 gp", 120_050),
        ("1½ gp", 150),
        ("40-15", 2500),
        ("-1 gp 5 sp", 850),
        ("+5 sp", 1050),
        ("12 gp 4 sp - 7 cp", 1233),
    ],
)
def test_gold_is_read_as_people_type_it(typed, copper):
    assert GOLD.read(typed, "Coins", 1000) == copper


@pytest.mark.parametrize(
    ("currency", "typed", "cause"),
    [
        (GOLD, "1.500 gp", "could be a decimal"),
        (GOLD, "5 gp 3", "not an amount"),
        (GOLD, "1.5 cp", "whole number of copper"),
        (GOLD, "1/0 gp", "whole number"),
        (GOLD, "-11 gp", "1 gp too much"),
        (GOLD, "999,999,999 pp", "from 0 to"),
        (GOLD, "", "needs an amount"),
        (PLAIN_COINS, "300 sp", "plain coins"),
        (PLAIN_COINS, "1.5", "whole number of coins"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(currency, typed, cause):
    with pytest.raises(Refusal, match=cause):
        currency.read(typed, "Coins", 1000)


@given(st.integers(0, MOST_MONEY))
def test_what_is_written_reads_back(amount):
    assert GOLD.read(GOLD.words(amount), "Coins") == amount


@given(*[st.integers(0, 400)] * 3)
def test_taking_back_carries_between_gold_and_change(before, after, now):
    character = sample("hit-dice")
    old, new, head = (to_data(holding(character, each)) for each in (before, after, now))
    change, left = list(deltas(old, new)), now - after + before
    if left < 0:
        with pytest.raises(Conflict):
            without(head, change)
    else:
        assert worth(character_from(without(head, change))) == left


def test_coins_stay_whole_gold_with_the_change_beside_them():
    counted = set_coins(holding(sample("hit-dice"), 1200), "-3 cp")
    assert (counted.character.coins, counted.character.change) == (11, 97)
    assert counted.lines == ("Coins 12 gp → 11 gp 9 sp 7 cp",)


def test_nerve_has_no_change():
    with pytest.raises(Refusal, match="whole coins"):
        character_from(to_data(replace(sample("nerve"), change=5)))


def test_each_full_fifty_coins_weigh_a_pound_under_the_option():
    old = replace(sample("nerve"), coins=0, gear=(), options=Options())
    new = replace(old, options=Options(coins_weigh=True))
    assert load_of(replace(old, coins=9000)).burdens == 0
    loads = [load_of(replace(new, coins=coins)).burdens for coins in (49, 50, 349)]
    assert loads == [0, Fraction(1, 6), 1]
    assert "Now strained" in set_coins(new, "9000").lines[-1]
