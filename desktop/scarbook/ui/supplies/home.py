"""The party whose supplies are on show, and a rest's share of them."""

from collections.abc import Collection
from contextlib import suppress

from scarbook.roster.faults import Unreadable
from scarbook.rules.character import C
from scarbook.rules.outcome import Outcome, PartyOutcome
from scarbook.rules.party import Party
from scarbook.ui.session.session import Session


def home_party(session: Session) -> Party | None:
    """The selection's party or party of one, if it has one that can be read."""
    selection = session.selection
    lone = selection.listing and session.roster.party_of_one(selection.listing.id)
    home = selection.party or lone
    with suppress(Unreadable):
        return session.documents.party(home.id) if home and not home.unreadable else None
    return None


def eats(session: Session) -> bool:
    party = home_party(session)
    return bool(party and party.eats)


def travellers(session: Session[C]) -> tuple[C, ...]:
    """The party's members in play, or else the selected character."""
    selection = session.selection
    return selection.members() or ((session.character,) if selection.listing else ())


def supplied(
    session: Session[C],
    rest: Outcome[C] | PartyOutcome[C],
    days: int,
    eat: bool | None = None,
    fasting: Collection[str] = (),
) -> Outcome[C] | PartyOutcome[C]:
    """A rest with its meals, where no days is a break. Unless told, it eats if the party does."""
    party = home_party(session)
    eat = eats(session) if eat is None else eat
    if not (eat or (days and party and any(each.lit for each in party.lights))):
        return rest
    from scarbook.rules.supplies.meals import after_rest

    whole = rest if isinstance(rest, PartyOutcome) else PartyOutcome((rest,))
    eaters = {each.character.id for each in whole.outcomes if eat} - set(fasting)
    party = party or session.selection.home.party
    return after_rest(party, travellers(session), whole, days, eaters)
