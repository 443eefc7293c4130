"""The blocks of a shared sheet. A game fills them; each export format lays them out."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from scarbook.rules.amounts import signed
from scarbook.rules.character import Character, Counter
from scarbook.rules.money import Currency, worth
from scarbook.rules.power_text import REFILLS

ATTACKS = "Attacks"
TRAITS = "Traits"
HIRELINGS = "Hirelings"


class Figure(Struct, frozen=True):
    """A number over its caption. A blank value is a line to pencil on."""

    value: str
    caption: str


class Box(Struct, frozen=True):
    title: str
    figures: tuple[Figure, ...]


class Tick(Struct, frozen=True):
    label: str
    on: bool = False


class Track(Struct, frozen=True):
    """Nerve or HD as boxes to cross off, beside the conditions."""

    label: str
    filled: int
    pips: int
    ticks: tuple[Tick, ...] = ()


class Tally(Struct, frozen=True):
    """Uses, charges or slots: on paper, a box to cross off for each."""

    left: int
    most: int
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.left:,} of {self.most:,} {self.unit}".strip()


class SheetRow(Struct, frozen=True):
    name: str
    detail: str = ""
    value: str = ""
    tick: bool | None = None
    count: int | None = None  # Things to use up: "× 3", and on paper boxes too while they are few.
    tally: Tally | None = None
    kind: Literal["plain", "group", "inner"] = "plain"
    note: str = ""  # The player's own words, on any number of lines.
    gloss: str = ""  # A stock description, for the formats that have no page to fit.
    minor: bool = False  # On a crowded page its name is enough, on a line with its neighbours'.

    @property
    def label(self) -> str:
        """The name with its numbers: "Rations × 3", or "Wand: 3 of 7 charges"."""
        count = "" if self.count is None else f" × {self.count:,}"
        return f"{self.name}{count}{f': {self.tally}' if self.tally else ''}"


class SheetTable(Struct, frozen=True):
    title: str
    rows: tuple[SheetRow, ...]
    aside: str = ""  # Beside the title: "5⅔ of 7 burdens".
    spare: int = 0  # Blank lines to pencil on.
    tick_means: str = ""  # What a ticked row is, such as "used". Spare lines then get a box.


class Sheet(Struct, frozen=True):
    """A game's part of the sheet. Exports add the name, portrait, description and notes."""

    subtitle: str
    boxes: tuple[Box, ...]
    track: Track
    left: tuple[SheetTable, ...]
    right: tuple[SheetTable, ...]
    reminders: tuple[tuple[str, str], ...]  # A bold word and its rule.


class AttackLine(Struct, frozen=True):
    weapon: str
    damage: str
    total: str
    why: str  # The total's terms.
    damage_why: str = ""


def attacks_table(lines: Iterable[AttackLine]) -> SheetTable:
    return SheetTable(ATTACKS, tuple(SheetRow(a.weapon, a.damage, a.total) for a in lines))


def sheet_subtitle(character: Character, *words: str) -> str:
    """The game's words, then whose hireling, whether retired or dead, and the party."""
    hired = f"hireling of {character.employer_name}" if character.employer_name else ""
    standing = "" if character.standing == "active" else character.standing
    return " · ".join(filter(None, (*words, hired, standing, character.party)))


def common_tables(character: Character, currency: Currency) -> tuple[SheetTable, ...]:
    """Coins, counters, followers and a death, which read the same in every game."""
    coins = SheetRow("Coins", value=currency.figure(worth(character)))
    followers = tuple(
        SheetRow(follower.name, " · ".join(filter(None, (follower.role, follower.stats))))
        for follower in character.followers
    )
    purse = SheetTable("Coins and counters", (coins, *map(_counter, character.counters)))
    grave = tuple(SheetRow(what, note=words) for what, words in grave_words(character))
    others = (SheetTable("Followers", followers), SheetTable("Death", grave))
    return (purse, *(table for table in others if table.rows))


def _counter(counter: Counter) -> SheetRow:
    if counter.most is None:
        return SheetRow(counter.name, count=counter.count)
    refill = "" if counter.refill == "never" else f"refills {REFILLS[counter.refill]}"
    return SheetRow(counter.name, refill, tally=Tally(counter.count, counter.most))


def in_a_sentence(name: str) -> str:
    """A name of the player's own, such as "Old Tooth", keeps its capitals."""
    return name.lower() if name == name.capitalize() else name


def grave_words(character: Character) -> list[tuple[str, str]]:
    """What has been told of a death, each under its label."""
    grave = character.grave
    told = (("Cause", grave.cause), ("Epitaph", grave.epitaph), ("Heir", grave.heir))
    return [pair for pair in told if pair[1] and character.standing == "dead"]


def adjustments_table(character: Character, adjustable: Mapping[str, str]) -> SheetTable:
    """Why a number differs from what the rules alone would give."""
    rows = (
        SheetRow(adjustable[each.target], value=signed(each.amount), note=each.label)
        for each in character.adjustments
    )
    return SheetTable("Adjustments", tuple(rows))
