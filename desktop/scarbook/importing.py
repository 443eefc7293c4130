"""Where files meet the roster: who goes in one, who is here already, and what an update does."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.roster.faults import Unreadable
from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.bundle import Bundle, Parcel
from scarbook.rules.character import Character
from scarbook.rules.dates import dated
from scarbook.rules.differences import NOTHING, Difference, differences
from scarbook.rules.document import D, Document
from scarbook.rules.limits import NAME_LENGTH
from scarbook.rules.names import name_key, name_order, same_name
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party
from scarbook.rules.text import counted, listed, quoted
from scarbook.share.contents import Export, packed
from scarbook.share.progress import stage, steps

Verdict = Literal["update", "both", "skip"]

_SEARCHES = 20
_COPY = re.compile(r"( \(copy( \d+)?\))+$")
_STEM_LENGTH = NAME_LENGTH - len(" (copy 9999)")


class Clash(Struct, frozen=True):
    """A file's character or party that is in the roster already."""

    name: str  # As the roster has it.
    base: int  # The revision that was compared.
    differences: tuple[Difference, ...]
    warnings: tuple[str, ...]
    is_party: bool = False


def not_imported(path: Path, refusal: Refusal, whom: str = "") -> str:
    what = f"{whom}, in “{path.name}”," if whom else f"“{path.name or path}”"
    return f"{what} was not imported. {refusal}"


def travelling(party: Iterable[Listing]) -> tuple[Listing, ...]:
    """Who goes in a party's file: those in play, or everyone once they have all retired or died."""
    present = tuple(listing for listing in party if not (listing.binned or listing.unreadable))
    return tuple(listing for listing in present if listing.standing == "active") or present


def parcel_of(
    roster: Roster, members: Sequence[Listing], party: Listing | None, *, journal: bool
) -> Parcel:
    if party and not members:
        raise Refusal(f"There is no one in {party.name} to share. Add a character first.")
    stage("Reading the roster")
    bundles = tuple(roster.bundle(each.id, journal=journal) for each in steps(members))
    if party:
        return Parcel(bundles, roster.bundle_as(Party, party.id, journal=journal))
    lone = len(members) == 1 and not members[0].party and roster.party_of_one(members[0].id)
    own = roster.bundle_as(Party, lone.id, journal=journal) if lone else None
    if own is None or not (own.document.stores or (journal and own.document.nights)):
        return Parcel(bundles)
    return Parcel(bundles, _with(own, name=members[0].name))


def hirelings_in(roster: Roster, employers: Sequence[Listing]) -> list[Character]:
    """Those in play who work for any of these."""
    ids, listings = {each.id for each in employers}, roster.characters()
    # Each search reads the whole roster, so for a crowd it is quicker to load everyone.
    few = len(ids) <= _SEARCHES
    found = {key for each in ids for key in roster.mentioning(each)} if few else listings
    present = (listings[key] for key in found if key in listings)
    in_play = [each for each in present if each.standing == "active" and not each.binned]
    loaded = roster.load_many(sorted(in_play, key=lambda each: name_order(each.name)))
    return [each for each in loaded if isinstance(each, Character) and each.employer in ids]


def export_of(
    roster: Roster,
    members: Sequence[Listing],
    party: Listing | None,
    hirelings: Sequence[Character],
    *,
    private: bool,
    journal: bool,
) -> Export:
    parcel = parcel_of(roster, members, party, journal=journal)
    theirs = None if party else roster.party_named(members[0].game, members[0].party)
    loaded = roster.load_many([theirs] if theirs else [])
    home = next((each for each in loaded if isinstance(each, Party)), None)
    return packed(
        parcel.characters,
        parcel.party,
        private=private,
        journal=journal,
        hirelings=hirelings,
        home=home,
        colours={each.id: roster.avatar_colour(each) for each in members},
    )


def as_copy(roster: Roster, bundle: Bundle[D], also_taken: Collection[str] = ()) -> Bundle[D]:
    """Named so that the roster tells it from its original, and from every other copy."""
    others = roster.parties() if isinstance(bundle.document, Party) else roster.characters()
    taken = set(map(name_key, (*(listing.name for listing in others.values()), *also_taken)))
    original = _COPY.sub("", bundle.document.name)[:_STEM_LENGTH]
    marks = (f" (copy {number})" if number > 1 else " (copy)" for number in count(1))
    names = (original + mark for mark in marks)
    return _with(bundle, name=next(name for name in names if name_key(name) not in taken))


def clash_of(
    roster: Roster, bundle: Bundle[Document], own: Bundle[Party] | None = None
) -> Clash | None:
    """None when there is nothing that the file could update. `own` has a lone one's stores."""
    update = roster.preview_update(bundle)
    if update is None or update.ours is None:
        return None
    ours, merged, listing = update.ours, update.merged, roster.listings()[update.ours.id]
    try:
        local = roster.bundle_as(type(ours), listing.id)
    except Unreadable:
        return None
    if isinstance(ours, Party) and isinstance(merged, Party):  # Neither shows on its page.
        ours = replace(ours, formed=merged.formed, day=merged.day)
    found = differences(ours, merged)
    if new := update.new_entries:
        found += (Difference("Journal", NOTHING, counted(new, "more entry", "more entries")),)
    warnings = []
    if bundle.changed < local.changed:
        warnings.append(
            f"The file is older. It is from {dated(bundle.changed)}, and yours last changed "
            f"on {dated(local.changed)}."
        )
    along = None  # Their party of one, where that is updated with them.
    if own and listing.party:
        warnings.append(f"The file's stores are left out, since {listing.name} is now in a party.")
    elif own:
        along = roster.party_of_one(listing.id)
        found += _store_differences(roster, along, own.document)
    if crossed := roster.crossed_since(listing.id, bundle.changed, along.id if along else ""):
        named = [quoted(title) for title in crossed[:5]]
        others = [f"{len(crossed) - 5:,} more"] if len(crossed) > 5 else []
        warnings.append(
            f"Updating goes back past {listed(named + others)}. The others who took part keep "
            "their side of it."
        )
    is_party = isinstance(ours, Party)
    return Clash(listing.name, update.base, found, tuple(warnings) if found else (), is_party)


def _store_differences(
    roster: Roster, ours: Listing | None, theirs: Party
) -> tuple[Difference, ...]:
    readable = ours and not ours.unreadable
    stores = roster.load_as(Party, ours.id).document.stores if ours and readable else ()
    return differences(replace(theirs, stores=stores), theirs)


class Arrival:
    """One parcel on its way in. Decide on the party, then on each character, then `save`.

    It is saved at once, so that what its members did together stays one entry.
    """

    def __init__(self, roster: Roster, parcel: Parcel) -> None:
        self._own: Bundle[Party] | None = None  # It goes wherever its owner goes.
        if parcel.party and parcel.party.document.owner:
            self._own, parcel = parcel.party, replace(parcel, party=None)
        self._roster, self.parcel = roster, parcel
        self._bundles: list[Bundle[Document]] = []
        self._bases: dict[str, int] = {}
        self.party_clash: Clash | None = None
        self.party_copied = False
        self._party = parcel.party
        self._ours = _counterpart(roster, parcel.party.document) if parcel.party else None
        # The party's name in this roster, before the import and after it.
        self._name = self.party_name = parcel.party.document.name if parcel.party else ""
        if parcel.party:
            self._meet(parcel.party)

    def _meet(self, theirs: Bundle[Party]) -> None:
        """A party that is only a name, on either side, is no clash."""
        ours = self._ours
        is_more = theirs.document.has_content or any(each.own for each in theirs.journal or ())
        if ours is None:
            self._bundles += [theirs] if is_more or theirs.journal else []
            return
        if ours.id != theirs.document.id:
            self._party = theirs = _with(theirs, id=ours.id, name=ours.name)
        if not ours.binned:
            self._name = self.party_name = ours.name
        if not (ours.kept or ours.name != theirs.document.name):
            if is_more or theirs.journal:
                self._update(theirs, ours.revision)
        elif is_more:
            self.party_clash = clash_of(self._roster, theirs)
            if self.party_clash is None:  # Ours cannot be read.
                self.decide_party("both")

    def decide_party(self, verdict: Verdict) -> None:
        assert self._party
        if verdict == "both":
            copy = as_copy(self._roster, self._party)
            self._bundles.append(copy)
            self.party_name, self.party_copied = copy.document.name, True
        elif verdict == "update" and self.party_clash:
            self._update(self._party, self.party_clash.base)
            self.party_name = self._party.document.name

    def clash(self, member: Bundle) -> Clash | None:
        return clash_of(self._roster, self._placed(member, self._name), self._own)

    def add(self, member: Bundle) -> None:
        """Under its own name. It gets a new id if its own is taken."""
        self._bundles.append(self._placed(member, self.party_name))

    def decide(self, member: Bundle, clash: Clash, verdict: Verdict) -> None:
        if verdict == "both":
            self.add(as_copy(self._roster, member, [each.document.name for each in self._bundles]))
        elif verdict == "update":
            self._update(self._placed(member, self.party_name), clash.base)

    def save(self) -> list["Saved"]:
        if not self._bundles:
            return []
        ids = self._roster.bring_in_all(self._bundles, self._bases, self._own)
        listings = self._roster.listings()
        return [
            Saved(listings[key], key in self._bases, bundle.document.id not in (key, ""))
            for key, bundle in zip(ids, self._bundles, strict=True)
        ]

    def party(self) -> Listing | None:
        """The party that the members are in, once saved."""
        game = self._party.document.game if self._party else ""
        return self._roster.party_named(game, self.party_name)

    def _update(self, bundle: Bundle[Document], base: int) -> None:
        self._bundles.append(bundle)
        self._bases[bundle.document.id] = base

    def _placed(self, member: Bundle, name: str) -> Bundle:
        party, character = self.parcel.party, member.character
        belongs = party and _is_in(character, party.document)
        return _with(member, party=name) if belongs else member


class Saved(Struct, frozen=True):
    listing: Listing
    updated: bool
    copied: bool


def _is_in(character: Character, party: Party) -> bool:
    return (character.game, character.party) == (party.game, party.name)


def _counterpart(roster: Roster, party: Party) -> Listing | None:
    """By id, or else by game and name. One in the bin comes last."""
    shown = [each for each in roster.parties().values() if each.game == party.game]
    same = [each for each in shown if each.id == party.id]
    named = [each for each in shown if not each.binned and same_name(each.name, party.name)]
    named.sort(key=lambda each: each.name != party.name)
    return min((*same, *named), key=lambda each: each.binned, default=None)


def _with(bundle: Bundle[D], **fields: str) -> Bundle[D]:
    return replace(bundle, document=replace(bundle.document, **fields))
