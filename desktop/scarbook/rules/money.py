"""Money as it is typed and written. An amount is in hundredths of a coin: Hit Dice's copper."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, Protocol, TypeVar, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from scarbook.rules.amounts import normal, read_whole
from scarbook.rules.limits import COIN, MOST_COINS, MOST_MONEY
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, shortened

_METALS = {"platinum": 5 * COIN, "gold": COIN, "electrum": 50, "silver": 10, "copper": 1}
_BY_INITIAL = {metal[0]: value for metal, value in _METALS.items()}
_UNIT = (
    rf"(?:(?:{'|'.join(_METALS)})s?(?: (?:piece|coin)s?)?|coins?|[pgesc]\.?ps?|[gsc])(?![a-z])\.?"
)
_NUMBER = r"(?:\d+ )?\d+/\d+|\d{1,3}(?: \d{3})+(?![\d.,])|\.?\d+(?:[.,']\d+)*"
_BETWEEN = r"(?:[ ,;&]|\band\b)*"
_TERMS = (
    re.compile(rf"{_BETWEEN}(?P<number>{_NUMBER}) ?(?P<unit>{_UNIT}){_BETWEEN}"),
    re.compile(rf"{_BETWEEN}(?P<unit>{_UNIT}):? ?(?P<number>{_NUMBER}){_BETWEEN}"),
)
_LONGEST = 200

_Count = Annotated[int, Meta(ge=0, le=MOST_MONEY)]
Pieces = tuple[_Count, _Count, _Count, _Count, _Count]  # Of each metal, from platinum down.
NO_PIECES: Pieces = (0, 0, 0, 0, 0)


class Purse(Protocol):
    """A character or a store."""

    @property
    def name(self) -> str: ...
    @property
    def coins(self) -> int: ...
    @property
    def change(self) -> int: ...


P = TypeVar("P", bound=Purse)


def worth(purse: Purse) -> int:
    return purse.coins * COIN + purse.change


def holding(purse: P, amount: int) -> P:
    coins, change = divmod(amount, COIN)
    if coins > MOST_COINS:
        raise Refusal(f"{purse.name} can hold at most {MOST_COINS:,} coins.")
    return cast(P, replace(cast(Struct, purse), coins=coins, change=change))


class Currency(Struct, frozen=True):
    """A game's money: plain coins, or gold with its other `metals`."""

    metals: bool

    @property
    def smallest(self) -> int:
        return 1 if self.metals else COIN

    @property
    def example(self) -> str:
        return "12 gp 5 sp" if self.metals else "30"

    def words(self, amount: int) -> str:
        """As a sentence has it: "12 gp 4 sp" or "12 coins"."""
        coins, change = divmod(amount, COIN)
        if not self.metals:
            return counted(coins, "coin")
        parts = zip((coins, *divmod(change, 10)), ("gp", "sp", "cp"), strict=True)
        return " ".join(f"{count:,} {unit}" for count, unit in parts if count) or "0 gp"

    def figure(self, amount: int) -> str:
        """Beside the word "Coins"."""
        return self.words(amount) if self.metals else f"{amount // COIN:,}"

    def compact(self, amount: int) -> str:
        """For a narrow column. Small change beside whole coins is a plus: "1,460+ gp"."""
        coins, change = divmod(amount, COIN)
        return f"{coins:,}+ gp" if coins and change else self.figure(amount)

    def as_pasted(self, text: str) -> str:
        """In a game of plain coins, those of any metal in someone else's list count by number."""
        terms = _terms(normal(text, _LONGEST))
        if self.metals or all(unit.startswith(("coin", "g")) for _, unit in terms):
            return text
        return " + ".join(f"{number} coins" for number, _ in terms)

    def pieces(self, text: str) -> Pieces:
        """Coins by metal, as written. What is not a whole number of pieces is made up in change."""
        found = []
        for number, unit in _terms(normal(text, _LONGEST)) or [("", "")]:
            amount = self._term(number, unit, "Coins") if unit else self.read(text, "Coins")
            value = _BY_INITIAL[unit[0]] if unit and not unit.startswith("coin") else COIN
            whole = (amount // value * (each == value) for each in _METALS.values())
            found += [cast(Pieces, tuple(whole)), in_change(amount % value)]
        return joined(found)

    def paid(self, purse: P, gained: int) -> P:
        """With so much more or, below 0, less."""
        if (has := worth(purse)) + gained < 0:
            short = self.words(-gained - has)
            raise Refusal(f"{purse.name} has only {self.words(has)}, which is {short} short.")
        return holding(purse, has + gained)

    def moved(self, before: Purse, after: Purse) -> str:
        return f"Coins {self.figure(worth(before))} → {self.figure(worth(after))}"

    def read(self, text: str, what: str, current: int = 0) -> int:
        """An amount or a sum. One that starts with + or - counts from `current`."""
        typed = normal(text, _LONGEST)
        if not typed:
            raise Refusal(f"{what} needs an amount, such as {self.example}.")
        total = current if typed.startswith(("+", "-")) else 0
        # A sign holds until the next one, so "-1 gp 5 sp" takes both away.
        for part in filter(None, re.split(r"(?=[+-])", typed)):
            if not (run := part.strip("+- ")):
                raise Refusal(f"“{text.strip()}” is missing a number. Type a sum like 40-15.")
            total += self._run(run, what) * (-1 if part.startswith("-") else 1)
        if total < 0:
            raise Refusal(f"{what} cannot go below 0: that is {self.words(-total)} too much.")
        if total > MOST_MONEY:
            raise Refusal(f"{what} must be from 0 to {self.words(MOST_COINS * COIN)}.")
        return total

    def _run(self, run: str, what: str) -> int:
        if re.fullmatch(_NUMBER, run):
            return self._term(run, "gp", what)
        if not (terms := _terms(run)):
            shown = shortened(run, 40)
            raise Refusal(f"“{shown}” is not an amount of money. Type one like {self.example}.")
        return sum(self._term(number, unit, what) for number, unit in terms)

    def _term(self, number: str, unit: str, what: str) -> int:
        value = COIN if unit.startswith("coin") else _BY_INITIAL[unit[0]]
        if value != COIN and not self.metals:
            raise Refusal(f"This game counts plain coins, with no {unit}. Write “{number} coins”.")
        if parts := re.fullmatch(r"(?:(\d+) )?(\d+)/(0*[1-9]\d*)", number):
            count = int(parts[1] or 0) + Fraction(int(parts[2]), int(parts[3]))
        elif parts := re.fullmatch(r"(\d*|[1-9]\d{0,2}(?:,\d{3})+(?=\.))[.,](\d\d?)", number):
            count = Fraction(f"{parts[1].replace(',', '') or 0}.{parts[2]}")
        else:
            count = Fraction(read_whole(number, what, 0, MOST_MONEY))
        if count * value % self.smallest:
            whole = "copper pieces" if self.metals else "coins"
            raise Refusal(f"{what} must be a whole number of {whole}, and “{number}” is not.")
        return int(count * value)


PLAIN_COINS, GOLD = Currency(metals=False), Currency(metals=True)


def in_change(amount: int) -> Pieces:
    return 0, amount // COIN, 0, amount % COIN // 10, amount % 10


def joined(lots: Iterable[Pieces]) -> Pieces:
    return cast(Pieces, tuple(map(sum, zip(NO_PIECES, *lots, strict=True))))


def value_of(pieces: Pieces) -> int:
    return sum(count * value for count, value in zip(pieces, _METALS.values(), strict=True))


def pieces_words(pieces: Pieces) -> str:
    """As "20 pp, 3,400 gp, 1,500 sp". Blank where that says no more than their worth does."""
    if pieces == in_change(value_of(pieces)):
        return ""
    counts = zip(pieces, _METALS, strict=True)
    return ", ".join(f"{count:,} {metal[0]}p" for count, metal in counts if count)


def is_money(text: str) -> bool:
    """Whether it is nothing but coins, each with its unit: "20pp 3,400 gp"."""
    return len(text) <= _LONGEST and bool(_terms(normal(text, _LONGEST)))


def _terms(run: str) -> list[tuple[str, str]]:
    """Each number with its unit, or nothing if anything else is there."""
    for term in _TERMS:
        found = list(term.finditer(run))
        if sum(len(each[0]) for each in found) == len(run):
            return [(each["number"], each["unit"]) for each in found]
    return []
