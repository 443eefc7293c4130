"""The gear tree, under its load meter."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Concatenate, ParamSpec

from scarbook.rules.amounts import written
from scarbook.rules.lists import found
from scarbook.rules.magic_items import has_use, magic_words
from scarbook.rules.names import name_key
from scarbook.rules.nerve import gear as rules
from scarbook.rules.nerve.bulk import is_unwieldy
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.inventory import (
    Group,
    burdens_why,
    detail,
    groups,
    properties,
    shown_burdens,
)
from scarbook.rules.nerve.item_shelf import ITEMS
from scarbook.rules.nerve.items import COINS_PER_POUND, Gear, Item
from scarbook.rules.nerve.load import Load, coin_pounds, contents, load_of
from scarbook.rules.nerve.placing import Spot, spot_of, spots, too_big_for
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.nerve.stacks import joins, stack_for, used_singly
from scarbook.rules.outcome import Outcome
from scarbook.rules.store import Lot
from scarbook.rules.text import capitalised, counted
from scarbook.rules.twins import glimpses
from scarbook.ui.models.rows import Cell, Column, Row, Style
from scarbook.ui.nerve import lazy
from scarbook.ui.panels.lazy import adjust_panel
from scarbook.ui.powers.lazy import use_item_panel
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.ordering import Ordering
from scarbook.ui.stores.lazy import give_panel
from scarbook.ui.stores.treasure.lazy import trade_panel
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.counting import CountingTable, counts_when
from scarbook.ui.widgets.figures import Meter
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.text import Elided, Label, explain

P = ParamSpec("P")
RowKey = int | Spot | str  # An item's id, a place, or something that weighs and is not gear.

ADD_GEAR = Action("Add gear…", Opens(lazy.add_gear_panel), "Ctrl+M", "Burdens", "menu")
CUSTOM_ITEM = Action(
    "Make a custom item…",
    Opens(lazy.edit_item_panel),
    "Ctrl+Shift+X; Ctrl+Shift+M",
    "Weapons",
    "menu",
)

_COLUMNS = (Column("Item", 6), Column("Detail", 7), Column("Burdens", right=True))
_VERBS = {"hand": "Take in hand", "worn": "Wear", "belt": "Put on the belt", "down": "Set down"}
_HANDLING = "Drag an item to move it, or onto a friend. Its button, or Enter, has more."
_FEW = 10  # With more items than this, the tree needs the hint's line.
_COINS = "coins"
_GLIMPSE = 15
_LONGEST_TIP = 400


class GearCard(View[NerveCharacter]):
    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.setProperty("topic", "Burdens")
        self._shown: tuple[Gear, list[Row]] | None = None
        self.load = Label(role="strong")
        self.meter = Meter("Load", self._adjust, segments=True)
        self.tree = CountingTable[RowKey]("Gear", _COLUMNS, "", header=False, tall=5)
        self.tree.menu_for = self._menu
        self.tree.on_open = lambda _: self.tree.open_menu()
        self.order = Ordering[Item](session, self.tree.rows, "gear", {"weight": _heaviest_first})
        self.tree.on_shift = self.order.shift
        self.tree.on_drop = self._drop
        self.tree.on_step = self._step
        self.tree.on_use = self._use
        self.tree.on_delete = self._remove
        self.hint = Elided(role="caption")
        add = Button("Add gear", lambda: ADD_GEAR.run(session), "link")
        card = Card("Gear", self.meter, (self.tree, 1), self.hint, aside=(self.load, add))
        card.body.setSpacing(2)
        column(card, on=self)

    def refresh(self) -> None:
        character = self.session.character
        load, gear = load_of(character), character.gear
        words = f"{load} burdens{': strained' * load.strained}"
        self.load.setText(words)
        self.load.set_tone("harm" if load.strained else "plain")
        explain(self.load, load.why)
        self.meter.set(load.burdens, load.limit.value, words, load.why)
        others = _other_rows(character, load)
        if (gear, others) != self._shown:
            self._shown = gear, others
            notes = _notes(gear)
            *carried, down = (_group_row(gear, group, notes) for group in groups(gear))
            self.tree.show_rows([*carried, *others, down])
            self.hint.setText(_HANDLING if gear else "Nothing is carried yet. Press Add gear.")
            self.hint.setVisible(len(gear) <= _FEW)

    def _use(self, key: object) -> None:
        if isinstance(key, int):
            self.session.open(use_item_panel, key)

    def _adjust(self) -> None:
        self.session.open(adjust_panel, "limit", load_of(self.session.character).why)

    def _do(
        self,
        rule: Callable[Concatenate[NerveCharacter, P], Outcome[NerveCharacter]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self.session.commands.do(lambda character: rule(character, *args, **kwargs))

    def _item(self, key: RowKey) -> Item | None:
        return found(self.session.character.gear, key) if isinstance(key, int) else None

    def _step(self, key: RowKey, by: int) -> None:
        if item := self._item(key):
            self._do(rules.set_quantity, item.id, item.quantity + by)

    def _remove(self, key: RowKey) -> None:
        if item := self._item(key):
            self._do(rules.remove_item, item.id)

    def _drop(self, key: RowKey, onto: RowKey) -> None:
        item, target = self._item(key), self._item(onto)
        if item is None or isinstance(onto, str):
            return
        if isinstance(onto, Spot):
            spot = onto
        else:
            assert target
            spot = Spot("pack", target.id) if target.is_pack else spot_of(target)
        if target and joins(item, target):
            self._do(rules.join_stacks, item.id, target.id)
        elif spot != spot_of(item):
            self._do(rules.move_item, item.id, spot)
        else:
            self.order.place(key, onto)

    def _menu(self, key: RowKey) -> Choices:
        item, gear = self._item(key), self.session.character.gear
        if key == _COINS:
            return [("House rules", lambda: self.session.tab_wanted.emit("House rules"))]
        if isinstance(key, str):
            return []
        if item is None:
            assert isinstance(key, Spot)
            return [("Add gear here…", lambda: self.session.open(lazy.add_gear_panel, key))]
        moves = [
            (_verb(gear, item, spot), partial(self._do, rules.move_item, item.id, spot))
            for spot in spots(gear)
            if spot != spot_of(item)
            and not ((item.is_pack and spot.inside) or too_big_for(item, spot))
        ]
        if item.place != "hand" and item.quantity > 1 and not used_singly(item, "hand"):
            take_all = partial(rules.move_item, whole=True)
            moves.insert(
                1, ("Take all in hand", partial(self._do, take_all, item.id, Spot("hand")))
            )
        if item.place != "hand" and any(other.hands_taken for other in gear):
            swap = partial(self._do, rules.swap_into_hand, item.id)
            moves.insert(0, ("Swap for what is in hand", swap))
        handling: list[tuple[str, Callable[[], object]]] = []
        if item.place == "hand":
            words, hands = ("one hand", 1) if item.hands == 2 else ("two hands", 2)
            handling.append((f"Hold in {words}", partial(self._do, rules.set_grip, item.id, hands)))
        if item.is_pack:
            handling.append(
                (
                    "Add gear here…",
                    lambda: self.session.open(lazy.add_gear_panel, Spot("pack", item.id)),
                )
            )
        else:
            handling.append(
                (
                    f"{'One fewer' if has_use(item) else 'Use one'}\t−",
                    partial(self._step, item.id, -1),
                )
            )
            handling.append(("Add one\t+", partial(self._step, item.id, 1)))
        if item.quantity > 1:
            handling.append(
                ("Split the stack…", lambda: self.session.open(lazy.split_stack_panel, item.id))
            )
        if stack := stack_for(gear, item):
            join = partial(self._do, rules.join_stacks, item.id, stack.id)
            handling.append(("Join the other stack", join))
        use = ("Use…", partial(self._use, item.id))
        return [
            *([use, None] if has_use(item) else []),
            *moves,
            None,
            *handling,
            None,
            ("Edit…", lambda: self.session.open(lazy.edit_item_panel, item.id)),
            ("Give or move…", lambda: self.session.open(give_panel, item.id)),
            ("Sell…", lambda: self.session.open(trade_panel, None, item.id)),
            *self.order.choices(item.id),
            ("Save to the library", lambda: self.session.library.save(ITEMS, item)),
            ("Remove\tDel", partial(self._remove, item.id)),
        ]


def _heaviest_first(gear: Gear) -> Gear:
    return tuple(sorted(gear, key=lambda item: -item.weight))


def _verb(gear: Gear, item: Item, spot: Spot) -> str:
    if spot.inside:
        return f"Put {spot.words(gear)}"
    if spot.place == "worn" and (item.is_pack or item.weapon or is_unwieldy(item)):
        return "Carry on the back"
    if spot.place == "hand" and item.quantity > 1:
        return "Take one in hand"
    return _VERBS[spot.place]


def _group_row(gear: Gear, group: Group, notes: Mapping[int, str]) -> Row:
    children = tuple(_item_row(gear, item, notes) for item in group.items)
    if group.pack:
        return _item_row(gear, group.pack, notes, "strong")
    down = group.spot.place == "down"
    said = counted(len(children), "item") if down and children else "" if children else "nothing"
    burdens = written(group.burdens) if children and not down else ""
    cells = Cell(group.name, "strong"), Cell(said, "muted"), Cell(burdens, "strong")
    return Row(group.spot, cells, children, takes_drops=True)


def _other_rows(character: NerveCharacter, load: Load) -> list[Row]:
    """What else is in the load, so that the rows add up to it."""
    why = f"Each full {COINS_PER_POUND} coins weigh 1 lb. This is a house rule."
    purse = f"{character.coins:,} weigh {coin_pounds(character):,} lb"
    coins = Cell("Coins", "strong", why), Cell(purse, "muted", why)
    rows = [Row(_COINS, (*coins, Cell(written(load.coins), "strong")))] * bool(load.coins)
    for at, (label, burdens) in enumerate(load.adjustments):
        amount = Cell(f"{'−' * (burdens < 0)}{written(abs(burdens))}", "strong")
        rows.append(Row(f"adjustment {at}", (Cell(capitalised(label), "strong"), Cell(), amount)))
    return rows


def _notes(gear: Gear) -> dict[int, str]:
    """Enough of each item's note to tell it from its namesakes."""
    namesakes = defaultdict(list)
    for item in gear:
        if item.note:
            namesakes[name_key(item.name)].append(item)
    notes: dict[int, str] = {}
    for items in namesakes.values():
        short = glimpses((item.note for item in items), _GLIMPSE)
        notes |= {item.id: short[item.note] for item in items}
    return notes


def _item_row(gear: Gear, item: Item, notes: Mapping[int, str], style: Style = "plain") -> Row:
    magic = magic_words(item, POWERS)
    about = "\n".join(
        filter(None, (item.label, *properties(item), magic, item.note[:_LONGEST_TIP]))
    )
    said = " · ".join(filter(None, (magic, detail(gear, item), notes.get(item.id))))
    cells = (
        Cell(item.label, style, about, hint=_HANDLING),
        Cell(said, "muted", f"{detail(gear, item)}\n{about}"),
        Cell(
            shown_burdens(gear, item),
            "muted" if style == "plain" else style,
            burdens_why(gear, item),
        ),
    )
    held = contents(gear, item) if item.is_pack else ()
    inside = tuple(_item_row(gear, inner, notes) for inner in held)
    lasts = item.is_pack or item.weapon or item.armour or item.protection
    counts = counts_when(item.quantity, ordinary=not lasts, usable=has_use(item))
    return Row(
        item.id, cells, inside, drags=True, takes_drops=True, counts=counts, goods=Lot("", item.id)
    )
