"""Adding and changing stores, and moving things between stores and people."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import checked_pounds, in_range, written_pounds
from scarbook.rules.character import C
from scarbook.rules.games import GAMES, goods_of
from scarbook.rules.holdings import Holdings, Parcel, load_news, parcel_words
from scarbook.rules.limits import MOST_QUANTITY, MOST_STORES, NAME_LENGTH
from scarbook.rules.lists import found, next_id, swapped, without
from scarbook.rules.magic_items import has_use
from scarbook.rules.money import worth
from scarbook.rules.names import same_name
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.store import Holder, Lot, Store, StoreKind, Thing, amount_of
from scarbook.rules.text import as_name, one_line, shortened


class StoreLabel(Struct, frozen=True):
    """All that the player says about a store."""

    name: str
    kind: StoreKind = "other"
    travelling: bool = True
    capacity: Fraction | None = None


USUAL: dict[StoreKind, StoreLabel] = {
    "mule": StoreLabel("Mule", "mule", capacity=Fraction(200)),
    "cart": StoreLabel("Cart", "cart", capacity=Fraction(400)),
    "room": StoreLabel("Room at the inn", "room", travelling=False),
    "loot": StoreLabel("Loot", "loot"),
    "other": StoreLabel("Store"),
}
_SOLD: tuple[StoreKind, ...] = ("mule", "cart")
_MOST_TOLD = 1_000  # Letters, of an item that goes to a companion.


def for_sale(name: str) -> StoreLabel | None:
    """The store that is meant by such a name in a shop."""
    bare = name.lower().removeprefix("a ")
    return next((USUAL[kind] for kind in _SOLD if same_name(bare, kind)), None)


def add_store(party: Party, label: StoreLabel) -> Edit[Party]:
    """The new store is the party's last."""
    if len(party.stores) >= MOST_STORES:
        raise Refusal(f"A party keeps at most {MOST_STORES} stores. Remove one first.")
    bare = goods_of(party).store_type(id=next_id(party.stores, party.retired_id), name=label.name)
    store = _labelled(bare, label)
    return Edit(replace(party, stores=(*party.stores, store)), f"New store: {store.name}")


def _labelled(store: Store, label: StoreLabel) -> Store:
    name, capacity = as_name(label.name), _checked(label.capacity)
    return replace(
        store, name=name, kind=label.kind, travelling=label.travelling, capacity=capacity
    )


def with_stores(party: Party, brought: Iterable[Store], whose: str) -> Party:
    """With a newcomer's stores, whole. One that has a namesake there takes their name too."""
    for store in brought:
        taken = any(same_name(store.name, other.name) for other in party.stores)
        name = shortened(f"{store.name} ({whose})", NAME_LENGTH) if taken else store.name
        *had, new = add_store(party, StoreLabel(name)).document.stores
        party = replace(party, stores=(*had, replace(store, id=new.id, name=name)))
    return party


def with_loot(party: Party) -> tuple[Party, int]:
    """The party with somewhere to put loot, and that store's id."""
    for store in party.stores:
        if store.kind == "loot" and store.travelling:
            return party, store.id
    party = add_store(party, USUAL["loot"]).document
    return party, party.stores[-1].id


def edit_store(party: Party, store_id: int, label: StoreLabel) -> Edit[Party]:
    old = found(party.stores, store_id)
    new = _labelled(old, label)
    lines = [f"It was called {old.name}."] if new.name != old.name else []
    if new.travelling != old.travelling:
        lines.append("It travels with the party." if new.travelling else "It is left behind.")
    lines += filter(None, [load_news(old, new)])
    changed = replace(party, stores=swapped(party.stores, new))
    return Edit(changed, f"Change to {new.name}", tuple(lines))


def remove_store(party: Party, store_id: int) -> Edit[Party]:
    """Only an empty one, so that nothing is lost with it."""
    store = found(party.stores, store_id)
    if not store.empty:
        raise Refusal(f"{store.name} is not empty. Move or remove what it holds first.")
    return Edit(replace(party, stores=without(party.stores, store_id)), f"Removed {store.name}")


def correct_item(
    party: Party, store_id: int, item_id: int, name: str, quantity: int, pounds: Fraction | None
) -> Edit[Party]:
    goods, store = goods_of(party), found(party.stores, store_id)
    old = found(store.gear, item_id)
    quantity = in_range(quantity, "A quantity", 1, MOST_QUANTITY)
    new = goods.corrected(old, as_name(name), quantity, _checked(pounds))
    gear = swapped(store.gear, new)
    goods.verify(gear)
    lines = [f"It was called {old.name}."] * (old.name != new.name)
    lines += [f"Quantity {old.quantity:,} → {quantity:,}"] * (old.quantity != quantity)
    if new.pounds is not None and new.pounds != old.pounds:
        lines.append(f"Each weighs {written_pounds(new.pounds)} lb.")
    return _restocked(party, store, gear, f"Change to {new.name} in {store.name}", *lines)


def count_item(party: Party, store_id: int, item_id: int, by: int) -> Edit[Party]:
    """Use some up, or add more. A store keeps no row for what has run out."""
    item = found(found(party.stores, store_id).gear, item_id)
    if item.quantity + by <= 0:
        return remove_item(party, store_id, item_id)
    counted = correct_item(party, store_id, item_id, item.name, item.quantity + by, item.pounds)
    fewer = "One fewer" if has_use(item) else "Used"
    return replace(counted, title=f"{fewer if by < 0 else 'More'} {item.name}")


def correct_coins(party: Party, people: Iterable[C], store_id: int, typed: str) -> PartyOutcome[C]:
    """`typed` is the right amount, or a change such as "-90"."""
    holdings = Holdings(party, people)
    store, currency = found(party.stores, store_id), holdings.currency
    right = currency.read(typed, "Coins", worth(store))
    holdings.credit(store_id, right - worth(store))
    change = f"{currency.words(worth(store))} → {currency.words(right)}."
    return holdings.result(f"Corrected the coins in {store.name}", change)


def remove_item(party: Party, store_id: int, item_id: int) -> Edit[Party]:
    store = found(party.stores, store_id)
    left, parcel = goods_of(party).split(store.gear, item_id, found(store.gear, item_id).quantity)
    return _restocked(party, store, left, f"Removed {parcel_words(parcel)} from {store.name}")


def _restocked(
    party: Party, store: Store, gear: tuple[Thing, ...], title: str, *lines: str
) -> Edit[Party]:
    after = replace(store, gear=gear)
    lines += tuple(filter(None, [load_news(store, after)]))
    return Edit(replace(party, stores=swapped(party.stores, after)), title, lines)


def reweighed(party: Party, people: Iterable[C], switched: Outcome[C]) -> PartyOutcome[C]:
    """Someone's change of an option, with what that does to the coins in the stores."""
    keepers = {each.id: each for each in (*people, switched.character)}.values()
    after = tuple(
        goods_of(party).minted(each, keepers) if each.coins else each for each in party.stores
    )
    if after == party.stores:
        return PartyOutcome((switched,))
    news = tuple(filter(None, map(load_news, party.stores, after)))
    return PartyOutcome((switched,), (Edit(replace(party, stores=after), switched.title, news),))


def move_item(
    party: Party,
    people: Iterable[C],
    source: Holder,
    target: Holder,
    item_id: int,
    count: int | None = None,
) -> PartyOutcome[C]:
    """Some of a stack or, with no count, all of it."""
    holdings = _between(party, people, source, target)
    parcel = holdings.take(source, item_id, count)
    holdings.put(target, parcel)
    return _moved(holdings, parcel_words(parcel), source, target)


def move_money(
    party: Party, people: Iterable[C], source: Holder, target: Holder, amount: int
) -> PartyOutcome[C]:
    """`amount` is in hundredths of a coin, as `Currency.read` gives it."""
    holdings = _between(party, people, source, target)
    if amount <= 0:
        raise Refusal("Type how much to move.")
    holdings.credit(source, -amount)
    holdings.credit(target, amount)
    return _moved(holdings, holdings.currency.words(amount), source, target)


def hand_to_companion(
    party: Party, people: Iterable[C], lot: Lot, companion_id: int, amount: int
) -> PartyOutcome[C]:
    """So many of an item, or so much money. It leaves the roster, and the journal describes it."""
    holdings, friend = Holdings(party, people), found(party.companions, companion_id).name
    if lot.item:
        parcel = holdings.take(lot.holder, lot.item, amount)
        what, lines = parcel_words(parcel), list(_described(party, parcel))
    elif amount > 0:
        holdings.credit(lot.holder, -amount)
        what = holdings.currency.words(amount)
        lines = [what]
    else:
        raise Refusal("Type how much to move.")
    title = f"Gave {what} from {holdings[lot.holder].name} to {friend}"
    return holdings.result(title, f"{friend} writes down:", *lines)


def _described(party: Party, parcel: Parcel) -> Iterator[str]:
    goods, market = goods_of(party), GAMES[party.game].market()
    gear = goods.stow((), parcel, 0)  # So that nothing is said to be in hand.
    places = goods.places(gear, True)
    for item in gear:
        facts = " · ".join((places[item.id], market.details(item), item.note)).split(" · ")
        about = shortened(one_line(" · ".join(dict.fromkeys(filter(None, facts)))), _MOST_TOLD)
        yield ": ".join(filter(None, (amount_of(item), about)))


def _between(party: Party, people: Iterable[C], source: Holder, target: Holder) -> Holdings[C]:
    holdings = Holdings(party, people)
    if source == target:
        raise Refusal(f"{holdings[source].name} has that already.")
    return holdings


def _moved(holdings: Holdings[C], what: str, source: Holder, target: Holder) -> PartyOutcome[C]:
    giver, receiver = holdings[source].name, holdings[target].name
    return holdings.result(f"Moved {what} from {giver} to {receiver}")


def _checked(pounds: Fraction | None) -> Fraction | None:
    return None if pounds is None else checked_pounds(pounds)
