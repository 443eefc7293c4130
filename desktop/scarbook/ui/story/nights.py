"""The game nights of whoever is selected."""

from scarbook.roster.chronicle import Chronicle
from scarbook.rules.membership import new_party
from scarbook.ui.session.action import has_sheets
from scarbook.ui.session.session import Session


def chronicle_of(session: Session) -> Chronicle | None:
    """None for the library, and where the party cannot be read."""
    selection = session.selection
    if not (has_sheets(session) and (shown := selection.shown)):
        return None
    if selection.home_listing is None:
        return session.documents.chronicle(new_party(shown.game, shown.name, shown.id))
    return session.documents.chronicle(party) if (party := selection.home_party) else None
