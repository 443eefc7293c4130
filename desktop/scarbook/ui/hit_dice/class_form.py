"""The form that holds every property of a class."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from scarbook.rules.hit_dice.class_words import AC_WHEN
from scarbook.rules.hit_dice.classes import (
    MOST_BONUS,
    TOP_LEVEL,
    Class,
    ClassAC,
    ClassSkill,
    When,
)
from scarbook.rules.hit_dice.level_lists import read_levels, written_levels
from scarbook.rules.hit_dice.skills import NAMED
from scarbook.ui.theme import px
from scarbook.ui.widgets.controls import Button, Chips, Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Card, Flow, boxed, column, discard, row
from scarbook.ui.widgets.text import Label, Prose, explain

T = TypeVar("T")
_HOW = "Type the levels that give each thing, such as 2, 3, 5-9. Every level gives 1 HD anyway."


class LevelsField(TextField):
    def __init__(self, first: int = 1) -> None:
        super().__init__(hint="None")
        self._first = first

    @property
    def levels(self) -> tuple[int, ...]:
        return read_levels(self.text(), self.accessibleName(), self._first)

    @levels.setter
    def levels(self, levels: tuple[int, ...]) -> None:
        self.setText(written_levels(levels))
        self.setCursorPosition(0)


class _Row(QWidget, Generic[T]):
    changed = Signal()
    first: QWidget  # The input to start in.

    def read(self) -> T | None:
        raise NotImplementedError


class _SkillRow(_Row[ClassSkill]):
    def __init__(self, name: str, skill: ClassSkill | None) -> None:
        super().__init__()
        self._skill = TextField(skill.name if skill else "", "Skill", suggestions=tuple(NAMED))
        self._at = LevelsField()
        self._at.levels = skill.levels if skill else (1,)
        for field, words in ((self._skill, "name"), (self._at, "levels")):
            field.setAccessibleName(f"{name}, {words}")
            field.changed.connect(self.changed)
        row((self._skill, 1), Label("+1 die at", "muted"), (self._at, 1), on=self)
        self.first = self._skill

    def read(self) -> ClassSkill | None:
        name, levels = self._skill.value.strip(), self._at.levels
        return ClassSkill(name, levels) if name or levels not in ((), (1,)) else None


class _ACRow(_Row[ClassAC]):
    def __init__(self, name: str, bonus: ClassAC | None) -> None:
        super().__init__()
        bonus = bonus or ClassAC()
        self._amount = Stepper(f"{name}, amount", -MOST_BONUS, MOST_BONUS, bonus.amount)
        self._level = Stepper(f"{name}, from level", 1, TOP_LEVEL, bonus.level)
        words = [(case, AC_WHEN.get(case, f"against {case}") or case) for case in get_args(When)]
        self._when: Pick[When] = Pick(words, bonus.when)
        self._when.setAccessibleName(f"{name}, when")
        for control in (self._amount, self._when, self._level):
            control.changed.connect(self.changed)
        since = row(None, Label("from level", "muted"), self._level)
        column(row(self._amount, Label("AC", "muted"), self._when), since, gap=3, on=self)
        self.first = self._amount

    def read(self) -> ClassAC | None:
        amount = self._amount.value
        return ClassAC(amount, self._level.value, self._when.value) if amount else None


class _Rows(QWidget, Generic[T]):
    """Any number of rows, each with a link that removes it."""

    changed = Signal()

    def __init__(self, noun: str, add: str, make: Callable[[str, T | None], _Row[T]]) -> None:
        super().__init__()
        self._noun, self._make, self._made = noun, make, 0
        self._rows: dict[_Row[T], QWidget] = {}
        self._column = column(gap=7)
        self._more = Button(add, lambda: self._add(None).first.setFocus(), "link")
        column(self._column, row(self._more, None), gap=3, on=self)

    def read(self) -> tuple[T, ...]:
        return tuple(filter(None, (each.read() for each in self._rows)))

    def fill(self, values: Sequence[T]) -> None:
        for each in tuple(self._rows):
            self._remove(each)
        self._made = 0
        for value in values:
            self._add(value)

    def _add(self, value: T | None) -> _Row[T]:
        self._made += 1
        name = f"{self._noun} {self._made}"
        made = self._make(name, value)
        made.changed.connect(self.changed)
        remove = Button("Remove", lambda: self._remove(made), "link")
        remove.setAccessibleName(f"Remove {name}")
        line = self._rows[made] = boxed(row((made, 1), remove))
        self._column.addWidget(line)
        self.changed.emit()
        return made

    def _remove(self, made: _Row[T]) -> None:
        discard(self._rows.pop(made))
        self.changed.emit()


class ClassForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        basics, gains, skills, arms = forms = Form(), Form(), Form(), Form()
        self.name = basics.add("Class name", TextField())
        self.blurb = basics.add("In a few words", TextField())
        self.top_level = basics.add_number("Top level", 1, TOP_LEVEL, 1)
        self.save_dice = basics.add("Starting save dice", Stepper("Save dice", 1, MOST_BONUS, 1))

        gains.add_bare(Prose(_HOW, "muted"))
        self.hit_dice = gains.add("Extra HD", LevelsField())
        self.save_levels = gains.add("A save die", LevelsField())
        self.caster_levels = gains.add("A caster level", LevelsField())
        self.choices = gains.add("HD or magic", LevelsField(2))
        explain(self.choices, "The player chooses +1 HD or +1 caster level.")
        self.slower = gains.add("Slower extra HD", LevelsField())
        self.slower.setPlaceholderText("As Extra HD")
        explain(self.slower, "These replace Extra HD under the Slower Hit Dice house rule.")
        self.cleric: Chips[Literal["never", "lawful", "always"]] = gains.add_under(
            "Cleric spells",
            Chips((("never", "Never"), ("lawful", "While lawful"), ("always", "Always"))),
        )

        self.skills = skills.add_bare(_Rows("Skill", "Add a skill", _SkillRow))
        self.skill_chances = skills.add("Roll for a new skill", LevelsField(2))
        self.skill_chance = skills.add_number("Chance in 6", 1, 6, 2)
        tough = TextField(hint="No skill", suggestions=tuple(NAMED))
        self.tough_skill = skills.add("Tough perk adds to", tough)

        self.armour: Chips[Literal["none", "light", "any"]] = arms.add_under(
            "Armour", Chips((("any", "Any armour"), ("light", "No plate"), ("none", "No armour")))
        )
        self.shields, self.big, self.two_handed, self.as_daggers = ticks = (
            Tick("Shields"),
            Tick("Big weapons"),
            Tick("Two-handed weapons"),
            Tick("Every weapon acts as a dagger"),
        )
        explain(self.two_handed, "A spear in two hands, too. Anyone may use a bow.")
        arms.add_bare(Flow(*ticks, gap=10))
        self.aim_bonus = arms.add("Added to an aimed hit", Stepper("Aimed hit", 0, MOST_BONUS))
        self.armour_class = arms.add_bare(_Rows("AC bonus", "Add an AC bonus", _ACRow))

        self.kit = QPlainTextEdit()
        self.kit.setAccessibleName("Kit")
        self.kit.setPlaceholderText("One thing a line")
        self.kit.setTabChangesFocus(True)
        self.kit.setFixedHeight(px(110))
        self.kit.textChanged.connect(self.changed)
        for part in (*forms, *ticks):
            part.changed.connect(self.changed)
        titles = ("Class", "Gains by level", "Skills", "Arms and armour")
        cards = (Card(title, form) for title, form in zip(titles, forms, strict=True))
        column(*cards, Card("Usual kit", self.kit), None, on=self)

    def read(self) -> Class:
        """As typed, and so perhaps with no name. It refuses what cannot be read."""
        return Class(
            name=self.name.value,
            blurb=self.blurb.value,
            top_level=self.top_level.value,
            hit_dice=self.hit_dice.levels,
            slower_hit_dice=self.slower.levels,
            save_dice=self.save_dice.value,
            save_levels=self.save_levels.levels,
            caster_levels=self.caster_levels.levels,
            choices=self.choices.levels,
            cleric_spells=self.cleric.value,
            skills=self.skills.read(),
            skill_chances=self.skill_chances.levels,
            skill_chance=self.skill_chance.value,
            tough_skill=self.tough_skill.value,
            armour=self.armour.value,
            shields=self.shields.value,
            big_weapons=self.big.value,
            two_handed_weapons=self.two_handed.value,
            as_daggers=self.as_daggers.value,
            aim_bonus=self.aim_bonus.value,
            armour_class=self.armour_class.read(),
            kit=tuple(filter(str.strip, self.kit.toPlainText().splitlines())),
        )

    def fill(self, table: Class) -> None:
        """All but the name and the few words."""
        self.blockSignals(True)
        self.top_level.value = table.top_level
        self.hit_dice.levels = table.hit_dice
        self.slower.levels = table.slower_hit_dice
        self.save_dice.value = table.save_dice
        self.save_levels.levels = table.save_levels
        self.caster_levels.levels = table.caster_levels
        self.choices.levels = table.choices
        self.cleric.value = table.cleric_spells
        self.skills.fill(table.skills)
        self.skill_chances.levels = table.skill_chances
        self.skill_chance.value = table.skill_chance
        self.tough_skill.value = table.tough_skill
        self.armour.value = table.armour
        self.shields.value = table.shields
        self.big.value = table.big_weapons
        self.two_handed.value = table.two_handed_weapons
        self.as_daggers.value = table.as_daggers
        self.aim_bonus.value = table.aim_bonus
        self.armour_class.fill(table.armour_class)
        self.kit.setPlainText("\n".join(table.kit))
        self.blockSignals(False)
        self.changed.emit()
