"""What follows when maximum HD or the spell slots move."""

from collections.abc import Iterator

from msgspec.structs import replace

from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.ratings import (
    attack_dice,
    caster_level,
    maximum_hd,
    save_dice,
    written_slots,
)
from scarbook.rules.hit_dice.skills import NAMED, skill_dice
from scarbook.rules.hit_dice.spells import within_slots
from scarbook.rules.outcome import Line, Outcome, Tone


def fitted(character: HitDiceCharacter) -> HitDiceCharacter:
    """A fall in a maximum only caps what is under it."""
    return within_slots(replace(character, hd=min(character.hd, maximum_hd(character).value)))


def grown(before: HitDiceCharacter, after: HitDiceCharacter) -> HitDiceCharacter:
    """A net rise in maximum HD raises current HD as much, though it gets nobody up from 0."""
    rise = max(0, maximum_hd(after).value - maximum_hd(before).value) if after.hd else 0
    return fitted(replace(after, hd=after.hd + rise))


def growth(
    before: HitDiceCharacter,
    after: HitDiceCharacter,
    title: str,
    *lines: Line,
    tone: Tone = "plain",
) -> Outcome[HitDiceCharacter]:
    """A change to the sources of the sheet's numbers, with a line for each that moves."""
    after = grown(before, after)
    return Outcome(after, title, (*lines, *what_moved(before, after)), tone)


def written_hd(character: HitDiceCharacter) -> str:
    return f"{character.hd} of {maximum_hd(character).value}"


def what_moved(before: HitDiceCharacter, after: HitDiceCharacter) -> Iterator[str]:
    was, now = _numbers(before), _numbers(after)
    yield from (f"{name} {was[name]} → {now[name]}." for name in now if was[name] != now[name])
    for old, new in zip(before.spells, after.spells, strict=True):
        if new.ready < old.ready:
            yield f"{new.name} lost its slot."


def _numbers(character: HitDiceCharacter) -> dict[str, int | str]:
    derived = (
        attack_dice(character),
        save_dice(character),
        armour_class(character),
        *(skill_dice(character, skill) for skill in NAMED),
        caster_level(character),
    )
    return {
        "HD": written_hd(character),
        **{number.name: number.value for number in derived},
        "Spell slots": written_slots(character),
    }
