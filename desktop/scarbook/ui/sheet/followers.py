"""The Followers tab: hirelings, and those who are only written down."""

from scarbook.rules import edits
from scarbook.rules.lists import found
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.panels.lazy import edit_follower_panel
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.hirelings import HirelingsCard, ServiceCard, hire
from scarbook.ui.sheet.lazy import follower_store_panel
from scarbook.ui.stores.lazy import store_panel
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.piles import Piles
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import explain

_COLUMNS = (Column("Name", 2), Column("Role", 2), Column("Stats", 4))


class Followers(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        empty = "No one follows yet. Add a follower for a dog or a guide who needs no sheet."
        self.table = Table[int]("Followers", _COLUMNS, empty)
        self.table.rows.on_edit = self._edit
        self.table.on_open = self._open
        self.table.on_delete = self._remove
        self.table.menu_for = lambda key: [
            ("Edit…", lambda: self._open(key)),
            ("Turn into a hireling", lambda: hire(session, key)),
            ("Turn into a store…", lambda: session.open(follower_store_panel, key)),
            ("Remove", lambda: self._remove(key)),
        ]
        add = Button("Add a follower", lambda: self._open(None), "link")
        mule = Button("Add a mule", lambda: session.open(store_panel), "link")
        explain(mule, "A mule or a cart is a store, so that it can carry things.")
        self.more = Button("Turn into…", self.table.open_menu, "link")
        self.hirelings, self.service = HirelingsCard(session), ServiceCard(session)
        followers = Card("Followers", self.table, aside=(self.more, mule, add))
        column(Piles((1, (self.hirelings, self.service, followers))), on=self)

    def refresh(self) -> None:
        character = self.session.character
        (self.service if character.is_hireling else self.hirelings).refresh()
        self.hirelings.setVisible(not character.is_hireling)
        self.service.setVisible(character.is_hireling)
        self.more.setVisible(bool(character.followers))
        self.table.show_rows(
            [
                Row(
                    f.id,
                    tuple(Cell(text, why=text, edit=text) for text in (f.name, f.role, f.stats)),
                )
                for f in character.followers
            ]
        )

    def _open(self, follower_id: int | None) -> None:
        self.session.open(edit_follower_panel, follower_id)

    def _edit(self, follower_id: int, column: int, text: str) -> bool:
        follower = found(self.session.character.followers, follower_id)
        texts = [follower.name, follower.role, follower.stats]
        texts[column] = text
        return self.session.commands.do(
            lambda character: edits.set_follower(character, follower_id, *texts)
        )

    def _remove(self, follower_id: int) -> None:
        self.session.commands.do(lambda character: edits.remove_follower(character, follower_id))
