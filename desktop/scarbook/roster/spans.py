"""When each document was played, found by hopping along an index and kept until it changes."""

from collections.abc import Iterable

from sqlalchemy import Connection, text

from scarbook.roster.tables import Role, State
from scarbook.rules.story.nights import EVER, GAP, Span

_PLAYED = (
    "FROM entry WHERE document_id = :id "
    f"AND role = {Role.PLAY:d} AND state = {State.STANDING:d} AND moment"
)
# Each hop goes as far as it can without a gap, and otherwise over one. It reads a few rows a night.
_HOPS = text(
    f"""WITH RECURSIVE hop (at) AS (
        SELECT min(moment) {_PLAYED} >= :since
        UNION ALL
        SELECT coalesce(
            (SELECT max(moment) {_PLAYED} > at AND moment < at + {GAP}),
            (SELECT min(moment) {_PLAYED} > at)
        ) FROM hop WHERE at IS NOT NULL
    ) SELECT at FROM hop WHERE at IS NOT NULL"""
)


class Spans:
    def __init__(self) -> None:
        self._known: dict[str, list[Span]] = {}
        self._stale: dict[str, int] = {}  # From when.

    def forget(self, ids: Iterable[str], since: int = -EVER) -> None:
        for key in ids:
            if key in self._known:
                self._stale[key] = min(since, self._stale.get(key, EVER))

    def of(self, sql: Connection, key: str) -> list[Span]:
        if key in self._known and key not in self._stale:
            return self._known[key]
        since = self._stale.get(key, -EVER)
        spans = [span for span in self._known.get(key, ()) if span.last + GAP < since]
        since = spans[-1].last + 1 if spans else -EVER
        for at in sql.execute(_HOPS, {"id": key, "since": since}).scalars().all():
            if spans and at - spans[-1].last < GAP:
                spans[-1] = Span(spans[-1].first, at)
            else:
                spans.append(Span(at, at))
        self._known[key] = spans
        self._stale.pop(key, None)
        return spans
