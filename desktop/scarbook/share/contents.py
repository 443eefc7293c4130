"""What a reader is shown of a character or a party, whatever the format."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from textwrap import shorten

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.avatars import AVATARS, party_colours
from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.character import C, Character
from scarbook.rules.dates import day_of
from scarbook.rules.game import Fact, Game
from scarbook.rules.games import game_of
from scarbook.rules.glance import Glance
from scarbook.rules.hirelings import share_words
from scarbook.rules.party import Party
from scarbook.rules.sheet import HIRELINGS, Sheet, SheetRow, SheetTable, Tally, adjustments_table
from scarbook.rules.store import Store
from scarbook.rules.store_words import brief_stores_table, store_tables
from scarbook.rules.text import counted, one_line
from scarbook.share.avatars import Avatar
from scarbook.share.character_file import shared
from scarbook.share.progress import stage, steps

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
    glance: Glance | None = None
    company: tuple[str, ...] = ()  # The names of hirelings, followers and stores.
    hired: bool = False
    dead: bool = False
    grave: tuple[str, ...] = ()  # The cause of death and the epitaph, where they were told.
    colour: str = AVATARS[0]

    @property
    def avatar(self) -> Avatar:
        return Avatar(self.name, self.colour, self.portrait, self.dead)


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
    hirelings: Sequence[Character] = (),
    home: Party | None = None,
    colours: Mapping[str, str] | None = None,
) -> Export:
    """An export of one character, or of a party with its members.

    Each sheet names its own of the `hirelings`. `home` is the party of one who is shared without
    it, and the sheet lists its stores in brief. `colours` are the avatars', by id.
    """
    stage("Reading the sheets")
    kept = tuple(shared(bundle, private=private, journal=journal) for bundle in bundles)
    colours = colours or party_colours(bundle.character for bundle in kept)
    sheets = tuple(
        replace(_contents(bundle, hirelings, home), colour=colours[bundle.character.id])
        for bundle in steps(kept)
    )
    if party is None:
        return Export(sheets[0].name, sheets, kept)
    party = shared(party, private=private, journal=journal)
    stores = tuple(map(_trimmed, store_tables(party.document)))
    if party.document.owner:
        (own,) = sheets
        sheet = replace(own.sheet, right=(*own.sheet.right, *stores))
        company = (*own.company, *(store.name for store in _kept_stores(party.document)))
        return Export(own.name, (replace(own, sheet=sheet, company=company),), kept, party)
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


def _kept_stores(party: Party) -> list[Store]:
    """The stores that a character can be said to be with. Unshared loot is not one."""
    return [store for store in party.stores if store.kind != "loot"]


def _contents(bundle: Bundle, hirelings: Sequence[Character], home: Party | None) -> SheetContents:
    character = bundle.character
    game = game_of(character)
    passages = _written(
        Passage("Description", character.description),
        Passage("Notes", character.notes),
        Passage("Private notes", character.private_notes),
    )
    conditions = ", ".join(condition.name for condition in game.conditions(character))
    hired = [each for each in hirelings if each.employer == character.id]
    stores = _kept_stores(home) if home else []
    others = (_hirelings_table(hired), *([brief_stores_table(home)] if home else ()))
    dead, grave = character.standing == "dead", character.grave
    mourning = (grave.cause and f"Died: {grave.cause}", grave.epitaph and f"“{grave.epitaph}”")
    return SheetContents(
        name=one_line(character.name),
        game=game.title,
        sheet=_sheet(character, [table for table in others if table.rows]),
        portrait=bundle.portrait,
        passages=passages,
        days=_days(bundle),
        facts=tuple(
            Fact(fact.label, shorten(fact.value, _FACT_LENGTH, placeholder="…"))
            for fact in (*game.facts(character), Fact("Conditions", conditions or "–"))
        ),
        glance=game.glance(character),
        company=tuple(
            each.name for group in (hired, character.followers, stores) for each in group
        ),
        hired=character.is_hireling,
        dead=dead,
        grave=tuple(filter(None, mourning)) if dead else (),
    )


def _written(*passages: Passage) -> tuple[Passage, ...]:
    return tuple(
        Passage(each.title, each.text.strip("\n")) for each in passages if each.text.strip()
    )


def _days(bundle: Bundle[Character | Party]) -> tuple[Day, ...]:
    days = groupby(bundle.journal or (), lambda record: day_of(record.when))
    return tuple(Day(title, tuple(records)) for title, records in days)


def _hirelings_table(hirelings: Sequence[Character]) -> SheetTable:
    def row(hireling: Character) -> SheetRow:
        game = game_of(hireling)
        health, (weapon, _) = game.summary(hireling), game.glance(hireling).arms[0]
        words = (hireling.tagline, weapon, share_words(hireling.share))
        tally = Tally(health.current, health.maximum, game.track_name)
        return SheetRow(hireling.name, tally=tally, note=" · ".join(filter(None, words)))

    return SheetTable(HIRELINGS, tuple(map(row, hirelings)))


def _sheet(character: Character, others: Sequence[SheetTable]) -> Sheet:
    game = game_of(character)
    sheet = game.sheet(character)
    adjusted = [adjustments_table(character, game.adjustable)] if character.adjustments else []
    left, right = (*sheet.left, *adjusted), (*sheet.right, *others)
    return replace(sheet, left=tuple(map(_trimmed, left)), right=tuple(map(_trimmed, right)))


def _trimmed(table: SheetTable) -> SheetTable:
    return replace(table, rows=tuple(replace(row, note=row.note.strip()) for row in table.rows))
