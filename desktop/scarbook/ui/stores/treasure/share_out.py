"""Share out: who takes what share of the coins and the XP."""

from contextlib import suppress
from fractions import Fraction

from scarbook.roster.stories import too_late_for_loot
from scarbook.rules.amounts import read_sum, written
from scarbook.rules.character import Character
from scarbook.rules.games import GAMES
from scarbook.rules.limits import MOST_COINS
from scarbook.rules.money import worth
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Companion
from scarbook.rules.text import counted, listed
from scarbook.rules.treasure.shares import Division, Pot, Sharer, divide, read_share, share_out
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.party_actions import taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.theme import px
from scarbook.ui.widgets.controls import Pick, TextField, Tick
from scarbook.ui.widgets.table import Table

_NO_STORE = 0


class ShareOut(Panel):
    title = "Share out"
    topic = "Money"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        game = GAMES[session.selection.game_id]
        self._currency, self._experience = game.currency, game.market().experience
        self._shares: dict[Sharer, Fraction] = {}
        self._late = self._late_heirs()
        self._left_out: set[Sharer] = set(self._late)
        money = "Gold" if game.currency.metals else "Coins"
        columns = [Column("Who", 1), Column("Share", right=True), Column(money, right=True)]
        columns += [Column("XP", right=True)] * bool(self._experience)
        tall = min(max(len(self._sharers()), 2), 8)
        self.table = self.form.add_bare(Table[Sharer]("Shares", columns, "", tall=tall))
        self.table.setMinimumWidth(px(220))  # So that it fits beside a scroll bar.
        self.table.rows.on_edit = self._edit
        loot = self._hoard()
        self.store: Pick[int] = self.form.add("Coins from", Pick(self._stores(), loot))
        hint = "Any more" if loot else f"Such as {self._currency.example}"
        self.coins = self.form.add("Coins found", TextField(hint=hint))
        self.xp = self.form.add("XP earned", TextField(hint="Any more, or less: -50"))
        self.gives_xp = self.form.add_bare(Tick("Give the XP now", True))
        self.setFocusProxy(self.coins)

    def _hoard(self) -> int:
        """The loot's coins or else, since a hoard is often loaded up first, a mule's."""
        party = self.session.selection.home.party
        unshared = party.has_earnings or not self._experience
        full = sorted(filter(worth, party.stores), key=lambda each: each.kind != "loot")
        likely = (each for each in full if each.kind == "loot" or (each.travelling and unshared))
        return next((each.id for each in likely), _NO_STORE)

    def _late_heirs(self) -> dict[str, str]:
        """Their names, by id. Anyone else may only have been entered in the roster late."""
        session = self.session
        named = {each.grave.heir for each in session.selection.home.members}
        heirs = {each.id: each.name for each in taking_part(session) if each.name in named}
        if not (heirs and (party := session.selection.home.party).id):
            return {}
        late = too_late_for_loot(session.documents.chronicle(party), heirs)
        return {key: heirs[key] for key in late} if len(late) < len(self._sharers()) else {}

    def _stores(self) -> list[tuple[int, str]]:
        stores, words = self.session.selection.home.party.stores, self._currency.words
        full = [(each.id, f"{each.name} ({words(worth(each))})") for each in stores if worth(each)]
        return [(_NO_STORE, "No store"), *full]

    def _sharers(self) -> list[tuple[Sharer, str, Fraction]]:
        companions = self.session.selection.home.party.companions
        everyone: list[Character | Companion] = [*taking_part(self.session), *companions]
        return [(each.id, each.name, self._shares.get(each.id, each.share)) for each in everyone]

    def _ticked(self) -> list[tuple[Sharer, Fraction]]:
        return [(who, share) for who, _, share in self._sharers() if who not in self._left_out]

    def _edit(self, who: Sharer, column: int, value: str | bool) -> bool:
        def change() -> None:
            if isinstance(value, str):
                self._shares[who] = read_share(value)
            else:
                self._left_out ^= {who}
            self.changed.emit()

        return self.session.notices.attempt(change)

    def _pot(self) -> Pot:
        coins, xp = self.coins.value.strip(), self.xp.value.strip() * self.gives_xp.value
        return Pot(
            self.store.value or None,
            self._currency.read(coins, "The haul") if coins else 0,
            read_sum(xp, "The award", -MOST_COINS, MOST_COINS) if xp else 0,
            self.gives_xp.value,
        )

    def _division(self) -> Division:
        party = self.session.selection.home.party
        return divide(party, taking_part(self.session), self._ticked(), self._pot())

    def refresh(self) -> None:
        self.store.offer(stores := self._stores())
        self.form.reveal(self.store, len(stores) > 1)
        self.form.reveal(self.xp, bool(self._experience) and self.gives_xp.value)
        self.form.reveal(self.gives_xp, bool(self._experience))
        portions = {}
        with suppress(Refusal):  # The plan says why.
            portions = {portion.who: portion for portion in self._division().portions}
        rows = []
        for who, name, share in self._sharers():
            portion, typed = portions.get(who), written(share, exact=True)
            coins = portion.coins if portion else 0
            cells = (
                Cell(name, why=name, ticked=who not in self._left_out),
                Cell(typed, hint="Double-click or press F2 to change the share.", edit=typed),
                Cell(
                    self._currency.compact(coins) if portion else "",
                    why=self._currency.words(coins),
                ),
                Cell(f"{portion.xp:,}" if portion else ""),
            )
            rows.append(Row(who, cells[: len(self.table.rows.columns)]))
        self.table.show_rows(rows)

    def _exactly(self, division: Division) -> list[str]:
        """The amounts that the table has no room for."""
        takers: dict[int, list[str]] = {}
        for portion in division.portions:
            takers.setdefault(portion.coins, []).append(portion.name)
        currency = self._currency
        return [
            f"{listed(names)}: {currency.words(coins)}{' each' * (len(names) > 1)}."
            for coins, names in takers.items()
            if currency.compact(coins) != currency.figure(coins)
        ]

    def plan(self) -> Plan:
        party, people = self.session.selection.home.party, taking_part(self.session)
        result = share_out(party, people, self._ticked(), self._pot())
        division = self._division()
        notes = [*self._exactly(division), *division.notes]
        if late := sorted(name for key, name in self._late.items() if key in self._left_out):
            notes.append(f"Not ticked, as the loot was won before they came: {listed(late)}.")
        if things := sum(len(each.gear) for each in party.stores if each.kind == "loot"):
            stay = counted(things, "thing stays", "things stay")
            notes.append(f"{stay} in the loot, to be taken or sold.")
        game, before = GAMES[party.game], {person.id: person for person in people}
        for after in (outcome.character for outcome in result.outcomes):
            if self._experience and (level := self._experience.ready_for(after)):
                notes.append(f"{after.name} will have enough for level {level}.")
            notes += (f"{after.name}: {news}" for news in game.load_news(before[after.id], after))
        return Plan(lambda _: result, "Share out", notes=tuple(notes), preview=False)
