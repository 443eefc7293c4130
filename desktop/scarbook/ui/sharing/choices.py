"""What the player can choose to share and how, and the choices that are remembered."""

from pathlib import Path
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QFileInfo, QStandardPaths

from scarbook.rules.outcome import Refusal
from scarbook.rules.text import listed
from scarbook.share.handout import Parcel, packed
from scarbook.share.paper import PAPERS, local_paper
from scarbook.ui.desk import Desk, in_play


class Offer(Struct, frozen=True):
    """How the window presents a format."""

    title: str
    blurb: str
    copies: bool = False
    on_paper: bool = False


OFFERS = {
    "pdf": Offer(
        "PDF",
        "To read or print anywhere. A friend with Scarbook drops it on the window and has the "
        "character.",
        on_paper=True,
    ),
    "png": Offer("Picture", "A PNG of the sheet, to paste into a chat.", True, on_paper=True),
    "html": Offer(
        "Web page",
        "One HTML file that works offline. It holds what you see here, without the pencil lines, "
        "and rearranges itself to fit a phone.",
    ),
    "md": Offer("Markdown", "The whole sheet as text, for a wiki or a notes app.", copies=True),
    "chat": Offer("Stat block", "The numbers, short enough for one chat message.", copies=True),
    "scarbook": Offer("Character file", "For a friend with Scarbook, or for another computer."),
}


def selected(
    desk: Desk[Any], *, party: bool = False, private: bool = False, journal: bool = False
) -> Parcel:
    """The selected character, or the party if that is selected or asked for."""
    if desk.card and not party:
        name, cards = "", [desk.card]
    elif desk.party:
        everyone = [c for c in desk.cards_of(desk.party) if not (c.binned or c.unreadable)]
        name, cards = desk.party.name, list(filter(in_play, everyone)) or everyone
    else:
        cards = []
    if not cards:
        raise Refusal("There is no one here to share.")
    dossiers = [desk.roster.dossier(card.id, journal=journal) for card in cards]
    return packed(dossiers, name, private=private, journal=journal)


def contents(parcel: Parcel, format_id: str) -> str:
    """What a reader will have. It is told from the parcel itself, not from the ticks."""
    if format_id == "chat":
        return "A stat block never holds notes or the journal."
    parts = {
        "the private notes": any(each.has_private_notes for each in parcel.dossiers),
        "the journal": any(each.journal is not None for each in parcel.dossiers),
    }
    pictured = format_id != "md" and any(each.portrait for each in parcel.dossiers)
    held = [
        "every sheet" if parcel.is_party else "the sheet",
        *["the portraits" if parcel.is_party else "the portrait"] * pictured,
        "the notes",
        *(part for part, on in parts.items() if on),
    ]
    left_out = listed([part for part, on in parts.items() if not on])
    holder = "The pages and the attached character file hold" if format_id == "pdf" else "It holds"
    return f"{holder} {listed(held)}." + (f" Left out: {left_out}." if left_out else "")


def last_format(desk: Desk[Any]) -> str:
    kept = str(desk.settings.value("share/format"))
    return kept if kept in OFFERS else "pdf"


def last_paper(desk: Desk[Any]) -> str:
    kept = str(desk.settings.value("share/paper"))
    return kept if kept in PAPERS else local_paper()


def last_folder(desk: Desk[Any], purpose: str) -> Path:
    kept = str(desk.settings.value(f"share/{purpose}_folder", ""))
    places = QStandardPaths.StandardLocation
    usual = places.DownloadLocation if purpose == "import" else places.DocumentsLocation
    folders = (kept, QStandardPaths.writableLocation(usual))
    return next((Path(each) for each in folders if each and QFileInfo(each).isDir()), Path.home())


def keep_folder(desk: Desk[Any], purpose: str, folder: Path) -> None:
    desk.settings.setValue(f"share/{purpose}_folder", str(folder))
