"""A shopping list, in which a price needs no coin after it: `spear 10, 10 rations 2 each`."""

import re

from msgspec.structs import replace

from scarbook.rules.limits import NAME_LENGTH, NOTE_LENGTH
from scarbook.rules.pasting.entries import Entry, Known
from scarbook.rules.pasting.lists import read_list

_NUMBER = r"\d{1,3}(?:,\d{3}){1,2}|\d{1,9}(?:\.\d\d?)?"
_SAID_TO_BE_A_PRICE = re.compile(
    rf"(?<=[ \t(@])(?:{_NUMBER})(?= (?:each|apiece)\b)"
    rf"|(?:(?<= for )|(?<= at )|(?<= @ ))(?:{_NUMBER})(?= ?(?:in all|total|[,;.](?!\d)|\r|$))",
    re.I | re.M,
)
_ENDS_IN_A_NUMBER = re.compile(rf"(?P<name>.*[\w)]) (?P<price>{_NUMBER})")


def read_shopping(text: str, known: Known) -> tuple[Entry, ...]:
    if len(text) <= NOTE_LENGTH:  # Otherwise it is refused.
        text = _SAID_TO_BE_A_PRICE.sub(r"\g<0> coins", text)

    def known_with_price(name: str) -> bool:
        last = _last_number(name)
        return known(name) or bool(last and known(last["name"]))

    return tuple(_priced(entry, known) for entry in read_list(text, known_with_price))


def _last_number(name: str) -> re.Match[str] | None:
    return _ENDS_IN_A_NUMBER.fullmatch(name) if len(name) <= NAME_LENGTH else None


def _priced(entry: Entry, known: Known) -> Entry:
    """`spear 10` may be ten spears, so with no other quantity the line says how it was read."""
    last = _last_number(entry.name)
    if not last or entry.price or entry.aside or known(entry.name):
        return entry
    name, price = last["name"], last["price"]
    doubt = f"{price} is read as its price. A quantity goes first." * (entry.quantity is None)
    return replace(entry, name=name, price=price, doubt=entry.doubt or doubt)
