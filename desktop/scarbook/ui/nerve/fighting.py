"""The actions of combat and negotiation, and the strip that shows the round."""

from functools import partial

from scarbook.rules.fight import turn_of
from scarbook.rules.nerve import fight_rounds, rounds
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.checks import BIDING
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.ui.nerve import lazy
from scarbook.ui.session.action import Action, Opens, has_character
from scarbook.ui.session.fight import in_a_fight, scene_of
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button, Tick
from scarbook.ui.widgets.layout import Flow, row
from scarbook.ui.widgets.text import Label, explain

NerveSession = Session[NerveCharacter]


def _bide(session: NerveSession) -> None:
    if in_a_fight(session):
        scene = scene_of(session, NerveParty)
        session.commands.play(
            "Bide", lambda character, dice: fight_rounds.bide(scene, character, dice)
        )
    else:
        session.commands.commit(rounds.a_round_later(session.character, rounds.bide))


def _end_fight(session: NerveSession) -> None:
    if in_a_fight(session):
        ending = partial(fight_rounds.end_fight, scene_of(session, NerveParty))
        session.commands.ask("End the fight", ending, session.commands.commit)
    else:
        session.commands.commit(rounds.end_fight(session.character))


def _run(session: NerveSession) -> None:
    if in_a_fight(session):
        session.open(lazy.run_panel)
    else:
        session.commands.commit(rounds.run_flat_out(session.character))


def _can_end(session: NerveSession) -> bool:
    """A character can be in a round with no fight set up."""
    return in_a_fight(session) or (has_character(session) and session.character.round is not None)


_INITIATIVE = Action("Initiative…", Opens(lazy.round_panel), "Ctrl+I", "Combat")
_ATTACK = Action("Attack…", Opens(lazy.attack_panel), "Ctrl+T", "Combat")
_DEFEND = Action("Defend…", Opens(lazy.defend_panel), "Ctrl+D", "In a crowd")
_OPENING = Action(
    "Leave an opening…",
    Opens(lazy.opening_panel),
    "Ctrl+Shift+O",
    "Openings",
    group="More",
)
_RUN = Action("Run flat out", _run, topic="The round")
_NEGOTIATE = Action(
    "Negotiate…",
    Opens(lazy.negotiation_panel),
    "Ctrl+Shift+T",
    "Negotiation",
    group="More",
)
_BIDE = Action("Bide this round", _bide, "Ctrl+Shift+I", "Combat", "menu")
END = Action("End the fight", _end_fight, "Ctrl+Shift+E", "Combat", "menu", when=_can_end)

NEXT_ROUND = Action(
    "Next round", Opens(lazy.round_panel), "Ctrl+I", "The round", "menu", when=in_a_fight
)
FOES_ATTACK = Action(
    "Foes attack…",
    Opens(lazy.foes_attack_panel),
    "Ctrl+Shift+K",
    "The foes' turn",
    "menu",
    when=in_a_fight,
)
MOVE = Action(
    "Move…", Opens(lazy.opening_panel), "Ctrl+Shift+O", "Openings", "menu", when=in_a_fight
)

PARTY_ACTIONS = (NEXT_ROUND, FOES_ATTACK, MOVE, END)
ACTIONS = (_INITIATIVE, _ATTACK, _DEFEND, _BIDE, FOES_ATTACK, END, _OPENING, _NEGOTIATE)


class RoundStrip(View[NerveCharacter]):
    """How the round stands. It takes no room outside a fight."""

    def __init__(self, session: NerveSession) -> None:
        super().__init__(session)
        self.setProperty("topic", "Combat")
        self.stance = Label(role="badge")
        self.leg, self.arm = self._tick("leg", "moving"), self._tick("arm", "striking or shooting")
        links = (
            self._link(words, action)
            for words, action in (
                ("Opening", _OPENING),
                ("Run", _RUN),
                ("End the fight", END),
            )
        )
        row(self.stance, (Flow(self.leg, self.arm, *links, gap=10), 1), on=self)
        self.hide()

    def _tick(self, limb: rounds.Limb, use: str) -> Tick:
        def ticked(used: bool) -> None:
            session = self.session
            if in_a_fight(session):
                scene = scene_of(session, NerveParty)
                session.commands.do(lambda c: fight_rounds.set_action(scene, c, limb, used))
            else:
                session.commands.do(lambda c: rounds.set_action(c, limb, used))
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
        character = self.session.character
        now = character.round if character.standing == "active" else None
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
        if in_a_fight(self.session):  # The board's "Has acted" is the arm action.
            party = self.session.selection.home.party
            self.arm.value = turn_of(party, character.id).acted
