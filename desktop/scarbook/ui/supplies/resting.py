"""Whether the party counts its food, and a rest's share of the supplies."""

from collections.abc import Collection

from scarbook.rules.character import C
from scarbook.rules.outcome import Outcome, PartyOutcome
from scarbook.ui.session.party_actions import travellers
from scarbook.ui.session.session import Session


def eats(session: Session) -> bool:
    party = session.selection.home_party
    return bool(party and party.eats)


def supplied(
    session: Session[C],
    rest: Outcome[C] | PartyOutcome[C],
    days: int,
    eat: bool | None = None,
    fasting: Collection[str] = (),
) -> Outcome[C] | PartyOutcome[C]:
    """A rest with its meals, where no days is a break. Unless told, it eats if the party does."""
    party = session.selection.home_party
    eat = eats(session) if eat is None else eat
    if not (eat or (days and party and any(each.lit for each in party.lights))):
        return rest
    from scarbook.rules.supplies.meals import after_rest

    whole = rest if isinstance(rest, PartyOutcome) else PartyOutcome((rest,))
    eaters = {each.character.id for each in whole.outcomes if eat} - set(fasting)
    party = party or session.selection.home.party
    return after_rest(party, travellers(session), whole, days, eaters)
