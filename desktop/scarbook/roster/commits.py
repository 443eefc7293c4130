"""Saving what a rule gave back, as one action."""

from collections.abc import Mapping, Sequence
from typing import cast

from msgspec.structs import replace

from scarbook.roster import documents, listings, revisions
from scarbook.roster.change import Change, fresh_id
from scarbook.roster.faults import Stale
from scarbook.roster.values import Listing
from scarbook.rules import events
from scarbook.rules.bundle import Record
from scarbook.rules.character import Character
from scarbook.rules.document import D, Document, storable, to_data
from scarbook.rules.inverse import departed
from scarbook.rules.limits import MOST_FOES
from scarbook.rules.milestones import milestones, party_milestones, track_of
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome, Refusal
from scarbook.rules.party import Party

Result = Outcome[Character] | Edit[Document] | PartyOutcome[Character]


def edits_of(result: Result) -> list[Edit[Document]]:
    """Each document's part. The first titles the action."""
    if isinstance(result, Edit):
        return [result]
    if isinstance(result, Outcome):
        return [Edit(result.character, result.title, result.lines, result.tone, result.events)]
    parts = [
        Edit(each.document, each.title, each.lines, each.tone, each.events)
        for each in result.edits
        if isinstance(each.document, Document)
    ]
    return [*parts, *(edit for each in result.outcomes for edit in edits_of(each))]


def add(change: Change, outcome: Outcome[Character], picture: bytes | None) -> str:
    (edit,) = edits_of(outcome)
    character = storable(replace(outcome.character, id=fresh_id()))
    action = change.begin("creation", [character.id], 1)
    change.revise(action, None, character, _record(change, edit, None), picture=picture)
    return character.id


def commit(
    change: Change,
    edits: Sequence[Edit[Document]],
    base: Mapping[str, int],
    picture: bytes | None,
    *,
    typing: bool,
    over: bool,
) -> list[str]:
    """Returns the documents' ids. One with none is new, and gets one.

    A character or a library entry that is not in `base` is new too, and keeps its id.
    """
    given = [edit.document.id for edit in edits if edit.document.id]
    if len(set(given)) < len(given):
        raise Refusal("The same character cannot take two parts in one change.")
    parts = []
    for edit in edits:
        key = edit.document.id
        new = not key or (not isinstance(edit.document, Party) and key not in base)
        listing = _set_up(change, edit.document) if new else change.listing_at(key, base[key])
        before = revisions.head_of(change.sql, listing)
        after = succeeding(before, replace(edit.document, id=listing.id))
        if typing and after == before:  # A roll that changes nothing is news, but not typing.
            return [listing.id]
        if over:
            listing = change.withdraw(listing)
            before = revisions.at(change.sql, listing, listing.revision) or before
        # The same picture again may be mending a damaged one.
        changes = after != before or picture is not None or over
        record = _record(change, edit, None if new and isinstance(after, Character) else before)
        parts.append((listing, after if changes else None, record))
    ids = [listing.id for listing, _, _ in parts]
    known = [key for key in ids if key in base]  # The new have no past to look through.
    action = change.begin("play", known, sum(after is not None for _, after, _ in parts))
    for listing, head, record in parts:
        if head:
            change.revise(action, listing, head, record, picture=picture)
        else:
            change.write(action, listing.id, record)
        if over:
            documents.drop_unused_texts(change.sql, listing.id)
    return ids


def succeeding(before: Document | None, after: D) -> D:
    """`after` as it is stored in the place of `before`: checked, and with its ids retired."""
    if isinstance(before, Party) and isinstance(after, Party):
        return cast(D, _succeeding_party(before, after))
    return _succeeding(before, after)


def _succeeding(before: Document | None, after: D) -> D:
    if before is not None:
        gone = departed(to_data(before), to_data(after))
        after = replace(after, retired_id=max(gone, before.retired_id, after.retired_id))
    return storable(after)


def _succeeding_party(before: Party, after: Party) -> Party:
    """A blow changes one foe of up to 200, and the rest were checked when they were stored."""
    old, new = ({foe.id: foe for foe in party.foes} for party in (before, after))
    if len(new) != len(after.foes) or len(new) > MOST_FOES:
        return _succeeding(before, after)  # It names the fault.
    same = {key for key, foe in new.items() if old.get(key) is foe}
    was, now = (
        replace(party, foes=tuple(foe for foe in party.foes if foe.id not in same))
        for party in (before, after)
    )
    checked = _succeeding(was, now)
    new |= {foe.id: foe for foe in checked.foes}
    return replace(checked, foes=tuple(new.values()))


def _set_up(change: Change, new: Document) -> Listing:
    """Undo leaves a new party or character unshown, and a new library entry in the bin."""
    if isinstance(new, Party):
        if new.owner and listings.party_of_one(change.sql, new.owner):
            raise Stale("The roster changed in the meantime, so this was not saved. Try again.")
        return change.set_up(storable(type(new)(id=fresh_id(), name=new.name, owner=new.owner)))
    if new.id and listings.stamp_of(change.sql, new.id) is not None:
        where = "roster" if isinstance(new, Character) else "library"
        raise Stale(f"The {where} changed in the meantime, so this was not saved. Try again.")
    if isinstance(new, Character):
        new = replace(new, party="")
    return change.set_up(storable(replace(new, id=new.id or fresh_id(), binned=True)))


def _record(change: Change, edit: Edit[Document], before: Document | None) -> Record:
    told = list(edit.events)
    if isinstance(before, Character) and isinstance(edit.document, Character):
        told += milestones(before, edit.document)
    elif isinstance(before, Party) and isinstance(edit.document, Party):
        told += party_milestones(before, edit.document)
    # A story takes a good entry with no events for a gain of format 1, which a rest is not.
    if isinstance(edit.document, Character) and (
        not isinstance(before, Character) or (edit.tone == "good" and not told)
    ):
        told.append(track_of(edit.document))
    return Record(change.now, edit.title, edit.lines, edit.tone, events=events.stored(told))
