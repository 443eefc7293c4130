"""Who works for whom."""

from collections.abc import Sequence

from scarbook.rules.character import C, Character
from scarbook.rules.hirelings import Household, moving
from scarbook.ui.session.parties import by_name
from scarbook.ui.session.session import Session


def hirelings_of(session: Session[C], employer: Character) -> list[C]:
    """By name, with the retired and the dead."""
    found = (_present(session, key, employer.game) for key in _mentions(session, employer))
    return [each for each in found if each and each.employer == employer.id != each.id]


def _mentions(session: Session, employer: Character) -> list[str]:
    listings = map(session.roster.characters().get, session.roster.mentioning(employer.id))
    return [each.id for each in by_name(filter(None, listings))]


def employer_of(session: Session[C], hireling: Character) -> C | None:
    """None when the roster has only their name."""
    if hireling.employer == hireling.id:
        return None
    return _present(session, hireling.employer, hireling.game)


def _present(session: Session[C], character_id: str, game_id: str) -> C | None:
    listing = session.roster.characters().get(character_id)
    if listing is None or listing.binned or listing.unreadable or listing.game != game_id:
        return None
    return session.documents.load(character_id)


def _in_service(session: Session[C], employer: Character) -> tuple[C, ...]:
    return tuple(each for each in hirelings_of(session, employer) if each.standing == "active")


def household_of(session: Session[C], head: C) -> Household[C]:
    taken = tuple(session.parties.party_names(head.game))
    return Household(head, session.parties.home_of(head), _in_service(session, head), taken)


def with_hirelings(session: Session[C], characters: Sequence[C], party: str) -> list[C]:
    """Everyone who moves when these move to a party."""
    employers = filter(None, (employer_of(session, each) for each in characters))
    hirelings = (one for each in characters for one in _in_service(session, each))
    return moving(characters, [*employers, *hirelings], party)
