"""What every action of a whole party needs: its members, and a place in its journal."""

from scarbook.rules.character import C
from scarbook.rules.membership import shared_in
from scarbook.rules.outcome import PartyOutcome, Refusal
from scarbook.ui.session.session import Session


def taking_part(session: Session[C]) -> tuple[C, ...]:
    """The party's members in play, or else the selected character."""
    if members := session.selection.members():
        return members
    if session.selection.listing:
        return (session.character,)
    raise Refusal("No one in this party is in play. Use Party ▸ Add a character.")


def as_party_action(session: Session[C], result: PartyOutcome[C]) -> PartyOutcome[C]:
    """Call it inside the rule, so that the rolls become the party's events."""
    party = session.selection.party
    if party is None or party.unreadable:
        return result
    return shared_in(session.documents.party(party.id), result)
