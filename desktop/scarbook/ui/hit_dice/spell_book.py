"""The Spells tab: slots by level, and the book."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex

from scarbook.rules.hit_dice import spell_list, spell_parts, spells
from scarbook.rules.hit_dice.character import TOP_SPELL_LEVEL, HitDiceCharacter, Spell
from scarbook.rules.hit_dice.ratings import caster_level, slots, slots_why
from scarbook.rules.hit_dice.sheet import spell_state
from scarbook.rules.hit_dice.spell_list import SPELLS
from scarbook.rules.lists import found
from scarbook.rules.outcome import Outcome
from scarbook.rules.text import counted, excerpt, listed, one_line, shortened
from scarbook.ui.hit_dice import lazy
from scarbook.ui.hit_dice.time_actions import NIGHTS_REST
from scarbook.ui.hit_dice.top import adjust
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.ordering import Ordering
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.described import DescribedTable
from scarbook.ui.widgets.figures import Figure
from scarbook.ui.widgets.layout import Card, Flow, column
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.piles import Piles
from scarbook.ui.widgets.text import Prose, explain

SpellRule = Callable[[HitDiceCharacter, int], Outcome[HitDiceCharacter]]
RowKey = int | str  # A spell's id, or the title of a level.

# The links' columns keep their room, so that none slides under the pointer as another appears.
_COLUMNS = (
    Column("Spell", 1),
    Column("About"),
    Column("Slots", fits="0 ready"),
    Column("Cast", fits="Cast"),
    Column("Prepare", fits="Prepare"),
    Column("Unprepare", fits="Unprepare"),
)
_CAST, _PREPARE, _UNPREPARE = _LINKS = (3, 4, 5)


class SpellBook(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        act = partial(adjust, session, "caster_level", caster_level)
        self.caster = Figure("Caster level", "caster level", act, size=28)
        self.slots = [
            Figure(f"Level {level} spells ready", f"level {level} ready", size=20)
            for level in range(1, TOP_SPELL_LEVEL + 1)
        ]
        self.hint = Prose(role="muted")
        self.table = DescribedTable[RowKey](
            "Spell book", _COLUMNS, "No spells yet. Press Add spells.", header=False
        )
        self.table.on_open = self._open
        self.table.on_delete = partial(self._do, spells.forget)
        self.table.on_step = lambda key, by: self._do(
            spells.prepare if by > 0 else spells.unprepare, key
        )
        self.order = Ordering[Spell](session, self.table.rows, "spells", {})
        self.table.on_shift, self.table.on_drop = self.order.shift, self.order.place
        self.table.menu_for = self._menu
        self.table.clicked.connect(self._clicked)
        night = Button("Refresh", lambda: NIGHTS_REST.run(session), "link")
        explain(night, "A night's rest brings back every spell that was cast.")
        add = Button("Add spells", lambda: session.open(lazy.add_spells_panel), "link")
        self.prepare = Button("Prepare", lambda: session.open(lazy.prepare_panel), "link")
        self.details = Button("Fill in details", self._take_details, "link")
        figures = Flow(self.caster, *self.slots, gap=18)
        book = Card("Spell book", (self.table, 1), aside=(self.details, self.prepare, add))
        column(Piles((1, (Card("Slots", figures, self.hint, aside=(night,)), book))), on=self)

    def refresh(self) -> None:
        character = self.session.character
        level, counts = caster_level(character), slots(character)
        self.caster.set(level.value, level.why)
        for number, figure in enumerate(self.slots, 1):
            figure.setVisible(number <= len(counts))
            if number <= len(counts):
                ready = sum(spell.ready for spell in character.spells if spell.level == number)
                figure.set(f"{ready} of {counts[number - 1]}", slots_why(character, number))
        self.hint.tell(_hint(character))
        self.prepare.setVisible(bool(counts and character.spells))
        names = listed([spell.name for spell, _ in self._details()])
        self.details.setVisible(bool(names))
        explain(self.details, f"Take the listed range, duration and dice of {excerpt(names)}.")
        levels = sorted({spell.level for spell in character.spells})
        self.table.show_rows([_group(character, level) for level in levels])

    def _do(self, rule: SpellRule, key: RowKey) -> None:
        if isinstance(key, int):
            self.session.commands.do(lambda character: rule(character, key))

    def _details(self) -> tuple[tuple[Spell, Spell], ...]:
        character = self.session.character
        if not any(map(spell_list.lacks_details, character.spells)):
            return ()
        own = self.session.library.own("hit-dice", "spell")
        return spell_list.details_for(character, spell_list.listed_spells(own))

    def _take_details(self, only: int | None = None) -> None:
        pairs = [pair for pair in self._details() if only in (None, pair[0].id)]
        self.session.commands.do(lambda character: spell_list.take_details(character, pairs))

    def _act(self, link: int, key: RowKey) -> None:
        if link != _CAST:
            self._do(spells.prepare if link == _PREPARE else spells.unprepare, key)
        elif isinstance(key, int):
            self.session.open(lazy.cast_panel, key)

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() in _LINKS and index.data() and self.table.key is not None:
            self._act(index.column(), self.table.key)

    def _open(self, key: RowKey) -> None:
        if self.table.currentIndex().column() not in _LINKS:
            self.table.open_menu()
        else:
            self._clicked(self.table.currentIndex())

    def _menu(self, key: RowKey) -> Choices:
        if isinstance(key, str):
            return ()
        spell = found(self.session.character.spells, key)
        waiting = any(each.id == key for each, _ in self._details())
        return (
            *((_COLUMNS[at].title, partial(self._act, at, key)) for at in _LINKS),
            None,
            ("Edit…", lambda: self.session.open(lazy.edit_spell_panel, key)),
            *[("Fill in the listed details", partial(self._take_details, key))] * waiting,
            *self.order.choices(key),
            ("Save to the library", lambda: self.session.library.save(SPELLS, spell)),
            ("Remove", partial(self._do, spells.forget, key)),
        )


def _hint(character: HitDiceCharacter) -> str:
    if not slots(character):
        return "No slots. Caster levels come from a class, or from the Blessed perk."
    if character.table.cleric_spells != "lawful":
        return ""
    if character.has_cleric_spells:
        return "Lawful, so cleric spells are open."
    return f"Cleric spells need a lawful {character.people}."


def _group(character: HitDiceCharacter, level: int) -> Row:
    free = counted(spells.free_slots(character, level), "slot")
    words = f"{free} free" if spells.slots_at(character, level) else "no slots yet"
    cells = (Cell(f"Level {level}", "strong"), Cell(), Cell(words, "muted"), *[Cell()] * 3)
    rows = tuple(_row(character, spell) for spell in character.spells if spell.level == level)
    return Row(f"Level {level}", cells, rows)


def _row(character: HitDiceCharacter, spell: Spell) -> Row:
    problem = spells.barred(character, spell)
    about = spell_parts.about(spell)
    line = " · ".join(filter(None, ("cleric" * spell.cleric, *about.split("\n", 2))))
    offered = (
        spell.ready and not problem,
        spells.can_prepare(character, spell),
        spell.ready,
    )
    links = (
        Cell(_COLUMNS[at].title, "harm") if on else Cell()
        for at, on in zip(_LINKS, offered, strict=True)
    )
    cells = (
        Cell(spell.name, "muted" if problem else "plain", problem or spell.name),
        Cell(shortened(one_line(line), 500), "muted", shortened(about, 1000)),
        Cell(spell_state(spell), "good" if spell.ready else "muted"),
    )
    return Row(spell.id, (*cells, *links), drags=True, takes_drops=True)
