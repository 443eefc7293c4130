"""A check: plain, against an obstacle, or opposed."""

from scarbook.rules.limits import MOST_ADJUSTMENT
from scarbook.rules.nerve.character import SHORT, Characteristic, NerveCharacter
from scarbook.rules.nerve.checks import (
    Check,
    chance_of,
    check_total,
    make_check,
    opposed_odds,
    span,
    winning_faces,
)
from scarbook.rules.nerve.items import MOST_POINTS
from scarbook.rules.nerve.powers import CHECKING
from scarbook.rules.nerve.skills import TEACHABLE, skill_named
from scarbook.rules.outcome import Outcome
from scarbook.ui.nerve.skill_options import skill_options
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Several, TextField, Tick
from scarbook.ui.widgets.text import explain


def rating_options(character: NerveCharacter) -> list[tuple[Characteristic, str]]:
    return [(name, f"{SHORT[name]} {character.active(name).value}") for name in character.ratings]


def _habit(skill: str) -> Key[Characteristic | None]:
    """The characteristic last used with a skill. The rules tie no skill to one."""
    return Key(f"nerve.habit.{skill}")


class CheckPanel(Panel[NerveCharacter]):
    title = "Check"
    topic = "Checks"
    stays_open = True

    def __init__(self, session: Session[NerveCharacter], skill: str = "") -> None:
        super().__init__(session)
        form = self.form
        habit = session.memory.get(_habit(skill), None)
        self.characteristic = form.add_bare(
            Chips(rating_options(session.character), habit), "Characteristic"
        )
        self.skills: Several[str] = form.add("Skills", Several())
        self.skills.offer(skill_options(session.character), [skill])
        self.obstacle = form.add_number("Obstacle", 0, MOST_POINTS)
        explain(self.obstacle, "How hard it is: your d20 must be above this. Ask the referee.")
        self.opponent = form.add_number("Their total", 0, MOST_POINTS, 8)
        self.ticks = form.add_bare(Ticks())
        self.ask_purpose()
        more = form.fold("Opposed, modifier or a new skill")
        self.opposed = more.add_bare(Tick("Opposed: the other side rolls too"))
        self.modifier = more.add_number("Modifier", -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
        self.attempt = more.add(
            "New skill", TextField(hint="Untrained, at rank 0", suggestions=TEACHABLE)
        )

    def refresh(self) -> None:
        character = self.session.character
        self.characteristic.offer(rating_options(character))
        self.skills.offer(skill_options(character))
        self.skills.setEnabled(bool(character.skills))
        self.form.reveal(self.obstacle, not self.opposed.value)
        self.form.reveal(self.opponent, self.opposed.value)

    def plan(self) -> Plan:
        character, opposed = self.session.character, self.opposed.value
        check = Check(
            self.characteristic.value,
            (*self.skills.value, *filter(None, [self.attempt.value.strip()])),
            self.modifier.value,
            obstacle=0 if opposed else self.obstacle.value,
            opponent=self.opponent.value if opposed else None,
        )
        character = self.ticks.on(character, (check.characteristic, *CHECKING), check.skills)
        total = check_total(character, check)
        odds: tuple[Odds, ...]
        if check.opponent is None:
            faces = winning_faces(total.value, check.obstacle)
            words = f"You need {span(faces)}" if faces else "No face can succeed"
            odds, notes = (Odds(words, chance_of(faces), why=total.why),), []
        else:
            ends = opposed_odds(total.value, check.opponent)
            odds = (
                Odds("You win", ends.win),
                Odds("They win", ends.lose, "harm"),
                Odds("No one wins", ends.draw, "plain"),
            )
            notes = [total.why]
        return Plan(lambda dice: make_check(character, check, dice), odds=odds, notes=tuple(notes))

    def finish(self, result: Outcome[NerveCharacter]) -> None:
        super().finish(result)
        if attempted := skill_named(result.character, self.attempt.value):
            self.skills.offer(skill_options(result.character), (*self.skills.value, attempted.name))
            self.attempt.value = ""
        for skill in self.skills.value:
            self.session.memory[_habit(skill)] = self.characteristic.value
