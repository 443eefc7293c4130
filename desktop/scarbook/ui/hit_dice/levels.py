"""Levelling up."""

from fractions import Fraction

from scarbook.rules.hit_dice import levels
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Tick
from scarbook.ui.widgets.text import Prose


class LevelUp(Panel[HitDiceCharacter]):
    title = "Level up"
    topic = "Classes"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.gains = self.form.add_bare(Prose())
        self.anyway = self.form.add_bare(Tick("The referee allows it without the XP"))

    def refresh(self) -> None:
        character = self.session.character
        level, has_next = character.level + 1, levels.next_xp(character) is not None
        gives = levels.row(character, level) if has_next else ()
        heading = [f"{character.people} level {level}:"] * has_next
        self.gains.tell("\n".join((*heading, *(f"•  {each}" for each in gives))))
        self.form.reveal(self.anyway, has_next and not levels.can_level(character))

    def plan(self) -> Plan:
        character, anyway = self.session.character, self.anyway.value
        level, table = character.level + 1, character.table
        odds: tuple[Odds, ...] = ()
        if level in table.skill_chances and levels.stored_chance(character, level) is None:
            label = f"Roll 1 to {table.skill_chance} for {levels.prize(character)}"
            odds = (Odds(label, Fraction(table.skill_chance, 6)),)
        return Plan(
            lambda dice: levels.level_up(character, dice, without_xp=anyway),
            f"Take level {level}" if levels.next_xp(character) else "Level up",
            odds,
        )
