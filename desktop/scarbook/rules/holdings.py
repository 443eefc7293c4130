"""Everything that a party and its people hold, while one action moves some of it about."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, cast

from msgspec.structs import replace

from scarbook.rules.amounts import in_range, written_pounds
from scarbook.rules.character import C
from scarbook.rules.coins import paid
from scarbook.rules.events import Event
from scarbook.rules.games import GAMES, goods_of
from scarbook.rules.lists import found, swapped
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.store import Goods, Holder, Store, Thing, amount_of
from scarbook.rules.text import counted

Parcel = tuple[Thing, ...]  # An item, and then whatever is inside it.


class Holdings(Generic[C]):
    """A rule's scratch copy: take, put and pay as often as needed, then ask for the `result`."""

    def __init__(self, party: Party, people: Iterable[C]) -> None:
        self.party = self._party_before = party
        self.people = {person.id: person for person in people}
        self._before = dict(self.people)
        self._goods = cast(Goods[C, Thing], goods_of(party))
        self.currency = GAMES[party.game].currency
        self._lines: dict[str, list[Line]] = defaultdict(list)

    def __getitem__(self, holder: Holder) -> C | Store:
        if isinstance(holder, str):
            if holder not in self.people:
                raise Refusal("They are no longer here.")
            return self.people[holder]
        for store in self.party.stores:
            if store.id == holder:
                return store
        raise Refusal("That store is no longer here.")

    def gear(self, holder: Holder) -> tuple[Thing, ...]:
        held = self[holder]
        return held.gear if isinstance(held, Store) else self._goods.gear(held)

    def take(self, holder: Holder, item_id: int, count: int | None = None) -> Parcel:
        """Some of a stack, or all of it. A pack comes with what is in it."""
        held, gear = self[holder], self.gear(holder)
        item = found(gear, item_id)
        if not item.quantity:
            raise Refusal(f"{held.name} has no {item.name} left.")
        count = in_range(item.quantity if count is None else count, "How many", 1, item.quantity)
        left, parcel = self._goods.split(gear, item_id, count)
        # Something put here later in the same action must not get an id that has just left.
        gone = {each.id for each in gear} - {each.id for each in left}
        if isinstance(held, Store):
            self.party = replace(self.party, retired_id=max((self.party.retired_id, *gone)))
            self.restock(replace(held, gear=left))
        else:
            held = replace(held, retired_id=max((held.retired_id, *gone)))
            self.change(self._goods.regear(held, left))
        return parcel

    def put(self, holder: Holder, parcel: Parcel) -> None:
        held = self[holder]
        if isinstance(held, Store):
            gear = self._goods.stow(held.gear, parcel, self.party.retired_id)
            self.restock(replace(held, gear=gear))
        else:
            self.change(self._goods.receive(held, parcel))

    def credit(self, holder: Holder, amount: int) -> None:
        """Money in or, below 0, out. It is in hundredths of a coin, as `money.worth` gives it."""
        held = self[holder]
        if isinstance(held, Store):
            self.restock(self._goods.minted(self.currency.paid(held, amount), self.people.values()))
        elif amount:
            self.change(paid(held, amount, ""))

    def restock(self, store: Store) -> None:
        self.party = replace(self.party, stores=swapped(self.party.stores, store))

    def change(self, outcome: Outcome[C]) -> None:
        """Any other change to someone. Its lines go in their entry."""
        self.people[outcome.character.id] = outcome.character
        self._lines[outcome.character.id] += outcome.lines

    def outcomes(self, title: str) -> tuple[Outcome[C], ...]:
        """For everyone who has changed, or has something to be told."""
        return tuple(
            Outcome(person, title, tuple(self._lines[key]))
            for key, person in self.people.items()
            if person != self._before[key] or self._lines[key]
        )

    def result(self, title: str, *lines: Line, events: Iterable[Event] = ()) -> PartyOutcome[C]:
        """One action for everyone who has changed. `lines` and `events` are the party's."""
        outcomes = tuple(
            each
            for each in self.outcomes(title)
            if each.character != self._before[each.character.id]
        )
        # A gift from a lone character is no reason to make their party.
        if outcomes and not self.party.id and self.party == self._party_before:
            return PartyOutcome(outcomes)
        was = {store.id: store for store in self._party_before.stores}
        news = (load_news(was[now.id], now) for now in self.party.stores if now.id in was)
        edit = Edit(self.party, title, (*lines, *filter(None, news)), events=tuple(events))
        return PartyOutcome(outcomes, (edit,))


def parcel_words(parcel: Parcel) -> str:
    inside = f", with {counted(len(parcel) - 1, 'item')} inside" if parcel[1:] else ""
    return amount_of(parcel[0]) + inside


def pounds_words(store: Store) -> str:
    if store.nothing_weighed and store.capacity is not None:
        return f"carries up to {written_pounds(store.capacity)} lb"
    limit = "" if store.capacity is None else f" of {written_pounds(store.capacity)}"
    return f"{written_pounds(store.pounds)}{limit} lb"


def load_words(store: Store) -> str:
    """Such as "84 of 200 lb, and 2 unweighed"."""
    if store.nothing_weighed:
        return f"{pounds_words(store)}, and nothing in it has a weight"
    return pounds_words(store) + f", and {store.unweighed:,} unweighed" * bool(store.unweighed)


def load_news(before: Store, after: Store) -> str:
    if before.overloaded == after.overloaded:
        return ""
    state = "now" if after.overloaded else "no longer"
    return f"{after.name} is {state} overloaded, with {load_words(after)}."
