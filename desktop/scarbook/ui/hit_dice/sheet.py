"""The Sheet tab, and its cards for level, perks and ability scores."""

from functools import partial
from typing import get_args

from PySide6.QtCore import Qt

from scarbook.rules.amounts import read_total
from scarbook.rules.hit_dice import corrections, levels, perks, skills
from scarbook.rules.hit_dice.abilities import ABILITIES, GIVES, bonus, score
from scarbook.rules.hit_dice.attack_list import attack_lines
from scarbook.rules.hit_dice.character import (
    LOWEST_SCORE,
    MOST_XP,
    TOP_SCORE,
    Ability,
    Alignment,
    HitDiceCharacter,
    PerkName,
)
from scarbook.rules.hit_dice.classes import xp_for
from scarbook.rules.hit_dice.sheet import score_gives
from scarbook.rules.outcome import Outcome
from scarbook.ui.hit_dice import lazy
from scarbook.ui.hit_dice.gear_card import GearCard
from scarbook.ui.hit_dice.skills_card import SkillsCard
from scarbook.ui.hit_dice.spells_card import SpellsCard
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.powers.card import TraitsCard
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.attacks import AttacksCard
from scarbook.ui.sheet.autosave import AutosaveLine
from scarbook.ui.sheet.cards import Cards
from scarbook.ui.sheet.purse import Purse
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.figures import Figure, Meter
from scarbook.ui.widgets.layout import Card, column, row
from scarbook.ui.widgets.menus import Choices, drop_down
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Elided, Label, explain


class SheetTab(Cards[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        level, skill, perk = LevelCard(session), SkillsCard(session), PerksCard(session)
        gear, purse, spells = GearCard(session), Purse(session), SpellsCard(session)
        traits = TraitsCard(session)
        attacks = AttacksCard(
            session,
            "Attacking",
            attack_lines,
            lambda session, weapon: lazy.attack_panel(session, weapon=weapon),
        )
        scores = _Scores(session)
        left = (level, skill, perk)
        super().__init__(
            session,
            tight=((1, (attacks, spells, perk, traits, purse)), (1, (level, scores, skill))),
            usual=((5, left), (7, (scores, attacks, spells, gear, traits, purse))),
            roomy=((3, left), (4, (attacks, gear)), (3, (scores, spells, traits, purse))),
        )


class _Scores(View[HitDiceCharacter]):
    """The card of ability scores, built only for a table that plays with them."""

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self._card: ScoresCard | None = None

    def refresh(self) -> None:
        if wanted := self.session.character.options.ability_scores:
            if self._card is None:
                self._card = ScoresCard(self.session)
                column(self._card, on=self)
            self._card.refresh()
        self.setVisible(wanted)


class LevelCard(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.xp = AutosaveLine(
            session,
            "XP",
            lambda: session.character,
            lambda character: f"{character.xp:,}",
            _typed_xp,
        )
        self.xp.setAlignment(Qt.AlignmentFlag.AlignRight)
        explain(self.xp, "Type a new total, or an award such as +500.")
        self.progress = Meter("Progress to the next level")
        self.to_go = Elided(role="muted")
        self.alignment = Button("", self._offer_alignments, "link")
        explain(self.alignment, "Click to change alignment.")
        below = row((self.to_go, 1), self.alignment)
        self.people = Elided()  # A tight page has no line for it under the name.
        aside = (Label("XP", "muted"), self.xp)
        self.card = Card("Level", self.people, self.progress, below, aside=aside)
        self.card.body.setSpacing(2)
        column(self.card, on=self)

    def refresh(self) -> None:
        character = self.session.character
        self.card.title.setText(f"Level {character.level}")
        self.people.setText(character.people)
        self.people.setVisible(self.session.room == "tight")
        self.xp.refresh()
        self.alignment.set_text(character.alignment.title())
        self.alignment.setAccessibleName(f"Alignment {character.alignment}")
        start, needed = xp_for(character.level), levels.next_xp(character)
        if needed is None:
            words = f"The top of the {character.people} table"
        elif character.xp >= needed:
            words = f"Enough for level {character.level + 1}"
        else:
            words = f"{needed - character.xp:,} more for level {character.level + 1}"
        self.to_go.setText(words)
        if needed is None:
            self.progress.set(1, 1, words)
        else:
            why = f"Level {character.level + 1} needs {needed:,} XP."
            self.progress.set(max(character.xp - start, 0), needed - start, words, why)

    def _offer_alignments(self) -> None:
        session = self.session
        choices = [
            (
                name.title(),
                partial(session.commands.do, partial(corrections.set_alignment, alignment=name)),
            )
            for name in get_args(Alignment)
        ]
        roll = (
            "Roll 3d6 for it…",
            partial(session.commands.play, "Alignment", corrections.roll_alignment),
        )
        drop_down(self.alignment, (*choices, None, roll))


def _typed_xp(character: HitDiceCharacter, typed: str) -> Outcome[HitDiceCharacter]:
    return levels.set_xp(character, read_total(typed, "XP", character.xp, MOST_XP))


class PerksCard(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        empty = "None yet. Draft them with the party, or add one that was rolled at the table."
        self.table = Table[PerkName](
            "Perks", (Column("Perk"), Column("Effect", 1)), empty, header=False
        )
        self.table.on_open = lambda _: self.table.open_menu()
        self.table.on_delete = self._remove
        self.table.menu_for = self._menu
        draft = Button("Draft", lambda: session.open(lazy.draft_panel), "link")
        add = Button("Add a perk", lambda: session.open(lazy.add_perk_panel), "link")
        column(Card("Perks", self.table, aside=(draft, add)), on=self)

    def refresh(self) -> None:
        self.table.show_rows(
            [
                Row(name, (Cell(rule.title, why=rule.text), Cell(effect, "muted", rule.text)))
                for name, effect in perks.talents(self.session.character).items()
                for rule in (perks.PERKS[name],)
            ]
        )

    def _menu(self, name: PerkName) -> Choices:
        remove = ("Remove", partial(self._remove, name))
        if name != "blessed":
            return (remove,)
        return (
            ("Change the choice…", lambda: self.session.open(lazy.add_perk_panel, name)),
            remove,
        )

    def _remove(self, name: PerkName) -> None:
        """An expertise that was taken in place of a skill becomes a token again."""
        character = self.session.character
        gain = next((gain for gain in character.gains if gain.expertise == name), None)
        if gain and not character.perk(name):
            self.session.commands.do(lambda c: skills.declare(c, gain.id, ""))
        else:
            self.session.commands.do(lambda c: perks.remove_perk(c, name))


class ScoresCard(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.figures = {
            ability: Figure(ability.title(), "", partial(self._correct, ability))
            for ability in ABILITIES
        }
        self.charm = Elided(role="caption")
        roll = Button(
            "Roll 3d6 each",
            partial(session.commands.play, "Ability scores", corrections.roll_scores),
            "link",
        )
        figures = row(*(part for figure in self.figures.values() for part in (figure, None)))
        column(Card("Ability scores", figures, self.charm, aside=(roll,)), on=self)

    def refresh(self) -> None:
        character = self.session.character
        for ability, figure in self.figures.items():
            number = score(character, ability)
            points = 0 if ability == "charisma" else bonus(character, ability)
            caption = ability[:3].upper() + f" +{points}" * bool(points)
            figure.set(number.value, f"{number.why}\n{GIVES[ability]}", caption=caption)
        self.charm.setText(f"Charisma: {score_gives(character, 'charisma')}")

    def _correct(self, ability: Ability) -> None:
        from scarbook.ui.panels.correct import Correct

        value = score(self.session.character, ability).value
        self.session.open(
            Correct[HitDiceCharacter],
            ability.title(),
            value,
            LOWEST_SCORE,
            TOP_SCORE,
            lambda character, new: corrections.set_score(character, ability, new),
        )
