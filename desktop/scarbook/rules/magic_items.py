"""What the magic items of every game share: charges, potions, and the words for them."""

import re

from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.lists import added, next_id, swapped, without
from scarbook.rules.names import words
from scarbook.rules.outcome import Line, Refusal
from scarbook.rules.power_checks import checked_power
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.power_text import EVERY, power_words
from scarbook.rules.powers import Power, Uses
from scarbook.rules.sheet import Tally
from scarbook.rules.store import T, Thing, altered
from scarbook.rules.using import spent

_SINGLE_USE = frozenset(words("potion scroll elixir philtre philter"))
_HOLDERS = frozenset(words("case tube empty blank bottle"))
_CHARGES = re.compile(r"(?:,| with)? ?\(?\b([1-9]\d{0,2}) charges?(?: left)?\)?", re.IGNORECASE)


def named_single_use(name: str) -> bool:
    """A "Potion of flying" is used up, and a "Scroll case" is not."""
    named = set(words(name))
    return bool(named & _SINGLE_USE) and not named & _HOLDERS


def stated_charges(name: str) -> tuple[Uses | None, str]:
    """The charges in "Wand of fear (7 charges)", and the name without them."""
    if not (match := _CHARGES.search(name)):
        return None, name
    return Uses(int(match[1]), int(match[1])), _CHARGES.sub("", name, count=1).strip() or name


def has_use(item: Thing) -> bool:
    return item.used_up or item.power.usable or item.power.duration is not None


def check_magic(item: Thing, rules: PowerRules[C]) -> None:
    if item.power != Power():
        checked_power(item.power, rules)
    if item.used_up and item.power.constant:
        raise Refusal("It is used up, so its effects need a duration.")


def magic_words(item: Thing, rules: PowerRules[C]) -> str:
    """Such as "3 of 7 charges, deals 6d6". Blank for ordinary gear."""
    return ", ".join(filter(None, (str(charges_of(item) or ""), power_of(item, rules))))


def charges_of(item: Thing) -> Tally | None:
    if (uses := item.power.uses) is None:
        return None
    return Tally(uses.left, uses.most, "charges" if uses.refill == "never" else EVERY[uses.refill])


def power_of(item: Thing, rules: PowerRules[C]) -> str:
    """All that is said of its magic but the charges."""
    once = "one use" if item.used_up and not item.power.uses else ""
    return ", ".join(filter(None, (power_words(replace(item.power, uses=None), rules), once)))


def with_spent(item: T, like: Thing | None) -> T:
    """The item with as many charges spent as another has or, with none, with all its charges."""
    full = item.power.refilled()
    return altered(item, power=full.spent_like(like.power) if like else full)


def after_use(
    gear: tuple[T, ...], item: T, retired_id: int
) -> tuple[tuple[T, ...], tuple[Line, ...]]:
    """The gear less a charge or a potion, and a line that says what is left."""
    if not has_use(item):
        raise Refusal(f"{item.name} has no power to use.")
    if not item.quantity:
        raise Refusal(f"{item.name}: there is none left.")
    power, lines = spent(item.name, item.power)
    rest = altered(item, quantity=item.quantity - 1)
    if item.used_up and not (power.uses and power.uses.left):
        if rest.quantity:
            return swapped(gear, rest), (f"{item.name}: {rest.quantity:,} left.",)
        return without(gear, item.id), (f"{item.name} is used up.",)
    if not (power.uses and rest.quantity):
        return swapped(gear, altered(item, power=power)), lines
    # Each wand of a stack has its own charges, so the one that is used comes out of it.
    one = altered(item, id=next_id(gear, retired_id), quantity=1, power=power)
    return added(swapped(gear, rest), one), lines
