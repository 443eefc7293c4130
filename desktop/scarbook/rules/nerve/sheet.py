"""A Nerve character as the blocks of a shared sheet."""

from collections.abc import Iterator

from msgspec.structs import replace

from scarbook.rules.amounts import written
from scarbook.rules.magic_items import charges_of, power_of
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve import defence
from scarbook.rules.nerve.attack_list import attack_lines
from scarbook.rules.nerve.character import CHARACTERISTICS, NerveCharacter, Rating
from scarbook.rules.nerve.inventory import detail, groups, shown_burdens
from scarbook.rules.nerve.items import DAMAGE_TYPES, UNARMED, Gear, Item
from scarbook.rules.nerve.load import contents, load_of
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.nerve.skills import in_order
from scarbook.rules.sheet import (
    ATTACKS,
    Box,
    Figure,
    Sheet,
    SheetRow,
    SheetTable,
    Tick,
    Track,
    attacks_table,
    common_tables,
    in_a_sentence,
    sheet_subtitle,
)
from scarbook.rules.traits import trait_tables

_TICKS = ("strained", "encumbered", "critically injured")
_DEFENCES = ("Armour rating", "Obstacle for Fortitude", "Obstacle for Reflex", "One on one")
_STOPS = "Armour stops"
_REMINDERS = (
    ("Check", "d20 at most active + ranks, and above any obstacle."),
    (
        "Hit",
        "nerve first, then armour, then injury and a save. Exactly 0 nerve with no injury: a scar.",
    ),
    ("Rest", "restores nerve: 1 on a break, 2 overnight in the wild, all in safety."),
)


def sheet(character: NerveCharacter) -> Sheet:
    load, maximum = load_of(character), character.maximum_nerve.value
    states = (load.strained, load.encumbered, character.critical)
    skills = (
        SheetRow(skill.name, value=str(skill.rank), tick=skill.used)
        for skill in in_order(character)
    )
    return Sheet(
        subtitle=sheet_subtitle(character, character.tagline, f"level {character.level}"),
        boxes=tuple(
            _box(name, rating, character.active(name).value)
            for name, rating in character.ratings.items()
        ),
        track=Track(
            f"Nerve {character.nerve} of {maximum}",
            character.nerve,
            maximum,
            tuple(map(Tick, _TICKS, states)),
        ),
        left=(
            attacks_table(attack_lines(character)),
            SheetTable("Skills", tuple(skills), spare=3, tick_means="used"),
            *trait_tables(character, POWERS),
            SheetTable("Defence", _defences(character)),
            SheetTable("Scars", tuple(SheetRow(scar.name) for scar in character.scars), spare=2),
            *common_tables(character, PLAIN_COINS),
        ),
        right=(SheetTable("Gear", tuple(_gear(character.gear)), f"{load} burdens", spare=2),),
        reminders=_REMINDERS,
    )


def blank_sheet() -> Sheet:
    figures = tuple(Figure("", caption) for caption in ("active", "passive", "injury"))
    stops = ", ".join(f"__ {damage}" for damage in DAMAGE_TYPES)
    room = {"In hand": 2, "Worn": 3, "Belt": 3, "Pack": 7, "Set down": 0}
    gear = (
        row
        for name, lines in room.items()
        for row in (SheetRow(name, kind="group"), *[SheetRow("")] * lines)
    )
    return Sheet(
        subtitle="",
        boxes=tuple(Box(name.title(), figures) for name in CHARACTERISTICS),
        track=Track("Nerve", 12, 12, tuple(map(Tick, _TICKS))),
        left=(
            SheetTable(ATTACKS, (), spare=2),
            SheetTable("Skills", (SheetRow("", tick=False),) * 5, tick_means="used"),
            SheetTable("Defence", (*map(SheetRow, _DEFENCES), SheetRow(_STOPS, stops))),
            SheetTable("Scars", (), spare=3),
            SheetTable("Coins and counters", (SheetRow("Coins"),), spare=1),
        ),
        right=(SheetTable("Gear", tuple(gear), "___ of ___ burdens", spare=1),),
        reminders=_REMINDERS,
    )


def _box(name: str, rating: Rating, active: int) -> Box:
    figures = (
        Figure(str(active), "active" if active == rating.full else f"active, of {rating.full}"),
        Figure(str(rating.passive), "passive"),
        Figure(str(rating.injury or ""), "injury, dressed" if rating.dressed else "injury"),
    )
    return Box(name.title(), figures)


def _defences(character: NerveCharacter) -> tuple[SheetRow, ...]:
    numbers = (
        defence.armour_rating(character),
        defence.obstacle(character, "fortitude"),
        defence.obstacle(character, "reflex"),
        defence.one_on_one(character),
    )
    *rows, duel = (
        SheetRow(name, value=str(number.value))
        for name, number in zip(_DEFENCES, numbers, strict=True)
    )
    weapon = defence.melee_weapon(character)
    armed = "unarmed" if weapon is UNARMED else f"with the {in_a_sentence(weapon.name)}"
    stops = (f"{defence.reduction(character, damage).value} {damage}" for damage in DAMAGE_TYPES)
    return *rows, replace(duel, name=f"{duel.name}, {armed}"), SheetRow(_STOPS, ", ".join(stops))


def _gear(gear: Gear) -> Iterator[SheetRow]:
    for group in groups(gear):
        if group.pack:
            said, burdens = detail(gear, group.pack), written(group.burdens)
            charges, note = charges_of(group.pack), _note(group.pack)
            yield SheetRow(group.name, said, burdens, tally=charges, kind="group", note=note)
        elif group.items:
            yield SheetRow(group.name, kind="group")
        for item in group.items:
            yield _item(gear, item)
            if item.is_pack:
                for inner in contents(gear, item):
                    yield replace(_item(gear, inner), name=f"{inner.name} (in {item.name})")


def _item(gear: Gear, item: Item) -> SheetRow:
    count = None if item.quantity == 1 else item.quantity
    said, burdens = detail(gear, item), shown_burdens(gear, item)
    row = SheetRow(item.name, said, burdens, count=count, kind="inner", note=_note(item))
    return replace(row, tally=charges_of(item))


def _note(item: Item) -> str:
    return "\n".join(filter(None, (power_of(item, POWERS), item.note)))
