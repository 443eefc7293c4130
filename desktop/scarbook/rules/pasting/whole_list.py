"""A list of gear that is taken whole, with no line to tick or mend."""

from scarbook.rules.catalogue import Catalogue
from scarbook.rules.magic_items import named_single_use
from scarbook.rules.money import Currency
from scarbook.rules.outcome import Refusal
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.pasting.gear import coins_in
from scarbook.rules.pasting.lists import read_list
from scarbook.rules.pasting.shopping import read_shopping


def things_and_coins(
    text: str, catalogue: Catalogue, currency: Currency
) -> tuple[list[Entry], int]:
    """Its things, and its lines of money added up."""
    entries = [entry for entry in read_list(text, catalogue.lists) if not entry.aside]
    coins = [coins_in(entry, currency) for entry in entries]
    things = [entry for entry, amount in zip(entries, coins, strict=True) if amount is None]
    return things, sum(filter(None, coins))


def names_several(text: str, catalogue: Catalogue) -> bool:
    """`Sword, mail, 6 torches` does. `Rope, 50 ft` and `Idol, chipped` do not."""
    try:
        entries = read_shopping(text, catalogue.lists)
    except Refusal:
        return False
    potions = sum(named_single_use(entry.name) for entry in entries)
    return len(entries) > 1 and (potions > 1 or any(catalogue.lists(e.name) for e in entries))
