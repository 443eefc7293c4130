"""Adding foes: from the library, by name with the game's short form, or by pasting."""

from collections.abc import Sequence
from functools import cache

from scarbook.roster.commits import Result
from scarbook.rules import fight_edits
from scarbook.rules.catalogue import Catalogue, CatalogueLine
from scarbook.rules.dice import Dice, run
from scarbook.rules.fight_rules import Band
from scarbook.rules.fighters import Foe
from scarbook.rules.games import GAMES
from scarbook.rules.library import LibraryEntry
from scarbook.rules.limits import MOST_FOES
from scarbook.rules.outcome import Edit, Refusal, plain
from scarbook.rules.party import Party
from scarbook.ui.models.rows import Cell, Column
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.fight import FIGHT, TOPIC, AnyFight, scene_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips
from scarbook.ui.widgets.paragraphs import Paragraphs
from scarbook.ui.widgets.picker import HowMany, Picker

_MOST_PREVIEWED = 8


class AddFoes(Panel):
    title = "Add foes"
    topic = TOPIC
    grows = True

    def __init__(self, session: Session, fight: AnyFight) -> None:
        super().__init__(session)
        self._rules, game = fight.rules, GAMES[session.selection.game_id]
        self._entries: dict[str, LibraryEntry] = {}
        for entry in session.library.entries(game.id, "foe") if "foe" in game.shelves else ():
            name, number = entry.name, 1
            while name in self._entries:
                name = f"{entry.name} (no. {(number := number + 1)})"
            self._entries[name] = entry
        self._listed = cache(
            lambda name: self._rules.from_library(game.shelves["foe"].copy_of(self._entries[name]))
        )
        lines = (CatalogueLine(name, 1, each.other_names) for name, each in self._entries.items())
        self._catalogue = Catalogue(lines)
        self.pasting = Chips(((False, "By name"), (True, "Paste")))
        self.picker = Picker(
            self._catalogue, (Column("Foe", 1), Column("Numbers", 1)), self._cells, 4
        )
        self.picker.search.setPlaceholderText("6 goblins, the hooded one…")
        self.picker.search.setAccessibleName("Foes to add")
        self.picker.table.setAccessibleName("Foes in the library")
        self.form.add_bare(self.pasting, "How to add them")
        self.form.add_bare(self.picker)
        self.count = self.form.add("How many", HowMany())
        self.count.most = MOST_FOES
        self.numbers = self.form.add_bare(fight.form(session, None))
        self.text = Paragraphs(hint="Stat lines, or a name to a line.")
        self.form.add_bare(self.text, "Pasted foes")
        self.pasting.changed.connect(self._turned)
        self.setFocusProxy(self.picker)

    def _cells(self, name: str) -> tuple[Cell, Cell]:
        numbers = self._rules.numbers(self._listed(name))
        return Cell(name, why=name), Cell(numbers, "muted", numbers)

    def _turned(self) -> None:
        (self.text if self.pasting.value else self.picker).setFocus()

    def _pasted(self) -> str | None:
        """What is to be read whole. Stat lines may be pasted in the place of a name, too."""
        if self.pasting.value:
            return self.text.value
        typed, wanted = self.picker.search.value, self.picker.wanted
        if wanted is None or wanted.listed:
            return None
        try:
            read = run(lambda dice: self._rules.read(typed, dice))
        except Refusal:
            return typed
        several = "\n" in typed.strip() or len(fight_edits.kinds_in(typed, self._find)) > 1
        return typed if read is not None or several else None

    def refresh(self) -> None:
        wanted, by_name = self.picker.wanted, self._pasted() is None
        self.count.follow(wanted)
        self.form.reveal(self.picker, not self.pasting.value)
        # A line that is read whole is not one unlisted foe, as the table's first row would say.
        self.picker.table.setVisible(by_name or len(self.picker.table.rows.rows) > 1)
        self.form.reveal(self.text, self.pasting.value)
        self.form.reveal(self.count, by_name)
        self.form.reveal(self.numbers, by_name and wanted is not None and not wanted.listed)

    def _find(self, name: str) -> Foe | None:
        wanted = self._catalogue.read(name)
        return self._listed(wanted.name) if wanted and wanted.listed else None

    def _bands(self, dice: Dice) -> Sequence[Band[Foe]]:
        if (text := self._pasted()) is not None:
            return fight_edits.read_foes(self._rules, text, self._find, dice)
        wanted = self.picker.wanted
        if wanted is None:
            raise Refusal("Pick a foe, or type a name. A name is enough.")
        count = self.count.value
        if wanted.listed:
            return [Band(self._listed(wanted.name), count)]
        return [Band(self.numbers.foe(fight_edits.one_of(wanted.name, count)), count)]

    def plan(self) -> Plan:
        scene, rules = scene_of(self.session, Party), self._rules

        def rule(dice: Dice) -> Edit[Party]:
            bands = [Band(rules.joining(scene, b.foe), b.count) for b in self._bands(dice)]
            return fight_edits.add_foes(scene.party, rules, bands, dice)

        added = run(rule)
        lines = [plain(line) for line in added.lines] if isinstance(added, Edit) else []
        if len(lines) > _MOST_PREVIEWED:
            lines[_MOST_PREVIEWED:] = [f"And {len(lines) - _MOST_PREVIEWED} more."]
        return Plan(rule, "Add", notes=tuple(lines))

    def finish(self, result: Result) -> None:
        session = self.session
        session.commands.commit(result)
        if session.selection.listing and (party := session.selection.party):
            session.selection.select(party.id)
        session.tab_wanted.emit(FIGHT)
