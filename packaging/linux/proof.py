"""The .deb and the portable archive, tried in a minimal Debian that has no Python."""

import tempfile
from functools import partial
from pathlib import Path

import release_1
from freeze import clean_python, freeze
from linux.debian import HOME, Debian
from linux.installer import DESKTOP_FILE, PORTABLE, build_installers
from product import BUILD, COMMAND, FACTS, announce, emptied, hold_to_size, run, say
from proof import (
    PATIENCE,
    SAMPLE,
    check,
    check_pdf,
    close_window,
    contents,
    running,
    sample_name,
    see_sample_window,
)
from upgrade import System, upgrade

SCRATCH = BUILD / "linux" / "proof"
PROGRAM = f"usr/lib/{COMMAND}"


def prove(package: Path | None, releases: list[str]) -> None:
    emptied(SCRATCH)
    earlier = release_1.deb()
    package = package or build_installers(freeze(clean_python()))[0]
    archive = package.with_name(PORTABLE)
    check(f"{PORTABLE} is beside the .deb", archive.exists())
    announce([hold_to_size(package), archive])
    say(run("lintian", "--fail-on", "error,warning", package).rstrip())
    say("ok: lintian finds nothing but what is excused")
    for release in releases:
        say(f"In Debian {release}")
        with tempfile.TemporaryDirectory() as folder:
            debian, picture = Debian(release, Path(folder)), SCRATCH / f"{release}.png"
            _install_and_play(debian, package, picture)
            _remove(debian)
            debian.as_player("find", HOME, "-mindepth", "1", "-delete")
            upgrade_deb(debian, earlier, package, picture)
            _remove(debian)
            _unpack_and_play(debian, archive)


def upgrade_deb(debian: Debian, earlier: Path, package: Path, picture: Path) -> None:
    system = System(
        program=debian.folder / PROGRAM,
        data=debian.home / ".local/share" / COMMAND,
        home=debian.home,
        window=[*debian.command("player"), COMMAND],
        command=partial(debian.as_player, COMMAND),
        inside=lambda path: f"/{path.relative_to(debian.folder)}",
        install=lambda file: debian.install(debian.download(file)),
    )
    with tempfile.TemporaryDirectory() as packed:
        run("dpkg-deb", "--extract", package, packed)
        files = contents(Path(packed, PROGRAM))
    upgrade(system, earlier, package, files, picture)
    check("dpkg finds every file as it was packed", not debian.as_root("dpkg", "--verify", COMMAND))


def _install_and_play(debian: Debian, package: Path, picture: Path) -> None:
    debian.install(debian.download(package))
    check("apt installs it, and no Python", not list(debian.folder.glob("usr/bin/python*")))
    # The GTK theme is for desktops that have GTK; elsewhere Qt passes it over.
    needs = debian.as_player(
        *("env", f"LD_LIBRARY_PATH=/{PROGRAM}/_internal", "find", f"/{PROGRAM}"),
        *("-type", "f", "-name", "*.so*", "!", "-name", "libqgtk3.so", "-exec", "ldd", "{}", "+"),
    )
    missing = sorted({line.split()[0] for line in needs.splitlines() if "not found" in line})
    check(" ".join(["Depends names every library it needs", *missing]), not missing)
    say(debian.as_player(COMMAND, "self-test").rstrip())

    with running(*debian.command("player"), COMMAND, debian.download(SAMPLE)) as window:
        see_sample_window(picture)
        close_window()
        check("it exits without an error", window.wait(PATIENCE) == 0)
    debian.as_player(COMMAND, "export", "--format", "pdf", "--to", HOME)
    check_pdf(debian.home)

    # Every desktop has these two.
    debian.install("shared-mime-info")
    debian.install("desktop-file-utils")
    share, mime_type = debian.folder / "usr/share", FACTS["mime_type"]
    check(
        "a character file has its type, and opens with the menu entry",
        f"{mime_type}:*.{FACTS['extension']}".encode() in (share / "mime/globs").read_bytes()
        and f"{mime_type}={Path(DESKTOP_FILE).name}".encode()
        in (share / "applications/mimeinfo.cache").read_bytes(),
    )


def _remove(debian: Debian) -> None:
    before = contents(debian.home)
    debian.as_root("apt-get", "purge", "--yes", COMMAND)
    check("removal leaves nothing of it", not list(debian.folder.glob(f"usr/**/*{COMMAND}*")))
    check("removal leaves the player's files as they were", contents(debian.home) == before)


def _unpack_and_play(debian: Debian, archive: Path) -> None:
    run("tar", "--extract", "--file", archive, "--directory", debian.home)
    program = f"{HOME}/{COMMAND}/{COMMAND}"
    check("the portable copy has the character", sample_name() in debian.as_player(program, "list"))
