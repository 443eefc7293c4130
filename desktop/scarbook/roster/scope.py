"""Whose entries a journal shows, and so whose actions its undo reaches."""

from functools import lru_cache
from typing import TypeVarTuple

from msgspec import Struct
from sqlalchemy import Connection, Select, bindparam

from scarbook.roster import listings
from scarbook.roster.faults import Gone
from scarbook.roster.tables import Role, constant, entry
from scarbook.roster.values import LIBRARY, Listing

Ts = TypeVarTuple("Ts")
_OWN = entry.c.document_id == bindparam("owner")
_IN_THE_LIBRARY = entry.c.role == constant(Role.SHELVING)


class Scope(Struct, frozen=True):
    """One document, a party with its members, or the whole library."""

    name: str
    # The one selected is first. The library is too long to list.
    listings: tuple[Listing, ...] = ()

    @property
    def is_party(self) -> bool:
        return bool(self.listings) and self.listings[0].kind == "party"

    def parts(self, asked: Select[*Ts]) -> list[tuple[Select[*Ts], dict[str, str]]]:
        """Queries, with their values, that pick the entries between them.

        One document's come in order from the index.
        """
        if not self.listings:
            return [(asked.where(_IN_THE_LIBRARY), {})]
        return [(_own(asked), {"owner": listing.id}) for listing in self.listings]


@lru_cache(maxsize=8)  # Building a query costs more than running it.
def _own(asked: Select[*Ts]) -> Select[*Ts]:
    return asked.where(_OWN)


def scope_of(sql: Connection, key: str) -> Scope:
    if key == LIBRARY:
        return Scope("the library")
    listing = listings.listing_of(sql, key)
    if listing is None:
        raise Gone
    if listing.kind == "character" and (own := listings.party_of_one(sql, key)):
        return Scope(listing.name, (listing, own))
    if listing.kind != "party" or listing.binned or listing.party:
        return Scope(listing.name, (listing,))
    members = listings.naming(sql, listing.game, listing.name)
    return Scope(listing.name, (listing, *(each for each in members if not each.binned)))
