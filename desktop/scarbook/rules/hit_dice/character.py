"""What is stored of a Hit Dice character: choices and outcomes. The rest is derived."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.character import Character
from scarbook.rules.hit_dice.classes import Class, Harm, Level, class_called
from scarbook.rules.limits import LISTED, Label, ListId, Magic, Money, Name, Note, Quantity
from scarbook.rules.outcome import Refusal
from scarbook.rules.parts import Part, Source
from scarbook.rules.powers import Effect, Power
from scarbook.rules.store import Supply

MOST_XP = 999_999_999
MOST_HD = 200
MOST_DICE = 20
TOP_SPELL_LEVEL = 6
LOWEST_SCORE, TOP_SCORE = 3, 18

Ability = Literal["strength", "dexterity", "wisdom", "intelligence", "charisma"]
Alignment = Literal["lawful", "neutral", "chaotic"]
Boon = Literal["hd", "magic"]  # +1 HD, or +1 caster level.
Expertise = Literal["sword", "bow"]
Family = Literal["sword", "axe", "other"]
PerkName = Literal["tough", "sword", "bow", "skilled", "blessed", "weak"]
Size = Literal["small", "one-handed", "two-handed", "spear", "bow"]

Score = Annotated[int, Meta(ge=LOWEST_SCORE, le=TOP_SCORE)]
SlotCount = Annotated[int, Meta(ge=0, le=9)]


class Options(Part, frozen=True):
    best_die_only: bool = False
    low_base_ac: bool = False
    ability_scores: bool = False
    slower_hit_dice: bool = False


class Scores(Part, frozen=True):
    """Ability scores as rolled. What levels add is in the advances."""

    strength: Score = 10
    dexterity: Score = 10
    wisdom: Score = 10
    intelligence: Score = 10
    charisma: Score = 10


class Advance(Part, frozen=True):
    """What was chosen and rolled on reaching a level."""

    level: Level
    boon: Boon | None = None
    chance: Annotated[int, Meta(ge=1, le=6)] | None = None  # The die for a new skill.
    raised: Ability | None = None
    owed: bool = False  # The class has changed, and something here is yet to be chosen or rolled.

    def won(self, table: Class) -> bool:
        """Whether its die gives a new skill, or a better score, in that class."""
        return self.chance is not None and self.chance <= table.skill_chance


class Perk(Part, frozen=True):
    name: PerkName
    boon: Boon | None = None


class Gain(Part, frozen=True):
    """One skill die that the player names, or takes as an expertise. Until then, a token."""

    id: ListId
    source: Literal["background", "level", "perk", "referee"]
    level: Level | None = None
    skill: Label = ""
    expertise: Expertise | None = None

    @property
    def undeclared(self) -> bool:
        return not self.skill and self.expertise is None

    @property
    def origin(self) -> str:
        return f"level {self.level}" if self.source == "level" else self.source


class Span(Part, frozen=True):
    """How long a spell lasts: a sum of rounds, turns or days, or else words alone."""

    fixed: Quantity = 0
    dice: Label = ""
    per_level: Quantity = 0  # For each caster level.
    unit: Literal["rounds", "turns", "days"] = "turns"
    words: Label = ""  # Such as "permanent".

    @property
    def counts(self) -> bool:
        return bool(self.fixed or self.dice or self.per_level)


class Overcomes(Part, frozen=True):
    """A spell such as Sleep, whose result is the B/X Hit Dice of the foes that it takes down."""

    fate: Name  # "Asleep"
    most_hd: Annotated[int, Meta(ge=1, le=20)]  # Of any one foe, in B/X.
    most_bonus: SlotCount = 9  # At those Hit Dice: Sleep's limit is 4+1.
    save: bool = False


class Spell(Part, frozen=True):
    id: ListId
    name: Name
    level: Annotated[int, Meta(ge=1, le=TOP_SPELL_LEVEL)] = 1
    cleric: bool = False
    note: Note = ""
    ready: SlotCount = 0
    spent: SlotCount = 0  # Cast since the last rest. Each still fills its slot.
    text: Note = ""  # What it does. The library's updates replace this, and leave the note.
    range: Label = ""
    lasts: Span = Span()
    power: Power = Power()
    source: Source | None = None
    overcomes: Overcomes | None = None


class Weapon(Part, frozen=True, tag_field="type", tag="weapon"):
    size: Size = "one-handed"
    family: Family = "other"
    big: bool = False
    two_hands: bool = False  # A spear's grip, for one who may hold it so.
    magic: Magic = 0


class Armour(Part, frozen=True, tag_field="type", tag="armour"):
    heavy: bool = False
    ward: Harm | None = None  # Light armour may add 1 more against one kind of harm.
    magic: Magic = 0


class Shield(Part, frozen=True, tag_field="type", tag="shield"):
    magic: Magic = 0
    magic_parries: bool = False  # The bonus goes on the shield roll in place of AC.
    broken: bool = False


Arms = Weapon | Armour | Shield


class Item(Part, frozen=True):
    id: ListId
    name: Name
    quantity: Quantity = 1
    note: Note = ""
    arms: Arms | None = None
    in_use: bool = False
    source: Source | None = None
    pounds: Fraction | None = None  # Of one piece. Only a store adds these up.
    power: Power = Power()
    used_up: bool = False  # By its use, as a potion or a scroll is.
    value: Money = 0  # Of one piece of treasure, in copper.
    supply: Supply | None = None  # With None, its name says. For a weapon, what it shoots.

    @property
    def effects(self) -> tuple[Effect, ...]:
        """What it gives while it is in use."""
        plus = self.arms.magic if isinstance(self.arms, Weapon) else 0
        return (Effect("attack", plus), *self.power.constant) if plus else self.power.constant

    @property
    def wearable(self) -> bool:
        """Whether being in use means anything. Of ordinary gear, only a ring or its like."""
        return self.arms is not None or bool(self.power.constant)


class Fight(Part, frozen=True):
    """What a new fight resets."""

    reroll_used: bool = False
    aiming: bool = False
    reach_lost: bool = False


class HitDiceCharacter(Character, frozen=True, kw_only=True, tag="hit-dice"):
    people: Name  # The class's name.
    class_data: Class | None = None  # Format 1 has only the name, of one of the source's four.
    level: Level = 1
    xp: Annotated[int, Meta(ge=0, le=MOST_XP)] = 0
    hd: Annotated[int, Meta(ge=0, le=MOST_HD)]
    alignment: Alignment = "neutral"
    wounded: bool = False
    unconscious: bool = False
    encumbered: bool = False
    scores: Scores = Scores()
    # An advance outlives a level that is taken back, since its chance is rolled only once.
    advances: Annotated[tuple[Advance, ...], LISTED] = ()
    perks: Annotated[tuple[Perk, ...], LISTED] = ()
    gains: Annotated[tuple[Gain, ...], LISTED] = (Gain(1, "background"),)
    spells: Annotated[tuple[Spell, ...], LISTED] = ()
    gear: Annotated[tuple[Item, ...], LISTED] = ()
    fight: Fight = Fight()
    options: Options = Options()

    @property
    def table(self) -> Class:
        return self.class_data or class_called(self.people)

    @property
    def taken(self) -> tuple[Advance, ...]:
        """The advances of the levels that the character has."""
        return tuple(advance for advance in self.advances if advance.level <= self.level)

    @property
    def dead(self) -> bool:
        return self.standing == "dead"

    @property
    def has_cleric_spells(self) -> bool:
        return self.table.cleric_spells in ("always", self.alignment)

    def fills_both_hands(self, weapon: Weapon) -> bool:
        """A spear may come with another's grip, or from an older sheet."""
        if weapon.size == "spear":
            return weapon.two_hands and self.table.two_handed_weapons
        return weapon.size in ("two-handed", "bow")

    def effects(self) -> Iterator[tuple[str, Effect]]:
        """A shield gives nothing while both hands hold a weapon."""
        yield from super().effects()
        used = [item for item in self.gear if item.in_use]
        full = any(isinstance(it.arms, Weapon) and self.fills_both_hands(it.arms) for it in used)
        for item in used:
            if not (full and isinstance(item.arms, Shield)):
                yield from ((item.name, effect) for effect in item.effects)

    def with_powers(self, change: Callable[[str, Power], Power]) -> Self:
        gear = tuple(replace(item, power=change(item.name, item.power)) for item in self.gear)
        return replace(super().with_powers(change), gear=gear)

    def perk(self, name: PerkName) -> Perk | None:
        return next((perk for perk in self.perks if perk.name == name), None)

    def expert(self, weapon: Expertise) -> bool:
        return bool(self.perk(weapon)) or any(gain.expertise == weapon for gain in self.gains)

    def check_alive(self) -> None:
        if self.dead:
            raise Refusal(f"{self.name} is dead.")

    def check_standing(self) -> None:
        """Refuses one who is in no state to act."""
        self.check_alive()
        if self.unconscious:
            raise Refusal(f"{self.name} is unconscious, and needs tending first.")
        if not self.hd:
            raise Refusal(f"{self.name} is at 0 HD, and must save or be healed first.")
