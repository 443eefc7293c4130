"""A hoard, as it is typed or pasted, and its way into tonight's loot."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from scarbook.rules.character import Character
from scarbook.rules.events import Hauled
from scarbook.rules.games import GAMES
from scarbook.rules.holdings import Holdings
from scarbook.rules.limits import NOTE_LENGTH
from scarbook.rules.lists import found, next_id
from scarbook.rules.money import Pieces, in_change, is_money, joined, pieces_words, worth
from scarbook.rules.outcome import PartyOutcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.pasting.entries import PARTING, Entry, Known, is_fact, read_entry
from scarbook.rules.pasting.lists import BULLET, read_list, within_limit
from scarbook.rules.store import Find, Store, Thing, amount_of
from scarbook.rules.stores import with_loot
from scarbook.rules.text import as_label, capitalised, cleaned
from scarbook.rules.treasure.priced import Priced, named

_LABEL = re.compile(r"^(?:coins?|money|cash|treasure|loot|hoard|gems?|jewell?e?ry|items?): ", re.I)
_VALUE_FIRST = re.compile(r"(\d[\d,.]{0,12} ?[pgesc]p) (.+)", re.I)  # "50 gp gem".
_WHOLE_LINE = re.compile(r"[\t|]|(?: [-–—]|:) (?!worth|value)[^\W\d]")  # A row, or a description.
_AND = re.compile(r"(?:^| )(?:and|&|plus) ", re.I)
_ARTICLE = re.compile(r"^(?:an?|one) (?=\w)", re.I)
_CHARGES = re.compile(r"\d{1,3} charges?(?: left)?", re.I)
_MOST_FINDS = 50
_DOUBT = "{} is read as its value. If that is coin, give it a line of its own."


def read_hoard(text: str, known: Known) -> tuple[Entry, ...]:
    """As any list, but commas part things, and coins are things of their own."""
    if len(text) > NOTE_LENGTH:
        return read_list(text, known)  # For its refusal.
    lines = cleaned(re.sub(r"\r\n?", "\n", text)).split("\n")
    parts: list[tuple[int, str, str]] = []
    for number, line in enumerate(lines, 1):
        for part, doubt in _parts(line, known):
            parts.append((number, part, doubt))
            within_limit(len(parts))
    rest = "\n".join("" if is_money(part) else part for _, part, _ in parts)
    coins = (Entry(at, part, part) for at, (_, part, _) in enumerate(parts, 1) if is_money(part))
    entries = []
    for entry in sorted((*coins, *read_list(rest, known)), key=lambda entry: entry.line):
        number, _, doubt = parts[entry.line - 1]
        entries.append(replace(_tidied(entry), line=number, doubt=entry.doubt or doubt))
    return tuple(entries)


def _parts(line: str, known: Known) -> Iterator[tuple[str, str]]:
    """Each thing or run of coins on the line, with any doubt about it."""
    bare = _LABEL.sub("", BULLET.sub("", " ".join(line.split())))
    if is_money(bare) or _WHOLE_LINE.search(line if "\t" in line.strip() else bare):
        yield (bare if is_money(bare) else line), ""
        return
    within_limit(len(PARTING.findall(bare)) + len(_AND.findall(bare)))
    pieces = [piece for each in PARTING.split(bare) for piece in _apart(each.strip(), known)]
    part = doubt = ""
    for piece in filter(None, pieces):
        last = read_entry(0, part, known)
        thing = part and not is_money(part)
        if is_money(piece):
            valueless = not (last.price or _VALUE_FIRST.fullmatch(last.name) or known(last.name))
            joins = bool(valueless if thing else part)
            doubt = _DOUBT.format(piece) if joins and thing and len(pieces) > 2 else doubt
        else:
            joined = read_entry(0, f"{part}, {piece}", known)
            joins = bool(thing and (is_fact(piece) or known(joined.name)))
            if thing and _CHARGES.fullmatch(piece):
                part = f"{part} ({piece})"
                continue
        if joins:
            part = f"{part}, {piece}"
            continue
        if part:
            yield part, doubt
        part, doubt = piece, ""
    if part:
        yield part, doubt


def _apart(piece: str, known: Known) -> list[str]:
    """`20 gp and a ruby` is two things, and `ink and quill` or `cup and saucer` is one."""
    start, *rest = _AND.split(piece)
    things = [start]
    for following, word in zip(rest, _AND.findall(piece), strict=True):
        first = things[-1]
        whole = not first or is_money(first) or read_entry(0, first, known).price
        if whole or _ARTICLE.match(following) or following[:1].isdigit():
            things.append(following)
        else:
            things[-1] += word + following
    return things


def _tidied(entry: Entry) -> Entry:
    if entry.aside or is_money(entry.name):
        return entry
    name = _ARTICLE.sub("", entry.name)
    if not entry.price and (first := _VALUE_FIRST.fullmatch(name)):
        entry, name = replace(entry, price=f"{first[1]} each"), first[2]
    return replace(entry, name=capitalised(name))


def add_loot(
    party: Party, lots: Iterable[Priced[Thing]], where: str = "", people: Iterable[Character] = ()
) -> PartyOutcome[Character]:
    """Its XP is counted now, so that no move or sale can count it again."""
    game, lots = GAMES[party.game], list(lots)
    market = game.market()
    coin = sum(lot.amount for lot in lots if not lot.item)
    valuables = sum(lot.amount for lot in lots if lot.item)
    items = [lot.item for lot in lots if lot.item]
    if not (coin or items):
        raise Refusal("Type what was found.")
    if market.experience:
        party = market.experience.found(party, coin, valuables)
    party, loot = with_loot(party)
    holdings = Holdings[Character](party, people)
    pieces = joined(lot.pieces or in_change(lot.amount) for lot in lots if not lot.item)
    if coin and game.currency.metals:
        holdings.restock(_with_find(found(party.stores, loot), pieces, party.retired_id))
    holdings.credit(loot, coin)
    for item in items:
        for piece in market.pieces(item):
            holdings.put(loot, (piece,))
    words = game.currency.words
    metals = pieces_words(pieces) if game.currency.metals else ""
    lines = [f"{named(lots, *[metals or words(coin)] * bool(coin))}."]
    if valuables or metals:
        lines.append(f"It is worth {words(coin + valuables)} in all.")
    where = as_label(where, "place")
    haul = Hauled(coin, valuables, tuple(map(amount_of, items)), where)
    return holdings.result(f"Loot from {where}" if where else "Loot", *lines, events=[haul])


def _with_find(store: Store, pieces: Pieces, retired_id: int) -> Store:
    """Coins that are there already, and no longer as they were found, count as gold and change."""
    key, kept = next_id(store.finds, retired_id), store.finds
    if store.as_found is None or len(kept) >= _MOST_FINDS:
        kept, pieces = (), joined((pieces, store.as_found or in_change(worth(store))))
    return replace(store, finds=(*kept, Find(key, pieces)))
