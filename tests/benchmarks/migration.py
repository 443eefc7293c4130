"""Prints the milliseconds that opening a release 1 roster takes: `migration.py ROSTER`."""

import sys
import time
from pathlib import Path

from scarbook.roster.roster import Roster
from scarbook.rules.games import GAMES


def main():
    list(GAMES.values())  # Loading them takes as long for any roster, and would flatter the ratio.
    start = time.perf_counter()
    Roster.open(Path(sys.argv[1])).close()
    print((time.perf_counter() - start) * 1000)


if __name__ == "__main__":
    main()
