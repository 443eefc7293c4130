"""Levelling up, and sharing out XP."""

from fractions import Fraction

from scarbook.rules.amounts import read_sum
from scarbook.rules.hit_dice import levels, party
from scarbook.rules.hit_dice.character import MOST_XP, HitDiceCharacter
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.panels.party import whole_party
from scarbook.ui.session.party_actions import as_party_action
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import TextField, Tick
from scarbook.ui.widgets.text import Prose


class LevelUp(Panel[HitDiceCharacter]):
    title = "Level up"
    topic = "Classes"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.row = self.form.add_bare(Prose())
        self.anyway = self.form.add_bare(Tick("The referee allows it without the XP"))

    def refresh(self) -> None:
        character = self.session.character
        level, has_next = character.level + 1, levels.next_xp(character) is not None
        gives = levels.row(character, level) if has_next else ()
        heading = [f"{character.people} level {level}:"] * has_next
        self.row.tell("\n".join((*heading, *(f"•  {each}" for each in gives))))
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


class SplitXP(Panel[HitDiceCharacter]):
    title = "Split XP"
    topic = "Hit Dice and levels"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.xp = self.form.add("XP earned", TextField())
        self.who = self.form.add_bare(whole_party(session))
        self.setFocusProxy(self.xp)

    def plan(self) -> Plan:
        members = [self.session.documents.load(each) for each in self.who.value]
        split = party.split_xp(members, read_sum(self.xp.value, "The award", 1, MOST_XP))
        notes = [f"{split.outcomes[0].title} each. {split.outcomes[0].lines[0]}"]
        for outcome in split.outcomes:
            after = outcome.character
            ready = f", enough for level {after.level + 1}" * levels.can_level(after)
            notes.append(f"{after.name}: {after.xp:,} XP{ready}.")
        return Plan(
            lambda _: as_party_action(self.session, split),
            "Split",
            notes=tuple(notes),
            preview=False,
        )
