"""The steps that ask first: returning to an old point, and removing characters for good."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from scarbook.roster.journal import dated
from scarbook.roster.removal import purge
from scarbook.roster.retention import DELETED_KEPT
from scarbook.roster.values import Card, Entry
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed
from scarbook.ui.session.session import Desk, by_name
from scarbook.ui.widgets.question import Answer, Question, busy

OTHERS_STAY = "Whoever else took part is not taken back, so a gift could be doubled or lost."


def shared_entries(titles: Sequence[str]) -> str:
    """A line each, with repeats counted."""
    times = Counter(titles)
    return "\n".join(f"•  {title}{f' (× {n})' if n > 1 else ''}" for title, n in times.items())


def return_to(desk: Desk[Any], entry: Entry) -> None:
    desk.settle()
    card = desk.card
    if card is None:
        raise Refusal("Select a character first.")

    def go() -> None:
        desk.roster.return_to(card.id, entry.id)
        back = "" if card.unreadable else " Undo takes it back."
        desk.say(f"{card.name} is now as on {dated(entry.record.when)}.{back}")

    if crossed := desk.roster.crossed_since(card.id, entry.id):
        Question(
            desk.window,
            f"Return {card.name} to this point?",
            ("It crosses entries shared with others:", shared_entries(crossed), OTHERS_STAY),
            (Answer("Return to this point", lambda: desk.attempt(go)),),
        ).open()
    else:
        go()


def empty_bin(desk: Desk[Any]) -> None:
    binned = by_name([card for card in desk.roster.cards().values() if card.binned])
    if binned:
        remove_for_good(desk, binned, "Empty the bin")
    else:
        desk.say("The bin is empty.")


def remove_for_good(desk: Desk[Any], cards: Sequence[Card], verb: str) -> None:
    def remove() -> None:
        with busy():
            purge(desk.roster, [card.id for card in cards])
        desk.say(f"Removed {counted(len(cards), 'character')} for good.")

    Question(
        desk.window,
        f"{verb}?",
        (
            f"{listed([card.name for card in cards])} will go, with sheet, portrait and journal.",
            "Undo cannot bring them back. A backup is made first, and kept for "
            f"{DELETED_KEPT.days} days.",
        ),
        (Answer(verb, lambda: desk.attempt(remove)),),
        grave=True,
    ).open()
