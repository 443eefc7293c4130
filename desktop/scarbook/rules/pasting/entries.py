"""One entry of a pasted list: a name, and what was written beside it."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import checked_pounds, read_pounds
from scarbook.rules.limits import MOST_QUANTITY, NAME_LENGTH
from scarbook.rules.outcome import Refusal
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.text import shortened

Known = Callable[[str], bool]  # Whether a name is in the game's lists.

_NUMBER = r"(?:\d{1,4}[ -]?)?(?:[¼-¾⅐-⅞]|\d/\d{1,2})|\d{1,3}(?: \d{3})+|\.?\d[\d.,']{0,12}"
_EACH = r"(?: ?(?:each|ea\.?|apiece|/ ?ea(?:ch)?|total|in all))?"
_COIN = r"(?:[gsecp]\.?p\.?|(?:gold|silver|copper|electrum|platinum)(?: (?:piece|coin)s?)?|coins?)"
_POUNDS = {"kg": Fraction(11, 5), "oz": Fraction(1, 16), "cn": Fraction(1, 10)}
_PRICE = (
    rf"(?P<label>(?:price|cost|costs|value|worth):? )?"
    rf"(?P<price>(?:(?:{_NUMBER}) ?(?:{_COIN}|[$£€])(?: (?=\d))?){{1,4}}{_EACH}"
    rf"|[$£€] ?(?:{_NUMBER}){_EACH}"
    rf"|(?(label)(?:{_NUMBER}){_EACH}|(?!)))"  # After "worth", a number needs no coin.
)
_WEIGHT = (
    rf"(?:(?:weight|weighs|wt\.?):? )?"
    rf"(?P<weight>(?P<amount>{_NUMBER}) ?(?P<unit>lbs?|pounds?|#|kg|oz|cn)\.?{_EACH})"
)
_COUNT = (
    r"(?:(?:qty|quantity)[.:]? ?|[x×] ?)?(?P<count>\d{1,3}(?:,\d{3})+|\d{1,9})"
    r"(?:[.,]00?)?(?: ?(?:x|×|pcs?\.?|pieces))?"
)
_FACT = re.compile(f"{_PRICE}|{_WEIGHT}|{_COUNT}", re.I)
_LAST_FACT = re.compile(
    rf"(?<!\bof)(?<!\bwith)(?:\.{{2,}} ?|…+ ?|[,;:]? (?:[-–—@=/] |for |at )?)"
    rf"(?P<fact>{_PRICE}|{_WEIGHT}|(?:qty|quantity)[.:]? ?\d+|\d+ ?pcs?|(?<=[-–—] )\d+)$",
    re.I,
)
_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_REMARK = re.compile(r" [-–—] |—|: ")
BULKY = "bulky"  # As a last word it is a note, and may follow a weight.
_BULKY = re.compile(rf"(?<!\bnot),? (?:[-–—] )?\(?{BULKY}\)?$", re.I)
_LONGEST_FACT = 60
# A comma between digits, or inside brackets, does not part two things.
PARTING = re.compile(r"(?:;|(?<!\d),|,(?!\d))(?![^()\[\]]{0,200}[)\]])")


class Entry(Struct, frozen=True):
    line: int  # From 1.
    text: str  # As pasted.
    name: str
    quantity: int | None = None
    weight: str = ""  # As written.
    pounds: Fraction | None = None
    weighs: Literal["one", "all"] | None = None  # What the weight is of, where the line says.
    price: str = ""  # As written.
    notes: tuple[str, ...] = ()  # All else that was beside the name.
    under: str = ""  # The heading above it.
    aside: str = ""  # What it seems to be, if not a thing of the list: "a heading".
    doubt: str = ""  # What could not be read. It is among the notes.


def is_fact(text: str) -> bool:
    return len(text) <= _LONGEST_FACT and bool(_FACT.fullmatch(text))


def is_price(text: str) -> bool:
    return is_fact(text) and bool(re.fullmatch(_PRICE, text, re.I))


def noted(entry: Entry, note: str, doubt: str = "") -> Entry:
    return replace(entry, notes=(*entry.notes, note), doubt=entry.doubt or doubt)


def with_fact(entry: Entry, text: str) -> Entry:
    """A price, a weight or a quantity. Anything else, or a second of one kind, is a note."""
    fact = _FACT.fullmatch(text) if is_fact(text) else None
    if fact and fact["price"] and not entry.price:
        return replace(entry, price=fact["price"])
    if fact and fact["weight"] and not entry.weight:
        try:
            pounds = read_pounds(fact["amount"]) * _POUNDS.get(fact["unit"].lower(), 1)
            said = text[fact.end("unit") :].strip(". ").lower()
            weighs = "all" if said in ("total", "in all") else "one" if said else None
            return replace(
                entry, weight=fact["weight"], pounds=checked_pounds(pounds), weighs=weighs
            )
        except Refusal as refusal:
            return noted(entry, text, str(refusal))
    if fact and fact["count"]:
        if entry.quantity is None:
            return _counted(entry, int(fact["count"].replace(",", "")))
        return noted(entry, text, f"Nothing says what {text} counts.")
    return noted(entry, text)


def _counted(entry: Entry, count: int) -> Entry:
    if count > MOST_QUANTITY:
        return noted(entry, f"× {count:,}", f"A quantity is at most {MOST_QUANTITY:,}.")
    return replace(entry, quantity=count)


def read_entry(line: int, text: str, known: Known) -> Entry:
    """`6 Torches (1 lb each) - 1 gp` and its like."""
    entry = Entry(line, text, text)
    if is_price(text) or _is_known(text, known):
        return _named(entry, text)
    facts: list[str] = []

    def unbracket(match: re.Match[str]) -> str:
        parts = [part.strip() for part in PARTING.split(match[1])]
        facts.extend(filter(is_fact, parts))
        rest = ", ".join(part for part in parts if not is_fact(part))
        return f" ({rest})" if rest else ""

    name = _BRACKETS.sub(unbracket, text).strip().removesuffix(".") or text
    remarks = []
    if bulky := _BULKY.search(name, 1):
        name, remarks = name[: bulky.start()], [BULKY]
    while last := _LAST_FACT.search(name, max(len(name) - _LONGEST_FACT, 1)):
        facts.append(last["fact"])
        name = name[: last.start()].rstrip(" .")
    if not _is_known(name, known):
        name, *after = _REMARK.split(name, maxsplit=1)
        remarks += after
    if not _is_known(name, known) and _is_known(bare := _BRACKETS.sub("", name), known):
        name, remarks = bare, [*_BRACKETS.findall(name), *remarks]
    entry = _named(entry, name.strip() or text)
    for each in (*facts, *filter(None, map(str.strip, remarks))):
        entry = with_fact(entry, each)
    return entry


def _is_known(text: str, known: Known) -> bool:
    return len(text) <= NAME_LENGTH and known(quantity_and_name(text)[1])


def _named(entry: Entry, text: str) -> Entry:
    if len(text) > NAME_LENGTH:
        return noted(replace(entry, name=shortened(text, NAME_LENGTH // 4)), text)
    count, name = (None, text) if is_price(text) else quantity_and_name(text)
    entry = replace(entry, name=name)
    return entry if count is None else _counted(entry, count)
