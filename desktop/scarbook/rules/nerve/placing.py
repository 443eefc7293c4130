"""Where an item may go."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import written_pounds
from scarbook.rules.lists import found
from scarbook.rules.nerve.bulk import is_unwieldy
from scarbook.rules.nerve.items import REACHES, Gear, Item, Place
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import listed
from scarbook.rules.twins import hinted, hints

HANDS = 2
_WORDS: dict[Place, str] = {
    "hand": "in hand",
    "worn": "worn",
    "belt": "on the belt",
    "down": "set down",
}


class Spot(Struct, frozen=True):
    place: Place
    inside: int | None = None

    def words(self, gear: Gear) -> str:
        if not self.inside:
            return _WORDS[self.place]
        packs = hints({item.id: (item.name, item.note) for item in gear if item.is_pack})
        return f"in {hinted(found(gear, self.inside).name, packs.get(self.inside, ''))}"


def spot_of(item: Item) -> Spot:
    return Spot(item.place, item.inside)


def whereabouts(gear: Gear, item: Item) -> str:
    slung = item.place == "worn" and (item.weapon or item.is_pack or is_unwieldy(item))
    return "on the back" if slung else spot_of(item).words(gear)


def spots(gear: Gear) -> tuple[Spot, ...]:
    packs = (Spot("pack", item.id) for item in gear if item.is_pack)
    return (Spot("hand"), Spot("worn"), Spot("belt"), *packs, Spot("down"))


def placed(gear: Gear, item: Item, spot: Spot) -> Item:
    """The item at the spot. It takes both hands where they are free and it is better so."""
    both_free = not any(other.hands_taken for other in gear if other.id != item.id)
    better = item.weapon is not None and item.weapon.gains_from_two_hands and item.quantity == 1
    both = spot.place == "hand" and both_free and better
    return replace(item, place=spot.place, inside=spot.inside, hands=2 if both else 1)


def natural_spots(gear: Gear, item: Item) -> Iterator[Spot]:
    """Where a new item would go, best first."""
    if item.shield:
        yield Spot("hand")
    charm = item.effects and not item.weapon
    if item.place == "worn" or item.is_pack or item.armour or item.protection or charm:
        yield Spot("worn")
    if item.weapon:
        if not any(other.weapon and other.hands_taken for other in gear):
            yield Spot("hand")
    else:
        yield from (Spot("pack", pack.id) for pack in gear if pack.is_pack and pack.place != "down")
    yield from (Spot("worn" if is_unwieldy(item) else "belt"), Spot("hand"))
    if item.weapon:
        yield Spot("worn")  # Slung on the back, rather than left behind.


def too_big_for(item: Item, spot: Spot) -> bool:
    """Not an `objection`, since an older sheet may have such a thing on its belt."""
    return spot.place == "belt" and is_unwieldy(item)


def checked_spot(item: Item, spot: Spot) -> Spot:
    if too_big_for(item, spot):
        raise Refusal(f"{item.name} is too heavy or bulky for a belt. Carry it on the back.")
    return spot


def objection(gear: Gear) -> str:
    """The first rule that the gear breaks, or "" when it breaks none."""
    return next(_objections(gear), "")


def checked(gear: Gear) -> Gear:
    if broken := objection(gear):
        raise Refusal(broken)
    return gear


def _objections(gear: Gear) -> Iterator[str]:
    packs = {item.id: item for item in gear if item.is_pack}
    packed = dict.fromkeys(packs, Fraction(0))
    for item in gear:
        if item.is_pack and item.inside == item.id:
            yield f"{item.name} cannot go inside itself."
        elif item.is_pack and item.place == "pack":
            yield f"Packs do not nest, so {item.name} cannot go inside another."
        elif item.is_pack and item.quantity != 1:
            yield f"Packs are listed one by one, so {item.name} has no quantity."
        elif item.place == "pack" and item.inside not in packs:
            yield f"{item.name} is in a pack that is not on the sheet."
        elif item.place != "pack" and item.inside:
            yield f"{item.name} cannot be both in a pack and out of it."
        elif item.place == "pack" and item.reach > REACHES.index("knife"):
            yield f"Nothing longer than a knife goes in a pack, and {item.name} is longer."
        elif item.place == "belt" and item.reach > REACHES.index("sword"):
            yield f"Nothing longer than a sword goes on the belt, and {item.name} is longer."
        elif item.inside:
            packed[item.inside] += item.weight

    for pack in packs.values():
        if pack.capacity is not None and packed[pack.id] > pack.capacity:
            holds, wanted = written_pounds(pack.capacity), written_pounds(packed[pack.id])
            yield f"{pack.name} holds {holds} lb, so {wanted} lb will not fit."

    held = [item for item in gear if item.hands_taken]
    if sum(item.hands_taken for item in held) > HANDS:
        names = [item.label + " (in two hands)" * (item.hands == 2) for item in held[:4]]
        yield f"Two hands cannot hold {listed(names)}. Put something away, or change the grip."

    layers: set[str] = set()
    for item in gear:
        if item.armour and item.place == "worn" and item.quantity:
            if item.armour.layer in layers or item.quantity > 1:
                yield f"One layer of each kind of armour can be worn, and {item.name} is a second."
            layers.add(item.armour.layer)
