"""Forming a party and moving to one, with the hirelings and fights that go along."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.roster.values import Listing
from scarbook.rules import membership
from scarbook.rules.character import Character
from scarbook.rules.fight_moving import with_fights
from scarbook.rules.hirelings import own_party_name
from scarbook.rules.outcome import Outcome, PartyOutcome
from scarbook.rules.party import Party
from scarbook.ui.session.households import household_of, with_hirelings
from scarbook.ui.session.session import Session


def formed(
    session: Session, game_id: str, name: str, members: Sequence[Character]
) -> PartyOutcome[Character]:
    parties = session.parties
    members = with_hirelings(session, members, name)
    taken, leaving = parties.party_names(game_id), parties.companies_of(members)
    result = membership.form(parties.blank(game_id, name), members, taken, leaving)
    return with_fights(result, _parties_of_one(session, members))


def moved(
    session: Session, characters: Sequence[Character], to: Listing | None
) -> PartyOutcome[Character]:
    parties = session.parties
    characters = with_hirelings(session, characters, to.name if to else "")
    result = membership.move(
        characters, parties.company(to) if to else None, parties.companies_of(characters)
    )
    return with_fights(result, _parties_of_one(session, characters)) if to else result


def gathered(session: Session, employer: Character) -> PartyOutcome[Character]:
    """The hirelings join their employer's party, or all form one."""
    household, party = household_of(session, employer), session.parties.party_of(employer)
    if party is None:
        return formed(session, employer.game, own_party_name(household), [employer])
    result = moved(session, household.strays, party)
    told = Outcome(employer, result.edits[0].title)  # So that it can be undone where it was done.
    return replace(result, outcomes=(told, *result.outcomes))


def _parties_of_one(session: Session, characters: Sequence[Character]) -> list[Party]:
    own = (session.roster.party_of_one(each.id) for each in characters)
    return [session.documents.party(each.id) for each in own if each and not each.unreadable]
