"""One action of a fight while it is being played: who has changed so far, and what to tell."""

from collections.abc import Iterable

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import Dice
from scarbook.rules.events import Rolled
from scarbook.rules.fighters import MOST_DEALT
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.foe_numbers import hurt
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import DamageType
from scarbook.rules.nerve.melee import NerveScene, with_members
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Refusal, Tone

Result = PartyOutcome[NerveCharacter]


class Fray:
    def __init__(self, scene: NerveScene, dice: Dice) -> None:
        self.scene, self.dice = scene, dice
        self._told: list[tuple[str, tuple[Line, ...], Tone]] = []
        self._outcomes: dict[str, Outcome[NerveCharacter]] = {}
        self._events_told = len(dice.events)

    @property
    def party(self) -> NerveParty:
        return self.scene.party

    @property
    def tone(self) -> Tone:
        """Of the last exchange."""
        return self._told[-1][2]

    def change(self, party: NerveParty) -> None:
        self.scene = replace(self.scene, party=party)

    def member(self, who: str) -> NerveCharacter:
        if character := self.scene.member(who):
            return character
        raise Refusal("They are no longer in the fight.")

    def foe(self, who: str) -> NerveFoe:
        return fight.foe_of(self.party.foes, who)

    def standing_foe(self, who: str) -> NerveFoe:
        foe = self.foe(who)
        if foe.down:
            raise Refusal(f"{foe.name} is down. Pick another foe.")
        return foe

    def land(self, who: str, damage: int, kind: DamageType | None, by: str) -> tuple[Line, ...]:
        """Damage on a foe, which may fell it."""
        foe, lines = hurt(self.foe(who), damage, kind, self.dice)
        foe = replace(foe, dealt=min(foe.dealt + damage, MOST_DEALT))
        if foe.down:
            self.change(fight.felled(self.party, foe, f"Critically injured by {by}", self.dice))
        else:
            self.change(fight.with_foe(self.party, foe))
        return lines

    def tell(self, title: str, lines: Iterable[Line], tone: Tone = "plain") -> None:
        """An exchange that no character had a part in."""
        self._told.append((title, tuple(lines), tone))
        self._events_told = len(self.dice.events)

    def note(self, outcome: Outcome[NerveCharacter]) -> None:
        """An exchange, for the party's journal and, with its dice, for the character's."""
        after = outcome.character
        self.scene = with_members(self.scene, (after,))
        rolls = (e for _, e in self.dice.events[self._events_told :] if isinstance(e, Rolled))
        outcome = replace(outcome, events=(*outcome.events, *rolls))
        self.tell(outcome.title, outcome.lines, outcome.tone)
        if earlier := self._outcomes.get(after.id):
            lines = earlier.lines if not earlier.title else _headed(earlier.title, earlier.lines)
            outcome = Outcome(
                after,
                "",
                (*lines, *_headed(outcome.title, outcome.lines)),
                _worst((earlier.tone, outcome.tone)),
                (*earlier.events, *outcome.events),
            )
        self._outcomes[after.id] = outcome

    def result(self, title: str = "") -> Result:
        """One exchange keeps its own title. Several go under `title`, or else the last one's."""
        heading, lines, tone = self._told[-1]
        if len(self._told) > 1:
            heading, tone = title or heading, _worst(each for *_, each in self._told)
            lines = tuple(line for words, told, _ in self._told for line in _headed(words, told))
        outcomes = (replace(each, title=each.title or heading) for each in self._outcomes.values())
        return PartyOutcome(tuple(outcomes), (Edit(self.party, heading, lines, tone),))


def with_news(result: Result, lines: Iterable[Line]) -> Result:
    """With these lines added to the party's entry."""
    edit, *others = result.edits
    return replace(result, edits=(replace(edit, lines=(*edit.lines, *lines)), *others))


def _headed(title: str, lines: Iterable[Line]) -> tuple[Line, ...]:
    """An exchange as one line among several."""
    parts: list[str | int] = [f"{title}."]
    for line in lines:
        parts += (" ", line) if isinstance(line, str) else (" ", *line)
    return (tuple(parts),)


def _worst(tones: Iterable[Tone]) -> Tone:
    return max(tones, key=("plain", "good", "harm").index)
