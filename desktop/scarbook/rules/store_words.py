"""What is said of stores, and of a move before it is made."""

from scarbook.rules.amounts import written
from scarbook.rules.character import C
from scarbook.rules.games import game_of
from scarbook.rules.holdings import Holdings, load_words
from scarbook.rules.outcome import PartyOutcome, plain
from scarbook.rules.party import Party
from scarbook.rules.store import Thing


def weight_words(item: Thing) -> str:
    return "" if item.pounds is None else f"{written(item.pounds * item.quantity)} lb"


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
            if store.capacity is not None and old.gear != store.gear:
                was = f"{written(old.pounds)} → " * (old.pounds != store.pounds)
                lines.append(
                    f"{store.name}: {was}{load_words(store)}{', overloaded' * store.overloaded}."
                )
            if not store.travelling:
                lines.append(f"{store.name} is not with the party.")
    return tuple(lines)
