"""The monster converter, and initiative."""

from collections.abc import Callable
from contextlib import suppress

from scarbook.rules.hit_dice import monsters, party
from scarbook.rules.hit_dice.chances import EASY, best_reaches
from scarbook.rules.hit_dice.character import MOST_DICE, MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.odds import volley_odds
from scarbook.rules.hit_dice.strikes import MOST_AC, MOST_CRITICAL, Guard
from scarbook.rules.membership import rolled_for
from scarbook.rules.outcome import Edit, Outcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.text import counted
from scarbook.ui.hit_dice.foe import (
    FOE_CRITICAL,
    FOE_DICE,
    FOE_HD,
    HIT_BY_DICE,
    critical_stepper,
    hd_figure,
)
from scarbook.ui.hit_dice.harm import TakeHit
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.session.memory import Key
from scarbook.ui.session.party_actions import as_party_action, taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, Chips, Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Flow
from scarbook.ui.widgets.text import Prose

_VERDICTS = {
    "party": "The party acts first.",
    "foes": "The foes act first.",
    None: "A tie: roll off.",
}
_SURPRISES: dict[str, party.Side | None] = {
    "Nobody": None,
    "The party": "party",
    "The foes": "foes",
}


class Initiative(Panel[HitDiceCharacter]):
    title = "Initiative"
    topic = "Hit Dice and levels"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        taking_part(session)  # With no one, it refuses to open.
        hd = self.remembered(FOE_HD, Stepper("Toughest foe's HD", 1, MOST_HD, 1))
        self.foe_hd = self.form.add("Toughest foe's HD", hd)
        self.surprised = self.form.add_under(
            "Who is surprised?", Chips([(n, n) for n in _SURPRISES])
        )
        self.fresh = self.form.add_bare(Tick("This is a new fight", True))
        self.verdict = self.form.add_bare(Prose(role="strong"))
        self.setFocusProxy(self.foe_hd)

    def plan(self) -> Plan:
        self.verdict.tell("")
        side, hd, fresh = taking_part(self.session), self.foe_hd.value, self.fresh.value
        surprised = _SURPRISES[self.surprised.value]
        first, why = party.first_side(side, hd, surprised)
        self.verdict.tell(_VERDICTS[first])
        return Plan(
            lambda dice: as_party_action(
                self.session, party.initiative(side, hd, surprised, dice, fresh=fresh)
            ),
            "Begin",
            () if first else (Odds("The party's die is higher", party.TIE_WON),),
            (why,),
            preview=False,
        )


class _Criticals(Form):
    """A critical size for each of a number of attacks, counted from `first`."""

    def __init__(self, panel: Panel[HitDiceCharacter], attack: str, first: int) -> None:
        super().__init__()
        self._remembered, self._attack, self._first = panel.remembered, attack, first
        self._sizes: list[Stepper] = []
        self._count = 0

    def ask_for(self, count: int, usual: int) -> None:
        self._count = count
        while len(self._sizes) < count:
            label = f"{self._attack} {self._first + len(self._sizes)}'s critical"
            size = Stepper(label, 1, MOST_CRITICAL, usual)
            self._sizes.append(
                self.add(label, self._remembered(Key(f"hit-dice monster {label}"), size))
            )
        for number, size in enumerate(self._sizes):
            self.reveal(size, number < count)
        self.setVisible(count > 0)

    @property
    def value(self) -> tuple[int, ...]:
        return tuple(size.value for size in self._sizes[: self._count])


class MonsterPanel(Panel[HitDiceCharacter]):
    title = "Monster"
    topic = "Monsters"
    stays_open = True

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        form, most = self.form, monsters.MOST_ATTACKS

        def number(label: str, least: int, most: int, value: int) -> Stepper:
            stepper = Stepper(label, least, most, value)
            return form.add(label, self.remembered(Key(f"hit-dice monster {label}"), stepper))

        printed = self.remembered(Key("hit-dice monster"), TextField(hint="5, 7+2, 1-1, ½, 3*"))
        self.printed = form.add("B/X Hit Dice", printed)
        self.converted = form.add_bare(Prose(role="heading"))
        self.working = form.add_bare(Prose(role="muted"))
        self.turn = Button("It attacks me", lambda: self._hand_on(TakeHit), "link")
        initiative = Button("Initiative", lambda: self._hand_on(Initiative), "link")
        self.links = form.add_bare(Flow(initiative, self.turn, gap=12))
        rolls = Chips(((False, "Its attacks"), (True, "Its save at 0 HD")))
        self.saving = form.add_bare(rolls, "What to roll")
        self.attacks = number("Attacks", 1, most, 1)
        self.critical = form.add(
            "Its critical takes", self.remembered(FOE_CRITICAL, critical_stepper())
        )
        self.criticals = form.add_bare(_Criticals(self, "Attack", first=2))
        self.lesser = number("Lesser, one-die attacks", 0, most, 0)
        self.lesser_criticals = form.add_bare(_Criticals(self, "Lesser attack", first=1))
        self.ac = number("Against AC", 1, MOST_AC, min(armour_class(self._owner).value, MOST_AC))
        self.save_dice = number("Its save dice", 1, MOST_DICE, 1)
        self.setFocusProxy(self.printed)

    @property
    def _owner(self) -> HitDiceCharacter:
        """Whose house rules apply."""
        return (
            self.session.character
            if self.session.selection.listing
            else taking_part(self.session)[0]
        )

    def _filed(self, roll: Outcome[HitDiceCharacter]) -> Outcome[HitDiceCharacter] | Edit[Party]:
        """In the journal that is on show."""
        selection = self.session.selection
        return roll if selection.listing else rolled_for(selection.company.party, roll)

    def _hand_on(self, panel: Callable[[Session[HitDiceCharacter]], Panel]) -> None:
        self.session.memory[HIT_BY_DICE] = True
        self.session.open(panel)

    def refresh(self) -> None:
        for control in (self.attacks, self.critical, self.lesser, self.ac):
            self.form.reveal(control, not self.saving.value)
        self.form.reveal(self.save_dice, self.saving.value)
        self.turn.setVisible(self.session.selection.listing is not None)
        if self.saving.value:
            self.criticals.hide()
            self.lesser_criticals.hide()
        else:
            self.criticals.ask_for(self.attacks.value - 1, self.critical.value)
            self.lesser_criticals.ask_for(self.lesser.value, self.critical.value)
        self._remember_foe()

    def _as_printed(self) -> tuple[monsters.Printed, bool]:
        """Its B/X Hit Dice, and whether the table plays with slower Hit Dice."""
        return monsters.read_hit_dice(self.printed.value), self._owner.options.slower_hit_dice

    def _remember_foe(self) -> None:
        """Make the monster the last foe of the other panels."""
        with suppress(Refusal):  # The plan says what is wrong.
            hd = monsters.converted_hd(*self._as_printed())
            self.session.memory[FOE_HD] = hd
            self.session.memory[FOE_DICE] = monsters.monster_dice(hd)

    def _convert(self) -> int:
        """Show the monster's HD."""
        self.converted.tell("")
        self.working.tell("")
        self.form.reveal(self.links, False)
        printed, slower = self._as_printed()
        hd = monsters.converted_hd(printed, slower)
        dice = monsters.monster_dice(hd)
        self.converted.tell(f"{hd} HD · {counted(dice, 'attack die', 'attack dice')}")
        try:
            first, why = party.first_side(taking_part(self.session), hd)
            order = f"{_VERDICTS[first]} {why}"
        except Refusal as refusal:
            order = str(refusal)
        self.working.tell(f"{monsters.conversion(printed, slower)}.\n{order}")
        self.form.reveal(self.links, True)
        return hd

    def plan(self) -> Plan:
        owner, hd = self._owner, self._convert()
        if self.saving.value:
            count = self.save_dice.value
            fights_on = Odds("It stays on its feet", best_reaches(count, EASY), "harm")
            return Plan(
                lambda dice: self._filed(monsters.monster_save(owner, hd, count, dice)),
                odds=(fights_on,),
            )
        ac = self.ac.value
        attacks = (self.critical.value, *self.criticals.value)
        monster = monsters.Monster(hd, attacks, self.lesser_criticals.value)
        odds = volley_odds(monsters.monster_strikes(owner, monster), Guard(ac))
        return Plan(
            lambda dice: self._filed(monsters.monster_attacks(owner, monster, ac, dice)),
            odds=(Odds("It hits at least once", odds.hurts, "harm"),),
            notes=(f"Expected damage {hd_figure(odds.damage)}.", "This roll changes no sheet."),
        )
