"""The other side of one attack, as the numbers that the roll needs."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.derived import Derived, Term
from scarbook.rules.nerve.catalogue import WEAPONS
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.defence import armoured, usually_physical
from scarbook.rules.nerve.harm import Hit
from scarbook.rules.nerve.items import UNARMED, Blow, Item, Weapon
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import as_label


def weapon_of(item: Item) -> Weapon:
    if item.weapon is None:
        raise Refusal(f"{item.name} is not a weapon.")
    return item.weapon


def as_held(item: Item) -> str:
    """Its name, with the grip where that matters."""
    said_already = item.hands == 2 and item.name.endswith("two-handed")
    if said_already or not weapon_of(item).gains_from_two_hands:
        return item.name
    return f"{item.name} in {item.grip}"


def grips(item: Item) -> tuple[Item, ...]:
    """The weapon in each grip that makes a difference."""
    if not weapon_of(item).gains_from_two_hands:
        return (item,)
    return replace(item, hands=1), replace(item, hands=2)


# What a foe may fight with. A warhammer is there already, as a mace or a maul.
ARMS = {
    as_held(held): held
    for item in (
        UNARMED,
        Item(name="Teeth and claws", weapon=Weapon("edged")),
        *(item for item in WEAPONS if "Warhammer" not in item.name),
        Item(name="Arrows", weapon=Weapon("piercing", missile=True)),
        Item(name="Stones", weapon=Weapon("blunt", missile=True)),
    )
    for held in grips(item)
}


class Opponent(Struct, frozen=True):
    name: str = ""
    # Where the referee keeps one of these two, a roll that needs it asks how it went.
    total: int | None = 8  # Before reach and size.
    obstacle: int | None = 3
    arms: Item = ARMS["Sword"]
    size: int = 0  # Doublings of the character's size. Below 0, halvings.
    armoured: bool = False
    press: bool = False  # The fight is too close for reach, or for a hafted weapon.
    blow: Blow | None = None  # This and `reach` overrule what its weapon gives.
    reach: int | None = None
    attacks: Characteristic = "fortitude"
    physical: bool | None = None  # If not as is usual for what it attacks.

    @property
    def is_physical(self) -> bool:
        return usually_physical(self.attacks) if self.physical is None else self.physical

    @property
    def called(self) -> str:
        return as_label(self.name, "foe's name") or "a foe"

    @property
    def reach_as_held(self) -> Fraction:
        return self.arms.reach_as_held if self.reach is None else Fraction(self.reach)

    def total_with(self, *terms: Term) -> Derived | None:
        """To the foe, the character is as much smaller as it is larger."""
        if self.total is None:
            return None
        own = Term("base", self.total)
        return Derived("Their total", (own, *terms, Term("size", -self.size)), least=0)

    def hit_on(self, character: NerveCharacter, injured: Characteristic | None = None) -> Hit:
        return self.hit(unarmoured=not armoured(character), injured=injured)

    def hit(self, *, unarmoured: bool, injured: Characteristic | None = None) -> Hit:
        weapon = weapon_of(self.arms)
        grade = weapon.graded(self.arms.hands, press=self.press, unarmoured=unarmoured)
        return Hit(
            self.blow or grade,
            weapon.damage if self.is_physical else None,
            attacked=self.attacks,
            injured=injured,
            modifier=self.size,
        )


def size_words(size: int) -> str:
    named = {-2: "A quarter of", -1: "Half", 0: "About", 1: "Twice"}
    times = f"{2**size} times" if size > 0 else f"1/{2**-size} of"
    return f"{named.get(size, times)} your size"
