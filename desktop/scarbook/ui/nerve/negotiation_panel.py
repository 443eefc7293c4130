"""Negotiation. The talk is held only in the window's memory, for whoever speaks next."""

from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.checks import span
from scarbook.rules.nerve.negotiation import (
    DECEIT_COST,
    Deceit,
    Mood,
    Proposal,
    Reply,
    Talk,
    deceive,
    open_talk,
    propose,
)
from scarbook.rules.text import capitalised, counted
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Flow, boxed, row
from scarbook.ui.widgets.text import Label, Prose, explain

_TALK = Key[Talk | None]("nerve.talk")
_MOODS: dict[Mood, str] = {
    "distrustful": "plainly distrustful",
    "neutral": "neither distrustful nor impressed",
    "impressed": "impressed",
}
_WHEN = "For reasonable strangers with no cause to attack, whom no custom binds."


class NegotiationPanel(Panel[NerveCharacter]):
    title = "Negotiate"
    topic = "Negotiation"
    stays_open = True

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self._revealed = False
        self._heard: tuple[str, ...] = ()  # The last reply's die, which the journal leaves out.
        self.strangers = self.form.add("Talking to", TextField(hint="the strangers"))

        self.standing = self.form.add_bare(Form())
        self.mood = self.standing.add_bare(Prose(role="strong"))
        self.patience, self.reveal = Label(), Button("", self._toggle, "link")
        leave = Button("End the talk", self._leave, "link")
        self.standing.add_bare(boxed(row(self.patience, self.reveal, None, leave)))

        self.asking = self.form.add_bare(Form())
        deceits = self._deceit("Lie", "lie"), self._deceit("Hide a fact", "concealment")
        self.asking.add_bare(Flow(*deceits))
        self.words = self.asking.add("Proposal", TextField(hint="A few words, if you like"))
        self.want = self.asking.add_bare(Tick("Offers a real want"))
        self.fear = self.asking.add_bare(Tick("Plays on a real fear"))
        self.altered = self.asking.add_bare(Tick("The proposal has changed"))
        if self.talk is None:
            self.setFocusProxy(self.strangers)

    @property
    def talk(self) -> Talk | None:
        return self.session.memory.get(_TALK, None)

    @property
    def proposal(self) -> Proposal:
        return Proposal(self.words.value, self.want.value, self.fear.value)

    def _deceit(self, words: str, deceit: Deceit) -> Button:
        def pay() -> None:
            if talk := self.talk:
                self.session.commands.do(lambda speaker: deceive(speaker, talk, deceit))

        button = Button(f"{words}: {DECEIT_COST} nerve", pay)
        explain(button, "The speaker pays. Select another character to let them speak.")
        return button

    def _toggle(self) -> None:
        self._revealed = not self._revealed
        self.changed.emit()

    def _leave(self) -> None:
        self.finish(None)
        self.changed.emit()

    def refresh(self) -> None:
        talk = self.talk
        self.form.reveal(self.strangers, talk is None)
        self.form.reveal(self.standing, talk is not None)
        self.form.reveal(self.asking, talk is not None and not talk.over)
        if talk is None:
            return
        mood = "out of patience. It may come to blows" if talk.over else _MOODS[talk.mood]
        self.mood.setText(f"{capitalised(talk.strangers)}: {mood}.")
        secret = f"{talk.patience_left} of {talk.patience}" if self._revealed else "hidden"
        self.patience.setText(f"Patience {secret}")
        self.reveal.set_text("Hide" if self._revealed else "Reveal")
        self.asking.reveal(self.altered, talk.has_refused(self.proposal))

    def plan(self) -> Plan:
        talk, speaker = self.talk, self.session.character
        if talk is None:
            strangers = self.strangers.value
            return Plan(lambda dice: open_talk(strangers, dice), notes=(_WHEN,))
        if talk.over:
            return Plan(lambda _: None, "Start another talk", notes=self._heard)
        proposal, changed = self.proposal, self.altered.value
        refused = (f"{counted(len(talk.refusals), 'refusal')} so far.",) * bool(talk.refusals)
        return Plan(
            lambda dice: propose(speaker, talk, proposal, dice, changed=changed),
            "Propose",
            odds=(Odds(f"They agree on {span(proposal.winning_faces)}", proposal.chance),),
            notes=(" ".join(self._heard + refused),) if self._heard + refused else (),
        )

    def finish(self, result: Talk | Reply | None) -> None:
        if isinstance(result, Reply):
            self.session.commands.commit(result.outcome)
            self._heard = (
                f"Rolled {result.die}: they {'agree' if result.accepted else 'refuse'}.",
            )
            self.session.memory[_TALK] = result.talk
        else:
            self._revealed, self._heard = False, ()
            self.session.memory[_TALK] = result
            self.words.value, self.want.value, self.fear.value = "", False, False
        self.altered.value = False
        self.refresh()
        (self.words if self.talk else self.strangers).setFocus()
