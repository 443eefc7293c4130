"""The cards above the tabs, for the characteristics and nerve."""

from scarbook.rules.derived import Derived, Term
from scarbook.rules.nerve.character import CHARACTERISTICS, Characteristic, NerveCharacter, Rating
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.rest import RESTS, forecast, outlook
from scarbook.rules.outcome import Tone
from scarbook.ui.nerve import lazy
from scarbook.ui.session.action import Opens
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.track import TopCards, TrackCard
from scarbook.ui.view import View
from scarbook.ui.widgets.figures import Figure
from scarbook.ui.widgets.layout import Card, column, row
from scarbook.ui.widgets.text import Label, explain

NerveSession = Session[NerveCharacter]
_NERVE_IS = "Hits wear nerve down before they injure you. Click to correct it."


def correcting(what: str, field: str = "") -> Opens[NerveCharacter]:
    """Open the stored numbers of a characteristic, of "nerve" or of "level", at one field."""
    return Opens(lazy.correct_numbers_panel, what, field)


class Ratings(View[NerveCharacter]):
    def __init__(self, session: NerveSession) -> None:
        super().__init__(session)
        self.cards = {name: RatingCard(session, name) for name in CHARACTERISTICS}
        self.nerve = NerveCard(session)
        three = row(*((card, 1) for card in self.cards.values()), gap=10)
        self._top = TopCards(three, self.nerve)
        column(self._top, on=self)

    def refresh(self) -> None:
        character, tight = self.session.character, self.session.room == "tight"
        self._top.set_tight(tight)
        for name, card in self.cards.items():
            card.set_tight(tight)
            card.show_rating(character.ratings[name], character.adjusting(name))
        self.nerve.show_nerve(character)


class RatingCard(Card):
    def __init__(self, session: NerveSession, name: Characteristic) -> None:
        title = name.title()
        self.active = Figure(
            f"Active {title}", "active", lambda: correcting(name, "full")(session), size=29
        )
        self.passive = Figure(
            f"Passive {title}", "passive", lambda: correcting(name, "passive")(session), muted=True
        )
        figures = row(self.active, self.passive, None, gap=12)
        super().__init__(title, figures)
        self._figures = figures
        self.body.setSpacing(0)
        self.setProperty("topic", "Characteristics")

    def set_tight(self, tight: bool) -> None:
        self.active.set_inline(tight)
        self.passive.set_inline(tight)
        self._figures.setSpacing(0 if tight else 12)
        self.body.setContentsMargins(13, 6 if tight else 9, 13, 6 if tight else 9)

    def show_rating(self, rating: Rating, effects: tuple[Term, ...]) -> None:
        name = self.title.text()
        if rating.injury or effects:
            terms = (Term("", rating.full), Term("injury", -rating.injury), *effects)
            active = Derived(f"Active {name}", terms, least=0)
            tone: Tone = "harm" if rating.injury or active.value < rating.full else "good"
            self.active.set(active.value, active.why, tone, f"of {rating.full}")
        else:
            why = "Roll this or less on a d20, adding any skills. Click to correct it."
            self.active.set(rating.active, why, caption="active")
        self.passive.set(rating.passive, "What a foe must roll over. Click to correct it.")


class NerveCard(TrackCard):
    def __init__(self, session: NerveSession) -> None:
        self.load = Label(role="strong")
        super().__init__("Nerve", lambda: correcting("nerve")(session), self.load)
        self.load.hide()
        self.setProperty("topic", "Nerve and injury")

    def show_nerve(self, character: NerveCharacter) -> None:
        maximum = character.maximum_nerve
        self.amount.setText(f"{character.nerve} of {maximum.value}")
        explain(self.amount, maximum.why)
        self.pips.set(character.nerve, maximum.value, f"{maximum.why}\n{_NERVE_IS}")
        whys = (f"{name}: {forecast(character, rest).why}" for rest, name in RESTS.items())
        dead = character.standing == "dead"
        self.show_outlook("" if dead else outlook(character), "\n".join(whys))
        load = load_of(character)
        self.load.setText(f"Load {load}")
        self.load.set_tone("harm" if load.strained else "plain")
        explain(self.load, load.why)

    def set_tight(self, tight: bool) -> None:
        super().set_tight(tight)
        self.load.setVisible(tight)  # The gear is then on another tab.
