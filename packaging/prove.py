"""Build an installer on Linux, and try it as a player would: `uv run packaging/prove.py`."""

import argparse
import os
from pathlib import Path

import linux.desktop
import linux.proof
import windows.proof
from proof import screen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    systems = parser.add_subparsers(dest="system", required=True)
    debian = systems.add_parser("linux", help="in minimal Debian systems; needs root")
    debian.add_argument("releases", nargs="*", default=["bookworm", "trixie"])
    desktop = systems.add_parser("desktop", help="with GNOME's parts and Orca; needs root")
    desktop.add_argument("deb", nargs="?", type=Path, help="a .deb that is already built")
    wine = systems.add_parser("windows", help="under Wine")
    wine.add_argument("--only", choices=["tests", "installer"])
    wine.add_argument("tests", nargs="*", help="paths for pytest; all the tests by default")
    arguments = parser.parse_args()
    if arguments.system != "windows" and os.geteuid() != 0:
        raise SystemExit("debootstrap and chroot need root.")

    with screen():
        if arguments.system == "linux":
            linux.proof.prove(arguments.releases)
        elif arguments.system == "desktop":
            linux.desktop.prove(arguments.deb)
        else:
            windows.proof.prove(arguments.only, arguments.tests)


if __name__ == "__main__":
    main()
