"""The steps that ask first: returning to an old point, and removing characters for good."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from scarbook.roster.journal import dated
from scarbook.roster.removal import purge
from scarbook.roster.retention import DELETED_KEPT
from scarbook.roster.values import Entry, Listing
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed
from scarbook.ui.session.session import Session, by_name
from scarbook.ui.widgets.question import Answer, Question, busy

OTHERS_STAY = "Whoever else took part is not taken back, so a gift could be doubled or lost."


def shared_entries(titles: Sequence[str]) -> str:
    """A line each, with repeats counted."""
    times = Counter(titles)
    return "\n".join(f"•  {title}{f' (× {n})' if n > 1 else ''}" for title, n in times.items())


def return_to(session: Session[Any], entry: Entry) -> None:
    session.settle()
    listing = session.listing
    if listing is None:
        raise Refusal("Select a character first.")

    def go() -> None:
        session.roster.return_to(listing.id, entry.id)
        back = "" if listing.unreadable else " Undo takes it back."
        session.say(f"{listing.name} is now as on {dated(entry.record.when)}.{back}")

    if crossed := session.roster.crossed_since(listing.id, entry.id):
        Question(
            session.window,
            f"Return {listing.name} to this point?",
            ("It crosses entries shared with others:", shared_entries(crossed), OTHERS_STAY),
            (Answer("Return to this point", lambda: session.attempt(go)),),
        ).open()
    else:
        go()


def empty_bin(session: Session[Any]) -> None:
    binned = by_name(
        [listing for listing in session.roster.characters().values() if listing.binned]
    )
    if binned:
        remove_for_good(session, binned, "Empty the bin")
    else:
        session.say("The bin is empty.")


def remove_for_good(session: Session[Any], listings: Sequence[Listing], verb: str) -> None:
    def remove() -> None:
        with busy():
            purge(session.roster, [listing.id for listing in listings])
        session.say(f"Removed {counted(len(listings), 'character')} for good.")

    Question(
        session.window,
        f"{verb}?",
        (
            f"{listed([each.name for each in listings])} will go, with sheet, portrait and journal.",
            "Undo cannot bring them back. A backup is made first, and kept for "
            f"{DELETED_KEPT.days} days.",
        ),
        (Answer(verb, lambda: session.attempt(remove)),),
        grave=True,
    ).open()
