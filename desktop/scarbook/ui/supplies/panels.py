"""Lighting something, and what the games' rest panels say of food."""

from scarbook.rules.outcome import plain
from scarbook.rules.party import Flame
from scarbook.rules.supplies.lights import FUELS, light
from scarbook.rules.supplies.meals import larder
from scarbook.rules.supplies.stock import Stock
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.party_actions import taking_part, travellers
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.resting import eats
from scarbook.ui.widgets.controls import Chips, Pick, Tick


def meal_tick(session: Session) -> Tick:
    return Tick("Eat and drink", eats(session))


def food_words(session: Session) -> str:
    return f"Food: {larder(session.selection.home.party, travellers(session)).words}."


class LightUp(Panel):
    title = "Light a torch or lantern"
    topic = "Supplies"

    def __init__(self, session: Session, flame: str = "", bearer: str = "") -> None:
        super().__init__(session)
        people, party = taking_part(session), session.selection.home.party
        stock = Stock(party, people)
        begun = [each.flame for each in party.lights if not each.lit]
        stocked = [
            each
            for each, fuel in FUELS.items()
            if stock.count(fuel) and (each != "lantern" or stock.count("lantern"))
        ]
        usable: list[Flame] = [*begun, *stocked] or ["torch"]
        usual = next((each for each in usable if each == flame), usable[0])
        self.flame = self.form.add("What", Chips([(f, f.title()) for f in FUELS], usual))
        likeliest = max(
            people,
            key=lambda each: (
                each.name == bearer,
                each.id == session.selection.current,
                stock.find(usual, each.id, own=True) is not None,
            ),
        )
        self.who = self.form.add(
            "Who holds it", Pick([(p.id, p.name) for p in people], likeliest.id)
        )
        self.form.reveal(self.who, len(people) > 1)

    def plan(self) -> Plan:
        party, people = self.session.selection.home.party, taking_part(self.session)
        lit = light(party, people, self.who.value, self.flame.value)
        return Plan(lambda _: lit, "Light it", notes=tuple(map(plain, lit.edits[0].lines)))
