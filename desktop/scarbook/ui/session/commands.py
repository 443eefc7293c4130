"""Running rules, and committing their results to the roster."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from scarbook.roster.commits import Result, edits_of
from scarbook.roster.roster import Roster
from scarbook.rules.character import Character
from scarbook.rules.dice import Dice, Request, Rule, run
from scarbook.rules.document import Document
from scarbook.rules.events import InRound, Rolled
from scarbook.rules.library import LibraryEntry
from scarbook.rules.membership import witnessed
from scarbook.rules.outcome import Edit, PartyOutcome, plain
from scarbook.rules.party import Party
from scarbook.ui.session.documents import C_co, Documents
from scarbook.ui.session.notices import Notices
from scarbook.ui.session.open_roll import OpenRoll
from scarbook.ui.session.pending_typing import PendingTyping
from scarbook.ui.session.selection import Selection

T = TypeVar("T")


class Commands(QObject, Generic[C_co]):
    dice_wanted = Signal(str, object, object)  # The arguments of `ask`.

    def __init__(
        self,
        parent: QObject,
        roster: Roster,
        documents: Documents[C_co],
        selection: Selection[C_co],
        notices: Notices,
        typing: PendingTyping,
        open_roll: OpenRoll,
    ) -> None:
        super().__init__(parent)
        self._roster, self._documents, self._selection = roster, documents, selection
        self._notices, self._typing = notices, typing
        self._open_roll = open_roll

    def commit(
        self, result: Result, *, merge_key: str = "", portrait: bytes | None = None, new: str = ""
    ) -> list[str]:
        """Save a rule's result and give its documents' ids, or raise the roster's refusal.

        `new` is the id of a character who comes with it, where others must name them.
        """
        if not merge_key:
            result = self._witnessed(result)
        edits = edits_of(result)
        known = (each.document.id for each in edits if not self._is_new(each.document))
        base = {key: self._documents.loaded(key).revision for key in known if key != new}
        if not merge_key and (number := self._round(edits)):
            told = (replace(each, events=(*each.events, InRound(number))) for each in edits)
            result = PartyOutcome((), tuple(told))
        ids = self._roster.commit(result, base, merge_key=merge_key, portrait=portrait)
        self._notices.clear()
        if not merge_key:
            self._notices.told.emit(" ".join((f"{edits[0].title}.", *map(plain, edits[0].lines))))
        return ids

    def edit(self, result: Result) -> None:
        """As `commit`, but an edit that changes nothing and rolled no dice leaves no trace."""
        edits = edits_of(result)
        rolled = any(isinstance(event, Rolled) for each in edits for event in each.events)
        documents = (each.document for each in edits)
        if rolled or any(
            self._is_new(d) or d != self._documents.loaded(d.id).document for d in documents
        ):
            self.commit(result)

    def _witnessed(self, result: Result) -> Result:
        """The party's action, made from a member's sheet, is in that member's journal too."""
        whole = PartyOutcome[Character]((), (result,)) if isinstance(result, Edit) else result
        party = self._selection.party
        if not (party and self._selection.listing and isinstance(whole, PartyOutcome)):
            return result
        first = whole.edits[0].document if whole.edits else None
        if not isinstance(first, Party) or first.id != party.id:
            return result
        member = self._selection.character
        own = (each.character for each in whole.outcomes if each.character.id == member.id)
        if next(own, member).party != member.party:  # Leaving or renaming has its own words.
            return result
        return witnessed(whole, member)

    def _round(self, edits: Sequence[Edit[Document]]) -> int:
        """Of the fight that this is done in, or ends. The journal groups its entries by it."""
        documents = [each.document for each in edits]
        if any(isinstance(each, LibraryEntry) for each in documents):
            return 0
        after = next((each for each in documents if isinstance(each, Party)), None)
        fight = (after and after.fight) or self._selection.fight
        return fight.round if fight else 0

    def _is_new(self, document: Document) -> bool:
        if isinstance(document, LibraryEntry):
            return document.id not in self._roster.library()
        return not document.id

    def do(self, rule: Callable[[C_co], Result]) -> bool:
        """Edit the selected character, or tell the player why not."""
        self._typing.save_field()
        if self._open_roll.holds_up(lambda: self.do(rule)):
            return False
        return self._notices.attempt(lambda: self.edit(rule(self._selection.character)))

    def play(self, title: str, rule: Callable[[C_co, Dice], Result]) -> None:
        """Play a rule on the selected character at once. Any dice it needs come from the tray."""
        self.ask(title, lambda dice: rule(self._selection.character, dice), self.commit)

    def ask(self, title: str, rule: Rule[T], then: Callable[[T], object]) -> None:
        """Run any rule, with the tray for its dice and choices, and hand its result to `then`."""

        def begin() -> None:
            result = run(rule)
            if isinstance(result, Request):
                self.dice_wanted.emit(title, rule, then)
            else:
                then(result)

        self._typing.save()
        if not self._open_roll.holds_up(lambda: self.ask(title, rule, then)):
            self._notices.attempt(begin)
