"""Documents leaving the roster and coming in, with their portraits and journals."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import cast

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select

from scarbook.roster import journal, listings, portraits, records, revisions
from scarbook.roster.change import Change, fresh_id
from scarbook.roster.commits import succeeding
from scarbook.roster.tables import State, document
from scarbook.roster.values import Listing, Merge
from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.character import Character
from scarbook.rules.differences import differences
from scarbook.rules.document import D, Document, kind_of
from scarbook.rules.library import LibraryEntry
from scarbook.rules.limits import Moment
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party


def bundle_of(sql: Connection, head: D, *, journal_too: bool) -> Bundle[D]:
    picture = None
    if isinstance(head, Character) and head.portrait:
        picture = portraits.picture(sql, head.portrait)
        head = head if picture else cast(D, replace(head, portrait=""))
    entries = journal.whole(sql, head.id) if journal_too else None
    return Bundle(head, last_changed(sql, head.id), picture, entries)


def last_changed(sql: Connection, document_id: str) -> datetime:
    asked = select(document.c.changed).where(document.c.id == document_id)
    try:
        return msgspec.convert(sql.execute(asked).scalar(), Moment)
    except msgspec.ValidationError:
        return records.LONG_AGO


def match(sql: Connection, theirs: Document) -> Listing | None:
    """The document that another is a version of: by id, and for a party else by game and name."""
    listing = listings.listing_of(sql, theirs.id)
    if listing and (listing.kind, listing.game) == (kind_of(theirs), theirs.game):
        return listing
    if isinstance(theirs, Party) and theirs.owner:
        return listings.party_of_one(sql, theirs.owner)
    if isinstance(theirs, Party) and not theirs.binned:
        return next(iter(listings.parties_named(sql, theirs.game, theirs.name)), None)
    return None


def bring_in(change: Change, bundle: Bundle[Document], *, as_copy: bool, copy_id: str = "") -> str:
    key = bundle.document.id
    copy = as_copy or listings.listing_of(change.sql, key) is not None
    key = (copy_id or fresh_id()) if copy or not key else key
    new = replace(bundle.document, id=key, binned=False)
    title = "Joined the roster as a copy" if copy else "Joined the roster from a file"
    take(change, None, replace(bundle, document=new), title)
    return new.id


def bring_in_all(
    change: Change, together: Sequence[Bundle[Document]], bases: Mapping[str, int]
) -> list[str]:
    for key, base in bases.items():  # First, since a party's new name revises its members.
        change.listing_at(key, base)
    added = (each.document.id for each in together if each.document.id not in bases)
    copies = {key: fresh_id() for key in added if listings.listing_of(change.sql, key)}
    return [
        update_from(change, bundle, change.listing(bundle.document.id).revision)
        if bundle.document.id in bases
        else bring_in(
            change,
            _employed_by_copy(bundle, copies),
            as_copy=False,
            copy_id=copies.get(bundle.document.id, ""),
        )
        for bundle in together
    ]


def _employed_by_copy(bundle: Bundle[Document], copies: Mapping[str, str]) -> Bundle[Document]:
    """A hireling who comes in beside a copy of their employer works for that copy."""
    hireling = bundle.document
    if isinstance(hireling, Character) and hireling.employer in copies:
        return replace(bundle, document=replace(hireling, employer=copies[hireling.employer]))
    return bundle


def merge(sql: Connection, listing: Listing, bundle: Bundle[D]) -> Merge[D]:
    """The file's version, with what it left out taken from ours."""
    theirs: Document = bundle.document
    if (listing.kind, listing.game) != (kind_of(theirs), theirs.game):
        raise Refusal(f"The file's character is of another game than {listing.name}.")
    good = revisions.last_good(sql, listing)
    ours = good.document if good else None
    theirs = replace(theirs, id=listing.id, binned=False)
    if ours and not isinstance(ours, LibraryEntry) and not bundle.has_private_notes:
        theirs = replace(theirs, private_notes=ours.private_notes)
        if isinstance(ours, Party):  # Its fight travels only with them.
            theirs = replace(theirs, fight=ours.fight, foes=ours.foes)
    if isinstance(ours, Party) and bundle.journal is None:  # Its nights travel only with that.
        theirs = replace(theirs, nights=ours.nights)
    if isinstance(theirs, Character):
        theirs = replace(theirs, party=theirs.party or listing.party)
    new = len(unknown_records(sql, listing.id, bundle))
    return Merge(cast(D | None, ours), cast(D, theirs), new, listing.revision)


def update_from(change: Change, bundle: Bundle[Document], base: int) -> str:
    found = match(change.sql, bundle.document)
    listing = change.listing_at(found.id if found else bundle.document.id, base)
    merged = merge(change.sql, listing, bundle).merged
    take(change, listing, replace(bundle, document=merged), "Updated from a file")
    return listing.id


def take_own(change: Change, owner: Listing, bundle: Bundle[Party]) -> None:
    """A lone character's stores from their file. One who has joined a party gave theirs to it."""
    if owner.party:
        return
    bundle = replace(bundle, document=replace(bundle.document, owner=owner.id))
    if ours := listings.party_of_one(change.sql, owner.id):
        merged = merge(change.sql, ours, bundle)
        if merged.new_entries or merged.ours is None or differences(merged.ours, merged.merged):
            take(change, ours, replace(bundle, document=merged.merged), "Stores from a file")
    else:
        made = change.set_up(replace(bundle.document, id=fresh_id()))
        change.write_imported(made.id, list(bundle.journal or ()))


def take(change: Change, was: Listing | None, bundle: Bundle[Document], title: str) -> None:
    """Make the bundle's document the head, and add its entries. Undo takes both back."""
    sql, head = change.sql, bundle.document
    good = revisions.last_good(sql, was) if was else None
    head = succeeding(good.document if good else None, replace(head, id=was.id) if was else head)
    if isinstance(head, Character) and not (
        bundle.portrait or portraits.is_kept(sql, head.portrait)
    ):
        head = replace(head, portrait="")
    if isinstance(head, Party) and not head.owner:
        head = replace(head, formed=True)
    new = unknown_records(sql, head.id, bundle)
    added = change.write_imported(head.id, new)
    # Members know their party by its name, so they follow when it takes another.
    renamed = (
        was and isinstance(head, Party) and not (was.binned or was.party) and was.name != head.name
    )
    members = listings.naming(sql, was.game, was.name) if was and renamed else []
    ids = [head.id, *(member.id for member in members)]
    made = change.begin("restore" if was else "creation", ids, len(ids))
    if was:
        states = map(records.state_of, new)
        change.mark(made, zip(added, [State.HIDDEN] * len(added), states, strict=True))
    record = Record(change.now, title)
    change.revise(made, was, head, record, picture=bundle.portrait, changed=bundle.changed)
    for member in members:
        moved = replace(revisions.head_of(sql, member), party=head.name)
        change.revise(made, member, moved, Record(change.now, f"The party is now {head.name}"))


def unknown_records(sql: Connection, document_id: str, bundle: Bundle[Document]) -> list[Record]:
    if not bundle.journal:
        return []
    known = set(map(records.content, journal.whole(sql, document_id)))
    return [record for record in bundle.journal if records.content(record) not in known]
