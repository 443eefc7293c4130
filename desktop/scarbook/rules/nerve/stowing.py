"""Finding places for a whole list of gear, without going over all the gear for each item."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from scarbook.rules.lists import check_length, next_id
from scarbook.rules.nerve.items import Gear, Item
from scarbook.rules.nerve.load import packed_pounds
from scarbook.rules.nerve.placing import Spot, natural_spots, objection, placed, too_big_for
from scarbook.rules.nerve.stacks import stack_for


def stow_all(gear: Gear, items: Iterable[Item], retired_id: int, wanted: Spot | None) -> Gear:
    """Each goes to the `wanted` spot while it fits there, and otherwise to its best one."""
    stowing = _Stowing(gear, next_id(gear, retired_id))
    # Packs come first, so that the rest can go in them.
    for item in sorted(items, key=lambda item: not item.is_pack):
        for _ in range(item.quantity if item.is_pack else 1):
            stowing.take(replace(item, quantity=1) if item.is_pack else item, wanted)
    return tuple(stowing.items.values())


class _Stowing:
    def __init__(self, gear: Gear, first_id: int) -> None:
        self.items: dict[int, Item] = {}
        self._next_id = first_id
        self._in_use: Gear = ()  # What takes up a hand, or a layer of armour.
        self._namesakes: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._room = {
            pack.id: pack.capacity - packed_pounds(gear, pack)
            for pack in gear
            if pack.capacity is not None
        }
        for item in gear:
            self._keep(item)

    def take(self, item: Item, wanted: Spot | None) -> None:
        item = replace(item, id=self._next_id)
        self._next_id += 1
        spots = (spot for spot in self._spots(item, wanted) if self._fits(item, spot))
        item = placed(self._in_use, item, next(spots, Spot("down")))
        if item.inside:
            self._room[item.inside] -= item.weight
        if item.capacity is not None:
            self._room[item.id] = item.capacity
        namesakes = tuple(self.items[each] for each in self._namesakes[item.name, item.note])
        if item.place != "hand" and (stack := stack_for(namesakes, item)):
            self.items[stack.id] = replace(stack, quantity=stack.quantity + item.quantity)
            return
        check_length(len(self.items) + 1)
        self._keep(item)

    def _keep(self, item: Item) -> None:
        self.items[item.id] = item
        if not item.is_pack:
            self._namesakes[item.name, item.note].append(item.id)
        if item.hands_taken or (item.armour and item.place == "worn"):
            self._in_use += (item,)

    def _spots(self, item: Item, wanted: Spot | None) -> Iterator[Spot]:
        if wanted:
            yield wanted
        weight = item.weight
        packs = (self.items[pack] for pack, room in self._room.items() if room and room >= weight)
        roomy = next((pack for pack in packs if pack.place != "down"), None)
        yield from natural_spots((*self._in_use, roomy) if roomy else self._in_use, item)

    def _fits(self, item: Item, spot: Spot) -> bool:
        there = placed(self._in_use, item, spot)
        if spot.inside:
            pack = replace(self.items[spot.inside], capacity=self._room[spot.inside])
            return not objection((pack, there))
        return not (too_big_for(item, spot) or objection((*self._in_use, there)))
