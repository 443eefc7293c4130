"""The gear as the window and the printed sheet list it."""

from fractions import Fraction

from msgspec import Struct

from scarbook.rules.amounts import signed, written, written_pounds
from scarbook.rules.bonuses import bonus_and_name
from scarbook.rules.names import same_name
from scarbook.rules.nerve.items import DAMAGE_TYPES, POUNDS_PER_BURDEN, REACHES, Gear, Item, Place
from scarbook.rules.nerve.load import PLACES, burdens_of, contents, packed_pounds
from scarbook.rules.nerve.placing import Spot, spot_of
from scarbook.rules.twins import hints


class Group(Struct, frozen=True):
    """A place or a pack, with what is there."""

    name: str
    spot: Spot
    items: Gear
    burdens: Fraction
    pack: Item | None = None


def groups(gear: Gear) -> tuple[Group, ...]:
    """In hand, worn, the belt, each pack that is worn, and what is set down."""
    packs = [item for item in gear if item.is_pack and item.place == "worn"]
    headings = {pack.id for pack in packs}

    def at(place: Place) -> Group:
        items = tuple(item for item in gear if item.place == place and item.id not in headings)
        burdens = sum((burdens_of(gear, item) for item in items), Fraction(0))
        return Group(PLACES[place], Spot(place), items, burdens)

    packed = (
        Group(pack.name, Spot("pack", pack.id), contents(gear, pack), burdens_of(gear, pack), pack)
        for pack in packs
    )
    return (at("hand"), at("worn"), at("belt"), *packed, at("down"))


def detail(gear: Gear, item: Item) -> str:
    """The few words beside an item: what it does where it is, or else its weight."""
    said = []
    if item.capacity is not None:
        said.append(
            f"{written_pounds(packed_pounds(gear, item))} of {written_pounds(item.capacity)} lb"
        )
    elif item.place not in ("pack", "down"):
        if item.weapon and item.place == "hand":
            said.append(f"{item.grip}: {item.weapon.graded(item.hands)}, {item.weapon.damage}")
        elif item.weapon:
            said.append(item.weapon.damage)
        if item.armour and item.place == "worn":
            said.append(f"AR {item.armour_rating}")
        if item.protection and item.place == ("hand" if item.shield else "worn"):
            said.append(f"protection {item.protects}")
    said = said or [f"{written_pounds(item.weight)} lb"]
    return ", ".join(
        said + [_plus(item)] * bool(item.weapon and item.magic) + ["bulky"] * item.bulky
    )


def _plus(weapon: Item) -> str:
    return f"{signed(weapon.magic)} to attack and damage"


def shown_burdens(gear: Gear, item: Item) -> str:
    return "" if item.place in ("pack", "down") else written(burdens_of(gear, item))


def burdens_why(gear: Gear, item: Item) -> str:
    if item.place == "down":
        return "What is set down counts for nothing."
    if item.is_pack:
        return "A pack is 1 burden, and 0 when empty."
    if item.place == "pack":
        return f"It takes up {written_pounds(item.weight)} lb of its pack."
    return (
        f"Burdens {written(burdens_of(gear, item))} = {written_pounds(item.weight)} lb "
        f"÷ {POUNDS_PER_BURDEN}, outside a pack"
    )


def properties(item: Item) -> tuple[str, ...]:
    """All that sets the item apart from ordinary gear."""
    said = []
    if item.weapon:
        said.append(", ".join((item.weapon.damage, *item.weapon.traits)))
        said += [_plus(item)] * bool(item.magic)
    if armour := item.armour:
        stops = ", ".join(f"{armour.stops(damage)} {damage}" for damage in DAMAGE_TYPES)
        said.append(f"AR {item.armour_rating}, stops {stops}")
    if item.protection:
        said.append(f"protection {item.protects} {'in hand' if item.shield else 'when worn'}")
    if item.capacity is not None:
        said.append(f"holds {written_pounds(item.capacity)} lb")
    if item.reach and not same_name(REACHES[item.reach], bonus_and_name(item.name)[1]):
        said.append(length(item.reach))
    return (*said, "bulky") if item.bulky else tuple(said)


def item_hints(gear: Gear, items: Gear) -> dict[int, str]:
    """What tells each of `items` from the others of its name, by id."""
    words = {spot: spot.words(gear) for spot in set(map(spot_of, items))}
    return hints(
        {i.id: (i.name, i.note, "; ".join(properties(i)), words[spot_of(i)]) for i in items}
    )


def length(reach: int) -> str:
    if reach == 0:
        return "small"
    return REACHES[reach] if reach == len(REACHES) - 1 else f"as long as a {REACHES[reach]}"
