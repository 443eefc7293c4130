"""Ticking spells: into the book from the lists, and into the slots from the book."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent

from scarbook.rules.hit_dice import spell_list, spells
from scarbook.rules.hit_dice.character import HitDiceCharacter, Spell
from scarbook.rules.hit_dice.spell_list import identity, listed_spells
from scarbook.rules.hit_dice.spell_parts import about, list_name, marked_name
from scarbook.rules.limits import NAME_LENGTH
from scarbook.rules.names import Search
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.text import as_name, counted, excerpt, shortened
from scarbook.ui.hit_dice.paste import PasteSpells
from scarbook.ui.hit_dice.spell_editor import EditSpell
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.paste import leads_to_paste
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, TextField, Tick
from scarbook.ui.widgets.layout import Flow
from scarbook.ui.widgets.tick_table import TickTable

RowKey = int | str  # A spell's number, or the title of a group.

_AS_TYPED = ""  # The key of the row for an unlisted spell.
_TIP_LENGTH = 600


class AddSpells(Panel[HitDiceCharacter]):
    title = "Add spells"
    topic = "Spells"
    grows = True

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self._offered = listed_spells(session.library.own("hit-dice", "spell"))
        self._identities = [identity(spell) for spell in self._offered]
        self._ticked: set[int] = set()
        self._searched = ""
        self._picked = False  # A tick was set or cleared among this search's results.
        self.search = self.form.add_bare(
            TextField(hint="Tick below, or search: sleep, fire…"), "Search the spells"
        )
        self.table = self.form.add_bare(
            TickTable[RowKey](
                "Listed spells",
                (Column("Spell", 1), Column("Remark")),
                "No slots yet. Search, or tick Higher levels too.",
                header=False,
                tall=11,
            )
        )
        self.table.rows.on_edit = self._tick
        self.table.selectionModel().currentRowChanged.connect(self.changed)
        self.every = Tick("Higher levels too")
        self.every.changed.connect(self.changed)
        own = Button("Write your own", lambda: session.open(EditSpell), "link")
        paste = Button("Paste a list", lambda: session.open(PasteSpells), "link")
        self.form.add_bare(Flow(self.every, own, paste, gap=14))
        leads_to_paste(self.search, lambda text: session.open(PasteSpells, text))
        self.setFocusProxy(self.search)

    def refresh(self) -> None:
        character, typed = self.session.character, self.search.value.strip()
        known = set(map(identity, character.spells))
        if typed:
            rows = [self._row(number, known, named=True) for number in self._found(typed)]
            if not spell_list.matching(character, typed, self._offered):
                name = f"“{shortened(typed, NAME_LENGTH)}”"
                remark = "a list" if self._is_a_list() else "not listed"
                own = Row(_AS_TYPED, (Cell(name), Cell(remark, "muted")))
                by_name = [row for row in rows if Search(typed).finds(row.cells[0].text)]
                rows.insert(len(by_name), own)
        else:
            rows = self._groups(known)
        self.table.show_rows(rows)
        if typed != self._searched:
            self._searched, self._picked = typed, False
            self.table.setCurrentIndex(self.table.rows.index(0, 0) if typed else QModelIndex())
            self.table.scrollToTop()

    def _is_a_list(self) -> bool:
        """Names with commas between, of which one at least is a listed spell's."""
        keys = [spell_list.spell_key(part) for part in self.search.value.split(",")]
        return len(keys) > 1 and any(each[0] in keys for each in self._identities)

    def _learnable(self) -> list[int]:
        clerics = self.session.character.table.cleric_spells != "never"
        return [n for n, spell in enumerate(self._offered) if clerics or not spell.cleric]

    def _found(self, typed: str) -> list[int]:
        """The very name first, then names that hold the words, then descriptions that do."""
        character, search, key = self.session.character, Search(typed), spell_list.spell_key(typed)
        ranked = []
        for number in self._learnable():
            spell = self._offered[number]
            exact = self._identities[number][0] == key
            if exact or search.finds(f"{spell.name} {spell.text}"):
                named = exact or search.finds(spell.name)
                ranked.append((not exact, not named, bool(spells.barred(character, spell)), number))
        return [rank[-1] for rank in sorted(ranked)]

    def _groups(self, known: set[tuple[str, int, bool]]) -> list[Row]:
        groups: dict[str, list[Row]] = {}
        offered = self._offered
        for number in sorted(
            self._learnable(), key=lambda n: (offered[n].level, offered[n].cleric)
        ):
            usable = not spells.barred(self.session.character, offered[number])
            if usable or self.every.value or number in self._ticked:
                groups.setdefault(list_name(offered[number]), []).append(self._row(number, known))
        rows = []
        for title, children in groups.items():
            whole = all(child.cells[0].ticked for child in children)
            head = Cell(title, "strong", "Ticks the whole list.", ticked=whole)
            rows.append(Row(title, (head, Cell()), tuple(children)))
        return rows

    def _row(self, number: int, known: set[tuple[str, int, bool]], *, named: bool = False) -> Row:
        spell, had = self._offered[number], self._identities[number] in known
        problem = spells.barred(self.session.character, spell)
        tip = "\n".join(filter(None, (shortened(about(spell), _TIP_LENGTH), problem)))
        ticked = had or number in self._ticked
        name = Cell(spell.name, "muted" if had or problem else "plain", tip, ticked=ticked)
        return Row(number, (name, Cell("known" if had else list_name(spell) * named, "muted")))

    def _tick(self, key: RowKey, _column: int, on: bool) -> None:
        groups = {row.key: row.children for row in self.table.rows.rows}
        keys = [key] if isinstance(key, int) else [child.key for child in groups[key]]
        known = set(map(identity, self.session.character.spells))
        new = {n for n in keys if isinstance(n, int) and self._identities[n] not in known}
        self._ticked = self._ticked | new if on else self._ticked - new
        self._picked = True
        self.changed.emit()

    def plan(self) -> Plan:
        character, key = self.session.character, self.table.key
        current = [self._offered[key]] if isinstance(key, int) else []
        notes = tuple(excerpt(line) for spell in current for line in about(spell).split("\n")[:2])
        if key == _AS_TYPED and not self._ticked:
            if self._is_a_list():
                return Plan(lambda _: self.search.value, "Read the list…")
            name = as_name(self.search.value, "spell name")
            return Plan(lambda _: name, "Write it…")
        if key == _AS_TYPED:
            notes = ("What you typed is not listed. Add the ticked spells, and then write it.",)
        numbers = set(self._ticked)
        if isinstance(key, int) and self._searched and not self._picked:
            known = self._identities[key] in map(identity, character.spells)
            if not (known and numbers):  # Alone, it gets the rule's refusal.
                numbers.add(key)
        chosen = [self._offered[number] for number in sorted(numbers)]
        verb = f"Add {counted(len(chosen), 'spell')}" if chosen else "Add"
        return Plan(
            lambda _: spell_list.learn_several(character, chosen), verb, notes=notes, preview=False
        )

    def finish(self, result: Outcome[HitDiceCharacter] | str) -> None:
        if isinstance(result, str) and self._is_a_list():
            self.session.open(PasteSpells, result)
            return
        if isinstance(result, str):
            self.session.open(EditSpell, None, result)
            return
        had = {spell.id for spell in self.session.character.spells}
        self.session.commands.commit(result)
        after = result.character
        if any(spells.can_prepare(after, each) for each in after.spells if each.id not in had):
            self.session.open(Prepare)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.table.setFocus()
            if self._searched:
                self.table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class Prepare(Panel[HitDiceCharacter]):
    title = "Prepare spells"
    topic = "Spells"
    grows = True

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self._changes: dict[int, int] = {}  # By a spell's id, how many of it are to be ready.
        # Room for the − and + from the start, so that no name wraps at the first tick.
        columns = (Column("Spell", 1), Column("Ready", fits="10 too many"))
        self.table = self.form.add_bare(
            TickTable[RowKey]("Spells to prepare", columns, "", header=False, tall=14)
        )
        self.table.rows.on_edit = lambda key, _, on: self._set(key, int(on))
        self.table.on_step = lambda key, by: self._set(key, self._counts().get(key, 0) + by)
        self.setFocusProxy(self.table)

    def _book(self) -> list[Spell]:
        character = self.session.character
        return [s for s in character.spells if s.ready or not spells.barred(character, s)]

    def _counts(self) -> dict[RowKey, int]:
        return {spell.id: self._changes.get(spell.id, spell.ready) for spell in self._book()}

    def _set(self, key: RowKey, count: int) -> None:
        if isinstance(key, int):
            self._changes[key] = max(count, 0)
            self.changed.emit()

    def refresh(self) -> None:
        book, counts, rows = self._book(), self._counts(), []
        for level in sorted({spell.level for spell in book}):
            here = [spell for spell in book if spell.level == level]
            more = sum(counts[spell.id] - spell.ready for spell in here)
            free = spells.free_slots(self.session.character, level) - more
            room = Cell(f"{free} free", "muted") if free >= 0 else Cell(f"{-free} too many", "harm")
            children = tuple(_to_prepare(spell, counts[spell.id]) for spell in here)
            rows.append(Row(f"Level {level}", (Cell(f"Level {level}", "strong"), room), children))
        self.table.show_rows(rows)
        self.form.reveal(self.table, bool(rows))

    def plan(self) -> Plan:
        if not self._book():
            raise Refusal("The spell book has nothing to prepare. Add spells first.")
        ready = {spell.id: self._changes.get(spell.id, spell.ready) for spell in self._book()}
        return Plan(
            lambda _: spells.prepare_several(self.session.character, ready),
            "Prepare",
            preview=False,
        )


def _to_prepare(spell: Spell, count: int) -> Row:
    tip = shortened(about(spell), _TIP_LENGTH)
    name = Cell(marked_name(spell), why=tip, ticked=count > 0)
    cells = (name, Cell(f"× {count}" * (count > 1), "good"))
    return Row(spell.id, cells, counts="always" if count else "never")
