"""What a game night brought in and used up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from scarbook.rules.events import Ate, CoinsMoved, Hauled, LightOut, SharedOut, Traded, XpEarned
from scarbook.rules.limits import COIN
from scarbook.rules.money import Currency
from scarbook.rules.story.deeds import Deed, E
from scarbook.rules.story.recap import RecapLine
from scarbook.rules.text import counted, listed, shortened

_MOST_THINGS = 8
_LIST_LENGTH = 80


def haul_of(deeds: Sequence[Deed], currency: Currency) -> Iterator[RecapLine]:
    def every(kind: type[E]) -> list[E]:
        return [event for deed in deeds for event in deed.of(kind)]

    def money(head: str, amount: int, plus: str = "") -> list[RecapLine]:
        figure = ("−" if amount < 0 else plus) + currency.figure(abs(amount))
        return [RecapLine(f"haul {head}", head, figure)] * bool(amount)

    def count(head: str, amount: int) -> list[RecapLine]:
        return [RecapLine(f"haul {head}", head, f"{amount:,}")] * bool(amount)

    found = sum(haul.coins for haul in every(Hauled))
    for line in money("Coins found", found, "+"):
        yield replace(line, aside=currency.words(found))
    things = Counter(name for haul in every(Hauled) for name in haul.items)
    for name, times in list(things.items())[:_MOST_THINGS]:
        yield RecapLine(f"thing {name}", name, f"{times:,} lots" * (times > 1), aside=name)
    if (more := len(things) - _MOST_THINGS) > 0:
        yield RecapLine("more things", f"And {counted(more, 'thing')} more")
    yield from money("Valuables, worth", sum(haul.valuables for haul in every(Hauled)))
    yield from count("XP for foes", sum(each.xp for each in every(XpEarned)))
    on_paper = sum(each.on_paper for each in every(SharedOut))
    friends = f", with {currency.figure(on_paper)} to friends on paper" * bool(on_paper)
    for line in money("Coins shared out", sum(each.coins for each in every(SharedOut))):
        yield replace(line, text=line.text + friends)
    yield from count("XP shared out", sum(each.xp for each in every(SharedOut)))
    for verb, sold in (("Sold", True), ("Bought", False)):
        trades = [each for each in every(Traded) if (each.gained > 0) == sold]
        names = shortened(listed([each.what for each in trades]), _LIST_LENGTH)
        yield from money(f"{verb} {names}", sum(each.gained for each in trades), "+")
    # No total is given: over purses, stores and friends on paper, it would be no one's.
    net = sum(each.gained * COIN + each.change for each in every(CoinsMoved))
    other = net - found - sum(each.gained for each in every(Traded)) + on_paper
    yield from money(f"Other coins {'gained' if other > 0 else 'spent'}", other, "+")
    yield from count("Rations eaten", sum(each.rations for each in every(Ate)))
    yield from count("Lights burnt out", len(every(LightOut)))
