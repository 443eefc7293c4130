"""One action of a fight while it is being played: who has changed so far, and what to tell."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import Dice
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.foe_numbers import hurt
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import DamageType
from scarbook.rules.nerve.melee import NerveScene
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Refusal, Tone

Result = PartyOutcome[NerveCharacter]


class _Exchange(Struct, frozen=True):
    who: str  # The character in it, if there is one.
    title: str
    lines: tuple[Line, ...]
    tone: Tone  # Plain when no blow is known to have landed.

    def as_line(self) -> Line:
        parts: list[str | int] = [f"{self.title}."]
        for line in self.lines:
            parts += (" ", line) if isinstance(line, str) else (" ", *line)
        return tuple(parts)


class Fray:
    def __init__(self, scene: NerveScene, dice: Dice) -> None:
        self.scene, self.dice = scene, dice
        self.unnamed_dice = dice  # While `dice` say whose attack is being rolled.
        self.all_known = True  # False once a blow's result is left to others at the table.
        self._told: list[_Exchange] = []
        self._events_told = len(dice.events)

    @property
    def party(self) -> NerveParty:
        return self.scene.party

    @property
    def tone(self) -> Tone:
        """Of the last exchange."""
        return self._told[-1].tone

    def change(self, party: NerveParty) -> None:
        self.scene = replace(self.scene, party=party)

    def member(self, who: str) -> NerveCharacter:
        if character := self.scene.member(who):
            return character
        raise Refusal(fight.GONE)

    def foe(self, who: str) -> NerveFoe:
        return fight.foe_of(self.party.foes, who)

    def land(self, who: str, damage: int, kind: DamageType | None, by: str) -> tuple[Line, ...]:
        """Damage on a foe, which may fell it."""
        foe, lines = hurt(self.foe(who), damage, kind, self.dice)
        fate = f"Critically injured by {by}"
        self.change(fight.damaged(self.party, foe, damage, self.dice, by, fate))
        return lines

    def tell(self, title: str, lines: Iterable[Line], tone: Tone = "plain", who: str = "") -> None:
        """An exchange, for the party's journal."""
        self._told.append(_Exchange(who, title, tuple(lines), tone))
        self._events_told = len(self.dice.events)

    def note(self, outcome: Outcome[NerveCharacter]) -> None:
        """An exchange that goes in the character's journal too, with its dice."""
        after = outcome.character
        self.scene = self.scene.with_members((after,))
        self.dice.credit(after.id, self._events_told)
        self.tell(outcome.title, outcome.lines, outcome.tone, after.id)

    def result(self, title: str = "") -> Result:
        """One exchange keeps its own title. Several go under `title`, or else the last one's.

        A character's lines are among the party's, word for word, so its journal has them once.
        """
        told, several = self._told, len(self._told) > 1
        title = title if several and title else told[-1].title
        outcomes = []
        for member in self.scene.members:
            if own := [each for each in told if each.who == member.id]:
                lines = tuple(each.as_line() for each in own) if several else own[0].lines
                heading = own[0].title if len(own) == 1 else title
                outcomes.append(Outcome(member, heading, lines, _worst(own)))
        lines = told[0].lines
        if several:
            blows = [f"{each.title}." for each in told if each.tone != "plain"]
            summary = (*blows, "Blow by blow:") if blows else ("No blow landed.",) * self.all_known
            lines = (*summary, *(each.as_line() for each in told))
        return PartyOutcome(tuple(outcomes), (Edit(self.party, title, lines, _worst(told)),))


def with_news(result: Result, lines: Iterable[Line]) -> Result:
    """With these lines added to the party's entry."""
    edit, *others = result.edits
    return replace(result, edits=(replace(edit, lines=(*edit.lines, *lines)), *others))


def _worst(told: Iterable[_Exchange]) -> Tone:
    return max((each.tone for each in told), key=("plain", "good", "harm").index)
