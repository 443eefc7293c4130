"""What is said when a roster will not open, or turns out to be damaged."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from scarbook.roster.journal import dated
from scarbook.roster.recovery import newest_good, rescue
from scarbook.roster.restoring import cards_in
from scarbook.roster.roster import Roster
from scarbook.rules.outcome import Refusal
from scarbook.ui.keeping.question import Answer, Question, busy
from scarbook.ui.keeping.restore import some_of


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
        names = some_of([card.name for card in cards_in(backup.path).values()]) or "no one"
        offer = f"The newest good backup is from {dated(backup.when)}. It holds {names}."
        answers.insert(0, Answer("Use this backup", lambda: replace(backup.path)))
    else:
        offer = (
            "There is no good automatic backup. If you have a backup of your own, start a new "
            "roster, then choose Restore from a backup in the File menu."
        )
    return Question(parent, title, (cause, offer), answers, way_out=_way_out(parent))


def rescued_from(roster: Roster, wreck: Path) -> str:
    """Rescue what can be read, and say how things stand."""
    with busy():
        names = rescue(roster, wreck)
    kept = f"The damaged roster is kept as “{wreck}”."
    return f"{kept} Rescued from it: {some_of(names)}." if names else kept


def _way_out(parent: QWidget | None) -> str:
    return "Not now" if parent else "Quit"
