"""Each game's sample: a character, their hireling and their party, brought in and cleared away."""

from msgspec.structs import replace

from scarbook.assets import asset
from scarbook.roster.values import Listing
from scarbook.rules import edits, membership
from scarbook.rules.character import Character
from scarbook.rules.outcome import Edit, PartyOutcome
from scarbook.ui.session.action import Action
from scarbook.ui.session.households import hirelings_of
from scarbook.ui.session.session import Session

PREFIX = "sample-"  # Of their ids. The roster's own are hexadecimal.


def is_sample(listing: Listing | None) -> bool:
    return listing is not None and listing.id.startswith(PREFIX)


def open_sample(session: Session, game_id: str) -> None:
    """Whatever of it is here already stays as it was played, and comes out of the bin."""
    from scarbook.importing import Arrival
    from scarbook.share.character_file import SUFFIX, read_parcel

    parcel = read_parcel(asset("samples", game_id + SUFFIX).read_bytes())
    arrival = Arrival(session.roster, parcel)
    for member in parcel.characters:
        if member.character.id not in session.roster.characters():
            arrival.add(member)
    arrival.save()
    people = [each for each in _people(session, game_id) if each.binned]
    party = session.roster.parties().get(f"{PREFIX}{game_id}-party")
    homes = [session.documents.party(party.id)] if party and party.binned else []
    if people or homes:
        back = tuple(edits.set_binned(each, False) for each in people)
        session.commands.commit(PartyOutcome(back, tuple(map(membership.restore, homes))))
    session.selection.select(parcel.characters[0].character.id)
    session.notices.say(f"Play with it freely. Edit ▸ {REMOVE_SAMPLE.name} clears it away.")


def _people(session: Session, game_id: str) -> list[Character]:
    listings = (each for each in session.roster.characters().values() if each.game == game_id)
    readable = [each for each in listings if is_sample(each) and not each.unreadable]
    return [session.documents.load(each.id) for each in readable]


def _remove(session: Session) -> None:
    """With any whom it has hired since. A party that the player's own have joined stays."""
    game_id = session.selection.game_id
    people = {each.id: each for each in _people(session, game_id) if not each.binned}
    people |= {one.id: one for each in people.values() for one in hirelings_of(session, each)}
    party = session.roster.parties().get(f"{PREFIX}{game_id}-party")
    homes = []
    if party and not (party.binned or party.unreadable):
        members = session.parties.listings_of(party)
        if all(each.binned or each.id in people for each in members):
            binned = replace(session.documents.party(party.id), binned=True)
            homes.append(Edit(binned, "Moved to the bin"))
    gone = tuple(edits.set_binned(each, True) for each in people.values())
    session.commands.commit(PartyOutcome(gone, tuple(homes)))
    session.selection.select(session.selection.first())
    session.notices.say("The sample is in the bin.")


def _showing(session: Session) -> bool:
    shown = session.selection.shown
    return shown is not None and is_sample(shown) and not shown.binned


REMOVE_SAMPLE = Action("Remove the sample", _remove, when=_showing)
