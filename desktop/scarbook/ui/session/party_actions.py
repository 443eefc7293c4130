"""What every action of a whole party needs: the party, its members, and a place in its journal."""

from collections.abc import Callable

from scarbook.rules.character import C
from scarbook.rules.membership import shared_in
from scarbook.rules.outcome import Edit, PartyOutcome, Refusal
from scarbook.rules.party import Party
from scarbook.ui.session.action import Action
from scarbook.ui.session.session import Session


def travellers(session: Session[C]) -> tuple[C, ...]:
    """The party's members in play, or else the selected character."""
    selection = session.selection
    return selection.members() or ((session.character,) if selection.listing else ())


def taking_part(session: Session[C]) -> tuple[C, ...]:
    """As `travellers`, but it refuses where there is no one."""
    if people := travellers(session):
        return people
    raise Refusal("No one in this party is in play. Use Party ▸ Add a character.")


def edit_party(session: Session, rule: Callable[[Party], Edit[Party]]) -> None:
    """Edit the selection's party or party of one, or tell the player why not."""
    Action("", lambda s: s.commands.edit(rule(s.selection.home.party))).run(session)


def as_party_action(session: Session[C], result: PartyOutcome[C]) -> PartyOutcome[C]:
    """Call it inside the rule, so that the rolls become the party's events."""
    party = session.selection.party
    if party is None or party.unreadable:
        return result
    return shared_in(session.documents.party(party.id), result)
