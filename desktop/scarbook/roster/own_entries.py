"""The entries that a player writes, which alone can be edited and removed."""

from msgspec.structs import replace
from sqlalchemy import delete, select, update

from scarbook.roster import journal
from scarbook.roster.change import Change
from scarbook.roster.tables import entry
from scarbook.rules.bundle import Record
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import as_note


def write(change: Change, character_id: str, text: str) -> None:
    change.note(change.listing(character_id))
    change.write(character_id, Record(change.now, _words(text), own=True))


def edit(change: Change, entry_id: int, text: str) -> None:
    edited = replace(_given_up(change, entry_id, replaced=True), title=_words(text))
    change.sql.execute(update(entry).where(entry.c.id == entry_id), journal.stored(edited))


def remove(change: Change, entry_id: int) -> None:
    _given_up(change, entry_id, replaced=False)
    change.sql.execute(delete(entry).where(entry.c.id == entry_id))


def _given_up(change: Change, entry_id: int, *, replaced: bool) -> Record:
    asked = select(entry.c.character_id, journal.RECORD).where(entry.c.id == entry_id)
    row = change.sql.execute(asked).first()
    if row is None:
        raise Refusal("That entry is no longer in the journal.")
    record = journal.record_of(row.record)
    if not record.own:
        raise Refusal("Only an entry that you wrote can be edited or removed.")
    change.note(change.listing(row.character_id))
    change.discard(row.character_id, [record], replaced=replaced)
    return record


def _words(text: str) -> str:
    words = as_note(text, "journal entry").strip()
    if not words:
        raise Refusal("Type the entry first.")
    return words
