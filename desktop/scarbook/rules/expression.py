"""Dice as people write them, such as `3d6+1` or `4d6kh3`: reading, rolling and exact odds."""

import re
import unicodedata
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import comb

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import signed
from scarbook.rules.dice import Dice
from scarbook.rules.limits import MOST_FREE_DICE, MOST_SIDES, NAME_LENGTH
from scarbook.rules.outcome import Line, Refusal, told

_MOST_NUMBER = 1_000_000
_MOST_STEPS = 1_200_000  # Of arithmetic for a distribution, which is worked out as one types.


class Pool(Struct, frozen=True):
    """Like dice that are rolled together."""

    count: int
    sides: int
    dropped: int = 0
    keeps_lowest: bool = False
    times: int = 1  # Below 0 when the pool is taken away.

    def __str__(self) -> str:
        keep = f"k{'l' if self.keeps_lowest else 'h'}{self.count - self.dropped}"
        return f"{self.count}d{self.sides}{keep if self.dropped else ''}{_times(self.times)}"

    def kept(self, faces: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The faces that count, in the order rolled, and those that are dropped."""
        dropped = tuple(sorted(faces, reverse=self.keeps_lowest)[: self.dropped])
        kept = list(faces)
        for face in dropped:
            kept.remove(face)
        return tuple(kept), dropped


class Total(Struct, frozen=True):
    total: int
    working: tuple[str | int, ...]  # For the journal: "[4][2] + 1 = 7", with no full stop.

    def line(self, before: str = "Rolled ", after: str = ".") -> Line:
        return (before, *self.working, after)


class Expression(Struct, frozen=True):
    """(The pools + `plus`) × `times`. With no pools it is a plain number."""

    pools: tuple[Pool, ...]
    plus: int = 0
    times: int = 1

    def __str__(self) -> str:
        terms = "".join(f"{'−' if pool.times < 0 else '+'}{pool}" for pool in self.pools)
        terms = (terms + (signed(self.plus) if self.plus else "")).removeprefix("+") or "0"
        return terms if self.times == 1 else f"({terms}){_times(self.times)}"

    @property
    def least(self) -> int:
        return self._end(highest=False)

    @property
    def most(self) -> int:
        return self._end(highest=True)

    def _end(self, *, highest: bool) -> int:
        pools = (
            (pool.count - pool.dropped) * pool.times * pool.sides ** (highest == (pool.times > 0))
            for pool in self.pools
        )
        return int(sum(pools) + self.plus) * self.times

    def repeated(self, times: int) -> "Expression":
        """The sum of so many rolls, for dice a level: `1d6+1` three times is `3d6+3`."""
        pools: list[Pool] = []
        for pool in self.pools:
            pools += [pool] * times if pool.dropped else [replace(pool, count=pool.count * times)]
        return _within_limit(Expression(tuple(pools), self.plus * times, self.times))

    def roll(self, dice: Dice, purpose: str, *, detail: str = "") -> Total:
        """Each pool is one request, so real dice are typed a kind at a time."""
        total, counted = self.plus, 0
        parts: list[str | tuple[int, ...]] = []
        for pool in self.pools:
            faces = dice.roll(purpose, pool.count, pool.sides, detail=detail)
            kept, dropped = pool.kept(faces)
            total += sum(kept) * pool.times
            counted += len(kept)
            if parts or pool.times < 0:
                parts.append(" − " if pool.times < 0 else " + ")
            parts.append(kept)
            if dropped:
                parts += [" (dropped ", dropped, ")"]
            if abs(pool.times) != 1:
                parts.append(f" × {abs(pool.times):,}")
        if not parts:
            return Total(total * self.times, (f"{total * self.times:,}",))
        if self.plus:
            parts.append(f" {'−' if self.plus < 0 else '+'} {abs(self.plus):,}")
        if self.times != 1:
            parts = ["(", *parts, f") × {self.times:,}"]
        total *= self.times
        if counted > 1 or len(parts) > 1:
            parts.append(f" = {total:,}".replace("-", "−"))
        return Total(total, tuple(told(*parts)))

    def distribution(self) -> "Distribution | None":
        """None for a roll that would take too long to work out, such as `100d100kh50`."""
        steps, totals = 0, 1
        for pool in self.pools:
            kept = pool.count - pool.dropped
            span = kept * (pool.sides - 1) + 1
            steps += (kept * pool.sides) ** 2 // 2 if pool.dropped else kept * span // 2
            steps += totals * span
            totals = totals + span if abs(pool.times) == 1 else totals * span
        if steps > _MOST_STEPS:
            return None
        ways = {self.plus: 1}
        for pool in self.pools:
            summed: Counter[int] = Counter()
            for faces, many in _ways(pool).items():
                for before, more in ways.items():
                    summed[before + faces * pool.times] += many * more
            ways = summed
        ordered = sorted(ways)
        return Distribution(
            tuple(total * self.times for total in ordered), tuple(ways[each] for each in ordered)
        )


class Distribution(Struct, frozen=True):
    """Every total, from the least, and in how many equally likely ways each comes up."""

    totals: tuple[int, ...]
    ways: tuple[int, ...]

    @property
    def mean(self) -> Fraction:
        weighted = sum(total * ways for total, ways in zip(self.totals, self.ways, strict=True))
        return Fraction(weighted, sum(self.ways))

    def chance(self, total: int) -> Fraction:
        return self.at_least(total) - self.at_least(total + 1)

    def at_least(self, total: int) -> Fraction:
        pairs = zip(self.totals, self.ways, strict=True)
        return Fraction(sum(ways for each, ways in pairs if each >= total), sum(self.ways))


def _times(factor: int) -> str:
    return "" if abs(factor) == 1 else f"×{abs(factor)}"


def _with_die(ways: list[int], sides: int) -> list[int]:
    """The ways to each total, from the least, once another die is added."""
    running = list(accumulate(ways + [0] * (sides - 1)))
    return [now - before for now, before in zip(running, [0] * sides + running, strict=False)]


def _ways(pool: Pool) -> dict[int, int]:
    count, sides, kept = pool.count, pool.sides, pool.count - pool.dropped
    if not pool.dropped:
        sums = [1]
        for _ in range(count):
            sums = _with_die(sums, sides)
        return dict(enumerate(sums, count))
    # Count by the lowest face that is kept, and by how many dice are above it.
    ways: Counter[int] = Counter()
    for lowest in range(1, sides + 1):
        excess = [1]
        for above in range(kept if lowest < sides else 1):
            excess = _with_die(excess, sides - lowest) if above else excess
            rest = count - above
            orders = comb(count, above) * sum(
                comb(rest, below) * (lowest - 1) ** below for below in range(pool.dropped + 1)
            )
            for total, many in enumerate(excess, kept * lowest + above):
                ways[kept * (sides + 1) - total if pool.keeps_lowest else total] += many * orders
    return ways


_POOL = re.compile(
    r"(?:(?P<before>\d+)x)?(?P<count>\d*)d(?P<sides>\d+|%)s?"
    r"(?:,?(?P<rule>keep|drop|k|d)(?:the)?(?P<first>\d*)"
    r"(?P<end>highest|high|best|h|lowest|low|worst|l)?(?P<many>\d*))?"
    r"(?:x(?P<after>\d+))?"
)
_SIGNS = str.maketrans("×✕*·−–—", "xxxx---")


def read_expression(text: str) -> Expression:
    """`2d8`, `d%`, `3d6 + 1`, `3d6x10`, `(1d4+1)×10`, `4d6kh3`, `4d6 drop lowest`, or a number."""
    if len(text) > NAME_LENGTH:
        raise Refusal("That is too long to be a roll.")
    typed = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).strip()
    typed = re.sub(r"^[/!]?r(?:oll)?\b|\.$|(?<=\d),(?=\d{3}\b)", "", typed)
    if not typed.strip():
        raise Refusal("Type the dice, such as 2d8 or 3d6+1.")
    if re.search(r"\d\s+\d", typed):
        raise Refusal(f"“{text.strip()}” needs a sign between its numbers, as in 2d6 + 1.")
    typed, times = "".join(typed.split()), 1
    if outer := re.fullmatch(r"(\d+)x\((.+)\)|\((.+)\)(?:x(\d+))?", typed):
        typed, times = outer[2] or outer[3], _number(outer[1] or outer[4] or "1", 1)
    elif unclear := re.fullmatch(r"(\d*d\d+[+-]\d+)x(\d+)", typed):
        raise Refusal(f"To multiply the whole roll, type ({unclear[1]})×{unclear[2]}.")
    pools, plus = [], 0
    for term in re.split(r"(?<=.)(?=[+-])", typed):
        sign, term = (-1 if term[0] == "-" else 1), re.sub("^[+-]", "", term)
        if term.isdecimal():
            plus += sign * _number(term, 0)
        elif match := _POOL.fullmatch(term):
            pools.append(_pool(match, sign))
        else:
            raise Refusal(
                f"“{text.strip()}” is not a roll. Type one like 2d8, 3d6+1, 3d6×10 or 4d6kh3."
            )
    return _within_limit(Expression(tuple(pools), plus, times))


def _pool(match: re.Match[str], sign: int) -> Pool:
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] in ("%", "00") else int(match["sides"])
    if not count:
        raise Refusal("A roll takes at least one die.")
    if not 2 <= sides <= MOST_SIDES:
        raise Refusal(f"A die has from 2 to {MOST_SIDES:,} sides, not {sides:,}.")
    times = sign * _number(match["before"] or "1", 1) * _number(match["after"] or "1", 1)
    if not match["rule"]:
        return Pool(count, sides, times=times)
    keeps, many = match["rule"].startswith("k"), int(match["first"] or match["many"] or 1)
    dropped = count - many if keeps else many
    if not 0 <= dropped < count:
        raise Refusal(f"{count}d{sides} cannot {'keep' if keeps else 'drop'} {many:,}.")
    names_low = match["end"][0] in "lw" if match["end"] else not keeps
    return Pool(count, sides, dropped, bool(dropped) and names_low == keeps, times)


def _number(digits: str, least: int) -> int:
    if not least <= int(digits) <= _MOST_NUMBER:
        raise Refusal(f"A number in a roll is from {least} to {_MOST_NUMBER:,}.")
    return int(digits)


def _within_limit(expression: Expression) -> Expression:
    count = sum(pool.count for pool in expression.pools)
    if count > MOST_FREE_DICE:
        raise Refusal(f"A roll takes at most {MOST_FREE_DICE} dice, and this has {count:,}.")
    return expression
