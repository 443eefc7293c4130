"""Bringing characters back from a backup."""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from scarbook.roster import bundles, files, journal, listings, migrations, portraits, revisions
from scarbook.roster.backups import back_up, checked_copy
from scarbook.roster.change import Change
from scarbook.roster.database import Database
from scarbook.roster.faults import Damaged, Unreadable, explained
from scarbook.roster.roster import Roster
from scarbook.roster.values import Card, Restored
from scarbook.rules.bundle import Dossier
from scarbook.rules.outcome import Refusal


def cards_in(backup: Path) -> dict[str, Card]:
    with _reading(backup) as sql:
        return listings.all_cards(sql)


def crossed_by(roster: Roster, backup: Path, ids: Collection[str]) -> dict[str, tuple[str, ...]]:
    """The shared entries that a restore would cross, for each character who has any."""
    with _reading(backup) as sql:
        since = {key: bundles.last_changed(sql, key) for key in ids if key in roster.cards()}
    crossed = {key: roster.crossed_since(key, when=when) for key, when in since.items()}
    return {key: titles for key, titles in crossed.items() if titles}


def restore(roster: Roster, backup: Path, made: datetime, ids: Collection[str]) -> Restored:
    """Make these characters as the backup has them, all in one change. No one else is touched.

    One who is still in the roster gains a revision, which can be undone.
    """
    if files.is_same(backup, roster.path):
        raise Refusal("That is the roster which is open. Choose a backup of it.")
    changed, same, unreadable = [], [], []
    title = f"Restored from the backup of {journal.dated(made)}"
    wanted = [card for card in cards_in(backup).values() if card.id in ids]
    back_up(roster.database, "restore")
    with roster.changing() as change, _reading(backup) as source:
        for card in wanted:
            dossier = _dossier_in(source, card)
            with explained(roster.path):  # Or the backup would get the blame.
                if dossier is None:
                    unreadable.append(card.name)
                elif _is_as_now(change, dossier):
                    same.append(card.name)
                else:
                    bundles.take(change, listings.card_of(change.sql, card.id), dossier, title)
                    changed.append(card.name)
    return Restored(tuple(changed), tuple(same), tuple(unreadable))


def _dossier_in(source: Connection, card: Card) -> Dossier | None:
    good = revisions.last_good(source, card)
    return bundles.dossier_of(source, good.character, journal_too=True) if good else None


def _is_as_now(change: Change, dossier: Dossier) -> bool:
    key, digest = dossier.character.id, dossier.character.portrait
    with suppress(Unreadable):
        return (
            listings.card_of(change.sql, key) is not None
            and revisions.head_of(change.sql, key).character == dossier.character
            and dossier.portrait == portraits.picture(change.sql, digest)
            and not bundles.unknown_records(change.sql, dossier)
        )
    return False


@contextmanager
def _reading(backup: Path) -> Iterator[Connection]:
    """The backup in today's format. An older one is migrated in a copy, never in place."""
    try:
        with closing(Database.identified(backup, "read")) as database:
            if database.version() == migrations.latest():
                with database.reading() as sql:
                    yield sql
                return
            with (
                explained(backup),
                TemporaryDirectory() as folder,
                checked_copy(database, Path(folder, backup.name)) as draft,
                closing(Database(draft)) as copy,
            ):
                copy.migrate()
                with copy.reading() as sql:
                    yield sql
    except Damaged as error:
        if error.path != backup:
            raise
        raise Refusal(f"The backup “{backup}” is damaged. Choose another.") from error
