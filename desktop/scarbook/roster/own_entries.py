"""The entries that a player writes, which alone can be reworded and removed."""

from collections.abc import Callable

from msgspec.structs import replace

from scarbook.roster import actions, records
from scarbook.roster.actions import Part
from scarbook.roster.change import Action, Change
from scarbook.roster.tables import State
from scarbook.rules.bundle import Record
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import as_note


def write(change: Change, document_id: str, text: str) -> None:
    record = Record(change.now, _words(text), own=True)
    change.write(change.begin("note", [change.listing(document_id).id]), document_id, record)


def edit(change: Change, entry_id: int, text: str) -> None:
    title = "Rewording of an entry"
    _reword(change, entry_id, title, lambda record: replace(record, title=_words(text)))


def keep_private(change: Change, entry_id: int, private: bool) -> None:
    title = "Made an entry private" if private else "Made an entry public"
    _reword(change, entry_id, title, lambda record: replace(record, private=private))


def _reword(change: Change, entry_id: int, title: str, changed: Callable[[Record], Record]) -> None:
    """The new record takes the place of the old, which is hidden, so that undo can swap them."""
    written, old = _own(change, entry_id)
    new = changed(old.record)
    if new == old.record:
        return
    rewording = _hide(change, old, title)
    state = records.state_of(replace(new, undone=old.state != State.STANDING))
    key = change.write(Action(written, old.position), old.document_id, new, state)
    change.mark(rewording, [(key, State.HIDDEN, state)])
    if new.title != old.record.title:
        change.discard(old.document_id, [old.record], replaced=True)


def remove(change: Change, entry_id: int) -> None:
    _hide(change, _own(change, entry_id)[1], "Removed an entry")


def _hide(change: Change, part: Part, title: str) -> Action:
    made = change.begin("rewording", [part.document_id])
    change.write(made, part.document_id, Record(change.now, title))
    change.set_state(part.id, State.HIDDEN, made)
    return made


def _own(change: Change, entry_id: int) -> tuple[int, Part]:
    step, part = actions.having(change.sql, entry_id)
    if not part.record.own:
        raise Refusal("Only an entry that you wrote can be edited or removed.")
    return step.id, part


def _words(text: str) -> str:
    words = as_note(text, "journal entry").strip()
    if not words:
        raise Refusal("Type the entry first.")
    return words
