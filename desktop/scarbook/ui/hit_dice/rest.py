"""Resting, alone or as a party, and healing."""

from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice import party, rest
from scarbook.rules.hit_dice.character import MOST_HD, HitDiceCharacter
from scarbook.rules.outcome import Outcome, plain
from scarbook.ui.hit_dice.passing import whole_rest
from scarbook.ui.hit_dice.typing_focus import typing_follows
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.party import whole_party
from scarbook.ui.session.memory import Key
from scarbook.ui.session.party_actions import as_party_action
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.panels import food_words, meal_tick
from scarbook.ui.widgets.controls import Chips, Stepper

_SEVERAL = -1


def _days_stepper(*resting: HitDiceCharacter) -> Stepper:
    """It starts at what everyone needs to recover."""
    needed = (rest.days_to_recover(each) for each in resting if each.hd)
    return Stepper("Days", 1, rest.MOST_REST_DAYS, max((1, *needed)))


class Rest(Panel[HitDiceCharacter]):
    title = "Rest"
    topic = "Healing"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.offer_party("Rest the whole party instead", RestParty)
        self.days = self.form.add("Days", _days_stepper(session.character))
        self.eat = self.form.add_bare(meal_tick(session))
        self.setFocusProxy(self.days)

    def plan(self) -> Plan:
        days = self.days.value
        rested = rest.rest(self.session.character, days)
        return Plan(lambda _: whole_rest(self.session, rested, days, self.eat.value), "Rest")


class RestParty(Panel[HitDiceCharacter]):
    title = "Rest the party"
    topic = "Healing"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        lengths = Chips(((0, "A night"), (1, "A day"), (_SEVERAL, "Longer")), 1)
        self.length = self.form.add_bare(self.remembered(Key("hit-dice rest"), lengths), "How long")
        self.days = self.form.add("Days", _days_stepper(*session.selection.members()))
        typing_follows(self.length, self.days)
        self.who = self.form.add_bare(whole_party(session))
        self.eat = self.form.add_bare(meal_tick(session))

    def refresh(self) -> None:
        self.form.reveal(self.days, self.length.value == _SEVERAL)

    def plan(self) -> Plan:
        days = self.days.value if self.length.value == _SEVERAL else self.length.value
        members = [self.session.documents.load(each) for each in self.who.value]
        notes = tuple(
            f"{member.name}: {' '.join(map(plain, result.lines))}"
            if isinstance(result, Outcome)
            else str(result)
            for member, result in zip(members, party.rest_results(members, days), strict=True)
        )

        def rule(_: Dice) -> object:
            rested = as_party_action(self.session, party.rest_party(members, days))
            return whole_rest(self.session, rested, days, self.eat.value)

        if self.eat.value:
            notes += (food_words(self.session),)
        return Plan(rule, "Rest", notes=notes, preview=False)


class Heal(Panel[HitDiceCharacter]):
    title = "Heal"
    topic = "Healing"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.amount = self.form.add_number("HD healed", 1, MOST_HD, 1)
        self.setFocusProxy(self.amount)

    def plan(self) -> Plan:
        amount = self.amount.value
        return Plan(lambda _: rest.heal(self.session.character, amount), "Heal")
