"""The actions of combat and negotiation, and the strip that shows the round."""

from scarbook.rules.nerve import rounds
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.checks import BIDING
from scarbook.ui.nerve import lazy
from scarbook.ui.session.action import Action, Opens, has_character
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button, Tick
from scarbook.ui.widgets.layout import Flow, row
from scarbook.ui.widgets.text import Label, explain

NerveSession = Session[NerveCharacter]


def _bide(session: NerveSession) -> None:
    session.commands.commit(rounds.bide(session.character))


def _end_fight(session: NerveSession) -> None:
    session.commands.commit(rounds.end_fight(session.character))


def _in_a_fight(session: NerveSession) -> bool:
    return has_character(session) and session.character.round is not None


_ROUND = Action("Round", Opens(lazy.round_panel), "Ctrl+I", "Combat")
_ATTACK = Action("Attack", Opens(lazy.attack_panel), "Ctrl+T", "Combat")
_DEFEND = Action(
    "Defend in a crowd",
    Opens(lazy.defend_panel),
    "Ctrl+D",
    "In a crowd",
    group="More",
)
_OPENING = Action(
    "Leave an opening",
    Opens(lazy.opening_panel),
    "Ctrl+Shift+O",
    "Openings",
    group="More",
)
_NEGOTIATE = Action(
    "Negotiate",
    Opens(lazy.negotiation_panel),
    "Ctrl+Shift+T",
    "Negotiation",
    group="More",
)
_BIDE = Action("Bide this round", _bide, "Ctrl+Shift+I", "Combat", "menu")
_END = Action("End the fight", _end_fight, "Ctrl+Shift+E", "Combat", "menu", when=_in_a_fight)

ACTIONS = (_ROUND, _ATTACK, _BIDE, _END, _DEFEND, _OPENING, _NEGOTIATE)


class RoundStrip(View[NerveCharacter]):
    """How the round stands. It takes no room outside a fight."""

    def __init__(self, session: NerveSession) -> None:
        super().__init__(session)
        self.setProperty("topic", "Combat")
        self.stance = Label(role="badge")
        self.leg, self.arm = self._tick("leg", "moving"), self._tick("arm", "striking or shooting")
        links = (
            self._link(words, action)
            for words, action in (("Defend", _DEFEND), ("Opening", _OPENING), ("End fight", _END))
        )
        row(self.stance, (Flow(self.leg, self.arm, *links, gap=10), 1), on=self)
        self.hide()

    def _tick(self, limb: rounds.Limb, use: str) -> Tick:
        def ticked(used: bool) -> None:
            self.session.commands.do(lambda character: rounds.set_action(character, limb, used))
            self.refresh()

        tick = Tick(f"{limb.title()} action used")
        explain(tick, f"One a round, for {use}. This is only a reminder, and never stops you.")
        tick.clicked.connect(ticked)
        return tick

    def _link(self, words: str, action: Action[NerveCharacter]) -> Button:
        link = Button(words, lambda: action.run(self.session), "link")
        link.setProperty("topic", action.topic)
        link.setMinimumHeight(self.leg.sizeHint().height())
        return link

    def refresh(self) -> None:
        now = self.session.character.round
        self.setVisible(now is not None)
        if now is None:
            return
        if now.stance == "bide":
            words, why = (
                f"Biding +{BIDING}",
                "It adds itself to every check and save until the next round.",
            )
        elif now.won:
            words, why = "Has the initiative", "You may interrupt a foe this round."
        else:
            words, why = "No initiative", "You cannot interrupt a foe this round."
        self.stance.setText(words)
        self.stance.set_tone("good" if now.stance == "bide" or now.won else "plain")
        explain(self.stance, why)
        self.leg.value, self.arm.value = now.leg_used, now.arm_used
