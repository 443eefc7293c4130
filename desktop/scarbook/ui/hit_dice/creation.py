"""Hit Dice's part of the New character screen."""

from typing import get_args

from msgspec.structs import replace
from PySide6.QtGui import QShowEvent

from scarbook.rules.amounts import read_whole
from scarbook.rules.dice import Rule
from scarbook.rules.hit_dice.abilities import ABILITIES
from scarbook.rules.hit_dice.chances import dice_word
from scarbook.rules.hit_dice.character import (
    LOWEST_SCORE,
    TOP_SCORE,
    Alignment,
    HitDiceCharacter,
    Options,
    Scores,
)
from scarbook.rules.hit_dice.class_shelf import CLASSES
from scarbook.rules.hit_dice.class_words import about
from scarbook.rules.hit_dice.classes import TOP_LEVEL, Class, reached
from scarbook.rules.hit_dice.copying import copied
from scarbook.rules.hit_dice.corrections import HOUSE_RULES
from scarbook.rules.hit_dice.creation import Concept, begun, create, first_scores
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.levels import prize
from scarbook.rules.hit_dice.ratings import attack_dice, caster_level, maximum_hd, save_dice
from scarbook.rules.hit_dice.skills import SUGGESTIONS
from scarbook.rules.library import LibraryEntry
from scarbook.rules.outcome import Edit, Outcome, Refusal
from scarbook.rules.text import counted, listed
from scarbook.ui.hit_dice.class_editor import ClassEditor, class_options
from scarbook.ui.hit_dice.paper_fields import PaperFields
from scarbook.ui.session.session import Session
from scarbook.ui.view import Creation
from scarbook.ui.widgets.controls import Button, Chips, TextField, Tick
from scarbook.ui.widgets.figures import Figure
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Card, Columns, boxed, column, row
from scarbook.ui.widgets.text import Label, Prose, announce, explain

_ALIGNMENTS = tuple((name, name.title()) for name in get_args(Alignment))
_NUMBERS = {
    "HD": maximum_hd,
    "attack dice": attack_dice,
    "AC": armour_class,
    "save dice": save_dice,
    "caster level": caster_level,
}


class HitDiceCreation(Creation[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        basics, self.rules = Form(), Form()
        self.classes: Chips[Class] = basics.add_bare(Chips(class_options(session)), "Class")
        self.about = basics.add_bare(Prose(role="muted"))
        self.level = basics.add_number("Level", 1, TOP_LEVEL, 1)
        self.alignment: Chips[Alignment | None] = basics.add_under(
            "Alignment", Chips[Alignment | None](_ALIGNMENTS, "neutral")
        )
        background = TextField(hint="Or declare it in play", suggestions=SUGGESTIONS)
        self.background = basics.add("Background", background)
        explain(background, "A trade or know-how, such as Sailing. It adds a die to such tasks.")
        self.kit = basics.add_bare(Tick("Start with a usual kit", True))
        self.kit_list = basics.add_bare(Prose(role="muted"))
        self.gold = basics.add_bare(Tick("Roll starting gold: 3d6 × 10 gp"))
        self.kit.clicked.connect(lambda on: self.gold.setChecked(self.gold.value or not on))
        self.options = {rule.key: self.rules.add_bare(Tick(rule.title)) for rule in HOUSE_RULES}
        for rule in HOUSE_RULES:
            explain(self.options[rule.key], rule.text)
        self._rolled: Outcome[Scores] | None = None
        self.scores = {name.title(): TextField(letters=2) for name in ABILITIES}
        for name, entry in self.scores.items():
            entry.setAccessibleName(name)
            entry.changed.connect(self._refresh)
        fields = (column(Label(n[:3].upper(), "caption"), e, gap=2) for n, e in self.scores.items())
        self.roll = Button(
            "Roll 3d6 each",
            lambda: session.commands.ask("Ability scores", first_scores, self._take_scores),
            "link",
        )
        hint = Prose("Roll or type them, and then choose a class to suit.", "muted")
        self.score_card = Card("Ability scores", row(*fields, None), hint, aside=(self.roll,))
        new_class = Button("New class…", self._make_class, "link")
        self._left = left = column(
            self.score_card, (Card("Class", basics, None, aside=(new_class,)), 1)
        )
        self.figures = {name: Figure(f"Starting {name}", name, size=24) for name in _NUMBERS}
        self.to_come = Prose()
        numbers = row(*(part for figure in self.figures.values() for part in (figure, None)), gap=0)
        self._right = right = column(
            Card("You start with", numbers, self.to_come),
            (Card("House rules", self.rules, None), 1),
        )
        self._basics = basics
        self._paper: PaperFields | None = None
        column(Columns((boxed(left), 1), (boxed(right), 1)), on=self)
        basics.changed.connect(self._refresh)
        self.rules.changed.connect(self._refresh)
        self._refresh()

    def ask(self, *, from_paper: bool) -> None:
        if from_paper and self._paper is None:
            self._paper = PaperFields(self.session)
            self._paper.changed.connect(self._refresh)
            self._left.addWidget(self._paper.belongings, 100)
            self._right.insertWidget(1, self._paper)
        self.from_paper = from_paper
        if self._paper:
            self._paper.setVisible(from_paper)
            self._paper.belongings.setVisible(from_paper)
        for only_new in (self.kit, self.gold):
            self._basics.reveal(only_new, not from_paper)
        self.roll.setVisible(not from_paper)
        if from_paper:
            self.alignment.offer(_ALIGNMENTS, self.alignment.value or "neutral")
        else:
            self.alignment.offer((*_ALIGNMENTS, (None, "Roll it")))
        self._refresh()

    def _take_scores(self, rolled: Outcome[Scores]) -> None:
        self._rolled = rolled
        for name, entry in self.scores.items():
            entry.value = str(getattr(rolled.character, name.lower()))
        announce(self, ", ".join(f"{name} {entry.value}" for name, entry in self.scores.items()))

    def _make_class(self) -> None:
        ClassEditor(self.session, None, self._keep_class, like=self.classes.value).open()

    def _keep_class(self, table: Class) -> None:
        blank = LibraryEntry(game="hit-dice", name=table.name, shelf="class", content={})
        saved = Edit(CLASSES.holding(blank, table), f"Saved {table.name} to the library")
        (entry_id,) = self.session.commands.commit(saved)
        kept = CLASSES.copy_of(self.session.library.entry(entry_id))
        self.classes.offer(class_options(self.session), kept)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        """The library may have changed while this was out of view."""
        self.classes.offer(class_options(self.session))
        self._refresh()

    def _concept(self, name: str) -> Concept:
        options = Options(**{key: tick.value for key, tick in self.options.items()})
        filled = self.from_paper or any(e.value.strip() for e in self.scores.values())
        typed = options.ability_scores and filled
        scores = (read_whole(e.value, n, LOWEST_SCORE, TOP_SCORE) for n, e in self.scores.items())
        return Concept(
            name,
            self.classes.value,
            self.level.value,
            self.alignment.value,
            self.background.value,
            kit=self.kit.value and not self.from_paper,
            gold=self.gold.value,
            options=options,
            scores=Scores(*scores) if typed else None,
            rolled=self._rolled,
        )

    def _refresh(self) -> None:
        table = self.classes.value
        self.level.most = table.top_level
        self.about.setText(about(table))
        kitted = self.kit.value and table.kit and not self.from_paper
        self.kit_list.tell(f"{listed(table.kit).capitalize()}." if kitted else "")
        self.score_card.setVisible(self.options["ability_scores"].value)
        try:
            concept = self._concept("Someone")
            character = replace(begun(concept), level=concept.level)
            if self.from_paper and self._paper:
                self._paper.ask_of(character)
                character = copied(concept, self._paper.read(character)).character
                self._paper.show_read(character)
        except Refusal as refusal:
            self.to_come.set_tone("harm")
            self.to_come.tell(str(refusal))
            return
        for name, number in _NUMBERS.items():
            start = number(character)
            caption = name.replace("dice", dice_word(start.value))
            self.figures[name].set(start.value, start.why, caption=caption)
        steps = (
            (reached(table.choices, concept.level), "choice", "of HD or magic"),
            (reached(table.skill_chances, concept.level), "roll", f"for {prize(character)}"),
        )
        ahead = [f"{counted(count, noun)} {rest}" for count, noun, rest in steps if count]
        self.to_come.set_tone("plain")
        asks = ahead and not self.from_paper
        self.to_come.tell(f"Create then walks you through {listed(ahead)}." if asks else "")

    def rule(self, name: str) -> Rule[Outcome[HitDiceCharacter]]:
        concept = self._concept(name)
        if self.from_paper and self._paper:
            paper = self._paper.read(replace(begun(concept), level=concept.level))
            return lambda _: copied(concept, paper)
        return lambda dice: create(concept, dice)
