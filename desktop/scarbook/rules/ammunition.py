"""A shot spends its ammunition, whenever the character lists some."""

from collections.abc import Callable, Iterable

from scarbook.rules.character import C
from scarbook.rules.outcome import Line, Outcome
from scarbook.rules.store import Supply, T, Thing
from scarbook.rules.supply_kinds import name_words, plainness, supply_of

AMMUNITION: dict[Supply, str] = {
    "arrows": "arrows",
    "bolts": "bolts",
    "stones": "sling stones",
    "shot": "ammunition",
}
_SHOOTS: tuple[tuple[str, Supply], ...] = (
    ("crossbow", "bolts"),
    ("arbalest", "bolts"),
    ("sling", "stones"),
    ("slingshot", "stones"),
    ("bow", "arrows"),
)


def shoots(weapon: Thing, kind_of_weapon: str) -> Supply:
    """On a weapon, the supply that is set is the one that it shoots."""
    if weapon.supply:
        return weapon.supply if weapon.supply in AMMUNITION else "none"
    for said in map(name_words, (weapon.name, kind_of_weapon)):
        name = "".join(said[: said.index("of")] if "of" in said else said)
        for ending, kind in _SHOOTS:
            if name.endswith(ending):
                return kind
    return "none"


def quivers(gear: Iterable[T], kind: Supply) -> list[T]:
    """In the order of their use. `gear` has no weapons in it."""
    found = (item for item in gear if kind in AMMUNITION and supply_of(item) == kind)
    return sorted(found, key=plainness)


def shortage(stacks: Iterable[Thing], shots: int) -> str:
    """A warning, or blank. The shot is still made, since the referee may know better."""
    stacks = list(stacks)
    have = sum(item.quantity for item in stacks)
    if not stacks or have >= shots:
        return ""
    what = AMMUNITION[supply_of(stacks[0])]
    return f"Not enough {what}: {have:,} for {shots:,} shots." if have else f"No {what} left!"


def ammunition_notes(stacks: list[T], shots: int) -> list[str]:
    """To be read before the shot."""
    if not stacks:
        return []
    have, what = sum(item.quantity for item in stacks), AMMUNITION[supply_of(stacks[0])]
    return [shortage(stacks, shots) or f"It spends {shots:,} of {have:,} {what}."]


def spend(
    character: C,
    stacks: list[T],
    shots: int,
    set_quantity: Callable[[C, int, int], Outcome[C]],
    load_news: Callable[[C, C], tuple[str, ...]] = lambda _before, _after: (),
) -> Outcome[C]:
    after, wanted = character, shots
    lines: list[Line] = []
    for item in stacks:
        if used := min(item.quantity, wanted):
            after, wanted = (
                set_quantity(after, item.id, item.quantity - used).character,
                wanted - used,
            )
            lines.append(f"{item.name}: {item.quantity:,} → {item.quantity - used:,}.")
    if warning := shortage(stacks, shots):
        lines.append(warning)
    elif stacks and sum(item.quantity for item in stacks) == shots:
        lines.append(f"That was the last of the {AMMUNITION[supply_of(stacks[0])]}.")
    return Outcome(after, "", (*lines, *load_news(character, after)))
