"""What the command line's commands do. None needs a display."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from unicodedata import normalize

from scarbook.folders import default_roster
from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.games import GAMES
from scarbook.rules.names import folded, name_key, name_order
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted

if TYPE_CHECKING:
    from scarbook.rules.bundle import Parcel
    from scarbook.share.formats import Format

E = TypeVar("E")
Failures = Iterator[str]  # A command gives a line for each failure, and goes on where it can.
_File = tuple[Listing | None, tuple[Listing, ...]]  # Its party, if it is one's, and who is in it.


def run(asked: Namespace) -> int:
    commands = {
        "list": _list,
        "import": _import,
        "export": _export,
        "recap": _recap,
        "blank": _blank,
        "self-test": _self_test,
    }
    failed = False
    for failure in _caught(commands[asked.command](asked)):
        failed = True
        if sys.stderr:
            print(_flat(failure), file=sys.stderr)
    if sys.stdout:
        sys.stdout.flush()
    return int(failed)


def _caught(failures: Failures) -> Failures:
    try:
        yield from failures
    except Refusal as refusal:
        yield str(refusal)


def _flat(text: str) -> str:
    return " ".join(text.replace("\t", " ").splitlines())


def _opened(asked: Namespace) -> closing[Roster]:
    roster = Roster.open(asked.roster or default_roster())
    if not roster.characters():
        _name_backups(roster)
    return closing(roster)


def _name_backups(roster: Roster) -> None:
    """An empty roster may stand where a lost one was. That is no failure of the command."""
    from scarbook.roster.maintenance import lost_work

    with suppress(Refusal):
        for lost in lost_work(roster.path) if sys.stderr else ():
            words = (
                f"The roster is empty, but the backup “{lost.backup.path}” holds "
                f"{counted(len(lost.names), 'character')}. Open the window to bring them back."
            )
            print(_flat(words), file=sys.stderr)


def _kept(roster: Roster) -> list[Listing]:
    return _by_name(listing for listing in roster.characters().values() if not listing.binned)


def _by_name(listings: Iterable[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda listing: name_order(listing.name))


def _list(asked: Namespace) -> Failures:
    with _opened(asked) as roster:
        for listing in _kept(roster):
            game = GAMES[listing.game].title if listing.game in GAMES else listing.game
            state = "unreadable" if listing.unreadable else listing.summary.text
            if listing.standing != "active" and listing.standing not in state.lower():
                state += f" · {listing.standing}"
            print(*map(_flat, (listing.name, game, state, listing.party)), sep="\t")
    yield from ()


def _import(asked: Namespace) -> Failures:
    from scarbook.importing import not_imported
    from scarbook.share.reading import parcels_in

    with _opened(asked) as roster:
        for path in asked.files:
            try:
                for parcel in parcels_in(path):
                    (_shelve if parcel.library else _bring_in)(roster, parcel)
            except Refusal as refusal:
                yield not_imported(path, refusal)


def _bring_in(roster: Roster, parcel: "Parcel") -> None:
    """Standard output has a line for each character, and no other."""
    from scarbook.importing import Arrival

    arrival = Arrival(roster, parcel)
    if arrival.party_clash:
        arrival.decide_party("both")
    for member in parcel.characters:
        arrival.add(member)
    for saved in arrival.save():
        if saved.listing.kind == "character":
            print(_flat(f"Imported {saved.listing.name}{' as a copy' if saved.copied else ''}."))
    if arrival.party_copied and sys.stderr:
        words = f"The party is in the roster already, so it came in as “{arrival.party_name}”."
        print(_flat(words), file=sys.stderr)


def _shelve(roster: Roster, parcel: "Parcel") -> None:
    from scarbook.library_importing import LibraryArrival

    arrival = LibraryArrival(roster, parcel.library, overwrite=False)
    arrival.save(arrival.incoming)
    for each in arrival.incoming:
        print(_flat(f"Added {each.entry.name} to the library{' as a copy' * each.is_copy}."))
    for entry in arrival.same:
        print(_flat(f"{entry.name} is in the library already."))


def _export(asked: Namespace) -> Failures:
    from scarbook.importing import export_of, hirelings_in
    from scarbook.share.formats import FORMATS

    with _opened(asked) as roster:
        chosen = _chosen(roster, asked.names)
        _make(asked.to)
        hirelings = hirelings_in(roster, [each for _, members in chosen for each in members])
        for party, members in chosen:
            try:
                export = export_of(
                    roster, members, party, hirelings, private=asked.private, journal=asked.journal
                )
                _save(export, export.title, FORMATS[asked.format], asked)
            except Refusal as refusal:
                yield f"{(party or members[0]).name} was not exported. {refusal}"


def _recap(asked: Namespace) -> Failures:
    """A character's game nights are their party's, so namesakes in one party make one file."""
    from scarbook.roster.chronicle import Chronicle
    from scarbook.share.story.formats import RECAP_FORMATS
    from scarbook.story_exporting import recap_export

    with _opened(asked) as roster:
        named = [party or members[0] for party, members in _chosen(roster, [asked.name], "tell of")]
        for each in {(it.game, it.party or it.id): it for it in named}.values():
            try:
                chronicle = Chronicle.of(roster, each.id)
                export = recap_export(chronicle, chronicle.numbered(asked.night))
                _make(asked.to)
                _save(export, export.title, RECAP_FORMATS[asked.format], asked)
            except Refusal as refusal:
                yield str(refusal)


def _chosen(roster: Roster, names: Sequence[str], verb: str = "export") -> list[_File]:
    from scarbook.importing import travelling

    listings = _kept(roster)
    if not listings:
        raise Refusal(f"The roster has no characters to {verb}.")
    characters: list[_File] = [(None, (listing,)) for listing in listings]
    parties: list[_File] = [
        (party, travelling(_by_name(roster.naming(party.game, party.name))))
        for party in roster.parties().values()
        if not party.binned
    ]
    chosen: list[_File] = []
    for name in names:
        chosen += (file for file in _called(name, characters, parties) if file not in chosen)
    return chosen or characters


def _called(name: str, characters: Sequence[_File], parties: Sequence[_File]) -> list[_File]:
    """The closest spelling wins, so that "Renee" does not bring Renée along too."""
    for key in (_as_typed, folded, name_key):
        for files in (characters, parties):
            found = [file for file in files if key((file[0] or file[1][0]).name) == key(name)]
            if found and key(name):
                return found
    raise Refusal(f"No character or party is called “{name}”. “scarbook list” names them.")


def _as_typed(name: str) -> str:
    return normalize("NFKC", " ".join(name.split())).casefold()


def _blank(asked: Namespace) -> Failures:
    from scarbook.share.contents import blank
    from scarbook.share.formats import FORMATS

    _make(asked.to)
    for game in GAMES.values():
        sheet = blank(game)
        _save(sheet, sheet.title, FORMATS["pdf"], asked)
    yield from ()


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        if file := next(filter(os.path.isfile, (folder, *folder.parents)), None):
            raise Refusal(f"“{file}” is a file, not a folder.") from error
        raise Refusal(f"The folder “{folder}” cannot be made: {error.strerror}.") from error


def _save(export: E, title: str, chosen: "Format[E]", asked: Namespace) -> None:
    from scarbook.share.files import write_file
    from scarbook.share.formats import unused_path
    from scarbook.share.headless import start_headless
    from scarbook.share.print.paper import PAPERS, local_paper

    start_headless()
    data = chosen.render(export, PAPERS[asked.paper or local_paper()])
    path = unused_path(asked.to, title, chosen.suffix)
    write_file(path, data)
    print(path)


def _self_test(_: Namespace) -> Failures:
    from scarbook.app.self_test import self_test

    self_test()
    yield from ()
