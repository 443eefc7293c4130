"""The documents that have been loaded, each kept until it changes or the selection moves."""

from collections.abc import Iterable
from typing import Generic, cast

from typing_extensions import TypeVar

from scarbook.roster.chronicle import Chronicle
from scarbook.roster.faults import Gone
from scarbook.roster.roster import Roster
from scarbook.roster.values import Loaded
from scarbook.rules.character import Character
from scarbook.rules.document import D, Document
from scarbook.rules.party import Party

# A game's own code names its character type. Shared code leaves it out, and gets `Character`.
C_co = TypeVar("C_co", bound=Character, default=Character, covariant=True)


class Documents(Generic[C_co]):
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._cache: dict[str, Loaded[Document]] = {}
        self._chronicle: Chronicle | None = None

    def loaded(self, document_id: str) -> Loaded[Document]:
        """The document with the revision that it was read at."""
        if document_id not in self._cache:
            self._cache[document_id] = self._roster.load_document(document_id)
        return self._cache[document_id]

    def load_as(self, kind: type[D], document_id: str) -> D:
        document = self.loaded(document_id).document
        if not isinstance(document, kind):
            raise Gone
        return document

    def load(self, character_id: str) -> C_co:
        # A game's views and panels are only shown while that game is selected.
        return cast(C_co, self.load_as(Character, character_id))

    def party(self, party_id: str) -> Party:
        return self.load_as(Party, party_id)

    def chronicle(self, party: Party) -> Chronicle:
        """The same one for every view and member, until anything changes."""
        if self._chronicle is None or self._chronicle.party != party:
            self._chronicle = Chronicle(self._roster, party)
        return self._chronicle

    def forget(self, ids: Iterable[str]) -> None:
        self._chronicle = None
        for document_id in ids:
            self._cache.pop(document_id, None)

    def clear(self) -> None:
        self._cache.clear()
