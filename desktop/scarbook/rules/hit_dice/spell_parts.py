"""A spell's range, duration and dice: as a player types them, and in words."""

import re

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.expression import read_expression
from scarbook.rules.hit_dice.character import Span, Spell
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.spells import cleaned_spell
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.outcome import Refusal
from scarbook.rules.power_checks import checked_power
from scarbook.rules.power_text import effect_words, steps_words
from scarbook.rules.powers import Unit
from scarbook.rules.text import as_label, counted

_UNITS: dict[str, Unit] = {"round": "rounds", "turn": "turns", "day": "days"}
_LEVEL = r" ?(?:per|a|each|/) ?(?:caster )?(?:level|lvl)"
_SPAN = re.compile(
    r"(?P<dice>\d*d\d+(?: ?[-−] ?\d+)?)? ?\+? ?(?P<count>\d+)? ?(?P<unit>round|turn|day)s?"
    rf"(?:(?P<each>{_LEVEL})|,? ?(?:\+|plus) ?(?P<more>\d+)(?: ?(?P=unit)s?)?{_LEVEL})?"
    r"(?: \((?P<words>.*)\))?\.?",
    re.IGNORECASE,
)


def read_span(text: str) -> Span:
    """`2 turns`, `1d4+1 rounds`, `6 turns +1 per level` or `1 day/level`. Any other is words."""
    text = " ".join(as_label(text, "duration").split())
    match = _SPAN.fullmatch(text)
    if not match or bool(match["each"] and match["dice"]):
        return Span(words=text)
    count = in_range(int(match["count"] or 0), "A duration", 0, MOST_QUANTITY)
    more = in_range(int(match["more"] or 0), "A duration", 0, MOST_QUANTITY)
    fixed, per_level = (0, count) if match["each"] else (count, more)
    dice = str(read_expression(match["dice"])) if match["dice"] else ""
    span = Span(fixed, dice, per_level, _UNITS[match["unit"].lower()], match["words"] or "")
    return span if span.counts else Span(words=text)


def checked_spell(spell: Spell) -> Spell:
    """The spell with its text cleaned, or a refusal that names what is wrong."""
    power = checked_power(spell.power, POWERS)
    if power.uses or power.duration:
        raise Refusal(f"{spell.name} uses a slot and its own “lasts”, not “uses” or “duration”.")
    if power.effects and not spell.lasts.counts:
        raise Refusal("A spell with effects must last for some rounds, turns or days.")
    if spell.lasts.dice:
        read_expression(spell.lasts.dice)
    return replace(cleaned_spell(spell), power=power)


def written_span(span: Span) -> str:
    """Such as "6 turns +1 per level", "4d4 turns" or "permanent"."""
    if not span.counts:
        return span.words
    one = span.unit.removesuffix("s")
    if span.dice:
        base = f"{span.dice}{f'+{span.fixed}' * bool(span.fixed)} {span.unit}"
    else:
        base = counted(span.fixed, one) if span.fixed else ""
    if span.per_level:
        base = f"{base} +{span.per_level}" if base else counted(span.per_level, one)
        base += " per level"
    return f"{base} ({span.words})" if span.words else base


def written_dice(spell: Spell) -> str:
    amount = spell.power.amount
    if amount is None:
        return ""
    does = {"count": "", "harm": "harms ", "heal": "heals "}[amount.does]
    unit = "" if amount.does == "count" else " hp" if amount.hit_points else " HD"
    return f"{does}{amount.dice}{unit}{' per level' * amount.per_level}{steps_words(amount)}"


def figures(spell: Spell) -> str:
    """Its range, duration, dice and effects. “Instant” goes without saying."""
    lasts = written_span(spell.lasts)
    effects = (effect_words(effect, POWERS) for effect in spell.power.effects)
    parts = (spell.range, "" if lasts == "instant" else lasts, written_dice(spell), *effects)
    return " · ".join(filter(None, parts))


def about(spell: Spell) -> str:
    """All that is known of it, in paragraphs."""
    return "\n".join(filter(None, (figures(spell), spell.text, spell.note)))


def list_name(spell: Spell) -> str:
    return f"{'Cleric' if spell.cleric else 'Magic'} {spell.level}"


def marked_name(spell: Spell) -> str:
    return spell.name + " (cleric)" * spell.cleric
