"""When the Stores tab is there, and turning to it."""

from contextlib import suppress

from scarbook.roster.faults import Unreadable
from scarbook.ui.session.session import Session

STORES = "Stores"  # The tab, and its part of the Play menu.


def has_stores(session: Session) -> bool:
    """Whether the selection's party has any, or a lone character's party of one."""
    selection = session.selection
    lone = selection.listing and session.roster.party_of_one(selection.listing.id)
    home = selection.party or lone
    with suppress(Unreadable):
        return bool(home and not home.unreadable and session.documents.party(home.id).stores)
    return False


def lone_with_stores(session: Session) -> bool:
    return session.selection.party is None and has_stores(session)


def show_stores(session: Session) -> None:
    """On the party's page, or on a lone character's own."""
    party = session.selection.party
    if party and party.id != session.selection.current:
        session.selection.select(party.id)
    session.tab_wanted.emit(STORES)
