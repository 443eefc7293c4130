"""What every action of a whole party needs: its members, and a place in its journal."""

from scarbook.rules.character import C
from scarbook.rules.membership import shared_in, witnessed
from scarbook.rules.outcome import Edit, PartyOutcome, Refusal
from scarbook.rules.party import Party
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


def commit_for_party(session: Session[C], result: PartyOutcome[C] | Edit[Party]) -> None:
    """Save a change to the party. One made from a member's sheet is in their journal too."""
    whole = result if isinstance(result, PartyOutcome) else PartyOutcome[C]((), (result,))
    if session.selection.listing and session.selection.party:
        whole = witnessed(whole, session.character)
    session.commands.commit(whole)
