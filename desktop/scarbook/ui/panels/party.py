"""Panels for parties, and for what passes between characters."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import Signal

from scarbook.roster.values import Card
from scarbook.rules import party
from scarbook.rules.amounts import read_sum
from scarbook.rules.games import GAMES
from scarbook.rules.limits import MOST_COINS
from scarbook.rules.outcome import PartyOutcome, Refusal
from scarbook.rules.twins import hinted
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Desk, Party, in_play
from scarbook.ui.widgets.controls import Chips, Entry, Pick
from scarbook.ui.widgets.lists import Table


class Who(Table):
    """Characters to tick. `value` is the ids of the ticked."""

    changed = Signal()

    def __init__(self, cards: Sequence[Card], ticked: Collection[str] = ()) -> None:
        columns = (Column("Character", 3), Column("Party", 2))
        empty = "No one is free to pick. Make a character first."
        super().__init__("Characters", columns, empty, header=False, tall=7)
        self._ticked = set(ticked)
        self.rows.on_edit = self._tick
        self.offer(cards)

    def offer(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        mixed = len({card.party for card in cards}) > 1
        self.show_rows(
            [
                Row(
                    card.id,
                    (
                        Cell(card.name, ticked=card.id in self._ticked),
                        Cell(card.party if mixed else "", "muted"),
                    ),
                )
                for card in cards
            ]
        )

    @property
    def value(self) -> tuple[str, ...]:
        return tuple(card.id for card in self._cards if card.id in self._ticked)

    def _tick(self, character_id: str, column: int, on: bool) -> None:
        self._ticked ^= {character_id}
        self.offer(self._cards)
        self.changed.emit()


def whole_party(desk: Desk[Any]) -> Who:
    """The party's characters in play, all ticked."""
    cards = [card for card in desk.cards_of(desk.party) if in_play(card)]
    return Who(cards, [card.id for card in cards])


class NewParty(Panel[Any]):
    title = "New party"

    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__(desk)
        self.name = self.form.add("Name", Entry(hint="Such as Thursday crew…"))
        games = [(game.id, game.title) for game in GAMES.values()]
        self.game: Chips[str] = self.form.add("Game", Chips(games, desk.game_id))
        card = desk.card
        self.who = self.form.add_bare(Who([], [card.id] if card and not card.party else []))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        self.who.offer(sorted(self.desk.players(self.game.value), key=lambda c: bool(c.party)))

    def plan(self) -> Plan:
        members = [self.desk.load(each) for each in self.who.value]
        taken = self.desk.party_names(self.game.value)
        return Plan(lambda _: party.form(members, self.name.value, taken), "Form the party")

    def finish(self, result: PartyOutcome[Any]) -> None:
        self.desk.commit(result)
        first = result.outcomes[0].character
        self.desk.select(Party(first.game, first.party))


class RenameParty(Panel[Any]):
    title = "Rename the party"

    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__(desk)
        self._old = desk.party.name if desk.party else ""
        self.name = self.form.add("Name", Entry(self._old))
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        desk = self.desk
        members = [desk.load(card.id) for card in desk.cards_of(desk.party) if not card.unreadable]
        taken = [name for name in desk.party_names(desk.game_id) if name != self._old]
        return Plan(lambda _: party.rename(members, self.name.value, taken), "Rename")

    def finish(self, result: Any) -> None:
        self.desk.edit(result)


class Recruit(Panel[Any]):
    title = "Add to the party"

    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__(desk)
        self._party = desk.party.name if desk.party else ""
        others = [card for card in desk.players(desk.game_id) if card.party != self._party]
        self.who = self.form.add_bare(Who(sorted(others, key=lambda card: bool(card.party))))
        self.setFocusProxy(self.who)

    def plan(self) -> Plan:
        if not self.who.value:
            raise Refusal("Tick who joins.")
        joined = tuple(party.join(self.desk.load(each), self._party) for each in self.who.value)
        return Plan(lambda _: PartyOutcome(joined), "Add")


class Move(Panel[Any]):
    title = "Move to a party"

    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__(desk)
        parties = [(name, name) for name in desk.party_names(desk.game_id)]
        options: list[tuple[str | bool, str]] = [("", "No party"), *parties, (True, "A new party…")]
        self.party = self.form.add("Party", Pick(options, desk.character.party))
        self.name = self.form.add("Name", Entry())
        self.setFocusProxy(self.party)

    def refresh(self) -> None:
        self.form.reveal(self.name, self.party.value is True)

    def plan(self) -> Plan:
        desk, chosen = self.desk, self.party.value
        if isinstance(chosen, str):
            return Plan(lambda _: party.join(desk.character, chosen), "Move")
        taken = desk.party_names(desk.game_id)
        return Plan(lambda _: party.form([desk.character], self.name.value, taken), "Move")

    def finish(self, result: Any) -> None:
        self.desk.edit(result)


class Give(Panel[Any]):
    """`item_id` is what to offer first. Coins are item 0."""

    title = "Give"

    def __init__(self, desk: Desk[Any], item_id: int = 0) -> None:
        super().__init__(desk)
        giver = desk.character
        others = [card for card in desk.players(desk.game_id) if card.id != giver.id]
        others.sort(key=lambda card: card.party != giver.party)
        if not others:
            raise Refusal("There is no other character of this game to give to.")
        names = [
            (c.id, c.name if c.party in ("", giver.party) else f"{c.name} ({c.party})")
            for c in others
        ]
        if not self._belongings():
            raise Refusal(f"{giver.name} has nothing to give.")
        self.what: Pick[int] = self.form.add("What", Pick(self._belongings(), item_id))
        self.count = self.form.add("How many", Entry("1"))
        self.receiver: Pick[str] = self.form.add("To", Pick(names))
        self.setFocusProxy(self.receiver if item_id else self.count)

    def _belongings(self) -> list[tuple[int, str]]:
        giver = self.desk.character
        items = [
            (i.id, hinted(i.name if i.quantity == 1 else f"{i.name} × {i.quantity:,}", i.hint))
            for i in GAMES[giver.game].belongings(giver)
        ]
        return [(0, f"Coins ({giver.coins:,})"), *items] if giver.coins else items

    def refresh(self) -> None:
        self.what.offer(self._belongings() or [(0, "Nothing")])

    def plan(self) -> Plan:
        giver, receiver = self.desk.character, self.desk.load(self.receiver.value)
        count, item_id = read_sum(self.count.value, "How many", 1, MOST_COINS), self.what.value
        if item_id:
            give_item = GAMES[giver.game].give_item
            return Plan(lambda _: give_item(giver, receiver, item_id, count), "Give")
        return Plan(lambda _: party.give_coins(giver, receiver, count), "Give")


class SplitCoins(Panel[Any]):
    title = "Split coins"

    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__(desk)
        self.coins = self.form.add("Coins found", Entry())
        self.who = self.form.add_bare(whole_party(desk))
        self.setFocusProxy(self.coins)

    def plan(self) -> Plan:
        coins = read_sum(self.coins.value, "The haul", 1, MOST_COINS)
        members = [self.desk.load(each) for each in self.who.value]
        odd = coins % len(members) if members else 0
        notes = ("Odd coins go to those who have least.",) if odd else ()
        return Plan(lambda _: party.split_coins(members, coins), "Split", notes=notes)
