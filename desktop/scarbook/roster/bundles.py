"""Characters leaving the roster and coming in, with their portraits and journals."""

from datetime import datetime

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select

from scarbook.roster import journal, listings, portraits, revisions, tables
from scarbook.roster.change import Change
from scarbook.roster.commits import fresh_id
from scarbook.roster.values import Listing
from scarbook.rules.bundle import Bundle, Moment, Record
from scarbook.rules.character import Character
from scarbook.rules.document import storable
from scarbook.rules.outcome import Refusal


def bundle_of(sql: Connection, character: Character, *, journal_too: bool) -> Bundle:
    picture = portraits.picture(sql, character.portrait) if character.portrait else None
    return Bundle(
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


def bring_in(change: Change, bundle: Bundle, *, as_copy: bool) -> str:
    key = bundle.character.id
    copy = as_copy or listings.listing_of(change.sql, key) is not None
    character = replace(bundle.character, id=fresh_id() if copy or not key else key, binned=False)
    title = "Joined the roster as a copy" if copy else "Joined the roster from a file"
    take(change, None, replace(bundle, character=character), title)
    return character.id


def update_from(change: Change, bundle: Bundle, base: int) -> None:
    theirs = bundle.character
    listing = change.listing_at(theirs.id, base)
    if listing.game != theirs.game:
        raise Refusal(f"The file's character is of another game than {listing.name}.")
    ours = revisions.last_good(change.sql, listing)
    private_notes = theirs.private_notes
    if ours and not bundle.has_private_notes:
        private_notes = ours.character.private_notes
    party = theirs.party or listing.party
    merged = replace(theirs, private_notes=private_notes, party=party, binned=False)
    take(change, listing, replace(bundle, character=merged), "Updated from a file")


def take(change: Change, was: Listing | None, bundle: Bundle, title: str) -> None:
    """Make the bundle's character the head. Its journal adds to ours, which is kept for good."""
    character = storable(bundle.character)
    if not bundle.portrait and not portraits.is_kept(change.sql, character.portrait):
        character = replace(character, portrait="")
    change.write_all(character.id, unknown_records(change.sql, bundle))
    record = Record(change.now, title)
    change.revise(was, character, record, picture=bundle.portrait, changed=bundle.changed)


def unknown_records(sql: Connection, bundle: Bundle) -> list[Record]:
    if not bundle.journal:
        return []
    known = {(r.when, r.title, r.lines) for r in journal.whole(sql, bundle.character.id)}
    return [r for r in bundle.journal if (r.when, r.title, r.lines) not in known]
