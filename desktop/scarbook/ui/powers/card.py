"""The Traits card, which each game places on its sheet."""

from PySide6.QtCore import QModelIndex

from scarbook.rules import traits
from scarbook.rules.character import Character
from scarbook.rules.games import game_of
from scarbook.rules.lists import found
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.power_text import power_words
from scarbook.rules.powers import Trait, Uses
from scarbook.rules.text import excerpt
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.powers import lazy
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.described import DescribedTable
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.text import explain

ADD_TRAIT = Action("Add a trait…", Opens(lazy.edit_trait_panel), "", "Traits", "menu")

_COLUMNS = (Column("Trait", 1), Column("Does"), Column("Use", right=True))
_USE = 2
_MOST_PIPS = 5


class TraitsCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setProperty("topic", "Traits")
        self.table = DescribedTable[int]("Traits", _COLUMNS, "", header=False, tall=5)
        self.table.clicked.connect(self._clicked)
        self.table.on_open = self._open
        self.table.on_delete = self._remove
        self.table.menu_for = self._menu
        add = Button("Add a trait", lambda: ADD_TRAIT.run(session), "link")
        explain(add, "A feat, a spell or a condition of your table's own.")
        column(Card("Traits", self.table, aside=(add,)), on=self)

    @property
    def _rules(self) -> PowerRules[Character]:
        return game_of(self.session.character).powers

    def refresh(self) -> None:
        mine, rules = self.session.character.traits, self._rules
        self.table.show_rows([_row(trait, rules) for trait in mine])
        self.table.setVisible(bool(mine))

    def _trait(self, trait_id: int) -> Trait:
        return found(self.session.character.traits, trait_id)

    def _clicked(self, index: QModelIndex) -> None:
        key = self.table.key
        if index.column() == _USE and key is not None and self._trait(key).power.usable:
            self._use(key)

    def _open(self, trait_id: int) -> None:
        on_use = self.table.currentIndex().column() == _USE and self._trait(trait_id).power.usable
        (self._use if on_use else self._edit)(trait_id)

    def _use(self, trait_id: int) -> None:
        self.session.open(lazy.use_trait_panel, trait_id)

    def _edit(self, trait_id: int) -> None:
        self.session.open(lazy.edit_trait_panel, trait_id)

    def _remove(self, trait_id: int) -> None:
        self.session.commands.do(lambda c: traits.remove_trait(c, trait_id, self._rules))

    def _menu(self, trait_id: int) -> Choices:
        session, trait = self.session, self._trait(trait_id)
        uses, shelf = trait.power.uses, traits.trait_shelf(self._rules)
        use = ("Use…", lambda: self._use(trait_id))
        refill = ("Refill", lambda: session.commands.do(lambda c: traits.refill_trait(c, trait_id)))
        return [
            *[use] * trait.power.usable,
            *[refill] * bool(uses and uses.left < uses.most),
            ("Edit…", lambda: self._edit(trait_id)),
            ("Save to the library", lambda: session.library.save(shelf, trait)),
            ("End it now" if trait.running else "Remove", lambda: self._remove(trait_id)),
        ]


def _row(trait: Trait, rules: PowerRules[Character]) -> Row:
    words, text = power_words(trait.power, rules), excerpt(trait.text)
    why = "\n".join(filter(None, (trait.name, words, text)))
    use = _use(trait.power.uses) if trait.power.usable else Cell()
    name = Cell(trait.name, why=why, hint="Double-click to change it.")
    return Row(trait.id, (name, Cell(words or text, "muted", why), use))


def _use(uses: Uses | None) -> Cell:
    if uses is None:
        return Cell("Use", "link")
    few = uses.most <= _MOST_PIPS
    left = "●" * uses.left + "○" * (uses.most - uses.left) if few else f"{uses.left:,}"
    why = f"{uses.left:,} of {uses.most:,} left"
    return Cell(f"{left} Use", "link" if uses.left else "muted", why)
