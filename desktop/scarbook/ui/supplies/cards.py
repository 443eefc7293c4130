"""The party's light and its days of food. Each card is hidden until it is first used."""

from collections.abc import Callable
from functools import partial

from scarbook.rules.supplies import lights
from scarbook.rules.supplies.meals import larder
from scarbook.rules.text import counted
from scarbook.ui.session.party_actions import edit_party, travellers
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.actions import LIGHT, STOP_EATING, SUPPLIES
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.figures import Pips
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.menus import drop_down
from scarbook.ui.widgets.text import Label, Prose


class LightCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setProperty("topic", SUPPLIES)
        self.pips, self.words = Pips("Turns of light"), Prose(role="caption")
        self.more = Button("Change", self._offer, "link")
        self.more.setAccessibleName("Change the light")
        column(Card("Light", self.pips, self.words, None, aside=(self.more,)), on=self)

    def refresh(self) -> None:
        party = self.session.selection.home.party
        self.setVisible(party.shows_light)
        if not party.shows_light:
            return
        words = lights.light_words(party, travellers(self.session))
        lit = (each for each in party.lights if each.lit)
        best = max(lit, key=lambda each: each.left, default=None)
        self.pips.setVisible(best is not None and party.dungeon_turn is not None)
        if best:
            self.pips.set(best.left, best.most, words)
        self.more.set_text("Light one" if party.dungeon_turn and not party.lights else "Change")
        turn = party.dungeon_turn if party.owner else None  # A party's heading gives it.
        self.words.setText(f"Turn {turn:,}. {words}" if turn else words)

    def _offer(self) -> None:
        party = self.session.selection.home.party
        choices: list[tuple[str, Callable[[], object]]] = [
            (LIGHT.name, partial(LIGHT.run, self.session))
        ]
        for each in party.lights:
            out = partial(edit_party, self.session, partial(lights.put_out, light_id=each.id))
            gone = partial(edit_party, self.session, partial(lights.burn_out, light_id=each.id))
            choices += [(f"Put out {each.words}", out)] * each.lit
            choices.append((f"{each.words} is used up", gone))
        if not party.dungeon_turn:
            choices.append(
                ("Stop counting light", partial(edit_party, self.session, lights.stop_counting))
            )
        if len(choices) == 1:
            LIGHT.run(self.session)
        else:
            drop_down(self.more, choices)


class FoodCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setProperty("topic", SUPPLIES)
        self.days, self.words = Label(role="title"), Prose(role="caption")
        stop = Button("Stop counting", partial(STOP_EATING.run, session), "link")
        stop.setAccessibleName(STOP_EATING.name)
        column(Card("Food", self.days, self.words, None, aside=(stop,)), on=self)

    def refresh(self) -> None:
        party = self.session.selection.home.party
        self.setVisible(party.eats)
        if not party.eats:
            return
        food = larder(party, travellers(self.session))
        self.days.setText(counted(food.days, "day"))
        self.days.set_tone("plain" if food.days else "harm")
        self.words.setText(food.words)
