"""What is said when a roster will not open, or turns out to be damaged."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from scarbook.roster.lost_work import LostWork, dismiss
from scarbook.roster.recovery import newest_good, rescue
from scarbook.roster.restoring import restore
from scarbook.roster.retention import DELETED_KEPT
from scarbook.roster.roster import Roster
from scarbook.rules.dates import dated
from scarbook.rules.names import name_order
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted
from scarbook.ui.backups.words import some_of, tell_restored, who_is_in
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.question import Answer, Question, busy


def refusal_question(parent: QWidget | None, refusal: Refusal, another: Answer) -> Question:
    title = "That roster cannot be opened"
    return Question(parent, title, (str(refusal),), (another,), way_out=_way_out(parent))


def recovery_question(
    parent: QWidget | None, path: Path, replace: Callable[[Path | None], object]
) -> Question:
    """`replace` gets the backup to put in the roster's place, or None to start afresh."""
    with busy():
        backup = newest_good(path)
    if path.exists():
        title = "Your roster is damaged"
        cause = (
            f"“{path}” cannot be read as it should. It will be kept under another name, and "
            "whoever can still be read in it will be brought over."
        )
    else:
        title, cause = "Your roster is missing", f"“{path}” is gone, but its backups are there."
    answers = [Answer("Start a new roster", lambda: replace(None))]
    if backup:
        names = who_is_in(backup.path) or "no one"
        offer = f"The newest good backup is from {dated(backup.when)}. It holds {names}."
        answers.insert(0, Answer("Use this backup", lambda: replace(backup.path)))
    else:
        offer = (
            "There is no good automatic backup. If you have a backup of your own, start a new "
            "roster, then choose Restore from a backup in the File menu."
        )
    return Question(parent, title, (cause, offer), answers, way_out=_way_out(parent))


def lost_work_question(session: Session, lost: LostWork) -> Question:
    def bring_back() -> None:
        session.typing.save()
        with busy():
            restored = restore(session.roster, lost.backup.path, lost.backup.when, lost.names)
        tell_restored(session, restored)

    def let_go() -> None:
        dismiss(session.roster, lost)
        session.notices.say(
            f"That backup stays under Restore from a backup for {DELETED_KEPT.days} days."
        )

    entries = counted(len(lost.entries), "journal entry", "journal entries")
    names = some_of(sorted(lost.names.values(), key=name_order))
    here = lost.names.keys() & session.roster.listings().keys()
    return Question(
        session.window,
        "Your roster has gone back in time" if here else "A backup has characters that you lack",
        (
            f"The backup of {dated(lost.backup.when)} holds {entries} that this roster does not, "
            f"for {names}. That happens when the roster's file is deleted, or replaced by an "
            "older copy.",
            "Bringing them back sets their sheets as in the backup and adds the missing entries. "
            "Undo takes that back. The backup stays until you choose.",
        ),
        (
            Answer("Bring them back", lambda: session.notices.attempt(bring_back)),
            Answer("I don't need them", lambda: session.notices.attempt(let_go)),
        ),
        way_out="Not now",
        grave=bool(here),  # It can come up in the middle of typing.
    )


def rescued_from(roster: Roster, wreck: Path) -> str:
    """Rescue what can be read, and say how things stand."""
    with busy():
        names = rescue(roster, wreck)
    kept = f"The damaged roster is kept as “{wreck}”."
    return f"{kept} Rescued from it: {some_of(names)}." if names else kept


def _way_out(parent: QWidget | None) -> str:
    return "Not now" if parent else "Quit"
