"""What the library's page does to its entries."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from scarbook.library_importing import updates_for
from scarbook.rules import library_changes as changes
from scarbook.rules.library import LibraryEntry, ShelfId
from scarbook.rules.library_changes import Update
from scarbook.rules.outcome import Refusal
from scarbook.ui.games import pages_of
from scarbook.ui.library.panels import UpdateCharacters
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.file_dialog import ask_for_files

Shown = Callable[[str], object]  # Hears the id of the entry that was saved.


def can_edit(game_id: str, shelf: ShelfId) -> bool:
    return shelf in pages_of(game_id).editors


def new(session: Session, game_id: str, shelf: ShelfId, shown: Shown) -> None:
    _write(session, LibraryEntry(game=game_id, name="", shelf=shelf, content={}), shown)


def edit_copy(session: Session, entry: LibraryEntry, shown: Shown) -> None:
    _write(session, replace(entry, id="", other_names=(), remark=""), shown)


def _write(session: Session, draft: LibraryEntry, shown: Shown) -> None:
    def save(entry: LibraryEntry) -> None:
        shown(session.commands.commit(changes.added(entry))[0])

    session.open(pages_of(draft.game).editors[draft.shelf], draft, save)


def edit(session: Session, entry: LibraryEntry, shown: Shown) -> None:
    def save(after: LibraryEntry) -> None:
        before = session.library.entry(entry.id)
        if changes.is_same(before, after):
            return
        session.commands.commit(changes.edited(before, after))
        shown(entry.id)
        # Once the editor has closed.
        QTimer.singleShot(0, session, lambda: session.notices.attempt(offer))

    def offer() -> None:
        if _updates(session, entry.id):
            offer_updates(session, entry.id)

    session.open(pages_of(entry.game).editors[entry.shelf], entry, save)


def offer_updates(session: Session, entry_id: str) -> None:
    entry, updates = session.library.entry(entry_id), _updates(session, entry_id)
    if updates:
        session.open(UpdateCharacters, entry, updates)
    else:
        session.notices.say(f"No character has an older copy of {entry.name}.")


def _updates(session: Session, entry_id: str) -> list[Update]:
    entries = {entry_id: session.library.entry(entry_id)}
    return updates_for(session.roster, entries, session.roster.mentioning(entry_id))


def remove(session: Session, entries: Sequence[LibraryEntry]) -> None:
    session.commands.commit(changes.binned(entries, True))
    session.notices.say(
        f"Removed {changes.named(entries)}. Characters keep their copies. "
        "To get it back, use Undo or the Removed tab."
    )


def put_back(session: Session, entries: Sequence[LibraryEntry]) -> None:
    session.commands.commit(changes.binned(entries, False))


def share(session: Session, entries: Sequence[LibraryEntry]) -> None:
    from scarbook.share.character_file import SUFFIX
    from scarbook.share.files import write_file
    from scarbook.share.formats import file_stem
    from scarbook.share.library_file import write_library
    from scarbook.ui.sharing.choices import keep_folder, last_folder

    if not entries:
        raise Refusal("There is nothing of your own here to share. Everyone has what is built in.")
    data = write_library(entries)

    def save(path: Path) -> None:
        write_file(path, data)
        keep_folder(session, "save", path.parent)
        session.notices.say(f"Saved {changes.named(entries)} as “{path.name}”, in {path.parent}.")

    ask_for_files(
        session.window,
        "Share from the library",
        last_folder(session, "save"),
        f"Scarbook library (*{SUFFIX})",
        lambda paths: session.notices.attempt(lambda: save(paths[0])),
        save_as=file_stem(entries[0].name if len(entries) == 1 else "Library") + SUFFIX,
    )
