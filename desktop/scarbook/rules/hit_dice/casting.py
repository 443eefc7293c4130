"""Casting a spell: its dice, its duration, and the odds of what it rolls."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.expression import read_expression
from scarbook.rules.hit_dice.character import HitDiceCharacter, Span, Spell
from scarbook.rules.hit_dice.powers import POWERS, in_hd
from scarbook.rules.hit_dice.ratings import caster_level
from scarbook.rules.hit_dice.spells import spend
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import found
from scarbook.rules.outcome import Line, Outcome, PartyOutcome
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.power_text import duration_words
from scarbook.rules.powers import Amount, Duration, Power
from scarbook.rules.text import counted, listed, shortened
from scarbook.rules.using import Use, started, use_power

Cast = Outcome[HitDiceCharacter] | PartyOutcome[HitDiceCharacter]


def cast(
    character: HitDiceCharacter,
    spell_id: int,
    dice: Dice,
    friend: HitDiceCharacter | None = None,
    *,
    on_paper: bool = False,
    rules: PowerRules[HitDiceCharacter] = POWERS,
) -> Cast:
    """With `on_paper` it is for someone who is not in the roster, who gets no effect here."""
    spent, spell = spend(character, spell_id), found(character.spells, spell_id)
    level, power = caster_level(character).value, replace(spell.power, duration=None)
    if on_paper:
        amount = power.amount and replace(power.amount, does="count")
        power = replace(power, effects=(), amount=amount)
    use = Use(spent.character, spell.name, power, level=level, title=spent.title)
    timer = None  # With no effect to follow, a spell that lasts still runs on its caster's sheet.
    if power.effects and spell.lasts.counts:
        duration, lasting = rolled_duration(spell.lasts, level, dice)
        use = replace(use, power=replace(power, duration=duration))
        result = use_power(use, rules, dice, friend)
        lasting = lasting if spell.lasts.dice else ()  # The effects' own line gives the total.
    else:
        result, lasting = use_power(use, rules, dice, friend), ()
        thrown = darts(character, spell)  # They have struck, so nothing of them lasts.
        if spell.lasts.counts and not thrown and _casters(result).tone == "good":
            duration, lasting = rolled_duration(spell.lasts, level, dice)
            runs = duration.unit == "turns" or (duration.unit == "rounds" and duration.left > 1)
            timer = Power(duration=duration) if runs else None
    own = _casters(result)
    if timer:
        name = _timer_name(spell, on_paper)
        own = replace(own, character=started(own.character, name, timer, POWERS).character)
    own = replace(own, lines=(*own.lines, *lasting, *spent.lines))
    return own if isinstance(result, Outcome) else PartyOutcome((own, *result.outcomes[1:]))


def _timer_name(spell: Spell, on_paper: bool) -> str:
    """A bare name would read as the spell being on its caster, and would replace one that is."""
    name = shortened(spell.name, 60)
    if on_paper:
        return f"{name}, on another"
    return spell.name if spell.range == "self" else f"{name} (spell cast)"


def cast_on_all(
    character: HitDiceCharacter, spell_id: int, dice: Dice, friends: Sequence[HitDiceCharacter]
) -> Cast:
    """One casting whose effects go on the caster and on each friend, for the same time."""
    own, name = _casters(cast(character, spell_id, dice)), found(character.spells, spell_id).name
    if own.tone != "good":
        return own
    lasting = next(each for each in own.character.traits if each.running and each.name == name)
    theirs = (
        replace(started(each, name, lasting.power, POWERS), title=f"{name}, from {character.name}")
        for each in friends
    )
    names = listed([each.name for each in (character, *friends)])
    own = replace(own, title=f"{own.title} on everyone", lines=(f"On {names}.", *own.lines))
    return PartyOutcome((own, *(replace(each, tone="good") for each in theirs)))


def darts(character: HitDiceCharacter, spell: Spell) -> int:
    """Harm with no save that comes more times at set levels is so many darts. Any other has 0."""
    amount = spell.power.amount
    if amount and amount.does == "harm" and amount.steps and not amount.half_on_save:
        return 0 if amount.per_level else amount.times(caster_level(character).value)
    return 0


def cast_for_points(
    casts: Callable[[PowerRules[HitDiceCharacter]], Cast], shares: Sequence[tuple[str, int]] = ()
) -> tuple[Outcome[HitDiceCharacter], list[int]]:
    """A casting at foes, with what its dice came to: nothing, if it failed.

    `shares` are foes' names, each with their darts. Each share is a roll of its own.
    """
    rolled = []

    def roll(amount: Amount, times: int, dice: Dice) -> tuple[int, tuple[Line, ...]]:
        lines: list[Line] = []
        for name, count in shares or [("", times)]:
            points, working = POWERS.roll(amount, count, dice.of(f"At {name}") if name else dice)
            rolled.append(points)
            lines += (*[f"{counted(count, 'dart')} at {name}."] * bool(name), *working)
        return sum(rolled), tuple(lines)

    return _casters(casts(replace(POWERS, roll=roll))), rolled


def rolled_duration(span: Span, level: int, dice: Dice) -> tuple[Duration, tuple[Line, ...]]:
    """How long one casting lasts, and a line that says so."""
    plus, remark = span.fixed + span.per_level * level, f" ({span.words})" * bool(span.words)
    if not span.dice:
        duration = _duration(plus, span)
        return duration, (f"It lasts {duration_words(duration)}{remark}.",)
    rolled = read_expression(span.dice).roll(dice, "Duration", detail=f"How many {span.unit}.")
    duration = _duration(rolled.total + plus, span)
    more = f", and {plus} more" * bool(plus)
    return duration, (rolled.line(f"It lasts {duration_words(duration)}{remark}: ", f"{more}."),)


def results(character: HitDiceCharacter, spell: Spell, darts: int = 0) -> dict[int, Fraction]:
    """The chance of each result, in HD where it is rolled in hit points, from the least.

    With `darts` it is for so many of them, and not for the whole spell.
    """
    amount = spell.power.amount
    if amount is None:
        return {}
    times = darts or amount.times(caster_level(character).value)
    spread = read_expression(amount.dice).repeated(times).distribution()
    if spread is None:
        return {}
    ways: Counter[int] = Counter()
    for total, many in zip(spread.totals, spread.ways, strict=True):
        ways[in_hd(total) if amount.hit_points else max(total, 0)] += many
    whole = sum(spread.ways)
    return {result: Fraction(many, whole) for result, many in ways.items()}


def _duration(count: int, span: Span) -> Duration:
    return Duration(min(max(count, 1), MOST_QUANTITY), span.unit)


def _casters(result: Cast) -> Outcome[HitDiceCharacter]:
    return result if isinstance(result, Outcome) else result.outcomes[0]
