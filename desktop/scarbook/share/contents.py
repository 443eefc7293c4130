"""What a reader is shown of a character or a party, whatever the format."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import shorten

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.character import C, Character
from scarbook.rules.dates import day_of
from scarbook.rules.game import Fact, Game
from scarbook.rules.games import game_of
from scarbook.rules.party import Party
from scarbook.rules.sheet import Sheet, SheetTable, adjustments_table
from scarbook.rules.store_words import store_tables
from scarbook.rules.text import counted, one_line
from scarbook.share.character_file import shared

_FACT_LENGTH = 100  # An overview is for a glance. The sheet that follows has it all.


class Passage(Struct, frozen=True):
    title: str
    text: str


class Day(Struct, frozen=True):
    title: str
    records: tuple[Record, ...]


class SheetContents(Struct, frozen=True):
    """One character's sheet. A blank one has no name."""

    name: str
    game: str
    sheet: Sheet
    portrait: bytes | None = None
    passages: tuple[Passage, ...] = ()
    days: tuple[Day, ...] = ()
    facts: tuple[Fact, ...] = ()


class Export(Struct, frozen=True):
    """What goes into one shared file. It holds nothing that the player left out."""

    title: str
    sheets: tuple[SheetContents, ...]
    bundles: tuple[Bundle, ...] = ()
    party: Bundle[Party] | None = None  # With an owner, it only carries a lone character's stores.
    passages: tuple[Passage, ...] = ()  # The party's own, as are the days.
    days: tuple[Day, ...] = ()
    stores: tuple[SheetTable, ...] = ()

    @property
    def is_party(self) -> bool:
        return self.party is not None and not self.party.document.owner

    @property
    def subtitle(self) -> str:
        return f"A {self.sheets[0].game} party of {counted(len(self.sheets), 'character')}"


def packed(
    bundles: Sequence[Bundle],
    party: Bundle[Party] | None = None,
    *,
    private: bool = False,
    journal: bool = False,
) -> Export:
    """An export of one character, or of a party with its members."""
    kept = tuple(shared(bundle, private=private, journal=journal) for bundle in bundles)
    sheets = tuple(map(_contents, kept))
    if party is None:
        return Export(sheets[0].name, sheets, kept)
    party = shared(party, private=private, journal=journal)
    stores = tuple(map(_trimmed, store_tables(party.document)))
    if party.document.owner:
        sheet = replace(sheets[0].sheet, left=(*sheets[0].sheet.left, *stores))
        return Export(sheets[0].name, (replace(sheets[0], sheet=sheet),), kept, party)
    passages = _written(
        Passage("Party notes", party.document.notes),
        Passage("Private party notes", party.document.private_notes),
    )
    title = one_line(party.document.name)
    return Export(title, sheets, kept, party, passages, _days(party), stores)


def blank(game: Game[C]) -> Export:
    title = f"{game.title} character sheet"
    return Export(
        title, (SheetContents("", game.title, replace(game.blank_sheet(), subtitle=title)),)
    )


def _contents(bundle: Bundle) -> SheetContents:
    character = bundle.character
    game = game_of(character)
    passages = _written(
        Passage("Description", character.description),
        Passage("Notes", character.notes),
        Passage("Private notes", character.private_notes),
    )
    conditions = ", ".join(condition.name for condition in game.conditions(character))
    return SheetContents(
        one_line(character.name),
        game.title,
        _sheet(character),
        bundle.portrait,
        passages,
        _days(bundle),
        tuple(
            Fact(fact.label, shorten(fact.value, _FACT_LENGTH, placeholder="…"))
            for fact in (*game.facts(character), Fact("Conditions", conditions or "–"))
        ),
    )


def _written(*passages: Passage) -> tuple[Passage, ...]:
    return tuple(
        Passage(each.title, each.text.strip("\n")) for each in passages if each.text.strip()
    )


def _days(bundle: Bundle[Character | Party]) -> tuple[Day, ...]:
    days = groupby(bundle.journal or (), lambda record: day_of(record.when))
    return tuple(Day(title, tuple(records)) for title, records in days)


def _sheet(character: Character) -> Sheet:
    game = game_of(character)
    sheet = game.sheet(character)
    adjusted = [adjustments_table(character, game.adjustable)] if character.adjustments else []
    left = (*sheet.left, *adjusted)
    return replace(sheet, left=tuple(map(_trimmed, left)), right=tuple(map(_trimmed, sheet.right)))


def _trimmed(table: SheetTable) -> SheetTable:
    return replace(table, rows=tuple(replace(row, note=row.note.strip()) for row in table.rows))
