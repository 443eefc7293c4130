from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scarbook.rules.amounts import (
    percent,
    read_faces,
    read_pounds,
    read_total,
    read_whole,
    written,
    written_pounds,
)
from scarbook.rules.outcome import Refusal


@pytest.mark.parametrize(
    ("typed", "pounds"),
    [
        ("1/3", Fraction(1, 3)),
        ("⅓", Fraction(1, 3)),
        ("1⅓", Fraction(4, 3)),
        ("1 1/2", Fraction(3, 2)),
        ("1-1/2", Fraction(3, 2)),
        ("1,5", Fraction(3, 2)),
        ("1.5 lbs.", Fraction(3, 2)),
        (".25", Fraction(1, 4)),
        ("0.125", Fraction(1, 8)),
        (" 2 lb", 2),
        ("２", 2),
        ("2\u00a0Pounds", 2),
    ],
)
def test_a_weight_is_read_as_meant(typed, pounds):
    assert read_pounds(typed) == pounds


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,500", "could be 1.5 lb or 1500 lb"),
        ("2 kg", "not a weight in pounds"),
        ("1/0", "not a weight"),
        ("-2", "not a weight"),
        ("", "not a weight"),
        ("99999", "from 0 to 10,000"),
        ("9" * 5000, "too long"),
    ],
)
def test_an_unclear_weight_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_pounds(typed)


@pytest.mark.parametrize(
    "typed", ["16000", "16,000", "16 000", "16\u202f000", "16'000", " 16,000 XP", "16000gp"]
)
def test_thousands_are_read_however_marked(typed):
    assert read_whole(typed, "Coins", 0, 10**9) == 16_000


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("16.000", "decimal or 16,000"), ("1,5", "whole number"), ("lots", "whole"), ("", "needs")],
)
def test_an_unclear_whole_number_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_whole(typed, "Coins", 0, 10**9)


def test_a_signed_amount_counts_from_the_current_total():
    totals = [read_total(typed, "Coins", 100, 999) for typed in ("+50", "−30", "- 30", "7")]
    assert totals == [150, 70, 70, 7]
    with pytest.raises(Refusal, match="from 0 to 999"):
        read_total("-101", "Coins", 100, 999)


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("40-15", 25),
        ("3400+100", 3500),
        (" 1,000 gp + 2 000 − 5 ", 2995),
        ("20000-19999", 1),
        ("+50-20", 130),
        ("-10 - 5", 85),
        ("+".join(["10"] * 30), 300),
    ],
)
def test_a_total_may_be_a_sum(typed, total):
    assert read_total(typed, "Coins", 100, 9999) == total


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("40-", "missing a number"),
        ("40+-5", "missing a number"),
        ("15-40", "not -25"),
        ("40+1.500", "decimal or 1,500"),
        ("40+lots", "whole number"),
        ("1+" * 200, "too long"),
    ],
)
def test_an_unclear_sum_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_total(typed, "Coins", 100, 9999)


@pytest.mark.parametrize("typed", ["6 4 3", "6,4,3", "6, 4, 3,", "643", "6+4+3"])
def test_real_dice_are_read_however_spaced(typed):
    assert read_faces(typed, 3, 6) == (6, 4, 3)


def test_a_d20_keeps_its_two_digits():
    assert read_faces("12", 1, 20) == (12,)


@pytest.mark.parametrize(
    ("typed", "count", "sides", "like"),
    [("11", 2, 6, "6 5"), ("12", 2, 6, "6 6"), ("7", 2, 6, "4 3"), ("12", 2, 20, "6 6")],
)
def test_what_could_be_a_total_is_not_read_as_faces(typed, count, sides, like):
    with pytest.raises(Refusal, match=f"not a total. Type each, like {like}"):
        read_faces(typed, count, sides)


@pytest.mark.parametrize(("typed", "faces"), [("1 1", (1, 1)), ("13", (1, 3)), ("21", (2, 1))])
def test_two_dice_that_cannot_be_a_total_are_read(typed, faces):
    assert read_faces(typed, 2, 6) == faces


@given(st.fractions(min_value=0, max_value=9_999, max_denominator=10_000))
def test_an_exactly_written_weight_reads_back(pounds):
    assert read_pounds(written_pounds(pounds, exact=True)) == pounds


def test_amounts_are_written_as_on_the_sheet():
    amounts = (Fraction(17, 3), Fraction(1, 3), 7, Fraction(1, 10), Fraction(13, 12))
    assert [written(amount) for amount in amounts] == ["5⅔", "⅓", "7", "1/10", "1 1/12"]


def test_weights_are_all_decimals():
    weights = [Fraction(1, 2), Fraction(48, 5), 10, 0, Fraction(1, 3), Fraction(1, 500)]
    assert list(map(written_pounds, weights)) == ["0.5", "9.6", "10", "0", "≈0.33", "0.002"]


def test_only_a_certainty_is_shown_as_one():
    chances = (0, Fraction(1, 1296), Fraction(15, 36), Fraction(1295, 1296), 1)
    assert [percent(Fraction(each)) for each in chances] == ["0%", "<1%", "42%", ">99%", "100%"]
