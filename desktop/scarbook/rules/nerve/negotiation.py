"""Negotiation. A `Talk` holds the secret patience, and is never part of a character.

No outcome tells a proposal's die or the strangers' first mood: with the moment that the talk
broke down, either could give the patience away.
"""

from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.names import folded
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.harm import spend_nerve
from scarbook.rules.outcome import Line, Outcome, Refusal
from scarbook.rules.text import as_label, listed

Mood = Literal["distrustful", "neutral", "impressed"]
Deceit = Literal["lie", "concealment"]

DECEIT_COST = 1


class Proposal(Struct, frozen=True):
    words: str = ""
    want: bool = False
    fear: bool = False

    @property
    def winning_faces(self) -> range:
        """One in six, and two more for each of a real want and a real fear."""
        return range(1, 2 + 2 * self.want + 2 * self.fear)

    @property
    def chance(self) -> Fraction:
        return Fraction(len(self.winning_faces), 6)

    @property
    def gist(self) -> tuple[str, bool, bool]:
        return folded(self.words), self.want, self.fear


class Talk(Struct, frozen=True):
    strangers: str
    patience: int  # As it was rolled.
    refusals: tuple[tuple[Proposal, int], ...] = ()  # Each with its die.

    @property
    def patience_left(self) -> int:
        return max(self.patience - sum(die for _, die in self.refusals), 0)

    @property
    def over(self) -> bool:
        return self.patience_left == 0

    @property
    def mood(self) -> Mood:
        """How they seemed at first, which everyone can see."""
        if self.patience <= 5:
            return "distrustful"
        return "impressed" if self.patience >= 10 else "neutral"

    def has_refused(self, proposal: Proposal) -> bool:
        return any(proposal.gist == refused.gist for refused, _ in self.refusals)


class Reply(Struct, frozen=True):
    outcome: Outcome[NerveCharacter]
    talk: Talk
    die: int
    accepted: bool


def open_talk(strangers: str, dice: Dice) -> Talk:
    name = as_label(strangers) or "the strangers"
    faces = dice.roll("Patience", 2, detail="For the referee's eyes only.", secret=True)
    return Talk(name, sum(faces))


def propose(
    character: NerveCharacter, talk: Talk, proposal: Proposal, dice: Dice, *, changed: bool = False
) -> Reply:
    """A refusal's die comes off patience. `changed` vouches for a change that was only spoken."""
    if talk.over:
        raise Refusal("Their patience is gone, and the talk is over.")
    if talk.has_refused(proposal) and not changed:
        raise Refusal("They have refused that already. The proposal must change.")
    faces = proposal.winning_faces
    die = dice.one("Proposal", wins=faces, detail="A refusal takes the die off their patience.")
    lines = _account(talk, proposal)
    if die in faces:
        return Reply(Outcome(character, "Proposal accepted", lines, "good"), talk, die, True)
    talk = replace(talk, refusals=(*talk.refusals, (proposal, die)))
    if talk.over:
        lines += ("Their patience is gone. It may come to blows.",)
        outcome = Outcome(character, "Proposal refused, and the talk ends", lines, "harm")
    else:
        outcome = Outcome(character, "Proposal refused", lines)
    return Reply(outcome, talk, die, False)


def _account(talk: Talk, proposal: Proposal) -> tuple[Line, ...]:
    words = as_label(proposal.words, "proposal")
    levers = ["offered a real want"] * proposal.want + ["played on a real fear"] * proposal.fear
    chance = f"{len(proposal.winning_faces)} in 6"
    return (
        f"To {talk.strangers}: “{words}”" if words else f"To {talk.strangers}.",
        f"{listed(levers).capitalize() or 'No want or fear'}: {chance}.",
    )


def deceive(character: NerveCharacter, talk: Talk, deceit: Deceit) -> Outcome[NerveCharacter]:
    """A lie, or hiding what matters, costs the speaker nerve."""
    deed = "Lie to" if deceit == "lie" else "Fact hidden from"
    return replace(spend_nerve(character, DECEIT_COST), title=f"{deed} {talk.strangers}")
