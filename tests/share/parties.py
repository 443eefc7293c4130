"""A party with notes, private notes, an entry of its own and an action that it shared."""

from scarbook.importing import parcel_of
from scarbook.rules.party import Party
from scarbook.rules.treasure.shares import Pot, share_out
from tests.roster.support import edit, form, newcomer, together

NOTES, PRIVATE, ENTRY = "Ferryman-is-owed", "Idol-is-fake", "Camped-by-the-barrow"


def played(roster):
    """Gives the party's id."""
    members = [roster.add(newcomer(name)) for name in ("Ash", "Bran")]
    key = form(roster, "Crew", *members)
    edit(roster, key, notes=NOTES, private_notes=PRIVATE)
    roster.write_entry(key, ENTRY)
    party = roster.load_as(Party, key).document
    together(
        roster,
        members,
        lambda both: share_out(party, both, [(each, 1) for each in members], Pot(coins=1000)),
    )
    return key


def parcel(roster, key):
    party = roster.parties()[key]
    members = [each for each in roster.characters().values() if each.party == party.name]
    return parcel_of(roster, members, party, journal=True)


def notes_of(roster):
    """Each party's notes, by its name."""
    parties = (roster.load_as(Party, key).document for key in roster.parties())
    return {party.name: party.notes for party in parties}


def places(roster):
    return sorted((each.name, each.party) for each in roster.characters().values())
