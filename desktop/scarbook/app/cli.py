"""The command line's arguments. Each command loads only what it needs."""

import builtins
import gc
import io
import os
import sys
from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from scarbook import NAME, VERSION

COMMANDS = ("list", "import", "export", "recap", "blank", "self-test")
FORMAT_IDS = ("pdf", "png", "card", "html", "md", "chat", "scarbook")
RECAP_FORMAT_IDS = ("pdf", "html", "md", "chat", "card")

_SELDOM = 100_000  # New objects between two collections.
_OVERVIEW = f"""\
{NAME} keeps characters for the tabletop games Nerve and Hit Dice.
With no command it opens the window, and imports any files named.

commands, which need no display (each takes --help):
  list       one line for each character
  import     bring in character and library files, and PDFs that carry a character
  export     save characters or a party as {", ".join(FORMAT_IDS)}
  recap      save the recap of a party's or a character's game night
  blank      save a blank PDF sheet for each game
  self-test  check this copy of {NAME}, in a scratch roster
"""


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A windowed Windows build has neither.
            stream.reconfigure(encoding="utf-8", errors="replace")
    asked = _parsed(list(sys.argv[1:] if argv is None else argv))
    gc.disable()  # Collecting during the imports finds nothing, and costs tens of milliseconds.
    if asked.command != "list":
        load_pyside()
    if asked.command is None:
        return _open_window(asked)

    from scarbook.app.commands import run

    gc.freeze()
    gc.set_threshold(_SELDOM)  # An export has Qt and a game still to import.
    gc.enable()
    try:
        return run(asked)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        gc.freeze()  # Or Python would go through it all again on its way out.


def load_pyside() -> None:
    """Less its hook for `from __feature__ import`, which reads the source of every later module."""
    import PySide6  # noqa: F401

    builtins.__import__ = vars(builtins)["__orig_import__"]


def _open_window(asked: Namespace) -> int:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, screens)):
        message = "There is no display to open the window on. The commands in --help need none."
        print(message, file=sys.stderr)
        return 1

    from scarbook.app.launch import launch

    return launch(asked.roster, asked.files)  # It collects again after the first paint.


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}. See {self.prog} --help.\n")


def _parsed(words: list[str]) -> Namespace:
    """The first bare word is a command, or else the first of the window's files."""
    first = _parser("scarbook", add_help=False)
    bare = [word for word in first.parse_known_args(words)[1] if not word.startswith("-")]
    if bare and bare[0] in COMMANDS:
        return _command_parser().parse_args(words)
    parser = _parser("scarbook", description=_OVERVIEW, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("--version", action="version", version=f"{NAME} {VERSION}")
    parser.add_argument("files", nargs="*", type=_path, metavar="CHARACTER_FILE")
    parser.set_defaults(command=None)
    asked = parser.parse_intermixed_args(words)
    for file in asked.files:
        if file.name == str(file) and not file.suffix and not os.path.lexists(file):
            parser.error(f"“{file}” is neither a command nor a file")
    return asked


def _parser(prog: str, **options: object) -> ArgumentParser:
    parser = _Parser(prog, allow_abbrev=False, **options)  # type: ignore[arg-type]
    _add_roster(parser, None)
    return parser


def _add_roster(parser: ArgumentParser, default: str | None) -> None:
    words = "use this roster, not the usual one"
    parser.add_argument("--roster", type=_path, default=default, metavar="FILE", help=words)


def _command_parser() -> ArgumentParser:
    parser = _parser("scarbook")
    commands = parser.add_subparsers(dest="command", prog="scarbook")
    listing, bringing, export, recap, blank, _ = (commands.add_parser(name) for name in COMMANDS)
    for command in (listing, bringing, export, recap):
        _add_roster(command, SUPPRESS)
    listing.description = "Name, game, state and party, with tabs between. The bin is left out."
    bringing.description = "Nothing is overwritten: one who is here already comes in as a copy."
    bringing.add_argument("files", nargs="+", type=_path, metavar="FILE")
    export.description = "A file for each character or party named, or for everyone."
    export.add_argument("names", nargs="*", metavar="NAME", help="a character or a party")
    export.add_argument("--format", required=True, type=str.lower, choices=FORMAT_IDS)
    export.add_argument(
        "--private", action="store_true", help="add the private notes, and a party's foes"
    )
    export.add_argument("--journal", action="store_true", help="add the journal")
    recap.description = "What happened on one game night, with nothing private in it."
    recap.add_argument("name", metavar="NAME", help="a party or a character")
    recap.add_argument("--night", type=_night, metavar="N", help="by default, the latest")
    recap.add_argument("--format", required=True, type=str.lower, choices=RECAP_FORMAT_IDS)
    for command in (export, recap, blank):
        command.add_argument("--to", required=True, type=_path, metavar="FOLDER")
        command.add_argument(
            "--paper", type=str.lower, choices=("a4", "letter"), help="by default, your country's"
        )
    return parser


def _night(word: str) -> int:
    if not (word.isdecimal() and len(word) < 10 and int(word)):
        raise ArgumentTypeError(f"“{word}” is not a game night's number, which counts from 1")
    return int(word)


def _path(word: str) -> Path:
    return Path(os.path.expanduser(word))  # noqa: PTH111 (pathlib's raises for an unknown user)
