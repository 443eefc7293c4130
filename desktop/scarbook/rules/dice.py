"""Dice that come mid-rule.

A rule takes a `Dice` and asks it for what it needs. `run` plays the rule against the answers
so far; when they run out it returns the open request, and the caller runs it again with one more.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.events import Event, Rolled
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome, Refusal

T = TypeVar("T")


class Roll(Struct, frozen=True):
    purpose: str
    count: int = 1
    sides: int = 6
    wins: tuple[int, ...] = ()  # The faces to show as good.
    detail: str = ""
    secret: bool = False
    theirs: bool = False  # The other side's die, which shows the faces that go against the player.


class Choice(Struct, frozen=True):
    purpose: str
    options: tuple[str, ...]
    detail: str = ""


Request = Roll | Choice
Answer = tuple[int, ...] | int


class _Unanswered(Exception):
    def __init__(self, request: Request) -> None:
        self.request = request


class Dice:
    def __init__(self, answer: Callable[[Request], Answer]) -> None:
        self._answer = answer
        self.events: list[tuple[str, Event]] = []
        self._feat = ("", "")

    def tell(self, event: Event, owner: str = "") -> None:
        """Add an event to the action. With no owner's id, it goes to the first who takes part."""
        self.events.append((owner, event))

    def of(self, who: str) -> "Dice":
        """The same dice, with each request saying whose it is."""
        theirs = Dice(lambda asked: self._answer(replace(asked, purpose=f"{who}: {asked.purpose}")))
        theirs.events = self.events
        return theirs

    def by(self, who: str, feat: str) -> "Dice":
        """The same dice. Their first roll that can be won is this character's try at a feat."""
        own = Dice(self._answer)
        own.events, own._feat = self.events, (who, feat)
        return own

    def credit(self, owner: str, since: int = 0) -> None:
        """The rolls after the first `since` events are this character's, and not their party's."""
        self.events[since:] = [
            (owner if isinstance(event, Rolled) else whose, event)
            for whose, event in self.events[since:]
        ]

    def roll(
        self,
        purpose: str,
        count: int,
        sides: int = 6,
        *,
        wins: Iterable[int] = (),
        detail: str = "",
        secret: bool = False,
        theirs: bool = False,
    ) -> tuple[int, ...]:
        """`wins` are the roller's. Where the dice are `theirs`, the player hopes for the rest."""
        if count < 1:
            return ()
        good = sorted(set(range(1, sides + 1)) - set(wins)) if theirs else wins
        request = Roll(purpose, count, sides, tuple(good), detail, secret, theirs)
        faces = checked_faces(request, cast(tuple[int, ...], self._answer(request)))
        feat = ("", "")
        if request.wins and not theirs:
            feat, self._feat = self._feat, feat
        if not secret:
            self.tell(Rolled(purpose, faces, sides, request.wins, *feat))
        return faces

    def one(
        self,
        purpose: str,
        sides: int = 6,
        *,
        wins: Iterable[int] = (),
        detail: str = "",
        theirs: bool = False,
    ) -> int:
        return self.roll(purpose, 1, sides, wins=wins, detail=detail, theirs=theirs)[0]

    def choose(self, purpose: str, options: Sequence[str], *, detail: str = "") -> int:
        """The index of the option that the player picks."""
        return cast(int, self._answer(Choice(purpose, tuple(options), detail)))


Rule = Callable[[Dice], T]


def checked_faces(roll: Roll, faces: tuple[int, ...]) -> tuple[int, ...]:
    for face in faces:
        if not 1 <= face <= roll.sides:
            raise Refusal(f"A d{roll.sides} has no {face}. Its faces are 1 to {roll.sides}.")
    if len(faces) != roll.count:
        dice = "one die" if roll.count == 1 else f"{roll.count} dice"
        raise Refusal(f"This roll takes {dice}, not {len(faces)}.")
    return faces


def run(rule: Rule[T], answers: Iterable[Answer] = ()) -> T | Request:
    """The rule's result, or the first request that `answers` does not reach."""
    return _replayed(rule, answers, lambda _: None)


def roll_on(
    rule: Rule[T], steps: list[tuple[Request, Answer]], below: Callable[[int], int]
) -> T | Request:
    """As `run`, but it throws every further roll up to a choice, and adds each to `steps`.

    It plays the rule once, where a horde's attack would otherwise be replayed for every die.
    """

    def further(request: Request) -> Answer | None:
        if isinstance(request, Choice):
            return None
        steps.append((request, faces := thrown(request, below)))
        return faces

    return _replayed(rule, [given for _, given in steps], further)


def _replayed(
    rule: Rule[T], answers: Iterable[Answer], further: Callable[[Request], Answer | None]
) -> T | Request:
    remaining = iter(answers)

    def answer(request: Request) -> Answer:
        if (given := next(remaining, None)) is None and (given := further(request)) is None:
            raise _Unanswered(request)
        return given

    try:
        return _played(rule, Dice(answer))
    except _Unanswered as open_request:
        return open_request.request


def thrown(request: Request, below: Callable[[int], int]) -> Answer:
    """An answer by chance. `below(n)` gives 0 to n − 1, as `random.randrange` does."""
    match request:
        case Roll():
            return tuple(below(request.sides) + 1 for _ in range(request.count))
        case Choice():
            return below(len(request.options))


def throw(rule: Rule[T], below: Callable[[int], int]) -> T:
    """Play the whole rule by chance, its choices too."""
    return _played(rule, Dice(lambda request: thrown(request, below)))


def _played(rule: Rule[T], dice: Dice) -> T:
    """The rule's result, with the events that it told on the way."""
    result = rule(dice)
    if not dice.events:
        return result
    if isinstance(result, Outcome | Edit):
        return cast(T, replace(result, events=(*result.events, *(e for _, e in dice.events))))
    if not isinstance(result, PartyOutcome):
        return result
    ids = [getattr(each.document, "id", "") for each in result.edits]
    ids += [each.character.id for each in result.outcomes]
    told: list[list[Event]] = [[] for _ in ids]
    for owner, event in dice.events:
        told[ids.index(owner) if owner in ids else 0].append(event)
    theirs = iter(told)
    edits = tuple(replace(each, events=(*each.events, *next(theirs))) for each in result.edits)
    outcomes = (replace(each, events=(*each.events, *next(theirs))) for each in result.outcomes)
    return cast(T, PartyOutcome(tuple(outcomes), edits))


def paths(
    rule: Rule[T],
    choose: Callable[[Choice], int] = lambda _: 0,
    answers: tuple[Answer, ...] = (),
) -> Iterator[tuple[Fraction, T]]:
    """Every way that the dice can fall, with its exact chance."""
    result = run(rule, answers)
    if isinstance(result, Roll):
        share = Fraction(1, result.sides**result.count)
        for faces in product(range(1, result.sides + 1), repeat=result.count):
            for chance, end in paths(rule, choose, (*answers, faces)):
                yield share * chance, end
    elif isinstance(result, Choice):
        yield from paths(rule, choose, (*answers, choose(result)))
    else:
        yield Fraction(1), result
