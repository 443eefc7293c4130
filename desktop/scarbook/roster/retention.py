"""Which backups stay. None goes while it alone holds work that was lost."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from scarbook.roster import files
from scarbook.roster.backups import Backup
from scarbook.roster.lost_work import Comparison
from scarbook.rules.outcome import Refusal

DAYS, WEEKS, MONTHS = 7, 5, 12
DELETED_KEPT = timedelta(days=90)  # So is a backup from before a risky step.


def scheduled(newest_first: Sequence[Backup], now: datetime) -> set[Backup]:
    """Only days with a backup count, so a long time away from the game thins nothing."""
    kept = set(newest_first[:1])
    for backup in newest_first:
        if backup.reason != "daily" and _is_recent(backup.when, backup, newest_first, now):
            kept.add(backup)
    for span, periods in (("%Y %j", DAYS), ("%G %V", WEEKS), ("%Y %m", MONTHS)):
        newest: dict[str, Backup] = {}
        for backup in newest_first:
            if backup.reason == "daily":
                newest.setdefault(backup.when.astimezone().strftime(span), backup)
        kept.update(list(newest.values())[:periods])
    return kept


def _is_recent(
    moment: datetime, backup: Backup, newest_first: Sequence[Backup], now: datetime
) -> bool:
    """Whether the 90 days from a moment are still running. One wrong clock must not end them."""
    today = now.astimezone().date()
    other_days = (each.when for each in newest_first if each.when.astimezone().date() != today)
    agreed_now = min(now, next(other_days, moment))
    older = (each.when for each in newest_first[newest_first.index(backup) :] if each.when <= now)
    return agreed_now - max((moment, *older)) <= DELETED_KEPT


def thin(comparison: Comparison, now: datetime) -> None:
    backups = comparison.backups
    kept = scheduled(backups, now)
    covered: set[int] = set()
    for backup in kept if len(kept) < len(backups) else ():
        with suppress(Refusal):
            covered |= comparison.extras(backup).keys()
    for backup in (each for each in backups if each not in kept):
        # One that cannot be read just now stays, as does one that Windows has open.
        with suppress(Refusal, OSError):
            extras = comparison.extras(backup)
            deletions = {extras[key].deleted for key in extras.keys() - covered}
            if any(not at or _is_recent(at, backup, backups, now) for at in deletions):
                covered |= extras.keys()
            else:
                backup.path.unlink()
    if backups:
        _remove_old_drafts(backups[0], now)


def _remove_old_drafts(beside: Backup, now: datetime) -> None:
    """A crash leaves them."""
    with suppress(OSError):
        for draft in beside.path.parent.glob(f"scarbook-*{files.DRAFT}*"):
            if now.timestamp() - draft.stat().st_mtime > timedelta(days=1).total_seconds():
                draft.unlink()
