"""Buying and selling. The goods and the money move in one action."""

from collections.abc import Iterable

from scarbook.rules.character import C
from scarbook.rules.events import Traded
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.holdings import Holdings
from scarbook.rules.money import worth
from scarbook.rules.outcome import PartyOutcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.store import Holder, Store, Thing, amount_of
from scarbook.rules.stores import StoreLabel, add_store
from scarbook.rules.text import counted
from scarbook.rules.treasure.priced import Priced, named

_MOST_IN_A_TITLE = 3


def buy(
    party: Party, people: Iterable[C], holder: Holder, payer: Holder, lots: Iterable[Priced[Thing]]
) -> PartyOutcome[C]:
    holdings, lots = Holdings(party, people), list(lots)
    items = [lot.item for lot in lots if lot.item]
    if not items:
        raise Refusal("Pick something to buy.")
    price = sum(lot.amount for lot in lots if lot.item)
    holdings.credit(payer, -price)
    held = holdings[holder]
    if isinstance(held, Store):
        for item in items:
            for piece in GAMES[party.game].market().pieces(item):
                holdings.put(holder, (piece,))
    else:
        holdings.change(game_of(held).market().add(held, items))
    what = counted(len(items), "item") if items[1:] else amount_of(items[0])
    lines = [f"{named(lots)}."] * bool(items[1:])
    if payer != holder:
        lines.append(f"For {held.name}, and paid by {holdings[payer].name}.")
    title = f"Purchase of {what} for {holdings.currency.words(price)}"
    return _traded(holdings, title, lines, payer, Traded(what, -price))


def buy_store(
    party: Party, people: Iterable[C], label: StoreLabel, payer: Holder, price: int
) -> PartyOutcome[C]:
    holdings = Holdings(party, people)
    holdings.credit(payer, -price)
    holdings.party = add_store(holdings.party, label).document
    name = holdings.party.stores[-1].name
    title = f"Purchase of {name} for {holdings.currency.words(price)}"
    return _traded(holdings, title, [f"{name} is a new store."], payer, Traded(name, -price))


def sell(
    party: Party,
    people: Iterable[C],
    holder: Holder,
    payee: Holder,
    item_id: int,
    count: int,
    price: int,
) -> PartyOutcome[C]:
    holdings = Holdings(party, people)
    item, *inside = holdings.take(holder, item_id, count)
    if inside:
        raise Refusal(f"{item.name} holds {counted(len(inside), 'item')}. Empty it first.")
    return _sold(holdings, amount_of(item), [], holder, payee, price)


def valuables(game: str, gear: Iterable[Thing]) -> list[Priced[Thing]]:
    """Gems and their like, which fetch their whole price where gear fetches half."""
    market = GAMES[game].market()
    priced = (Priced(item, market.fetches(item) or 0) for item in gear)
    return [lot for lot in priced if lot.item and 0 < lot.amount == market.price(lot.item)]


def sell_valuables(
    party: Party, people: Iterable[C], holder: Holder, payee: Holder, price: int
) -> PartyOutcome[C]:
    holdings = Holdings(party, people)
    lots = valuables(party.game, holdings.gear(holder))
    items = [lot.item for lot in lots if lot.item]
    if not items:
        raise Refusal(f"{holdings[holder].name} has no valuables.")
    for item in items:
        holdings.take(holder, item.id, item.quantity)
    if len(items) <= _MOST_IN_A_TITLE:
        return _sold(holdings, named(lots), [], holder, payee, price)
    what = counted(sum(item.quantity for item in items), "valuable")
    return _sold(holdings, what, [f"{named(lots)}."], holder, payee, price)


def _sold(
    holdings: Holdings[C], what: str, lines: list[str], holder: Holder, payee: Holder, price: int
) -> PartyOutcome[C]:
    holdings.credit(payee, price)
    if payee != holder:
        lines = [*lines, f"From {holdings[holder].name}, and paid to {holdings[payee].name}."]
    title = f"Sale of {what} for {holdings.currency.words(price)}"
    return _traded(holdings, title, lines, payee, Traded(what, price))


def _traded(
    holdings: Holdings[C], title: str, lines: list[str], purse: Holder, event: Traded
) -> PartyOutcome[C]:
    if isinstance(store := holdings[purse], Store):  # A character's entry tells of their own.
        lines = [*lines, f"{store.name} now holds {holdings.currency.words(worth(store))}."]
    return holdings.result(title, *lines, events=[event])
