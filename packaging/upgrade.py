"""The upgrade from release 1, with a roster that it wrote: the same steps on every system."""

import json
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import release_1
from product import COMMAND, NAME, VERSION, run
from proof import (
    PATIENCE,
    check,
    close_window,
    contents,
    eventually,
    press,
    running,
    sample_name,
    see_sample_window,
)
from scarbook.roster.migrations import latest

ROSTER = "roster.sqlite"
SAMPLES = f"_internal/{COMMAND}/resources/samples"


class System(NamedTuple):
    """Where Scarbook is installed, as its player uses it."""

    program: Path  # The installed folder.
    data: Path  # The folder of the usual roster.
    home: Path  # All the player's files, `data` among them.
    window: Sequence[str | Path]  # The command that opens the window.
    command: Callable[..., str]  # Runs the command line.
    inside: Callable[[Path], str]  # One of these paths, as the program knows it.
    install: Callable[[Path], object]
    env: Mapping[str, str] | None = None


class Kept(NamedTuple):
    """What the command line says is in a roster. Sheets and journals are by name."""

    listed: str
    sheets: dict[str, object]
    journals: dict[str, list[object]]


def upgrade(
    system: System, earlier: Path, installer: Path, files: dict[Path, bytes], picture: Path
) -> None:
    """`files` are what `installer` gives a system that never had Scarbook."""
    system.install(earlier)
    check("release 1 is installed", _version(system) == release_1.VERSION)
    imported, played = _play_release_1(system, picture.with_stem(f"{picture.stem}-release-1"))
    _install_over(system, installer, files)
    _migrate_a_copy(system, played)
    written = _dump(system.data / ROSTER)
    with _window(system, picture.with_stem(f"{picture.stem}-upgraded")):
        _check_migrated("the window", system, system.data / ROSTER, written, played)
        press("ctrl+z")
        eventually(
            "Ctrl+Z undoes the last change made in release 1",
            lambda: includes(_kept(system).sheets, imported.sheets),
        )
        press("ctrl+shift+z")
        eventually("and it can be redone", lambda: includes(_kept(system), played))


def includes(whole: object, part: object) -> bool:
    """Whether they are the same, but for keys that a later format added to `whole`."""
    if isinstance(whole, dict) and isinstance(part, dict):
        return all(key in whole and includes(whole[key], part[key]) for key in part)
    if isinstance(whole, list | tuple) and isinstance(part, list | tuple):
        return len(whole) == len(part) and all(map(includes, whole, part))
    return whole == part


def _play_release_1(system: System, picture: Path) -> tuple[Kept, Kept]:
    """Its roster before and after one change."""
    samples = system.program / SAMPLES
    system.command("import", system.inside(samples / "hit-dice.scarbook"))
    with _window(system, picture, system.inside(samples / "nerve.scarbook")):
        imported = _kept(system)
        check("release 1 imports both its samples", len(imported.sheets) == 2)
        press("ctrl+3")
        eventually(
            f"{sample_name()} rests in its window", lambda: _kept(system).sheets != imported.sheets
        )
    return imported, _kept(system)


def _install_over(system: System, installer: Path, files: dict[Path, bytes]) -> None:
    players = contents(system.home)
    system.install(installer)
    check("the upgrade leaves the player's files as they were", contents(system.home) == players)
    check("the program's files are those of a new install", contents(system.program) == files)
    check(f"it is now {VERSION}", _version(system) == VERSION)


def _migrate_a_copy(system: System, played: Kept) -> None:
    copy = system.home / "copy.sqlite"
    run("cp", "--preserve", system.data / ROSTER, copy)  # With its owner.
    written = _dump(copy)
    system.command("--roster", system.inside(copy), "list")
    _check_migrated("the command line", system, copy, written, played)


def _check_migrated(by: str, system: System, roster: Path, written: list[str], old: Kept) -> None:
    check(f"{by} migrates the roster", _format(roster) == latest())
    backups = list(roster.parent.glob(f"{roster.name}.backups/*-migration-*.sqlite"))
    check(
        "it first made a backup, with every row as release 1 wrote it",
        [(_format(backup), _dump(backup)) for backup in backups] == [(1, written)],
    )
    entries = sum(map(len, old.journals.values()))
    check(
        f"the list, {len(old.sheets)} sheets and {entries} journal entries are as they were",
        entries and includes(_kept(system, "--roster", system.inside(roster)), old),
    )


@contextmanager
def _window(system: System, picture: Path, *files: str) -> Iterator[None]:
    with running(*system.window, *files, env=system.env) as window:
        see_sample_window(picture)
        yield
        close_window()
        check("it exits without an error", window.wait(PATIENCE) == 0)


def _version(system: System) -> str:
    return system.command("--version").removeprefix(NAME).strip()


def _kept(system: System, *roster: str) -> Kept:
    folder = system.home / "exported"
    everything = ("--format", COMMAND, "--private", "--journal")
    system.command(*roster, "export", *everything, "--to", system.inside(folder))
    members = {
        member["character"]["name"]: member
        for file in contents(folder).values()
        for member in json.loads(file)["characters"]
    }
    shutil.rmtree(folder)
    return Kept(
        system.command(*roster, "list"),
        {name: member["character"] for name, member in members.items()},
        {name: member["journal"] for name, member in members.items()},
    )


def _read(roster: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{roster.as_uri()}?mode=ro", uri=True))


def _format(roster: Path) -> int:
    with _read(roster) as sql:
        return int(sql.execute("PRAGMA user_version").fetchone()[0])


def _dump(roster: Path) -> list[str]:
    with _read(roster) as sql:
        return list(sql.iterdump())
