"""What pasted gear has in common in every game: its quantity, weight and note, and coins."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules.amounts import checked_pounds
from scarbook.rules.catalogue import Catalogue, Wanted
from scarbook.rules.character import C
from scarbook.rules.money import Currency, is_money
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.quantities import is_plural
from scarbook.rules.store import T, amount_of
from scarbook.rules.text import counted

_MOST_NAMED = 40


def wanted_by(entry: Entry, catalogue: Catalogue) -> Wanted:
    """With no number, "Torches" are the catalogue's bundle and a "Torch" is one."""
    wanted = catalogue.named(entry.name)
    single = is_plural(wanted.name) and not is_plural(entry.name)
    if entry.quantity is None and not single:
        return wanted
    return replace(wanted, quantity=1 if entry.quantity is None else entry.quantity)


def weight_is_unclear(entry: Entry, catalogue: Catalogue) -> bool:
    """`6 torches, 6 lb` may give the weight of one or of all."""
    return bool(entry.pounds) and entry.weighs is None and wanted_by(entry, catalogue).quantity > 1


def pounds_of_one(entry: Entry, quantity: int, *, of_all: bool) -> Fraction | None:
    """`of_all` decides where the line does not say what its weight is of."""
    shared = entry.weighs == "all" or (of_all and entry.weighs is None)
    if entry.pounds is None or not shared:
        return entry.pounds
    return checked_pounds(entry.pounds / (quantity or 1))


def coins_in(entry: Entry, currency: Currency) -> int | None:
    """A line that is only money goes to the purse."""
    if is_money(entry.name) and not (entry.quantity or entry.notes or entry.weight):
        with suppress(Refusal):
            return currency.read(currency.as_pasted(f"{entry.name} {entry.price}"), "Coins")
    return None


def note_for(entry: Entry, *more: str) -> str:
    """All that was pasted and has no field of its own."""
    price = f"Price {entry.price}" if entry.price else ""
    return "\n".join(filter(None, (*entry.notes, price, *more)))


def pasted(
    things: Sequence[T | int],
    add: Callable[[list[T]], Outcome[C]],
    currency: Currency,
    load_news: Callable[[C, C], tuple[str, ...]] = lambda _before, _after: (),
) -> Outcome[C]:
    """New gear and coins as one action. A number stands for an amount of money."""
    items = [each for each in things if not isinstance(each, int)]
    coins = sum(each for each in things if isinstance(each, int))
    geared = add(items)
    after, lines = currency.paid(geared.character, coins), []
    if items:
        more = len(items) - _MOST_NAMED
        labels = [*map(amount_of, items[:_MOST_NAMED]), *[f"and {more:,} more"] * (more > 0)]
        lines.append("; ".join(labels) + ".")
    if coins:
        lines.append(f"{currency.moved(geared.character, after)}.")
    what = counted(len(items), "item") if items else currency.words(coins)
    news = (*geared.lines, *load_news(geared.character, after))
    return Outcome(after, f"New gear: {what}", (*lines, *news))
