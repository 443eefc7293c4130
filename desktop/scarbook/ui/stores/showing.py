"""When the Stores tab is there, and turning to it."""

from scarbook.ui.session.session import Session

STORES = "Stores"  # The tab, and its part of the Play menu.


def has_stores(session: Session) -> bool:
    """Whether the selection's party, or party of one, has any or counts its supplies."""
    party = session.selection.home_party
    return bool(party and (party.stores or party.eats or party.shows_light))


def lone_with_stores(session: Session) -> bool:
    return session.selection.party is None and has_stores(session)


def show_stores(session: Session) -> None:
    """On the party's page, or on a lone character's own."""
    party = session.selection.party
    if party and party.id != session.selection.current:
        session.selection.select(party.id)
    session.tab_wanted.emit(STORES)
