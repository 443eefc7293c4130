"""What is in use and what is carried."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from scarbook.rules.hit_dice import gear
from scarbook.rules.hit_dice.arms import described, forbidden, value_words
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item, Shield, Weapon
from scarbook.rules.hit_dice.item_shelf import ITEMS
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.lists import found
from scarbook.rules.magic_items import has_use, magic_words
from scarbook.rules.outcome import Outcome
from scarbook.rules.store import Lot, amount_of
from scarbook.rules.supply_kinds import supply_of
from scarbook.rules.text import excerpt, shortened
from scarbook.ui.hit_dice import lazy
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.ordering import Ordering
from scarbook.ui.stores.lazy import give_panel
from scarbook.ui.stores.treasure.lazy import trade_panel
from scarbook.ui.supplies.actions import light_panel
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button, Tick
from scarbook.ui.widgets.counting import CountingTable, counts_when
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.text import explain

P = ParamSpec("P")
RowKey = int | str  # An item's id, or the title of a group.
_IN_USE, _CARRIED = "In use", "Carried"
_FLAMES = {"torch": "torch", "candle": "candle", "lantern": "lantern", "oil": "lantern"}
_COLUMNS = (Column("Item", 1), Column("What it does", 1))


class GearCard(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        empty = "Nothing yet. Press Add gear to pick from the catalogue."
        self.table = CountingTable[RowKey]("Gear", _COLUMNS, empty, header=False, tall=5)
        self.table.rows.on_edit = lambda key, _, on: self._do(gear.use_item, key, on)
        self.table.on_open = lambda _: self.table.open_menu()
        self.table.on_delete = lambda key: self._do(gear.remove_item, key)
        self.table.on_step = self._step
        self.table.on_use = lambda key: session.open(lazy.use_item_panel, int(key))
        self.order = Ordering[Item](session, self.table.rows, "gear", {"kind": _arms_first})
        self.table.on_shift = self.order.shift
        self.table.on_drop = self._drop
        self.table.menu_for = self._menu
        self.encumbered = Tick("Encumbered")
        self.encumbered.clicked.connect(self._encumber)
        explain(self.encumbered, "The referee says when. Some classes lose AC by it.")
        add = Button("Add gear", lambda: session.open(lazy.add_gear_panel), "link")
        column(Card("Gear", self.table, aside=(self.encumbered, add)), on=self)

    def refresh(self) -> None:
        character = self.session.character
        self.encumbered.value = character.encumbered
        groups = [_group(character, _IN_USE), _group(character, _CARRIED)]
        self.table.show_rows(groups if character.gear else [])

    def _do(
        self,
        rule: Callable[Concatenate[HitDiceCharacter, int, P], Outcome[HitDiceCharacter]],
        key: RowKey,
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> bool:
        return isinstance(key, int) and self.session.commands.do(
            lambda character: rule(character, key, *args, **kwargs)
        )

    def _encumber(self, on: bool) -> None:
        self.session.commands.do(lambda character: gear.set_encumbered(character, on))
        self.refresh()

    def _step(self, key: RowKey, by: int) -> None:
        self._do(_stepped, key, by)

    def _drop(self, key: RowKey, onto: RowKey) -> None:
        items = self.session.character.gear
        in_use = found(items, onto).in_use if isinstance(onto, int) else onto == _IN_USE
        if isinstance(key, int) and isinstance(onto, int) and found(items, key).in_use == in_use:
            self.order.place(key, onto)
        else:
            self._do(gear.use_item, key, in_use)

    def _menu(self, key: RowKey) -> Choices:
        if isinstance(key, str):
            return ()
        session, item = self.session, found(self.session.character.gear, key)
        choices: list[tuple[str, Callable[[], object]]] = []
        if has_use(item):
            choices.append(("Use…", lambda: session.open(lazy.use_item_panel, key)))
        if item.quantity and (flame := _FLAMES.get(supply_of(item))):
            lights = partial(session.open, light_panel, flame, session.character.name)
            choices.append(("Light…", lights))
        if item.wearable:
            verbs = (
                ("Put on", "Take off")
                if not isinstance(item.arms, Weapon | Shield)
                else ("Take up", "Put away")
            )
            choices.append(
                (verbs[item.in_use], partial(self._do, gear.use_item, key, not item.in_use))
            )
        if isinstance(item.arms, Weapon) and item.arms.size == "spear":
            two = not session.character.fills_both_hands(item.arms)
            words = f"Hold in {'two hands' if two else 'one hand'}"
            choices.append((words, partial(self._do, gear.set_grip, key, two)))
        return (
            *choices,
            ("Edit…", lambda: session.open(lazy.edit_item_panel, key)),
            ("Give or move…", lambda: session.open(give_panel, key)),
            ("Sell…", lambda: session.open(trade_panel, None, key)),
            *self.order.choices(key),
            ("Save to the library", lambda: session.library.save(ITEMS, item)),
            None,
            ("Remove\tDel", partial(self._do, gear.remove_item, key)),
        )


def _arms_first(items: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(sorted(items, key=lambda item: (item.arms is None, not item.wearable)))


def _stepped(character: HitDiceCharacter, item_id: int, by: int) -> Outcome[HitDiceCharacter]:
    return gear.set_quantity(
        character, item_id, max(found(character.gear, item_id).quantity + by, 0)
    )


def _group(character: HitDiceCharacter, title: str) -> Row:
    items = [item for item in character.gear if item.in_use == (title == _IN_USE)]
    hint = "" if items or title == _CARRIED else "tick a weapon or armour"
    cells = (Cell(title, "strong"), Cell(hint, "muted"))
    return Row(title, cells, tuple(_row(character, item) for item in items), takes_drops=True)


def _row(character: HitDiceCharacter, item: Item) -> Row:
    problem = forbidden(character, item.arms)
    does = ", ".join(filter(None, (described(character, item), magic_words(item, POWERS))))
    words = " · ".join(filter(None, (does, value_words(item), excerpt(item.note))))
    why = "\n".join(filter(None, (does, shortened(item.note, 1000), problem)))
    counts = counts_when(item.quantity, ordinary=not item.wearable, usable=has_use(item))
    cells = (
        Cell(
            amount_of(item),
            "plain" if item.quantity else "muted",
            item.name,
            ticked=item.in_use if item.wearable else None,
        ),
        Cell(words, "harm" if problem else "muted", why),
    )
    return Row(item.id, cells, drags=True, takes_drops=True, counts=counts, goods=Lot("", item.id))
