"""Burdens: what is carried, against what can be."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from scarbook.rules.amounts import written
from scarbook.rules.derived import Derived, Term
from scarbook.rules.nerve.character import NerveCharacter, fitted
from scarbook.rules.nerve.items import COINS_PER_POUND, POUNDS_PER_BURDEN, Gear, Item, Place
from scarbook.rules.outcome import Outcome

PLACES: dict[Place, str] = {"hand": "In hand", "worn": "Worn", "belt": "Belt", "down": "Set down"}
ENCUMBERING = 2  # Bulky objects.


class Load(Struct, frozen=True):
    parts: tuple[tuple[str, Fraction], ...]
    limit: Derived
    bulky: int
    adjustments: tuple[tuple[str, Fraction], ...]  # These two are among the `parts`.
    coins: Fraction

    @property
    def burdens(self) -> Fraction:
        return max(sum((burdens for _, burdens in self.parts), Fraction(0)), Fraction(0))

    @property
    def strained(self) -> bool:
        return self.burdens > self.limit.value

    @property
    def encumbered(self) -> bool:
        return self.bulky >= ENCUMBERING

    @property
    def hampered(self) -> bool:
        return self.strained or self.encumbered

    def __str__(self) -> str:
        return f"{written(self.burdens)} of {self.limit.value}"

    @property
    def why(self) -> str:
        terms = " ".join(
            f"{'+' if burdens > 0 else '−'} {label} {written(abs(burdens))}"
            for label, burdens in self.parts
            if burdens
        )
        sum_of = terms.removeprefix("+ ") or "nothing carried"
        return f"Load {written(self.burdens)} = {sum_of}\n{self.limit.why}"


def contents(gear: Gear, pack: Item) -> Gear:
    return tuple(item for item in gear if item.inside == pack.id)


def packed_pounds(gear: Gear, pack: Item) -> Fraction:
    return sum((item.weight for item in contents(gear, pack)), Fraction(0))


def burdens_of(gear: Gear, item: Item) -> Fraction:
    """A pack is 1 burden unless empty. Outside one, 6 lb is a burden."""
    if item.place in ("pack", "down"):
        return Fraction(0)
    if item.is_pack:
        return Fraction(any(inner.quantity for inner in contents(gear, item)))
    return item.weight / POUNDS_PER_BURDEN


def carried(gear: Gear) -> Gear:
    down = {item.id for item in gear if item.place == "down"}
    return tuple(item for item in gear if item.id not in down and item.inside not in down)


def carrying_limit(character: NerveCharacter) -> Derived:
    fortitude = character.fortitude
    injury = 0 if character.options.full_limit else fortitude.injury
    terms = Term("active Fortitude", fortitude.full), Term("injury", -injury)
    return character.derived("Carrying limit", "limit", *terms, *character.adjusting("fortitude"))


@lru_cache(maxsize=8)  # One action asks for the load many times, and fractions add slowly.
def _weighed(gear: Gear) -> tuple[tuple[tuple[str, Fraction], ...], int]:
    """The burdens in each place, and the count of bulky objects."""
    parts = dict.fromkeys(("in hand", "worn", "belt", "packs"), Fraction(0))
    for item in gear:
        if burdens := burdens_of(gear, item):
            parts["packs" if item.is_pack else PLACES[item.place].lower()] += burdens
    return tuple(parts.items()), sum(item.quantity for item in carried(gear) if item.bulky)


def coin_pounds(character: NerveCharacter) -> int:
    return character.coins // COINS_PER_POUND * character.options.coins_weigh


def load_of(character: NerveCharacter) -> Load:
    parts, bulky = _weighed(character.gear)
    others = tuple((term.label, Fraction(term.amount)) for term in character.adjusting("load"))
    coins = Fraction(coin_pounds(character), POUNDS_PER_BURDEN)
    parts = (*parts, ("coins", coins), *others)
    return Load(parts, carrying_limit(character), bulky, others, coins)


def load_news(before: NerveCharacter, after: NerveCharacter) -> tuple[str, ...]:
    """The journal's line on a limit that moved, and on strain or encumbrance that came or went."""
    old, new = load_of(before), load_of(after)
    news = []
    if old.limit.value != new.limit.value:
        news.append(f"Carrying limit {old.limit.value} → {new.limit.value}.")
    if old.strained != new.strained:
        news.append(f"{'Now' if new.strained else 'No longer'} strained, with {new} burdens.")
    if old.encumbered != new.encumbered:
        now = f"Now encumbered by {new.bulky:,} bulky objects."
        news.append(now if new.encumbered else "No longer encumbered.")
    return (" ".join(news),) if news else ()


def refitted(before: NerveCharacter, after: NerveCharacter) -> Outcome[NerveCharacter]:
    """Within a maximum nerve that may have moved, with a line on that and on the load."""
    after = fitted(after)
    was, now = before.maximum_nerve.value, after.maximum_nerve.value
    lines = (f"Nerve is now {after.nerve} of {now}.",) * (was != now)
    return Outcome(after, "", (*lines, *load_news(before, after)))
