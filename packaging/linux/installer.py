"""The .deb, and the portable archive for other distributions."""

import gzip
import hashlib
import os
import platform
import re
import shutil
from datetime import date
from email.utils import formatdate
from pathlib import Path

import icons
from product import (
    COMMAND,
    DIST,
    FACTS,
    LICENCES,
    VERSION,
    emptied,
    files_in,
    fill,
    hold_to_size,
    run,
    say,
    write,
)

HERE = Path(__file__).parent
DESKTOP_FILE = f"applications/{COMMAND}.desktop"
METAINFO_FILE = f"metainfo/{FACTS['app_id']}.metainfo.xml"
PORTABLE = f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.xz"


def build_installers(program: Path) -> list[Path]:
    return [hold_to_size(deb(program.parent)), portable(program.parent)]


def deb(folder: Path, into: Path = DIST, compression: str = "xz") -> Path:
    say("Packing the .deb")
    tree = emptied(folder.with_name("deb"))
    share = tree / "usr/share"
    shutil.copytree(folder, tree / "usr/lib" / COMMAND, symlinks=True)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    write_package_notes(share, (folder / LICENCES).read_bytes())
    write_desktop_files(share)
    validate_desktop_files(share)

    architecture = run("dpkg", "--print-architecture").strip()
    control = fill(
        HERE / "control",
        architecture=architecture,
        kibibytes=str(sum(file.stat().st_size for file in files_in(tree)) // 1024),
        glibc=oldest_glibc(folder),
    )
    write(tree / "DEBIAN/md5sums", checksums(tree))
    write(tree / "DEBIAN/control", control)
    run("chmod", "-R", "u=rwX,go=rX", tree)
    into.mkdir(exist_ok=True)
    package = into / f"{COMMAND}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", f"-Z{compression}", "--build", tree, package)
    return package


def write_package_notes(share: Path, licences: bytes) -> None:
    write(share / "doc" / COMMAND / "copyright", licences)
    changes = fill(HERE / "changelog", date=formatdate(localtime=True))
    write(share / "doc" / COMMAND / "changelog.gz", gzip.compress(changes.encode(), mtime=0))
    write(share / "lintian/overrides" / COMMAND, fill(HERE / "lintian-overrides"))


def checksums(tree: Path) -> str:
    """What `dpkg --verify` holds the installed files to."""
    return "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree).as_posix()}\n"
        for file in files_in(tree)
    )


def write_desktop_files(share: Path) -> None:
    """The menu entry, file type, AppStream data and icons. dpkg's triggers register them."""
    write(share / DESKTOP_FILE, fill(HERE / "app.desktop"))
    write(share / f"mime/packages/{COMMAND}.xml", fill(HERE / "mime.xml"))
    metainfo = fill(HERE / "metainfo.xml", date=date.today().isoformat())
    write(share / METAINFO_FILE, metainfo)
    write(share / f"icons/hicolor/scalable/apps/{COMMAND}.svg", icons.SVG.read_bytes())
    for size in icons.SIZES:
        write(share / f"icons/hicolor/{size}x{size}/apps/{COMMAND}.png", icons.png(size))


def validate_desktop_files(share: Path) -> None:
    run("desktop-file-validate", share / DESKTOP_FILE)
    # AppStream 1 asks for a home page, and there is none to give. Version 0 knows no such check.
    asks = "version: 0." not in run("appstreamcli", "--version", env=os.environ | {"LC_ALL": "C"})
    excused = ["--override=url-homepage-missing=info"] if asks else []
    run("appstreamcli", "validate", "--no-net", *excused, share / METAINFO_FILE)
    say("The desktop and AppStream files are valid")


def oldest_glibc(folder: Path) -> str:
    """The oldest C library with every symbol version that the program's files ask for."""
    minors = (
        int(minor)
        for file in files_in(folder)
        for minor in re.findall(rb"\0GLIBC_2\.(\d+)", file.read_bytes())
    )
    return f"2.{max(minors)}"


def portable(folder: Path) -> Path:
    say("Packing the portable archive")
    archive = DIST / PORTABLE
    run(
        *("tar", "--create", "--xz", "--owner=0", "--group=0", "--mode=u=rwX,go=rX"),
        *("--file", archive, folder.name),
        cwd=folder.parent,
        env=os.environ | {"XZ_OPT": "--threads=0"},
    )
    return archive
