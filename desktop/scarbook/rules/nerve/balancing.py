"""Who could carry what, so that nobody is strained or encumbered. It is greedy, and may miss a way.

Weights are whole multiples of one small unit here, since fractions add slowly.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from fractions import Fraction
from math import lcm

from msgspec import Struct

from scarbook.rules.nerve.bulk import is_unwieldy
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.items import POUNDS_PER_BURDEN, REACHES, Gear, Item
from scarbook.rules.nerve.load import ENCUMBERING, carried, coin_pounds, contents, load_of
from scarbook.rules.nerve.party_document import NerveStore
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.nerve.shooting import ammunition
from scarbook.rules.store import Holder

_KNIFE, _SWORD = REACHES.index("knife"), REACHES.index("sword")
_BELT, _BACK, _DOWN = Spot("belt"), Spot("worn"), Spot("down")
COINS = Item(name="Coins", pounds=Fraction(1))  # Stands for a pound of them in a `Transfer`.
_Pack = tuple[Holder, int]  # Its carrier, and its id.


class Transfer(Struct, frozen=True):
    source: Holder
    item: Item
    count: int
    target: Holder
    spot: Spot


class _Stack(Struct, frozen=True, eq=False):
    holder: Holder
    item: Item
    each: int  # The weight of one piece, with whatever is inside it.
    loose: int  # What one piece adds to a load, outside a pack.
    bulky: int


class _Step(Struct, frozen=True):
    stack: _Stack
    count: int
    target: Holder
    spot: Spot


class _Tally:
    """The room that everyone has left, after the steps so far."""

    def __init__(self, burden: int) -> None:
        self.burden = burden
        self.spare: dict[Holder, int] = {}  # Below 0 for the strained.
        self.bulky: dict[Holder, int] = {}  # People's only.
        self.room: dict[_Pack, int] = {}
        self.pieces: dict[_Pack, int] = {}
        self.left: dict[_Stack, int] = {}
        self.steps: list[_Step] = []

    def fork(self) -> "_Tally":
        other = copy(self)
        vars(other).update({name: copy(value) for name, value in vars(self).items()})
        return other

    def take(self, step: _Step) -> None:
        self._shift(step.stack, -step.count, step.stack.holder, step.stack.item.inside)
        self._shift(step.stack, step.count, step.target, step.spot.inside)
        self.left[step.stack] -= step.count
        self.steps.append(step)

    def _shift(self, stack: _Stack, count: int, holder: Holder, inside: int | None) -> None:
        if holder not in self.bulky:
            self.spare[holder] = self.spare.get(holder, 0) - stack.each * count
            return
        self.bulky[holder] += stack.bulky * count
        if inside is None:
            self.spare[holder] -= stack.loose * count
            return
        pack = holder, inside
        was = bool(self.pieces[pack])
        self.pieces[pack] += count
        self.room[pack] -= stack.each * count
        self.spare[holder] -= self.burden * (bool(self.pieces[pack]) - was)


def balanced(
    people: Sequence[NerveCharacter],
    beasts: Sequence[NerveStore],
    loot: Sequence[NerveStore] = (),
    *,
    hand_over: bool = False,
    coins: bool = False,
) -> tuple[Transfer, ...]:
    """`beasts` may take more, and `loot` is picked up as far as it fits.

    With `hand_over`, unwieldy loot may also leave a hand or a back. With `coins`, those go on a
    beast when gear alone will not do.
    """
    tally = _tally(people, beasts, loot, hand_over)
    targets: list[Holder] = [*(beast.id for beast in beasts), *(person.id for person in people)]
    for person in sorted(people, key=lambda each: -tally.spare[each.id]):
        # Half a relief is none, so steps are kept only where they end the trouble.
        for relieve in (_unencumbered, _unstrained):
            tally = relieve(tally.fork(), person.id, targets) or tally
        if coins:
            tally = _unstrained(_with_purse(tally, person), person.id, targets) or tally
    heaps = {store.id for store in loot}
    for stack in _heaviest([each for each in tally.left if each.holder in heaps], tally):
        while tally.left[stack] and (step := _best(tally, stack, tally.left[stack], targets)):
            tally.take(step)
    return tuple(
        Transfer(s.stack.holder, s.stack.item, s.count, s.target, s.spot) for s in tally.steps
    )


def can_hand_over(item: Item) -> bool:
    """Loot that is in a hand or on a back only because it will go nowhere else."""
    is_loot = not (item.weapon or item.is_pack or _acts_when_worn(item))
    return item.place in ("hand", "worn") and is_loot and is_unwieldy(item)


def _tally(
    people: Sequence[NerveCharacter],
    beasts: Sequence[NerveStore],
    loot: Sequence[NerveStore],
    hand_over: bool,
) -> _Tally:
    gear = [item for each in people for item in each.gear]
    gear += (item for each in (*beasts, *loot) for item in each.gear)
    limits = (each for each in (*(i.capacity for i in gear), *(b.capacity for b in beasts)) if each)
    unit = lcm(*(pounds.denominator for pounds in (*(item.pounds for item in gear), *limits)))
    tally = _Tally(POUNDS_PER_BURDEN * unit)

    def list_stack(holder: Holder, item: Item, inner: Gear = ()) -> None:
        each = int(sum((thing.weight for thing in inner), item.pounds) * unit)
        loose = tally.burden * any(thing.quantity for thing in inner) if item.is_pack else each
        bulky = item.bulky + sum(thing.quantity for thing in inner if thing.bulky)
        tally.left[_Stack(holder, item, each, loose, bulky)] = item.quantity

    for person in people:
        load, held = load_of(person), carried(person.gear)
        spare = load.limit.value - sum((burdens for _, burdens in load.parts), Fraction(0))
        tally.spare[person.id], tally.bulky[person.id] = int(spare * tally.burden), load.bulky
        quivers = {each.id for item in held for each in ammunition(person, item)}
        for item in held:
            if item.id in quivers:  # Without them, their bow would be no use.
                continue
            if item.capacity is not None:
                inner = contents(held, item)
                room = item.capacity - sum(thing.weight for thing in inner)
                tally.room[person.id, item.id] = int(room * unit)
                tally.pieces[person.id, item.id] = sum(thing.quantity for thing in inner)
            elif item.place in ("belt", "pack") or (hand_over and can_hand_over(item)):
                list_stack(person.id, item)
    everything = sum((item.weight for item in gear), Fraction(0))
    for beast in beasts:
        room = everything if beast.capacity is None else beast.capacity - beast.pounds
        tally.spare[beast.id] = int(room * unit)
    for store in loot:
        for item in store.gear:
            if not item.inside:
                list_stack(store.id, item, contents(store.gear, item) if item.is_pack else ())
    return tally


def _with_purse(tally: _Tally, person: NerveCharacter) -> _Tally:
    tally, pound = tally.fork(), tally.burden // POUNDS_PER_BURDEN
    tally.left[_Stack(person.id, COINS, pound, pound, 0)] = coin_pounds(person)
    return tally


def _unencumbered(tally: _Tally, person: str, targets: Sequence[Holder]) -> _Tally | None:
    stacks = [stack for stack in tally.left if stack.holder == person and stack.bulky]
    others = [target for target in targets if target != person]
    for stack in _heaviest(stacks, tally):
        while (wanted := min(tally.bulky[person] - ENCUMBERING + 1, tally.left[stack])) > 0:
            if not (step := _best(tally, stack, wanted, others)):
                break
            tally.take(step)
    return tally if tally.bulky[person] < ENCUMBERING else None


def _unstrained(tally: _Tally, person: str, targets: Sequence[Holder]) -> _Tally | None:
    """Repacking can keep a pack from being emptied later, so the second try does none."""
    others = [target for target in targets if target != person]
    return _lightened(tally, person, targets) or _lightened(tally, person, others)


def _lightened(tally: _Tally, person: str, targets: Sequence[Holder]) -> _Tally | None:
    """Each time, whatever takes most of the excess for each move that it needs."""
    stacks = [stack for stack in tally.left if stack.holder == person]
    loose = _heaviest([each for each in stacks if each.loose and not each.item.inside], tally)
    packs = [pack for pack in tally.room if pack[0] == person]
    while (over := -tally.spare[person]) > 0:
        tries = [_one_move(tally, person, loose, targets)]
        for pack in packs:
            if tally.pieces[pack]:
                tries.append(_emptied(tally, pack, stacks, targets))
            else:
                tries.append(_filled(tally, pack, loose))
        done = len(tally.steps)
        gains = [
            (Fraction(min(each.spare[person] + over, over), len(each.steps) - done), each)
            for each in tries
            if each and each.spare[person] > -over
        ]
        if not gains:
            return None
        tally = max(gains, key=lambda gain: gain[0])[1]
    return tally


def _one_move(
    tally: _Tally, person: str, loose: Sequence[_Stack], targets: Sequence[Holder]
) -> _Tally | None:
    """The move that takes most of the excess. Of equals, a repacking and then the lightest."""
    over = -tally.spare[person]
    best, rank = None, (0, False, 0)
    for stack in loose:
        # Among moves that leave some excess, only a larger one is worth looking for.
        if tally.left[stack] * stack.loose < rank[0] + (rank[0] < over):
            continue
        wanted = min(tally.left[stack], -(-over // stack.loose))
        if step := _best(tally, stack, wanted, targets):
            moved = step.count * stack.loose
            if (this := (min(moved, over), step.target == person, -moved)) > rank:
                best, rank = step, this
    if best is None:
        return None
    tally = tally.fork()
    tally.take(best)
    return tally


def _filled(tally: _Tally, pack: _Pack, loose: Sequence[_Stack]) -> _Tally:
    """An empty pack costs a burden, so it may pay only once several things are in it."""
    tally = tally.fork()
    for stack in loose:
        count = min(tally.left[stack], tally.room[pack] // stack.each)
        packable = stack.item.reach <= _KNIFE and stack.item is not COINS
        if count > 0 and packable and tally.spare[pack[0]] < 0:
            tally.take(_Step(stack, count, pack[0], Spot("pack", pack[1])))
    return tally


def _emptied(
    tally: _Tally, pack: _Pack, stacks: Sequence[_Stack], targets: Sequence[Holder]
) -> _Tally | None:
    tally = tally.fork()
    for stack in _heaviest([each for each in stacks if each.item.inside == pack[1]], tally):
        while left := tally.left[stack]:
            step = _best(tally, stack, left, targets)
            if step is None and (spot := _outside(stack.item)):
                step = _Step(stack, left, pack[0], spot)
            if step is None:
                return None
            tally.take(step)
    return tally


def _best(tally: _Tally, stack: _Stack, wanted: int, targets: Sequence[Holder]) -> _Step | None:
    """Where most of it goes without hampering anyone, at the least cost to them."""
    ranked = (
        ((count, -cost, target == stack.holder, tally.spare[target]), target, spot)
        for target in targets
        for count, cost, spot in _places(tally, stack, wanted, target)
        if count > 0
    )
    found = max(ranked, key=lambda each: each[0], default=None)
    return _Step(stack, found[0][0], *found[1:]) if found else None


def _places(
    tally: _Tally, stack: _Stack, wanted: int, target: Holder
) -> Iterator[tuple[int, int, Spot]]:
    """How many fit in each of a target's places, and what that adds to their load."""
    item, spare, own = stack.item, tally.spare[target], target == stack.holder

    def fitting(room: int, each: int) -> int:
        return min(wanted, room // each) if each else wanted

    if target not in tally.bulky:
        yield fitting(spare, stack.each), 0, _DOWN
        return
    if item is COINS:  # In a friend's purse they would be the friend's.
        return
    if not own:
        wanted = fitting(ENCUMBERING - 1 - tally.bulky[target], stack.bulky)
        if spot := _outside(item):
            count = fitting(spare, stack.loose)
            yield count, count * stack.loose, spot
    if item.reach <= _KNIFE and not item.is_pack:
        for pack, room in tally.room.items():
            if pack[0] == target and not (own and pack[1] == item.inside):
                cost = 0 if tally.pieces[pack] else tally.burden
                if not cost or (not own and cost <= spare):
                    yield fitting(room, stack.each), cost, Spot("pack", pack[1])


def _outside(item: Item) -> Spot | None:
    """None for what would have to be put on in order to be carried."""
    if not (item.is_pack or item.reach > _SWORD or is_unwieldy(item)):
        return _BELT
    return None if _acts_when_worn(item) else _BACK


def _acts_when_worn(item: Item) -> bool:
    return bool(item.armour or item.protection or (item.effects and not item.weapon))


def _heaviest(stacks: Sequence[_Stack], tally: _Tally) -> list[_Stack]:
    return sorted(stacks, key=lambda stack: -stack.each * tally.left[stack])
