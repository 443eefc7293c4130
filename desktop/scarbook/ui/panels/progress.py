"""How far the open panel's rule has got, and the question for a player who leaves it there."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from scarbook.rules.dice import Answer, Choice, Request, Roll, Rule, run
from scarbook.rules.outcome import Edit, Line, Refusal, told
from scarbook.ui.session.session import Session
from scarbook.ui.widgets import question


class Progress:
    def __init__(self, title: str = "", owner: str | None = None) -> None:
        """`owner` is the id of the character or party whose roll it is."""
        self.title, self.owner = title, owner
        self.steps: list[tuple[Request, Answer]] = []
        self.has_real_dice = False  # Then the app rolls only the die that it is asked to.

    @property
    def answers(self) -> list[Answer]:
        return [answer for _, answer in self.steps]

    @property
    def shows_dice(self) -> bool:
        return any(isinstance(request, Roll) and not request.secret for request, _ in self.steps)

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for request, answer in self.steps:
            if isinstance(request, Roll) and not request.secret:
                lines.append(told(f"{request.purpose}: ", answer))
            elif isinstance(request, Choice) and isinstance(answer, int):
                asked, chosen = request.purpose.rstrip("?"), request.options[answer]
                lines.append(asked if asked.endswith(chosen) else f"{asked}: {chosen}")
        return lines

    def words(self) -> list[str]:
        """The lines as text, such as "Attack: 3, 1"."""
        return [
            line if isinstance(line, str) else f"{line[0]}{', '.join(map(str, line[1:]))}"
            for line in self.lines()
        ]

    def next_in(self, rule: Rule[object]) -> Request | None:
        """What another rule asks next, if it asks all the same things up to here."""
        answers = self.answers
        if any(run(rule, answers[:n]) != request for n, (request, _) in enumerate(self.steps)):
            return None
        result = run(rule, answers)
        return result if isinstance(result, Request) else None

    def note_discarded(self, session: Session, why: str) -> bool:
        """Put the dice in the journal or, failing that, in the banner."""
        title, lines = f"Discarded roll: {self.title}", (*self.lines(), why)
        words = f"{title}. {'. '.join((*self.words(), why))}"
        if self.owner is None:  # A character who was still being made has no journal.
            session.notices.say(words)
            return True
        try:
            session.commands.commit(
                Edit(session.documents.loaded(self.owner).document, title, lines)
            )
        except Refusal as refusal:
            session.typing.refuse(f"{words} The journal could not note it. {refusal}")
            return False
        return True

    def question(
        self,
        parent: QWidget,
        owed: Request,
        roll_on: Callable[[], object],
        choose: Callable[[int], object],
        discard: Callable[[], object],
    ) -> question.Question:
        answers: Sequence[question.Answer] = (question.Answer("Discard the roll", discard),)
        if isinstance(owed, Roll):
            answers = (question.Answer("Roll the rest", roll_on), *answers)
        elif len(owed.options) == 2:  # More would not fit in the row.
            options = enumerate(owed.options)
            answers = (*(question.Answer(o, partial(choose, n)) for n, o in options), *answers)
        paragraphs = (
            "\n".join(self.words()[-6:]),
            f"Still to roll: {owed.purpose}"
            if isinstance(owed, Roll)
            else f"It waits for your answer. {owed.purpose} {owed.detail}".strip(),
            "If you discard it, the sheet stays as it was"
            + (", and the journal notes the dice." if self.owner else "."),
        )
        return question.Question(
            parent,
            f"“{self.title}” is not finished",
            paragraphs,
            answers,
            way_out="Back to the roll",
            grave=isinstance(owed, Choice),
        )
