"""Who is in which party."""

from collections.abc import Iterable, Sequence
from typing import Generic

from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.character import Character
from scarbook.rules.membership import Company, new_party
from scarbook.rules.names import name_order, same_name
from scarbook.rules.party import Party
from scarbook.rules.text import as_label
from scarbook.ui.session.documents import C_co, Documents


class Parties(Generic[C_co]):
    def __init__(self, roster: Roster, documents: Documents[C_co]) -> None:
        self._roster, self._documents = roster, documents

    def party_of(self, character: Listing | Character) -> Listing | None:
        return self._roster.party_named(character.game, character.party)

    def listings_of(self, party: Listing | None) -> list[Listing]:
        """Everyone who names the party, the retired and the binned too, by name."""
        if party is None or party.binned:
            return []
        return by_name(self._roster.naming(party.game, party.name))

    def company(self, party: Listing) -> Company[C_co]:
        members = (each for each in self.listings_of(party) if not each.unreadable)
        load = self._documents.load
        return Company(self._documents.party(party.id), tuple(load(each.id) for each in members))

    def home_of(self, character: Character) -> Company[C_co]:
        """Their party, or else their party of one, which has a blank id until its first use."""
        if party := self.party_of(character):
            return self.company(party)
        own = self._roster.party_of_one(character.id)
        new = new_party(character.game, character.name, character.id)
        members = (self._documents.load(character.id),)
        return Company(self._documents.party(own.id) if own else new, members)

    def companies_of(self, characters: Sequence[Character]) -> list[Company[C_co]]:
        """The parties that these are in now, each once. A lone character's is a party of one."""
        found = {party.id: party for each in characters if (party := self.party_of(each))}
        lone = (c for c in characters if not c.party and self._roster.party_of_one(c.id))
        return [*map(self.company, found.values()), *map(self.home_of, lone)]

    def blank(self, game_id: str, name: str) -> Party:
        """The party to form under a name. One that once had that name, and is not shown, serves."""
        name = as_label(name, "party name")
        if unused := self._roster.party_named(game_id, name):
            return self._documents.party(unused.id)
        return new_party(game_id, name)

    def players(self, game_id: str) -> list[Listing]:
        """Everyone in play in a game, by name."""
        characters = self._roster.characters().values()
        return by_name(c for c in characters if c.game == game_id and in_play(c))

    def party_names(self, game_id: str) -> list[str]:
        parties = self._roster.parties().values()
        return [p.name for p in by_name(parties) if p.game == game_id and not p.binned]

    def party_called(self, game_id: str, typed: str) -> str:
        """A typed party name, spelt as the roster has it where only the spelling differs."""
        name = as_label(typed, "party name")
        known = [each for each in self.party_names(game_id) if same_name(each, name)]
        return name if name in known or not known else known[0]


def in_play(listing: Listing) -> bool:
    return listing.standing == "active" and not listing.binned and not listing.unreadable


def by_name(listings: Iterable[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda listing: (name_order(listing.name), listing.id))


def roster_order(listing: Listing) -> tuple[bool, tuple[str, str], str, tuple[str, str], str]:
    """Parties by name, then those in none."""
    game = listing.game if listing.party else ""
    return (
        not listing.party,
        name_order(listing.party),
        game,
        name_order(listing.name),
        listing.id,
    )
