"""Build the installer for this system, into dist/: `uv run packaging/build.py`."""

import argparse
import sys

from freeze import clean_python, freeze, self_test
from linux.installer import build_installers as for_linux
from macos.installer import build_installers as for_macos
from product import announce
from windows.installer import build_installers as for_windows

BUILDERS = {"linux": for_linux, "win32": for_windows, "darwin": for_macos}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    python = clean_python()
    program = freeze(python)
    self_test(python, program)
    announce(BUILDERS[sys.platform](program))


if __name__ == "__main__":
    main()
