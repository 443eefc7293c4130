"""A roster as a file: telling what it is, and putting one in place whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from scarbook.roster import migrations
from scarbook.roster.faults import Damaged, Foreign, NewerRoster

BACKUPS = ".backups"
DRAFT = ".part"

_MAGIC = b"SQLite format 3\0"
_HEADER_LENGTH = 100
_MOST_FORMATS = 1_000


def backup_folder(path: Path) -> Path:
    return path.with_name(path.name + BACKUPS)


def is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


def _journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def identify(path: Path) -> None:
    """Refuse anything but our own roster. SQLite is not asked: it may write to what it opens."""
    if path.exists() and not path.is_file():
        raise Foreign(path)
    with path.open("rb") as file:
        header = file.read(_HEADER_LENGTH)
    if len(header) < _HEADER_LENGTH or not header.startswith(_MAGIC):
        wiped = _MAGIC.startswith(header.rstrip(b"\0")[: len(_MAGIC)])
        raise Damaged(path) if wiped or backup_folder(path).is_dir() else Foreign(path)
    if int.from_bytes(header[68:72]) != migrations.APPLICATION_ID:
        ours = not any(header[24:]) or backup_folder(path).is_dir()
        raise Damaged(path) if ours else Foreign(path)
    if (version := int.from_bytes(header[60:64])) > migrations.latest():
        absurd = version > _MOST_FORMATS
        raise Damaged(path) if absurd else NewerRoster(path, version, migrations.latest())


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty file beside `path` to build it in, which is gone afterwards."""
    draft = path.with_name(f"scarbook-{os.urandom(6).hex()}{DRAFT}")
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        for leftover in (draft, _journal_of(draft)):
            with suppress(OSError):
                leftover.unlink()


def put_over(draft: Path, path: Path) -> None:
    draft.replace(path)
    _sync(path.parent)


def put_new(draft: Path, path: Path) -> None:
    """Give the draft its name, unless another process got there first."""
    if _journal_of(path).exists() and not path.exists():
        set_aside(path)  # SQLite would play a lost roster's journal into the new one.
    try:
        path.hardlink_to(draft)
    except (OSError, NotImplementedError):  # Taken, or a memory stick, which has no links.
        if not path.exists():
            draft.rename(path)
    _sync(path.parent)


def set_aside(path: Path) -> Path:
    """Rename a roster and its `-journal` to a name that is free, and return that."""
    day = datetime.now().date()
    for number in count(1):
        suffix = f"-{number}" if number > 1 else ""
        aside = path.with_name(f"{path.stem}-damaged-{day}{suffix}{path.suffix}")
        if not aside.exists() and not _journal_of(aside).exists():
            break
    for old, new in ((path, aside), (_journal_of(path), _journal_of(aside))):
        if old.exists():
            old.rename(new)
    return aside


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
