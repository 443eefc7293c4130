"""The listings of an open roster, in memory and by kind."""

from collections.abc import Mapping

from scarbook.roster.values import Listing
from scarbook.rules.avatars import own_colour, party_colours
from scarbook.rules.document import Kind


def _place(listing: Listing | None) -> object:
    return listing and (listing.party, listing.binned, listing.name, listing.kept)


class Index:
    def __init__(self, listings: dict[str, Listing]) -> None:
        self.all = {key: each for key, each in listings.items() if not each.unmade}
        self.of_kind: dict[Kind, dict[str, Listing]] = {"character": {}, "party": {}, "library": {}}
        for listing in self.all.values():
            self.of_kind[listing.kind][listing.id] = listing
        self._named: dict[tuple[str, str], str] | None = None
        self._members: dict[tuple[str, str], list[str]] = {}
        self._in_use: set[tuple[str, str]] = set()
        self._colours: dict[tuple[str, str], dict[str, str]] = {}

    def add_library(self, entries: Mapping[str, Listing]) -> None:
        """In place of any that changes have brought in so far."""
        for key in self.of_kind["library"]:
            del self.all[key]
        self.of_kind["library"] = dict(entries)
        self.all |= entries

    def take(self, news: Mapping[str, Listing | None]) -> None:
        for key, told in news.items():
            listing = None if told and told.unmade else told
            old = self.all.get(key)
            if _place(old) != _place(listing):
                self._named = None
                self._colours.clear()
            if old and listing is None:
                del self.all[key], self.of_kind[old.kind][key]
            elif listing and not (old and old.unreadable and old.revision == listing.revision):
                self.all[key] = self.of_kind[listing.kind][key] = listing

    def party_named(self, game: str, name: str) -> Listing | None:
        key = self._by_name().get((game, name))
        return self.all[key] if key else None

    def party_of_one(self, owner: str) -> Listing | None:
        return self.party_named("", owner)

    def naming(self, game: str, name: str) -> list[Listing]:
        self._by_name()
        return [self.all[key] for key in self._members.get((game, name), ())]

    def avatar_colour(self, listing: Listing) -> str:
        party = listing.game, listing.party
        if listing.party and party not in self._colours:
            members = (each for each in self.naming(*party) if not each.binned)
            self._colours[party] = party_colours(members)
        return self._colours.get(party, {}).get(listing.id) or own_colour(listing.name)

    def parties(self) -> dict[str, Listing]:
        """Those to show: with members, with something of their own, or in the bin."""
        named = self._by_name()
        return {
            key: party
            for key, party in self.of_kind["party"].items()
            if not party.party
            if party.kept
            or (
                named.get((party.game, party.name)) == key
                and (party.game, party.name) in self._in_use
            )
        }

    def _by_name(self) -> dict[tuple[str, str], str]:
        if self._named is None:
            self._named, self._members = {}, {}
            for party in sorted(self.of_kind["party"].values(), key=lambda each: not each.kept):
                if party.party:
                    self._named.setdefault(("", party.party), party.id)
                elif not party.binned:
                    self._named.setdefault((party.game, party.name), party.id)
            characters = self.of_kind["character"].values()
            for each in characters:
                self._members.setdefault((each.game, each.party), []).append(each.id)
            self._in_use = {(each.game, each.party) for each in characters if not each.binned}
        return self._named
