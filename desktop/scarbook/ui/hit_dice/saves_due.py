"""The saves that foes' poison, paralysis and the like call for, until they are rolled.

No event records them, so they are held in memory while the fight stays as those attacks left it.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.fighters import Fight
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.specials import SaveDue
from scarbook.rules.outcome import PartyOutcome
from scarbook.rules.party import Party
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session


class _Due(Struct, frozen=True):
    saves: tuple[SaveDue, ...] = ()
    fight: Fight | None = None
    hd: dict[str, int] = {}  # An undo changes these, where the fight may be as it was.


_DUE = Key[_Due]("hit-dice saves due")


def note(session: Session[HitDiceCharacter], result: object, saves: Sequence[SaveDue]) -> None:
    """Call it before the result is committed, since the result card then asks for its step."""
    due = _Due()
    if isinstance(result, PartyOutcome) and isinstance(party := result.edits[0].document, Party):
        hd = {each.character.id: each.character.hd for each in result.outcomes}
        due = _Due(tuple(saves), party.fight, hd)
    session.memory[_DUE] = due


def waiting(session: Session[HitDiceCharacter]) -> list[SaveDue]:
    due = session.memory.get(_DUE, _Due())
    if not due.saves or due.fight != session.selection.fight:
        return []
    living = {each.id: each.hd for each in session.selection.home.members if not each.dead}
    return [each for each in due.saves if living.get(each.who) == due.hd[each.who]]


def rolled(session: Session[HitDiceCharacter], who: str) -> None:
    """Any save of theirs settles the first that they owe."""
    due = session.memory.get(_DUE, _Due())
    first = next((each for each in due.saves if each.who == who), None)
    session.memory[_DUE] = replace(due, saves=tuple(s for s in due.saves if s != first))
