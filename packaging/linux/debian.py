"""A throwaway Debian in a folder, for the proofs."""

import os
import shutil
import tempfile
from pathlib import Path

from product import TOOLS, run, say

HOME = "/home/player"


class Debian:
    """A new minimal system in a folder, with one user who is not root."""

    def __init__(self, release: str, folder: Path) -> None:
        self.folder = folder
        self.home = folder / HOME.lstrip("/")
        self.environment = {"HOME": HOME}  # The player's.
        run("tar", "--extract", "--file", _base_system(release), "--directory", folder)
        shutil.copy("/etc/resolv.conf", folder / "etc/resolv.conf")
        self.as_root("useradd", "--create-home", "player")
        self.as_root("apt-get", "update")

    def command(self, user: str) -> list[str | Path]:
        # In a namespace of its own, the mount of /proc ends with the command.
        return [
            *("unshare", f"--mount-proc={self.folder}/proc"),
            *("chroot", f"--userspec={user}", self.folder, "env", "-i", "PATH=/usr/sbin:/usr/bin"),
            *(f"DISPLAY={os.environ['DISPLAY']}", "LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive"),
            *(f"{name}={value}" for name, value in self.environment.items() if user == "player"),
        ]

    def as_root(self, *command: str | Path) -> str:
        return run(*self.command("root"), *command)

    def as_player(self, *command: str | Path) -> str:
        return run(*self.command("player"), *command)

    def download(self, file: Path) -> str:
        shutil.copy(file, self.folder / "tmp")
        return f"/tmp/{file.name}"

    def install(self, *packages: str) -> None:
        unsynced = ("--option", "Dpkg::Options::=--force-unsafe-io")
        self.as_root("apt-get", "install", "--yes", "--no-install-recommends", *unsynced, *packages)


def _base_system(release: str) -> Path:
    archive = TOOLS / "debian" / f"{release}.tar"
    if not archive.exists():
        say(f"Making a minimal Debian {release}, once")
        archive.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder).chmod(0o755)
            run("unshare", "--mount", "debootstrap", "--variant=minbase", release, folder)
            part = archive.with_suffix(".part")
            run("tar", "--create", "--file", part, "--exclude=*.deb", "--directory", folder, ".")
            part.rename(archive)
    return archive
