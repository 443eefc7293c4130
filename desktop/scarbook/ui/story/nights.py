"""The game nights of whoever is selected."""

from contextlib import suppress

from scarbook.roster.chronicle import Chronicle
from scarbook.rules.membership import new_party
from scarbook.rules.outcome import Refusal
from scarbook.ui.session.action import has_sheets
from scarbook.ui.session.session import Session


def chronicle_of(session: Session) -> Chronicle | None:
    """None for the library, and where the party cannot be read."""
    shown, roster = session.selection.shown, session.roster
    if shown is None or not has_sheets(session):
        return None
    home = session.selection.party or roster.party_of_one(shown.id)
    if home is None:
        return session.documents.chronicle(new_party(shown.game, shown.name, shown.id))
    with suppress(Refusal):
        if not home.unreadable:
            return session.documents.chronicle(session.documents.party(home.id))
    return None
