"""A piece of gear, with what it does as a weapon, as armour or as a pack."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta

from scarbook.rules.limits import Label, ListId, Magic, Name, Note, Quantity
from scarbook.rules.parts import Part, Source
from scarbook.rules.powers import Effect, Power
from scarbook.rules.store import Supply, amount_of

DamageType = Literal["edged", "piercing", "blunt"]
Grade = Literal["awkward", "serious", "deadly"]
Blow = Grade | Literal["lethal"]
Layer = Literal["light", "mail", "plate", "other"]
Place = Literal["hand", "worn", "belt", "pack", "down"]

DAMAGE_TYPES: tuple[DamageType, ...] = ("edged", "piercing", "blunt")
GRADES: tuple[Grade, ...] = ("awkward", "serious", "deadly")
LAYERS: tuple[Layer, ...] = ("light", "mail", "plate", "other")

# An item's reach is its index here: the listed weapon that it is as long as.
REACHES = (
    "unarmed",
    "dirk",
    "knife",
    "handaxe",
    "cudgel",
    "sword",
    "halberd",
    "maul",
    "bill",
    "spear",
    "longer than a spear",
)
POUNDS_PER_BURDEN = 6
COINS_PER_POUND = 50
PACK_POUNDS = Fraction(12)
MOST_POINTS = 99

Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]


class Weapon(Part, frozen=True):
    damage: DamageType
    grade: Grade = "serious"  # Before any trait.
    two_handed: bool = False
    versatile: bool = False
    hafted: bool = False
    crushing: bool = False  # As a mace: deadly when its target wears no armour.
    missile: bool = False
    skill: Label = ""  # The skill that wields it, where that is not the item's name.

    def graded(self, hands: int, *, press: bool = False, unarmoured: bool = False) -> Grade:
        """The blow that it deals. Awkward and deadly together cancel."""
        awkward = (
            self.grade == "awkward" or (self.two_handed and hands == 1) or (self.hafted and press)
        )
        deadly = (
            self.grade == "deadly"
            or (self.gains_from_two_hands and hands == 2)
            or (self.crushing and unarmoured)
        )
        return GRADES[1 + deadly - awkward]

    @property
    def gains_from_two_hands(self) -> bool:
        return self.two_handed or self.versatile

    @property
    def traits(self) -> tuple[str, ...]:
        traits = {
            self.grade: self.grade != "serious",
            "missile": self.missile,
            "hafted": self.hafted,
            "two-handed": self.two_handed,
            "versatile": self.versatile,
            "deadly to the unarmoured": self.crushing,
        }
        return tuple(trait for trait, has in traits.items() if has)


class Armour(Part, frozen=True):
    layer: Layer
    rating: Points
    edged: Points = 0
    piercing: Points = 0
    blunt: Points = 0

    def stops(self, damage: DamageType) -> int:
        return {"edged": self.edged, "piercing": self.piercing, "blunt": self.blunt}[damage]


class Item(Part, frozen=True, kw_only=True):
    id: ListId = 1
    name: Name
    pounds: Fraction = Fraction(0)  # Of one piece.
    quantity: Quantity = 1
    place: Place = "belt"
    inside: ListId | None = None  # The pack that holds it, when its place is "pack".
    hands: Literal[1, 2] = 1  # The grip, while it is in hand.
    reach: Annotated[int, Meta(ge=0, le=len(REACHES) - 1)] = 0
    bulky: bool = False
    weapon: Weapon | None = None
    armour: Armour | None = None
    protection: Points = 0
    shield: bool = False  # Its protection counts in hand, instead of when worn.
    capacity: Fraction | None = None  # In pounds. Only a pack has one.
    note: Note = ""
    source: Source | None = None
    magic: Magic = 0  # Of a weapon, armour, a helmet or a shield.
    power: Power = Power()
    used_up: bool = False  # By its use, as a potion or a scroll is.
    supply: Supply | None = None  # With None, its name says. For a weapon, what it shoots.

    @property
    def effects(self) -> tuple[Effect, ...]:
        """What it gives while it is worn or wielded."""
        if not (self.weapon and self.magic):
            return self.power.constant
        return (Effect("attack", self.magic), Effect("damage", self.magic), *self.power.constant)

    @property
    def in_use(self) -> bool:
        """A weapon or shield in hand, armour that is worn, or anything else in either place."""
        if self.weapon or self.shield:
            return self.place == "hand" and self.quantity > 0
        places = ("worn",) if self.armour or self.protection else ("worn", "hand")
        return self.place in places and self.quantity > 0

    @property
    def armour_rating(self) -> int:
        return max(self.armour.rating + self.magic, 0) if self.armour else 0

    @property
    def protects(self) -> int:
        """Where one item is both, its bonus goes to its armour rating alone."""
        plus = 0 if self.armour or not self.protection else self.magic
        return max(self.protection + plus, 0)

    @property
    def is_arms(self) -> bool:
        """A weapon, armour, a helmet or a shield."""
        return bool(self.weapon or self.armour or self.protection)

    @property
    def is_pack(self) -> bool:
        return self.capacity is not None

    @property
    def weight(self) -> Fraction:
        return self.pounds * self.quantity

    @property
    def hands_taken(self) -> int:
        """Each weapon needs its own grip. A few candles are one handful."""
        if self.place != "hand":
            return 0
        return self.hands * (self.quantity if self.weapon else min(self.quantity, 1))

    @property
    def grip(self) -> str:
        return "two hands" if self.hands == 2 else "one hand"

    @property
    def reach_as_held(self) -> Fraction:
        """In two hands, a versatile weapon ranks just below its one-handed self."""
        shortened = self.weapon is not None and self.weapon.versatile and self.hands == 2
        return self.reach - Fraction(shortened, 2)

    @property
    def label(self) -> str:
        return amount_of(self)


Gear = tuple[Item, ...]

UNARMED = Item(name="Unarmed", place="hand", weapon=Weapon("blunt", "awkward", skill="Brawling"))
