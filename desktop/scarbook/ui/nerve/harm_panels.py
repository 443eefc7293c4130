"""Take a hit, and Spend nerve."""

from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.defence import usually_physical
from scarbook.rules.nerve.harm import (
    BLOWS,
    MOST_DAMAGE,
    MOST_LETHAL_DICE,
    Hit,
    foreseen,
    risks,
    spend_nerve,
    take_hit,
)
from scarbook.rules.nerve.items import DAMAGE_TYPES, Blow, DamageType
from scarbook.ui.nerve.check_panel import rating_options
from scarbook.ui.nerve.foe_fields import where_injured
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Pick, TextField, Tick

_REASONS = ("Told a lie", "Hid a fact", "Left an opening")


class TakeHit(Panel[NerveCharacter]):
    title = "Take a hit"
    topic = "Nerve and injury"

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        form = self.form
        blows: list[tuple[Blow | None, str]] = [
            (None, "Type the damage"),
            *((blow, f"{blow.title()}: {dice}") for blow, dice in BLOWS.items()),
        ]
        types: list[tuple[DamageType | None, str]] = [(d, d.title()) for d in DAMAGE_TYPES]
        self.blow = form.add("Blow", self.remembered(Key("nerve.blow"), Pick(blows)))
        self.damage = form.add_number("Damage", 0, MOST_DAMAGE, 1)
        self.dice = form.add_number("Dice to add", 2, MOST_LETHAL_DICE, 2)
        self.type = form.add("Type", self.remembered(Key("nerve.type"), Chips(types)))
        self.attacked = form.add("Attacked", Chips(rating_options(session.character)))
        self.ticks = form.add_bare(Ticks())
        more = form.fold("A fall, fire and more")
        self.no_attack = more.add_bare(Tick("No attack, such as a fall"))
        self.unstopped = more.add_bare(Tick("Not physical, or ignores armour"))
        self._physical = True
        self.attacked.changed.connect(self._attacked_chosen)
        self.injured = more.add("Injury goes on", where_injured())
        self.size_bonus = more.add_number("For size", -9, 9)
        if self.blow.value is None:
            self.setFocusProxy(self.damage)

    def _attacked_chosen(self) -> None:
        """A tick for fire survives a change from Fortitude to Reflex."""
        physical = usually_physical(self.attacked.value)
        if physical != self._physical:
            self._physical, self.unstopped.value = physical, not physical

    def refresh(self) -> None:
        self.attacked.offer(rating_options(self.session.character))
        self.form.reveal(self.damage, self.blow.value is None)
        self.form.reveal(self.dice, self.blow.value == "lethal")
        self.form.reveal(self.type, not (self.no_attack.value or self.unstopped.value))

    def plan(self) -> Plan:
        character, blow = self.session.character, self.blow.value
        hit = Hit(
            blow or self.damage.value,
            None if self.unstopped.value else self.type.value,
            not self.no_attack.value,
            self.attacked.value,
            self.injured.value,
            self.size_bonus.value,
            self.dice.value if blow == "lethal" else 2,
        )
        stopping = (hit.type,) if hit.attack and hit.type else ()
        character = self.ticks.on(character, ("save", hit.injured or hit.attacked, *stopping))
        chances = risks(character, hit)
        critical = Odds("Critically injured", chances.critical, "harm")
        odds: tuple[Odds, ...] = (critical,) if chances.injury else ()
        if blow:
            injured = Odds("Injured", chances.injury, "harm")
            odds = (Odds("Scarred", chances.scar, "plain"), injured, critical)
        unstopped = ("Armour stops none of it.",) if self.unstopped.value else ()
        return Plan(
            lambda dice: take_hit(character, hit, dice),
            "Take the hit",
            odds,
            unstopped + foreseen(character, hit),
            preview=False,
        )


class SpendNerve(Panel[NerveCharacter]):
    title = "Spend nerve"
    topic = "Nerve and injury"

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.cost = self.form.add_number("Cost", 1, MOST_DAMAGE, 1)
        self.reason = self.form.add("What for", TextField(hint="If you like", suggestions=_REASONS))
        self.setFocusProxy(self.reason)

    def plan(self) -> Plan:
        cost, reason = self.cost.value, self.reason.value
        return Plan(
            lambda _: spend_nerve(self.session.character, cost, reason),
            f"Spend {cost}",
            notes=("Spent nerve never scars.",),
        )
