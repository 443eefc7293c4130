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
    built = argparse.ArgumentParser(add_help=False)
    built.add_argument("--installer", type=_file, help="try this one, and build nothing")
    systems = parser.add_subparsers(dest="system", required=True)
    debian = systems.add_parser("linux", parents=[built], help="in minimal Debians; needs root")
    debian.add_argument("releases", nargs="*", default=["bookworm", "trixie"])
    systems.add_parser("desktop", parents=[built], help="with GNOME's parts and Orca; needs root")
    wine = systems.add_parser("windows", parents=[built], help="under Wine")
    wine.add_argument("--only", choices=["tests", "installer"])
    wine.add_argument("tests", nargs="*", help="arguments for pytest; all the tests by default")
    arguments = parser.parse_args()
    if arguments.system != "windows" and os.geteuid() != 0:
        raise SystemExit("debootstrap and chroot need root.")

    with screen():
        if arguments.system == "linux":
            linux.proof.prove(arguments.installer, arguments.releases)
        elif arguments.system == "desktop":
            linux.desktop.prove(arguments.installer)
        else:
            windows.proof.prove(arguments.installer, arguments.only, arguments.tests)


def _file(word: str) -> Path:
    if not Path(word).is_file():
        raise argparse.ArgumentTypeError(f"there is no file {word}")
    return Path(word).resolve()


if __name__ == "__main__":
    main()
