"""What is stored of a Nerve foe. Any of its numbers may be unknown."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.fighters import MOST_DEALT, Foe
from scarbook.rules.limits import Note
from scarbook.rules.nerve.character import Characteristic
from scarbook.rules.nerve.items import MOST_POINTS, REACHES, Blow, Gear, Item, Points
from scarbook.rules.parts import Part

MOST_DOUBLINGS = 5
MOST_FOE_NERVE = 999


class FoeRating(Part, frozen=True):
    full: Points | None = None  # The active rating, without injury.
    passive: Points | None = None
    injury: Annotated[int, Meta(ge=0, le=MOST_DEALT)] = 0

    @property
    def active(self) -> int | None:
        return None if self.full is None else max(self.full - self.injury, 0)

    @property
    def known(self) -> bool:
        return (self.full, self.passive) != (None, None)

    def __str__(self) -> str:
        return "/".join("?" if each is None else str(each) for each in (self.full, self.passive))


class NerveFoe(Foe, frozen=True, kw_only=True):
    fortitude: FoeRating = FoeRating()
    reflex: FoeRating = FoeRating()
    willpower: FoeRating = FoeRating()
    skill: Points = 0  # Its ranks with its weapon.
    level: Annotated[int, Meta(ge=1, le=MOST_POINTS)] = 1
    # These three are as the referee gives them, and overrule what the ratings would.
    total: Points | None = None  # Before injury, reach and size.
    obstacle: Points | None = None
    most_nerve: Annotated[int, Meta(ge=0, le=MOST_FOE_NERVE)] | None = None
    nerve_lost: Annotated[int, Meta(ge=0, le=MOST_DEALT)] = 0
    weapon: Item | None = None  # In its grip.
    armour: Annotated[Gear, Meta(max_length=20)] = ()  # With any helmet or shield.
    size: Annotated[int, Meta(ge=-MOST_DOUBLINGS, le=MOST_DOUBLINGS)] = 0  # In doublings.
    blow: Blow | None = None  # This and `reach` overrule what its weapon gives.
    reach: Annotated[int, Meta(ge=0, le=len(REACHES) - 1)] | None = None
    attacks: Characteristic = "fortitude"
    physical: bool | None = None  # If not as is usual for what it attacks.
    note: Note = ""

    def __post_init__(self) -> None:
        if self.weapon and not self.weapon.weapon:
            raise ValueError(f"{self.weapon.name} is not a weapon")

    @property
    def ratings(self) -> dict[Characteristic, FoeRating]:
        return {"fortitude": self.fortitude, "reflex": self.reflex, "willpower": self.willpower}

    @property
    def maximum_nerve(self) -> int | None:
        passives = [r.passive for r in self.ratings.values() if r.passive is not None]
        if self.most_nerve is None and len(passives) == len(self.ratings):
            return sum(passives)
        return self.most_nerve

    @property
    def nerve(self) -> int | None:
        maximum = self.maximum_nerve
        return None if maximum is None else max(maximum - self.nerve_lost, 0)

    @property
    def shoots(self) -> bool:
        return bool(self.weapon and self.weapon.weapon and self.weapon.weapon.missile)

    @property
    def attacks_with(self) -> FoeRating:
        return self.reflex if self.shoots else self.fortitude

    def unhurt(self) -> "NerveFoe":
        """Less all that a fight has done to it."""
        whole = {name: replace(rating, injury=0) for name, rating in self.ratings.items()}
        return replace(self, id=1, down=False, fate="", dealt=0, nerve_lost=0, **whole)
