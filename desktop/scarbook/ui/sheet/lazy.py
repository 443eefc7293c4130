"""Builds the Followers tab's panels, each imported when it is first opened."""

from typing import TYPE_CHECKING

from scarbook.ui.session.session import Session

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel


def loyalty_panel(session: Session, hireling_id: str = "") -> "Panel":
    from scarbook.ui.sheet.hireling_panels import CheckLoyalty

    return CheckLoyalty(session, hireling_id)


def hireling_share_panel(session: Session, hireling_id: str) -> "Panel":
    from scarbook.ui.sheet.hireling_panels import SetShare

    return SetShare(session, hireling_id)


def follower_store_panel(session: Session, follower_id: int) -> "Panel":
    from scarbook.ui.sheet.hireling_panels import FollowerToStore

    return FollowerToStore(session, follower_id)
