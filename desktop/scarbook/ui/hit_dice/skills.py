"""The skill roll, and naming a token."""

from functools import partial

from scarbook.rules.events import SkillFailed
from scarbook.rules.hit_dice import skills
from scarbook.rules.hit_dice.chances import best_reaches, needing
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.powers import SKILLED
from scarbook.rules.lists import found
from scarbook.rules.outcome import Outcome
from scarbook.ui.hit_dice.saves import best_die_odds
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, Chips, TextField, Tick
from scarbook.ui.widgets.layout import Flow


class SkillRoll(Panel[HitDiceCharacter]):
    title = "Skill roll"
    topic = "Skills"
    stays_open = True

    def __init__(self, session: Session[HitDiceCharacter], skill: str | None = None) -> None:
        super().__init__(session)
        # A skill's name, or the id of a token to declare.
        self.skill: Chips[str | int] = self.form.add_bare(Chips(self._options()), "Skill")
        self.remembered(Key("hit-dice skill"), self.skill)
        if skill:
            self.skill.value = skill
        self.name = self.form.add(
            "Declare it as", TextField(suggestions=skills.suggestions(session.character))
        )
        self.hard = self.form.add_bare(Tick("The task is hard"))
        self.ticks = self.form.add_bare(Ticks())
        self.ask_purpose()
        self.skill.changed.connect(self._picked)

    def _options(self) -> list[tuple[str | int, str]]:
        character = self.session.character
        known = (
            (name, f"{name} {skills.skill_dice(character, name).value}")
            for name in skills.known_skills(character)
        )
        tokens = (
            (token.id, f"{skills.token_name(token)}: name it") for token in skills.tokens(character)
        )
        return [("", "No skill"), *known, *tokens]

    def _picked(self) -> None:
        if self.name.isVisible():
            self.name.setFocus()

    def refresh(self) -> None:
        self.skill.offer(self._options())
        self.form.reveal(self.name, isinstance(self.skill.value, int))

    def plan(self) -> Plan:
        character, picked = self.session.character, self.skill.value
        skill, token = (picked, None) if isinstance(picked, str) else (self.name.value, picked)
        task = skills.Task(skill, self.hard.value, token)
        character = self.ticks.on(character, SKILLED, (skill,))
        odds = best_die_odds(skills.task_dice(character, task), task.needs)
        return Plan(lambda dice: skills.roll_skill(character, task, dice), odds=(odds,))

    def finish(self, result: Outcome[HitDiceCharacter]) -> None:
        super().finish(result)
        if isinstance(picked := self.skill.value, int):
            self.skill.offer(self._options(), found(result.character.gains, picked).skill)
            self.name.clear()


class DeclareLate(Panel[HitDiceCharacter]):
    """Name a token straight after a failed roll, which gains its die."""

    title = "Declare a skill now"
    topic = "Skills"

    def __init__(self, session: Session[HitDiceCharacter], failed: SkillFailed) -> None:
        super().__init__(session)
        self._failed, character = failed, session.character
        tokens = [(t.id, skills.token_name(t)) for t in skills.tokens_for(character, failed.skill)]
        self.token: Chips[int] = self.form.add_bare(Chips(tokens), "Undeclared skill")
        self.name = TextField(failed.skill, suggestions=skills.suggestions(character))
        self.form.add("Declare it as", self.name)
        self.name.setEnabled(not failed.skill)
        if not failed.skill:
            self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        character, failed = self.session.character, self._failed
        token, name = self.token.value, self.name.value
        more = skills.late_dice(character, failed, skills.Task(name, token=token))
        odds = Odds(f"It needs {needing(failed.needs)}", best_reaches(more, failed.needs))
        return Plan(
            lambda dice: skills.declare_late(character, failed, token, name, dice),
            "Declare",
            (odds,) if more else (),
        )


class Declare(Panel[HitDiceCharacter]):
    """Name or rename a gain. With none, the referee grants a new die."""

    topic = "Skills"
    is_edit = True

    def __init__(self, session: Session[HitDiceCharacter], gain_id: int | None = None) -> None:
        super().__init__(session)
        character = session.character
        self._gain = gain = None if gain_id is None else found(character.gains, gain_id)
        self.title = skills.token_name(gain) if gain else "Add a skill die"
        entry = TextField(
            gain.skill if gain else "", "Undeclared", suggestions=skills.suggestions(character)
        )
        self.name = self.form.add("Skill", entry)
        shortcuts = [
            Button(name, partial(self.name.setText, name), "token")
            for kind, name in skills.EXPERTISES.items()
            if gain and gain.source == "level" and not character.expert(kind)
        ]
        if shortcuts:
            self.form.add_bare(Flow(*shortcuts))
        if gain and gain.undeclared and gain.source in ("level", "referee"):
            self.form.add_link("Remove this skill die", self._remove)
        self.setFocusProxy(self.name)

    def _remove(self) -> None:
        gain = self._gain
        if gain and self.session.commands.do(
            lambda character: skills.remove_gain(character, gain.id)
        ):
            self.session.close_panel()

    def plan(self) -> Plan:
        character, gain, name = self.session.character, self._gain, self.name.value
        if gain is None:
            return Plan(lambda _: skills.grant_skill(character, name), "Add")
        return Plan(lambda _: skills.declare(character, gain.id, name), "Declare")
