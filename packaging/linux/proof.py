"""The .deb and the portable archive, tried in a minimal Debian that has no Python."""

import tempfile
from pathlib import Path

from freeze import clean_python, freeze
from linux.debian import HOME, Debian
from linux.installer import DESKTOP_FILE, build_installers, deb
from product import BUILD, COMMAND, FACTS, VERSION, announce, emptied, run, say
from proof import (
    EARLIER_FILE,
    EARLIER_VERSION,
    PATIENCE,
    SAMPLE,
    check,
    check_pdf,
    close_window,
    contents,
    earlier_build,
    running,
    sample_name,
    see_sample_window,
)

SCRATCH = BUILD / "linux" / "proof"


def prove(releases: list[str]) -> None:
    program = freeze(clean_python())
    package, archive = build_installers(program)
    announce([package, archive])
    say(run("lintian", "--fail-on", "error,warning", package).rstrip())
    say("ok: lintian finds nothing but what is excused")
    earlier = deb(earlier_build(program.parent, emptied(SCRATCH)), EARLIER_VERSION, SCRATCH, "none")
    for release in releases:
        say(f"In Debian {release}")
        with tempfile.TemporaryDirectory() as folder:
            debian = Debian(release, Path(folder))
            _install_and_play(debian, earlier, SCRATCH / f"{release}.png")
            _upgrade_and_remove(debian, package)
            _unpack_and_play(debian, archive)


def _install_and_play(debian: Debian, package: Path, picture: Path) -> None:
    debian.install(debian.download(package))
    check("apt installs it, and no Python", not list(debian.folder.glob("usr/bin/python*")))
    # The GTK theme is for desktops that have GTK; elsewhere Qt passes it over.
    needs = debian.as_player(
        *("env", f"LD_LIBRARY_PATH=/usr/lib/{COMMAND}/_internal", "find", f"/usr/lib/{COMMAND}"),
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


def _upgrade_and_remove(debian: Debian, package: Path) -> None:
    before = contents(debian.home)
    debian.install(debian.download(package))
    check("dpkg finds every file as it was packed", not debian.as_root("dpkg", "--verify", COMMAND))
    check(
        "an upgrade replaces the earlier version's files",
        debian.as_root("dpkg-query", "--show", COMMAND).split() == [COMMAND, VERSION]
        and not (debian.folder / "usr/lib" / COMMAND / EARLIER_FILE).exists(),
    )
    check("the upgrade leaves the player's files as they were", contents(debian.home) == before)
    check("the new version has the character", sample_name() in debian.as_player(COMMAND, "list"))

    before = contents(debian.home)
    debian.as_root("apt-get", "purge", "--yes", COMMAND)
    check("removal leaves nothing of it", not list(debian.folder.glob(f"usr/**/*{COMMAND}*")))
    check("removal leaves the player's files as they were", contents(debian.home) == before)


def _unpack_and_play(debian: Debian, archive: Path) -> None:
    run("tar", "--extract", "--file", archive, "--directory", debian.home)
    program = f"{HOME}/{COMMAND}/{COMMAND}"
    check("the portable copy has the character", sample_name() in debian.as_player(program, "list"))
