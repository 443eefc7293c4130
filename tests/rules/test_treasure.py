from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from scarbook.rules import stores
from scarbook.rules.document import storable
from scarbook.rules.events import SharedOut
from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice import prices
from scarbook.rules.hit_dice.catalogue import CATALOGUE, item_for, listings
from scarbook.rules.hit_dice.character import Item
from scarbook.rules.hit_dice.creation import Concept, create
from scarbook.rules.membership import new_party
from scarbook.rules.money import GOLD, worth
from scarbook.rules.nerve.catalogue import CATALOGUE as NERVE_GEAR
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Companion
from scarbook.rules.pasting.shopping import read_shopping
from scarbook.rules.treasure.hoard import add_loot, read_hoard
from scarbook.rules.treasure.priced import Priced, stated_price
from scarbook.rules.treasure.shares import Pot, read_share, share_out
from scarbook.rules.treasure.trade import buy, sell
from tests.dice import played
from tests.people import sample
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person

LOOT = 1
WARES = listings()
EMERALD = Priced(Item(1, "Emerald", value=50_000), 50_000)


def crew(game="hit-dice", **changes):
    return replace(new_party(game, "Crew"), id="crew", **changes)


def hero(name, **changes):
    return replace(made(), id=name, name=name, **changes)


def after(result):
    """The party, and then everyone who changed."""
    return storable(result.edits[0].document), *(storable(o.character) for o in result.outcomes)


def read(text):
    entries = (each for each in read_hoard(text, WARES.lists) if not each.aside)
    return [(each.name, each.quantity, each.price) for each in entries]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20pp 3,400 gp, 1500 sp", [("20pp 3,400 gp, 1500 sp", None, "")]),
        (
            "750 gp, emerald 500 gp, 300 sp, sword +1, 2 potions of healing",
            [
                ("750 gp", None, ""),
                ("Emerald", None, "500 gp"),
                ("300 sp", None, ""),
                ("Sword +1", None, ""),
                ("Potions of healing", 2, ""),
            ],
        ),
        ("2 gems worth 50 each, idol", [("Gems", 2, "50 each"), ("Idol", None, "")]),
        ("silver idol 12 lb worth 1,200", [("Silver idol", None, "1,200")]),
        ("Emerald, 500 gp", [("Emerald", None, "500 gp")]),
        ("Sword +1, 300 gp", [("Sword +1", None, ""), ("300 gp", None, "")]),
        ("20 gp and a ruby worth 50 gp", [("20 gp", None, ""), ("Ruby", None, "50 gp")]),
        ("3 x 50gp gems, a 10 gp ring", [("Gems", 3, "50gp each"), ("Ring", None, "10 gp each")]),
        ("3 gold rings (25 gp each)", [("Gold rings", 3, "25 gp each")]),
        ("cup and saucer, rope, 50 ft", [("Cup and saucer", None, ""), ("Rope, 50 ft", None, "")]),
        (
            "Treasure:\r\n- 300 gp, 20 sp\r\n- Idol - heavy, ugly\r\nSP: 40",
            [("300 gp, 20 sp", None, ""), ("Idol", None, ""), ("SP: 40", None, "")],
        ),
        (
            "Item\tQty\tValue\nOpal\t2\t100 gp\n40\tgp",
            [("Opal", 2, "100 gp"), ("40 gp", None, "")],
        ),
    ],
)
def test_a_hoard_is_read_as_a_referee_says_it(text, expected):
    assert read(text) == expected


def test_coins_that_could_be_a_value_are_doubted():
    _, idol, _ = read_hoard("5 pp\nidol, 300 gp, sword", WARES.lists)
    assert (idol.line, idol.price) == (2, "300 gp")
    assert "read as its value" in idol.doubt


@pytest.mark.parametrize(
    "text", ["gem\n" * 2001, "gem, " * 2001, "a ring and " * 9000, "1" * 10**6]
)
def test_too_long_a_hoard_is_refused(text):
    with pytest.raises(Refusal, match="at most"):
        read_hoard(text, WARES.lists)


def test_a_line_settles_whether_its_price_is_of_one_or_of_all():
    def price(text, of_all):
        return stated_price(read_hoard(text, WARES.lists)[0], 3, GOLD, of_all=of_all) // 100

    assert [price("3 gems 30 gp", of_all) for of_all in (False, True)] == [90, 30]
    assert (price("3 gems 30 gp each", True), price("3 gems 30 gp in all", False)) == (90, 30)


def test_coins_and_xp_go_by_shares_and_a_companion_is_told_what_to_write():
    party = crew(xp_unshared=160, companions=(Companion(9, "Tansy"),))
    (party,) = after(add_loot(party, [Priced(None, 100_000), EMERALD]))
    people = [hero("Seo"), hero("Min", share=Fraction(1, 2))]
    shares = [("Seo", 1), (9, 1), ("Min", Fraction(1, 2))]
    result = share_out(party, people, shares, Pot(LOOT))
    party, seo, old_min = after(result)
    assert [(each.coins, each.xp) for each in (seo, old_min)] == [(400, 664), (200, 332)]
    assert result.edits[0].lines == (
        "1,660 XP = coin 1,000 + valuables 500 + foes 160.",
        "Tansy writes down 400 gp and 664 XP.",
    )
    assert (worth(party.stores[0]), party.stores[0].gear[0].name) == (0, "Emerald")


def test_a_gem_gives_its_xp_once_whether_it_is_sold_before_or_after():
    (party,) = after(add_loot(crew(), [EMERALD]))
    seo, shares = hero("Seo"), [("Seo", 1)]
    (sold,) = after(sell(party, [seo], LOOT, LOOT, 1, 1, 50_000))
    _, early = after(share_out(sold, [seo], shares, Pot(LOOT)))
    party, late = after(share_out(party, [seo], shares, Pot(LOOT)))
    (party,) = after(sell(party, [late], LOOT, LOOT, 1, 1, 50_000))
    party, late = after(share_out(party, [late], shares, Pot(LOOT)))
    assert (early.coins, early.xp) == (late.coins, late.xp) == (500, 500)
    party, late = after(stores.move_money(party, [late], "Seo", LOOT, 50_000))
    assert after(share_out(party, [late], shares, Pot(LOOT)))[1].xp == 500


def test_xp_can_wait_until_the_treasure_is_home():
    party, seo = after(share_out(crew(), [hero("Seo")], [("Seo", 1)], Pot(None, 9950, 0, False)))
    assert (worth(seo), seo.xp) == (9950, 0)
    party, seo = after(share_out(party, [seo], [("Seo", 1)], Pot(coins=50)))
    assert (seo.coins, seo.xp) == (100, 100)
    with pytest.raises(Refusal, match="nothing to share"):
        share_out(party, [seo], [("Seo", 1)], Pot())


def test_odd_coins_go_to_the_poorest():
    people = [sample(id=str(n), coins=coins) for n, coins in enumerate((50, 0, 10))]
    result = share_out(crew("nerve"), people, [(each.id, 1) for each in people], Pot(coins=10_100))
    assert [outcome.character.coins for outcome in result.outcomes] == [83, 34, 44]


@pytest.mark.parametrize("game", GAMES)
@given(
    st.integers(1, 10**7), st.lists(st.fractions(0, 3, max_denominator=6), min_size=3, max_size=3)
)
def test_a_share_out_loses_nothing_and_is_fair_to_the_smallest_coin(game, count, parts):
    unit, parts = GAMES[game].currency.smallest, [parts[0] + 1, *parts[1:]]
    people = [sample(game, id=key, coins=0) for key in "ab"]
    party = crew(game, companions=(Companion(1, "Pat"),))
    result = share_out(
        party, people, list(zip(("a", "b", 1), parts, strict=True)), Pot(coins=count * unit)
    )
    got = {"a": 0, "b": 0} | {each.id: worth(each) for each in after(result)[1:]}
    (paper,) = (e.on_paper for e in result.edits[0].events if isinstance(e, SharedOut))
    assert sum(got.values()) + paper == count * unit
    for amount, part in zip((*got.values(), paper), parts, strict=True):
        assert abs(amount - count * unit * part / sum(parts)) < unit


def test_a_share_is_read_however_it_is_written():
    assert {read_share(text) for text in ("½", "1/2", "0,5", ".5", "Half")} == {Fraction(1, 2)}
    assert read_share("1½") == Fraction(3, 2)
    for text in ("", "-1", "1/0", "101"):
        with pytest.raises(Refusal, match="A share is"):
            read_share(text)


def test_every_listed_thing_has_a_price_and_magic_has_none():
    assert prices.PRICES.keys() == CATALOGUE.keys()

    def price(text):
        return prices.price(item_for(WARES.read(text), WARES))

    asked = ("sword", "torches", "1 torch", "30 bolts", "longbow", "sword +1", "idol")
    assert list(map(price, asked)) == [1000, 100, 17, 1000, 4000, None, None]
    assert (prices.fetches(CATALOGUE["Sword"]), prices.fetches(EMERALD.item)) == (500, 50_000)


def test_a_purchase_is_paid_for_or_does_not_happen():
    seo, mail = hero("Seo", coins=40), Priced(CATALOGUE["Chain mail"], 3995)
    _, seo = after(buy(crew(), [seo], "Seo", "Seo", [mail]))
    assert (worth(seo), seo.gear[0].in_use) == (5, True)
    with pytest.raises(Refusal, match="Seo has only 5 cp, which is 39 gp 9 sp short"):
        buy(crew(), [seo], "Seo", "Seo", [mail])


def test_a_store_buys_packs_apart_and_a_full_pack_is_not_sold():
    tam = person("Travel pack", "Torches", id="tam", coins=9)
    party = stores.add_store(crew("nerve"), stores.USUAL["mule"]).document
    sacks = Priced(replace(NERVE_GEAR["Loot sack"], quantity=2), 400)
    party, tam = after(buy(party, [tam], 1, "tam", [sacks]))
    assert (len(party.stores[0].gear), tam.coins) == (2, 5)
    with pytest.raises(Refusal, match="Empty it first"):
        sell(party, [tam], "tam", "tam", tam.gear[0].id, 1, 100)


def test_starting_gold_is_three_dice_times_ten():
    made = played(lambda dice: create(Concept("Seo", "Trow", gold=True), dice), (6, 4, 1))
    assert made.character.coins == 110


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("spear 10", [("spear", None, "10", True)]),
        ("10 rations 2 each", [("rations", 10, "2 coins each", False)]),
        ("rations, 2 each", [("rations", None, "2 coins each", False)]),
        ("3 spears 9", [("spears", 3, "9", False)]),
        ("pack for 1,500", [("pack", None, "1,500 coins", False)]),
        (
            "sack at 2\r\nwine for 3 gp",
            [("sack", None, "2 coins", False), ("wine", None, "3 gp", False)],
        ),
        ("Gear:\nspear 3, sack 1", [("spear", None, "3", True), ("sack", None, "1", True)]),
        ("arrows 20", [("arrows", 20, "", False)]),
        ("spear - 3", [("spear", 3, "", False)]),
        ("sword +1", [("sword +1", None, "", False)]),
        ("Rope, 50 ft", [("Rope, 50 ft", None, "", False)]),
        ("fodder for 2 days", [("fodder for 2 days", None, "", False)]),
    ],
)
def test_a_shopping_list_takes_a_price_with_no_coin_and_doubts_a_bare_one(text, read):
    entries = (each for each in read_shopping(text, WARES.lists) if not each.aside)
    assert [(e.name, e.quantity, e.price, bool(e.doubt)) for e in entries] == read
