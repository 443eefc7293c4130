"""The cards above the tabs: the three characteristics, nerve, and any injuries."""

from scarbook.rules.derived import Derived, Term
from scarbook.rules.nerve.character import CHARACTERISTICS, Characteristic, NerveCharacter, Rating
from scarbook.rules.nerve.corrections import dress, set_critical
from scarbook.rules.nerve.rest import RESTS, forecast, outlook
from scarbook.rules.outcome import Tone
from scarbook.ui.nerve import lazy
from scarbook.ui.nerve.fighting import RoundStrip
from scarbook.ui.session.action import Opens
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button, Tick
from scarbook.ui.widgets.figures import Figure, Pips
from scarbook.ui.widgets.layout import Card, Columns, Flow, column, row
from scarbook.ui.widgets.text import Elided, Label, explain

NerveSession = Session[NerveCharacter]


def correcting(what: str, field: str = "") -> Opens[NerveCharacter]:
    """Open the stored numbers of a characteristic, of "nerve" or of "level", at one field."""
    return Opens(lazy.correct_numbers_panel, what, field)


class Ratings(View[NerveCharacter]):
    def __init__(self, session: NerveSession) -> None:
        super().__init__(session)
        self.cards = {name: RatingCard(session, name) for name in CHARACTERISTICS}
        self.nerve = NerveCard(session)
        self.strips = Injuries(session), RoundStrip(session)
        three = row(*((card, 1) for card in self.cards.values()), gap=10)
        column(Columns((three, 8), (self.nerve, 5)), *self.strips, gap=6, on=self)

    def refresh(self) -> None:
        character = self.session.character
        for name, card in self.cards.items():
            card.show_rating(character.ratings[name], character.adjusting(name))
        self.nerve.show_nerve(character)
        for strip in self.strips:
            strip.refresh()


class RatingCard(Card):
    def __init__(self, session: NerveSession, name: Characteristic) -> None:
        title = name.title()
        self.active = Figure(
            f"Active {title}", "active", lambda: correcting(name, "full")(session), size=29
        )
        self.passive = Figure(
            f"Passive {title}", "passive", lambda: correcting(name, "passive")(session), muted=True
        )
        super().__init__(title, row(self.active, self.passive, None, gap=12))
        self.body.setSpacing(0)
        self.setProperty("topic", "Characteristics")

    def show_rating(self, rating: Rating, effects: tuple[Term, ...]) -> None:
        name = self.title.text()
        if rating.injury or effects:
            terms = (Term("", rating.full), Term("injury", -rating.injury), *effects)
            active = Derived(f"Active {name}", terms, least=0)
            tone: Tone = "harm" if rating.injury or active.value < rating.full else "good"
            self.active.set(active.value, active.why, tone, f"active, of {rating.full}")
        else:
            why = "What you roll under. Click to correct it."
            self.active.set(rating.active, why, caption="active")
        self.passive.set(rating.passive, "What a foe must roll over. Click to correct it.")


class NerveCard(Card):
    def __init__(self, session: NerveSession) -> None:
        self.amount = Label(role="heading")
        self.pips = Pips("Nerve", lambda: correcting("nerve")(session))
        self.outlook = Elided(role="caption")
        super().__init__("Nerve", None, self.pips, None, self.outlook, aside=(self.amount,))
        self.body.setSpacing(0)
        self.setProperty("topic", "Nerve and injury")

    def show_nerve(self, character: NerveCharacter) -> None:
        maximum = character.maximum_nerve
        self.amount.setText(f"{character.nerve} of {maximum.value}")
        explain(self.amount, maximum.why)
        self.pips.set(character.nerve, maximum.value, f"{maximum.why}\nClick to correct nerve.")
        self.outlook.setText(outlook(character))
        whys = (f"{name}: {forecast(character, rest).why}" for rest, name in RESTS.items())
        explain(self.outlook, "\n".join(whys))


class Injuries(View[NerveCharacter]):
    """A dressing's tick for each injury. It takes no room while there is none."""

    def __init__(self, session: NerveSession) -> None:
        super().__init__(session)
        self.setProperty("topic", "Nerve and injury")
        self.ticks = {name: self._tick(name) for name in CHARACTERISTICS}
        self.recover = Button(
            "Clear the critical injury",
            lambda: session.commands.do(lambda c: set_critical(c, False)),
            "link",
        )
        self.recover.setMinimumHeight(self.ticks["fortitude"].sizeHint().height())
        flow = Flow(*self.ticks.values(), self.recover, gap=10)
        row(Label("Injuries", "badge", "harm"), (flow, 1), on=self)
        self.hide()

    def _tick(self, name: Characteristic) -> Tick:
        def ticked(dressed: bool) -> None:
            self.session.commands.do(lambda character: dress(character, name, dressed))
            self.refresh()

        tick = Tick(f"{name.title()} dressed")
        tick.clicked.connect(ticked)
        return tick

    def refresh(self) -> None:
        character = self.session.character
        self.setVisible(bool(character.injured) or character.critical)
        self.recover.setVisible(character.critical)
        due = forecast(character, "wild").saves
        for name, tick in self.ticks.items():
            rating = character.ratings[name]
            tick.setVisible(bool(rating.injury))
            tick.value = rating.dressed
            tick.setText(f"{name.title()} dressed{' (or save tonight)' * (name in due)}")
            explain(
                tick,
                f"{name.title()} is down {rating.injury}. Until it is field-dressed, "
                "the injury forces a save every other night.",
            )
