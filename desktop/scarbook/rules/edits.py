"""Changes that read the same in every game."""

from typing import Literal

from msgspec.structs import replace

from scarbook.rules.amounts import in_range, read_total, signed
from scarbook.rules.character import Adjustment, C, Counter, Follower, Grave, Standing
from scarbook.rules.coins import paid
from scarbook.rules.games import game_of
from scarbook.rules.limits import MOST_ADJUSTMENT, MOST_QUANTITY
from scarbook.rules.lists import added, found, next_id, swapped, without
from scarbook.rules.money import worth
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.power_text import counter_words
from scarbook.rules.powers import Refill
from scarbook.rules.text import as_label, as_name, as_note

Writing = Literal["description", "notes", "private_notes"]


def rename(character: C, name: str, tagline: str) -> Outcome[C]:
    renamed = replace(character, name=as_name(name), tagline=as_label(tagline, "tagline"))
    if renamed.name == character.name:
        return Outcome(renamed, "Changed the tagline", (renamed.tagline or "It is now blank.",))
    return Outcome(renamed, "Renamed", (f"{character.name} → {renamed.name}",))


def write(character: C, writing: Writing, text: str) -> Outcome[C]:
    """The journal says only that it changed, since a journal can be shared without the notes."""
    changed = replace(character, **{writing: as_note(text)})
    return Outcome(changed, f"Edited the {writing.replace('_', ' ')}")


def set_coins(character: C, typed: str) -> Outcome[C]:
    currency = game_of(character).currency
    gained = currency.read(typed, "Coins", worth(character)) - worth(character)
    title = f"{'Spent' if gained < 0 else 'Gained'} {currency.words(abs(gained))}"
    return paid(character, gained, title)


def set_portrait(character: C, digest: str) -> Outcome[C]:
    title = "New portrait" if digest else "Removed the portrait"
    return Outcome(replace(character, portrait=digest), title)


def set_standing(character: C, standing: Standing) -> Outcome[C]:
    title = {"active": "Back in play", "retired": "Retired", "dead": "Marked as dead"}[standing]
    grave = character.grave if standing == "dead" else Grave()
    after = replace(character, standing=standing, grave=grave)
    changed = game_of(character).fitted(character, after)
    return Outcome(changed, title, tone="harm" if standing == "dead" else "plain")


def set_binned(character: C, binned: bool) -> Outcome[C]:
    title = "Moved to the bin" if binned else "Restored from the bin"
    return Outcome(replace(character, binned=binned), title)


def set_follower(
    character: C, follower_id: int | None, name: str, role: str, stats: str
) -> Outcome[C]:
    """Change a follower or, with no id, take on a new one."""
    followers = character.followers
    follower = Follower(
        found(followers, follower_id).id
        if follower_id
        else next_id(followers, character.retired_id),
        as_name(name),
        as_label(role, "role"),
        as_label(stats, "stat line"),
    )
    followers = swapped(followers, follower) if follower_id else added(followers, follower)
    title = "Changed a follower" if follower_id else "New follower"
    return Outcome(replace(character, followers=followers), title, (follower.words,))


def remove_follower(character: C, follower_id: int) -> Outcome[C]:
    name = found(character.followers, follower_id).name
    followers = without(character.followers, follower_id)
    return Outcome(replace(character, followers=followers), f"Parted with {name}")


def add_counter(
    character: C, name: str, count: int, most: int | None = None, refill: Refill = "never"
) -> Outcome[C]:
    counter_id = next_id(character.counters, character.retired_id)
    counter = _checked(Counter(counter_id, name, count, most, refill))
    counters = added(character.counters, counter)
    return Outcome(replace(character, counters=counters), "New counter", (_counter_line(counter),))


def change_counter(character: C, counter: Counter) -> Outcome[C]:
    found(character.counters, counter.id)
    counter = _checked(counter)
    changed = replace(character, counters=swapped(character.counters, counter))
    return Outcome(changed, "Changed a counter", (_counter_line(counter),))


def _checked(counter: Counter) -> Counter:
    in_range(counter.count, "A count", 0, in_range(counter.limit, "A maximum", 1, MOST_QUANTITY))
    return replace(counter, name=as_name(counter.name))


def _counter_line(counter: Counter) -> str:
    return f"{counter.name}: {counter.count:,} {counter_words(counter)}".strip()


def rename_counter(character: C, counter_id: int, name: str) -> Outcome[C]:
    counter = found(character.counters, counter_id)
    renamed = replace(counter, name=as_name(name))
    changed = replace(character, counters=swapped(character.counters, renamed))
    return Outcome(changed, "Renamed a counter", (f"{counter.name} → {renamed.name}",))


def set_count(character: C, counter_id: int, typed: str) -> Outcome[C]:
    """`typed` is a new count, or a change such as "-1"."""
    counter = found(character.counters, counter_id)
    count = read_total(typed, counter.name, counter.count, counter.limit)
    counters = swapped(character.counters, replace(counter, count=count))
    line = f"{counter.name} {counter.count:,} → {count:,}"
    by = count - counter.count
    title = f"{counter.name}: {abs(by):,} {'fewer' if by < 0 else 'more'}"
    return Outcome(replace(character, counters=counters), title, (line,))


def remove_counter(character: C, counter_id: int) -> Outcome[C]:
    name = found(character.counters, counter_id).name
    counters = without(character.counters, counter_id)
    return Outcome(replace(character, counters=counters), "Removed a counter", (name,))


def adjust(character: C, target: str, amount: int, label: str) -> Outcome[C]:
    """The referee's change to a derived number."""
    if not in_range(amount, "An adjustment", -MOST_ADJUSTMENT, MOST_ADJUSTMENT):
        raise Refusal("Set how much it adds or takes away.")
    adjustment = Adjustment(
        next_id(character.adjustments, character.retired_id),
        target,
        amount,
        as_name(label, "reason"),
    )
    adjustments = added(character.adjustments, adjustment)
    return _adjusted(character, adjustments, "Adjusted by the referee", adjustment)


def remove_adjustment(character: C, adjustment_id: int) -> Outcome[C]:
    adjustment = found(character.adjustments, adjustment_id)
    adjustments = without(character.adjustments, adjustment_id)
    return _adjusted(character, adjustments, "Removed an adjustment", adjustment)


def _adjusted(
    character: C, adjustments: tuple[Adjustment, ...], title: str, one: Adjustment
) -> Outcome[C]:
    game = game_of(character)
    line = f"{game.adjustable[one.target]} {signed(one.amount)}: {one.label}"
    changed = game.fitted(character, replace(character, adjustments=adjustments))
    return Outcome(changed, title, (line,))
