"""Characters leaving the roster and coming in, with their portraits and journals."""

from datetime import datetime

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select

from scarbook.roster import journal, listings, portraits, revisions, tables
from scarbook.roster.change import Change
from scarbook.roster.commits import fresh_id
from scarbook.roster.values import Card
from scarbook.rules.bundle import Dossier, Moment, Record
from scarbook.rules.character import Character
from scarbook.rules.document import storable
from scarbook.rules.outcome import Refusal


def dossier_of(sql: Connection, character: Character, *, journal_too: bool) -> Dossier:
    picture = portraits.picture(sql, character.portrait) if character.portrait else None
    return Dossier(
        character if picture else replace(character, portrait=""),
        last_changed(sql, character.id),
        picture,
        journal.whole(sql, character.id) if journal_too else None,
    )


def last_changed(sql: Connection, character_id: str) -> datetime:
    asked = select(tables.character.c.changed).where(tables.character.c.id == character_id)
    try:
        return msgspec.convert(sql.execute(asked).scalar(), Moment)
    except msgspec.ValidationError:
        return journal.LONG_AGO


def bring_in(change: Change, dossier: Dossier, *, as_copy: bool) -> str:
    key = dossier.character.id
    copy = as_copy or listings.card_of(change.sql, key) is not None
    character = replace(dossier.character, id=fresh_id() if copy or not key else key, binned=False)
    title = "Joined the roster as a copy" if copy else "Joined the roster from a file"
    take(change, None, replace(dossier, character=character), title)
    return character.id


def update_from(change: Change, dossier: Dossier, base: int) -> None:
    theirs = dossier.character
    card = change.card_at(theirs.id, base)
    if card.game != theirs.game:
        raise Refusal(f"The file's character is of another game than {card.name}.")
    ours = revisions.last_good(change.sql, card)
    private_notes = theirs.private_notes
    if ours and not dossier.has_private_notes:
        private_notes = ours.character.private_notes
    party = theirs.party or card.party
    merged = replace(theirs, private_notes=private_notes, party=party, binned=False)
    take(change, card, replace(dossier, character=merged), "Updated from a file")


def take(change: Change, was: Card | None, dossier: Dossier, title: str) -> None:
    """Make the dossier's character the head. Its journal adds to ours, which is kept for good."""
    character = storable(dossier.character)
    if not dossier.portrait and not portraits.is_kept(change.sql, character.portrait):
        character = replace(character, portrait="")
    change.write_all(character.id, unknown_records(change.sql, dossier))
    record = Record(change.now, title)
    change.revise(was, character, record, picture=dossier.portrait, changed=dossier.changed)


def unknown_records(sql: Connection, dossier: Dossier) -> list[Record]:
    if not dossier.journal:
        return []
    known = {(r.when, r.title, r.lines) for r in journal.whole(sql, dossier.character.id)}
    return [r for r in dossier.journal if (r.when, r.title, r.lines) not in known]
