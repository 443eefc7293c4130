"""What the player can choose to share and how, and the choices that are remembered."""

from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QStandardPaths

from scarbook.importing import export_of, hirelings_in, travelling
from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import listed
from scarbook.share.contents import Export
from scarbook.share.print.paper import PAPERS, local_paper
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.file_dialog import saved_folder


class FormatOption(Struct, frozen=True):
    """How the window presents a format."""

    title: str
    blurb: str
    copies: bool = False
    on_paper: bool = False


FOR_CHATS = ("card", "chat")
FORMAT_OPTIONS = {
    "pdf": FormatOption(
        "PDF",
        "To read or print anywhere. A friend with Scarbook drops it on the window and has the "
        "character.",
        on_paper=True,
    ),
    "png": FormatOption("Picture", "A PNG of the whole sheet.", True, on_paper=True),
    "card": FormatOption(
        "Card", "A small picture that reads well in a chat, even on a phone.", True
    ),
    "html": FormatOption(
        "Web page",
        "One HTML file that works offline. It holds what you see here, without the pencil lines, "
        "and rearranges itself to fit a phone.",
    ),
    "md": FormatOption(
        "Markdown", "The whole sheet as text, for a wiki or a notes app.", copies=True
    ),
    "chat": FormatOption(
        "Stat block", "The numbers, short enough for one chat message.", copies=True
    ),
    "scarbook": FormatOption(
        "Character file", "For a friend with Scarbook, or for another computer."
    ),
}


class Subject(Struct, frozen=True):
    """Who is being shared. It stays the same if an import moves the selection meanwhile."""

    members: tuple[Listing, ...]
    party: Listing | None = None

    @property
    def name(self) -> str:
        return (self.party or self.members[0]).name

    def export(self, roster: Roster, *, private: bool = False, journal: bool = False) -> Export:
        hired = hirelings_in(roster, self.members)
        return export_of(roster, self.members, self.party, hired, private=private, journal=journal)


def subjects(session: Session) -> list[tuple[Subject, str]]:
    """The selected character and then the party, where there is one, each with its words."""
    listing, party = session.selection.listing, session.selection.party
    found = [(Subject((listing,)), listing.name)] if listing else []
    if party and (members := travelling(session.parties.listings_of(party))):
        found.append((Subject(members, party), "The whole party" if found else party.name))
    if not found:
        raise Refusal("There is no one here to share. Add a character first.")
    return found


def selected(session: Session) -> Export:
    return subjects(session)[0][0].export(session.roster)


def contents(export: Export, format_id: str) -> str:
    """What a reader will have. It is told from the export itself, not from the ticks."""
    if format_id in FOR_CHATS:
        return f"A {FORMAT_OPTIONS[format_id].title.lower()} never holds notes or the journal."
    parts = {
        "the private notes": any(each.has_private_notes for each in export.bundles),
        "the journal": any(each.journal is not None for each in export.bundles),
    }
    pictured = format_id != "md" and any(each.portrait for each in export.bundles)
    has_foes = bool(export.party and export.party.document.foes)
    held = [
        "every sheet" if export.is_party else "the sheet",
        *["the portraits" if export.is_party else "the portrait"] * pictured,
        "the party's notes and everyone's" if export.is_party else "the notes",
        *["the stores"] * bool(export.party and export.party.document.stores),
        *(part for part, on in parts.items() if on),
        *["the foes"] * (has_foes and format_id in ("pdf", "scarbook")),
    ]
    left_out = listed([part for part, on in parts.items() if not on])
    holder = "The pages and the attached character file hold" if format_id == "pdf" else "It holds"
    return f"{holder} {listed(held)}." + (f" Left out: {left_out}." if left_out else "")


def last_format(session: Session) -> str:
    kept = str(session.settings.value("share/format"))
    return kept if kept in FORMAT_OPTIONS else "pdf"


def last_paper(session: Session) -> str:
    kept = str(session.settings.value("share/paper"))
    return kept if kept in PAPERS else local_paper()


def last_folder(session: Session, purpose: str) -> Path:
    location = QStandardPaths.StandardLocation
    usual = location.DownloadLocation if purpose == "import" else location.DocumentsLocation
    return saved_folder(session.settings, f"share/{purpose}_folder", usual)


def keep_folder(session: Session, purpose: str, folder: Path) -> None:
    session.settings.setValue(f"share/{purpose}_folder", str(folder))
