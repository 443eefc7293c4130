"""What is said of stores, and of a move before it is made."""

from bisect import bisect_left

from msgspec.structs import replace

from scarbook.rules.amounts import written_pounds
from scarbook.rules.character import C
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.holdings import Holdings, load_words
from scarbook.rules.money import worth
from scarbook.rules.outcome import PartyOutcome, plain
from scarbook.rules.party import Party
from scarbook.rules.sheet import SheetRow, SheetTable
from scarbook.rules.store import Store, Thing
from scarbook.rules.text import counted, one_line

_COINS = "Coins"
_MOST_NAMED = 8


def weight_words(item: Thing) -> str:
    return "" if item.pounds is None else f"{written_pounds(item.pounds * item.quantity)} lb"


def store_tables(party: Party) -> tuple[SheetTable, ...]:
    """For exports, and for what differs between two versions."""
    return tuple(_table(party, store) for store in party.stores)


def brief_stores_table(party: Party) -> SheetTable:
    """A row for each store, for the sheet of one member."""
    return SheetTable("The party's stores", tuple(map(_in_brief, store_tables(party))))


def _in_brief(table: SheetTable) -> SheetRow:
    things = [row.label + f" {row.value}" * (row.name == _COINS) for row in table.rows]
    more = [f"and {len(things) - _MOST_NAMED:,} more"] * (len(things) > _MOST_NAMED)
    return SheetRow(table.title, table.aside, note=", ".join([*things[:_MOST_NAMED], *more]))


def _table(party: Party, store: Store) -> SheetTable:
    game = GAMES[party.game]
    places = game.goods.places(store.gear, True)
    rows = [SheetRow(_COINS, value=game.currency.figure(worth(store)))] if worth(store) else []
    for item in store.gear:
        count = None if item.quantity == 1 else item.quantity
        weight = weight_words(item)
        rows.append(SheetRow(item.name, places[item.id], weight, count=count, note=item.note))
    aside = ["left behind"] * (not store.travelling)
    aside += [load_words(store)] * (store.capacity is not None)
    return SheetTable(one_line(store.name), tuple(rows or [SheetRow("Empty")]), " · ".join(aside))


def foreseen(before: Holdings[C], result: PartyOutcome[C]) -> tuple[str, ...]:
    """What the result does to each one's load, with whatever else it does to them."""
    lines = []
    for outcome in result.outcomes:
        person, load = outcome.character, game_of(outcome.character).goods.load
        was, now = load(before.people[person.id]), load(person)
        change = f"{was} → {now}." if was != now else f"still {now}." * bool(now)
        if words := " ".join(filter(None, (change, *map(plain, outcome.lines)))):
            lines.append(f"{person.name}: {words}")
    stores = {store.id: store for store in before.party.stores}
    for party in (edit.document for edit in result.edits if isinstance(edit.document, Party)):
        for store in party.stores:
            if (old := stores.get(store.id, store)) == store:
                continue
            if store.capacity is not None and (old.gear, old.pounds) != (store.gear, store.pounds):
                moved = old.pounds != store.pounds and not store.nothing_weighed
                was = f"{written_pounds(old.pounds)} → " * moved
                lines.append(
                    f"{store.name}: {was}{load_words(store)}{', overloaded' * store.overloaded}."
                )
                if store.overloaded and store.coin_pounds > old.coin_pounds:
                    lines.append(_room_for_coins(old, store))
            if not store.travelling:
                lines.append(f"{store.name} is not with the party.")
    return tuple(lines)


def _room_for_coins(before: Store, after: Store) -> str:
    counts = range(before.coins + 1, after.coins + 1)
    fit = bisect_left(counts, True, key=lambda coins: replace(after, coins=coins).overloaded)
    return f"There is room for {counted(fit, 'coin')}." if fit else "There is no room for any."
