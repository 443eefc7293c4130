"""Who is in which party, read from the roster's listings."""

from msgspec import Struct

from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.names import name_order, same_name
from scarbook.rules.text import as_label


class Party(Struct, frozen=True):
    game: str
    name: str


class Parties:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    def listings_of(self, party: Party | None) -> list[Listing]:
        """Everyone who names the party, the retired and the binned too, by name."""
        if party is None:
            return []
        listings = self._roster.characters().values()
        return by_name([c for c in listings if c.party == party.name and c.game == party.game])

    def players(self, game_id: str) -> list[Listing]:
        """Everyone in play in a game, by name."""
        return by_name(
            [c for c in self._roster.characters().values() if c.game == game_id and in_play(c)]
        )

    def party_names(self, game_id: str) -> list[str]:
        listings = self._roster.characters().values()
        names = {c.party for c in listings if c.game == game_id and c.party and not c.binned}
        return sorted(names, key=name_order)

    def party_called(self, game_id: str, typed: str) -> str:
        """A typed party name, spelt as the roster has it where only the spelling differs."""
        name = as_label(typed, "party name")
        known = [each for each in self.party_names(game_id) if same_name(each, name)]
        return name if name in known or not known else known[0]


def party_of(listing: Listing) -> Party | None:
    return Party(listing.game, listing.party) if listing.party else None


def in_play(listing: Listing) -> bool:
    return listing.standing == "active" and not listing.binned and not listing.unreadable


def by_name(listings: list[Listing]) -> list[Listing]:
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
