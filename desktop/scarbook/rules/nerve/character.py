"""What is stored of a Nerve character."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.character import Character
from scarbook.rules.derived import Derived, Term
from scarbook.rules.limits import LISTED, MOST_DAYS, Label, ListId, Name
from scarbook.rules.nerve.items import MOST_POINTS, Gear, Points
from scarbook.rules.parts import Part
from scarbook.rules.powers import Effect, Power

Characteristic = Literal["fortitude", "reflex", "willpower"]

CHARACTERISTICS: tuple[Characteristic, ...] = ("fortitude", "reflex", "willpower")
SHORT: dict[Characteristic, str] = {"fortitude": "FOR", "reflex": "REF", "willpower": "WIL"}

Nerve = Annotated[int, Meta(ge=0, le=999_999)]
Day = Annotated[int, Meta(ge=1, le=MOST_DAYS)]


class Rating(Part, frozen=True):
    full: Points  # The active rating, without injury.
    passive: Points
    injury: Points = 0
    dressed: bool = False
    nights: Annotated[int, Meta(ge=0, le=MOST_DAYS)] = 0  # Since the injury was taken.

    @property
    def active(self) -> int:
        return self.full - self.injury

    def __str__(self) -> str:
        return f"active {self.active}, passive {self.passive}"

    def with_injury(self, injury: int) -> "Rating":
        """A worse injury undoes a dressing and starts its count again. None needs neither."""
        injury = min(injury, self.full)
        if injury == 0 or (injury > self.injury and self.dressed):
            return Rating(self.full, self.passive, injury)
        return replace(self, injury=injury)


class Skill(Part, frozen=True):
    id: ListId
    name: Name
    rank: Points = 0
    used: bool = False
    formerly: Annotated[tuple[Name, ...], LISTED] = ()  # Names that weapons may still know it by.


class Hardening(Part, frozen=True):
    """What a scar did to the attacked characteristic, as (active, passive)."""

    characteristic: Characteristic
    before: tuple[Points, Points]
    after: tuple[Points, Points]

    def __str__(self) -> str:
        moves = zip(("active", "passive"), self.before, self.after, strict=True)
        raised = [f"{which} {old} → {new}" for which, old, new in moves if old != new]
        return f"{self.characteristic.title()}: {', '.join(raised) or 'no gain'}"


class Scar(Part, frozen=True):
    id: ListId
    description: Label = ""
    day: Day | None = None  # This and the hardening are unknown for a scar written in by hand.
    hardening: Hardening | None = None

    @property
    def name(self) -> str:
        return self.description or "A scar with no story yet"

    @property
    def detail(self) -> str:
        parts = [f"Day {self.day:,}"] if self.day else []
        if change := self.hardening:
            parts.append(str(change))
        return " · ".join(parts)


class Round(Part, frozen=True):
    stance: Literal["initiative", "bide"]
    won: bool = False  # The initiative check succeeded.
    leg_used: bool = False
    arm_used: bool = False


class Options(Part, frozen=True):
    strict_save: bool = False
    full_limit: bool = False
    coins_weigh: bool = False  # Creation switches it on.


class NerveCharacter(Character, frozen=True, kw_only=True, tag="nerve"):
    fortitude: Rating
    reflex: Rating
    willpower: Rating
    nerve: Nerve
    lost_since_break: Nerve = 0
    lost_today: Nerve = 0
    critical: bool = False
    level: Annotated[int, Meta(ge=1, le=MOST_POINTS)] = 1
    day: Day = 1
    round: Round | None = None
    skills: Annotated[tuple[Skill, ...], LISTED] = ()
    # Those last rolled for the initiative, unless they were the usual ones.
    initiative_skills: Annotated[tuple[Name, ...], LISTED] | None = None
    scars: Annotated[tuple[Scar, ...], LISTED] = ()
    gear: Annotated[Gear, LISTED] = ()
    options: Options = Options()

    @property
    def ratings(self) -> dict[Characteristic, Rating]:
        return {"fortitude": self.fortitude, "reflex": self.reflex, "willpower": self.willpower}

    @property
    def injured(self) -> tuple[Characteristic, ...]:
        return tuple(name for name, rating in self.ratings.items() if rating.injury)

    @property
    def maximum_nerve(self) -> Derived:
        passives = (Term(f"passive {name.title()}", r.passive) for name, r in self.ratings.items())
        return self.derived("Maximum nerve", "nerve", *passives)

    @property
    def missing_nerve(self) -> int:
        return self.maximum_nerve.value - self.nerve

    def effects(self) -> Iterator[tuple[str, Effect]]:
        yield from super().effects()
        for item in self.gear:
            if (item.magic or item.power.effects) and item.in_use:
                yield from ((item.name, effect) for effect in item.effects)

    def with_powers(self, change: Callable[[str, Power], Power]) -> Self:
        gear = tuple(replace(item, power=change(item.name, item.power)) for item in self.gear)
        return replace(super().with_powers(change), gear=gear)

    def derived(self, name: str, key: str, *terms: Term) -> Derived:
        """A number that takes the effects and adjustments that name `key`."""
        return Derived(name, terms + self.adjusting(key), least=0)

    def active(self, characteristic: Characteristic) -> Derived:
        """The active rating as it is rolled: less injury, and with effects."""
        name = characteristic.title()
        own = Term(name, self.ratings[characteristic].active)
        return self.derived(f"Active {name}", characteristic, own)

    def rated(self, characteristic: Characteristic, rating: Rating) -> "NerveCharacter":
        return replace(self, **{characteristic: rating})

    def with_nerve(self, nerve: int) -> "NerveCharacter":
        """What is lost, or comes back, also counts towards the next break and night."""
        lost = self.nerve - nerve
        return replace(
            self,
            nerve=nerve,
            lost_since_break=max(0, self.lost_since_break + lost),
            lost_today=max(0, self.lost_today + lost),
        )


def fitted(character: NerveCharacter) -> NerveCharacter:
    """Nerve within its maximum, and no more counted as lost than is missing."""
    maximum = character.maximum_nerve.value
    nerve = min(character.nerve, maximum)
    today = min(character.lost_today, maximum - nerve)
    since_break = min(character.lost_since_break, today)
    return replace(character, nerve=nerve, lost_today=today, lost_since_break=since_break)
