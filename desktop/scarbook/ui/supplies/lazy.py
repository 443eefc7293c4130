"""Builds the supplies' panels, each on first use."""

from typing import TYPE_CHECKING

from scarbook.ui.session.session import Session

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel


def light_panel(session: Session, flame: str = "", bearer: str = "") -> "Panel":
    from scarbook.ui.supplies.panels import LightUp

    return LightUp(session, flame, bearer)
