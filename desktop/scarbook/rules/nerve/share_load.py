"""Share the load: the proposed moves as one action, and who is still weighed down after them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.limits import COIN
from scarbook.rules.lists import added, next_id
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve.balancing import COINS, Transfer, balanced
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import regeared, split_off
from scarbook.rules.nerve.goods import GOODS
from scarbook.rules.nerve.items import COINS_PER_POUND, Gear
from scarbook.rules.nerve.load import load_news, load_of
from scarbook.rules.nerve.party_document import NerveStore
from scarbook.rules.nerve.placing import whereabouts
from scarbook.rules.nerve.stacks import stacked
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome
from scarbook.rules.party import Party
from scarbook.rules.store import Holder, Store
from scarbook.rules.text import counted, listed

_TITLE = "Sharing the load"
_MOST_TOLD = 40


class LoadPlan(Struct, frozen=True):
    moves: tuple[str, ...]
    unsolved: tuple[str, ...]
    result: PartyOutcome[NerveCharacter]


def loot_of(party: Party) -> list[NerveStore]:
    heaps = (store for store in _travelling(party) if store.kind == "loot")
    return [store for store in heaps if store.gear or store.coin_pounds]


def beasts_of(party: Party) -> list[NerveStore]:
    return [
        store
        for store in _travelling(party)
        if store.kind in ("mule", "cart") or (store.kind == "other" and store.capacity is not None)
    ]


def share_the_load(
    party: Party,
    people: Sequence[NerveCharacter],
    *,
    loot: bool = False,
    hand_over: bool = False,
    coins: bool = False,
) -> LoadPlan:
    """With `loot`, that is picked up too. `balanced` says what the others allow."""
    beasts, heaps = beasts_of(party), loot_of(party) if loot else []
    moves = balanced(people, beasts, heaps, hand_over=hand_over, coins=coins)
    names: dict[Holder, str] = {store.id: store.name for store in party.stores}
    names |= {person.id: person.name for person in people}
    gear: dict[Holder, Gear] = {store.id: store.gear for store in (*beasts, *heaps)}
    gear |= {person.id: person.gear for person in people}
    retired = max([party.retired_id, *(each.retired_id for each in people)])
    fresh = next_id((item for each in gear.values() for item in each), retired)
    lines, gained = [], Counter[Holder]()
    for move in moves:
        if move.item is COINS:
            count = move.count * COINS_PER_POUND
            gained.update({move.source: -count, move.target: count})
            lines.append(_told(names, move, counted(count, "coin"), ""))
            continue
        gear[move.source], (item, *inner) = split_off(gear[move.source], move.item.id, move.count)
        item = replace(item, id=fresh, place=move.spot.place, inside=move.spot.inside, hands=1)
        gear[move.target] = stacked(gear[move.target], item)
        for number, thing in enumerate(inner, fresh + 1):
            gear[move.target] = added(gear[move.target], replace(thing, id=number, inside=fresh))
        fresh += 1 + len(inner)
        where = whereabouts(gear[move.target], item) if isinstance(move.target, str) else ""
        lines.append(_told(names, move, item.label, where))

    def own(who: str) -> list[str]:
        told = zip(lines[:_MOST_TOLD], moves, strict=False)
        return [line for line, move in told if who in (move.source, move.target)]

    def relieved(person: NerveCharacter) -> Outcome[NerveCharacter]:
        packed = regeared(person, gear[person.id], _TITLE, *own(person.id))
        after = PLAIN_COINS.paid(packed.character, gained[person.id] * COIN)
        news = load_news(packed.character, after)
        return replace(packed, character=after, lines=(*packed.lines, *news))

    def loaded(store: Store) -> Store:
        store = replace(store, gear=gear.get(store.id, store.gear))
        coins = gained[store.id] * COIN
        return GOODS.minted(PLAIN_COINS.paid(store, coins), people) if coins else store

    outcomes = [relieved(each) for each in people if gear[each.id] != each.gear or gained[each.id]]
    changed = {outcome.character.id: outcome.character for outcome in outcomes}
    unsolved = [*_still_hampered([changed.get(each.id, each) for each in people])]
    unsolved += _still_in_the_loot([replace(store, gear=gear[store.id]) for store in heaps])
    more = len(lines) - _MOST_TOLD
    told = [*lines[:_MOST_TOLD], *[f"And {counted(more, 'more move')}."] * (more > 0), *unsolved]
    edit = Edit(replace(party, stores=tuple(map(loaded, party.stores))), _TITLE, tuple(told))
    return LoadPlan(tuple(lines), tuple(unsolved), PartyOutcome(tuple(outcomes), (edit,)))


def _travelling(party: Party) -> list[NerveStore]:
    return [each for each in party.stores if isinstance(each, NerveStore) and each.travelling]


def _told(names: Mapping[Holder, str], move: Transfer, what: str, where: str) -> str:
    giver = names[move.source]
    if move.source == move.target:
        return f"{what}: {giver} puts it {where}."
    return ", ".join(filter(None, (f"{what}: {giver} → {names[move.target]}", where))) + "."


def _still_hampered(people: Sequence[NerveCharacter]) -> Iterator[str]:
    for person in people:
        load = load_of(person)
        if load.strained:
            by_coins = not load_of(replace(person, coins=0)).strained
            cause = f" by the weight of {counted(person.coins, 'coin')}" * by_coins
            yield f"{person.name} is still strained{cause}, with {load} burdens."
        if load.encumbered:
            yield f"{person.name} is still encumbered, by {load.bulky:,} bulky objects."


def _still_in_the_loot(heaps: Sequence[NerveStore]) -> Iterator[str]:
    """Its coins are never picked up, since they would no longer wait for a share-out."""
    items = sum(not item.inside for store in heaps for item in store.gear)
    pounds = sum(store.coin_pounds for store in heaps)
    coins = f"{counted(sum(store.coins for store in heaps), 'coin')} ({pounds:,} lb)"
    if left := [counted(items, "item")] * bool(items) + [coins] * bool(pounds):
        advice = " Share the coins out, or move them yourself." * bool(pounds)
        yield f"Still in the loot: {listed(left)}.{advice}"
