"""No coin, item or XP is made or lost but by an entry that still stands in the journal."""

import random
import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest

from scarbook.rules import stores
from scarbook.rules.events import Hauled, SharedOut, Traded, known
from scarbook.rules.games import GAMES
from scarbook.rules.holdings import Holdings
from scarbook.rules.money import is_money, worth
from scarbook.rules.outcome import Refusal, plain
from scarbook.rules.party import Companion
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.store import Lot
from scarbook.rules.treasure.hoard import add_loot
from scarbook.rules.treasure.priced import Priced
from scarbook.rules.treasure.shares import Pot, share_out
from scarbook.rules.treasure.trade import buy, sell
from tests.roster.support import commit, company, edit, form, newcomer

MEMBERS = ("Ash", "Bran")
WARES = ("Torches", "Rations", "Sword", "Idol")


def holdings(roster, key):
    whole = company(roster, key)
    held = Holdings(whole.party, whole.members)
    return held, [*held.people, *(store.id for store in held.party.stores)]


def totals(roster, key):
    held, holders = holdings(roster, key)
    found = Counter(money=sum(worth(held[each]) for each in holders))
    for item in (item for each in holders for item in held.gear(each)):
        found[item.name] += item.quantity
    # Treasure that has not given its XP yet.
    found["owed"] = sum(getattr(held.party, f"{n}_found", 0) for n in ("coin", "valuables"))
    return found


def ledger(roster, key, game):
    moved, gives_xp = Counter(), bool(game.market().experience)
    records = (entry.record for entry in roster.journal(key, limit=999))
    for record in (each for each in records if not (each.undone or each.taken_back)):
        if gift := re.fullmatch("Gave (.+) from .+ to Pat", record.title):  # It has no event.
            if is_money(gift[1]):
                moved.update(money=-game.currency.read(gift[1], "A gift"))
            else:
                for line in map(plain, record.lines[1:]):
                    count, name = quantity_and_name(line.partition(": ")[0])
                    if name not in MEMBERS:  # That line is from the giver's own entry.
                        moved.update({name: -(1 if count is None else count)})
        for event in known(record.events):
            if isinstance(event, Hauled):
                moved.update(event.items)
                moved.update(money=event.coins, owed=(event.coins + event.valuables) * gives_xp)
            elif isinstance(event, SharedOut):
                moved.update(money=-event.on_paper, owed=-event.xp * 100)
            elif isinstance(event, Traded):
                count, name = quantity_and_name(event.what)
                sign = -1 if event.gained > 0 else 1
                moved.update({"money": event.gained, name: sign * (count or 1)})
    return moved


def any_result(held, holders, rng):
    game = GAMES[held.party.game]
    market, party, people = game.market(), held.party, held.people.values()
    stock, amount = market.stock(()), rng.randint(1, 900) * game.currency.smallest
    ware = market.counted(stock.item(stock.catalogue.named(rng.choice(WARES))), 1)
    one, other = rng.choice(holders), rng.choice(holders)
    item = rng.choice(held.gear(one) or [ware])
    shares = [(who, rng.choice((1, 2, Fraction(1, 2)))) for who in (*held.people, 1)]
    store = rng.choice([None, *(each.id for each in party.stores)])
    pot = Pot(store, rng.choice((0, amount)), gives_xp=rng.random() < 0.7)
    return rng.choice(
        [
            lambda: add_loot(party, [Priced(None, amount * 3), Priced(ware, amount)]),
            lambda: share_out(party, people, shares, pot),
            lambda: buy(party, people, one, other, [Priced(market.counted(ware, 3), amount)]),
            lambda: sell(party, people, one, other, item.id, rng.randint(1, 2), amount),
            lambda: stores.move_item(party, people, one, other, item.id),
            lambda: stores.move_money(party, people, one, other, amount),
            lambda: stores.hand_to_companion(party, people, Lot(one, item.id), 1, 1),
            lambda: stores.hand_to_companion(party, people, Lot(one), 1, amount),
        ]
    )()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_everything_is_accounted_for(roster, game, seed):
    rng = random.Random(seed)
    members = [roster.add(newcomer(name, game, coins=900)) for name in MEMBERS]
    key = form(roster, "Crew", *members)
    edit(roster, key, companions=(Companion(1, "Pat"),))
    start, first = totals(roster, key), roster.journal(key)[0].id
    done = Counter()
    for _ in range(80):
        step = rng.choice(["act"] * 6 + ["undo", "redo", "take back", "take back"])
        scope = rng.choice([key, *members])
        later = [entry for entry in roster.journal(scope, limit=8) if entry.id > first]
        with suppress(Refusal):
            if step == "act":
                commit(roster, any_result(*holdings(roster, key), rng))
            elif step == "redo":
                roster.redo(scope)
            elif not any(not entry.record.undone for entry in later):
                continue
            elif step == "undo":
                roster.undo(scope)
            else:
                roster.take_back(rng.choice(later).id)
            done[step] += 1
        now = totals(roster, key)
        now.subtract(start)
        assert now == ledger(roster, key, GAMES[game])
    assert all(done[step] for step in ("act", "undo", "take back"))
