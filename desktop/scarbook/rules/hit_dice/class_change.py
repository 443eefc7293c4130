"""Correcting a character's class: what fits is kept, and what does not is named."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.arms import forbidden
from scarbook.rules.hit_dice.character import Advance, HitDiceCharacter
from scarbook.rules.hit_dice.class_words import about
from scarbook.rules.hit_dice.classes import Class
from scarbook.rules.hit_dice.gear import use_item
from scarbook.rules.hit_dice.growth import growth
from scarbook.rules.hit_dice.levels import BOONS, completed, prize
from scarbook.rules.hit_dice.skills import NAMED, gain_name, known_skills, skill_dice
from scarbook.rules.outcome import Line, Outcome, Refusal
from scarbook.rules.text import listed


def reclassed(character: HitDiceCharacter, table: Class) -> Outcome[HitDiceCharacter]:
    """The change without dice. What is newly to be chosen or rolled is left owed."""
    after, lines = _changed(character, table)
    outcome = _told(character, after, lines)
    debts = (f"Still owed: {listed(owed(after))}.",) if owed(after) else ()
    return replace(outcome, lines=(*outcome.lines, *debts))


def change_class(
    character: HitDiceCharacter, table: Class, dice: Dice
) -> Outcome[HitDiceCharacter]:
    after, lines = _changed(character, table)
    after, story = _settled(after, dice)
    return _told(character, after, (*lines, *story))


def settle(character: HitDiceCharacter, dice: Dice) -> Outcome[HitDiceCharacter]:
    """Choose and roll what a change that came from the library left owed."""
    if not owed(character):
        raise Refusal(f"{character.name} is owed no choice or roll.")
    after, story = _settled(character, dice)
    return growth(character, after, "Choices and rolls that were owed", *story)


def owed(character: HitDiceCharacter) -> list[str]:
    return [
        f"{debt} at level {advance.level}"
        for advance in character.taken
        if advance.owed
        for debt in _debts(character, advance)
    ]


def _debts(character: HitDiceCharacter, advance: Advance, prize_due: bool = True) -> Iterator[str]:
    table, level = character.table, advance.level
    if level in table.choices and advance.boon is None:
        yield "a choice of HD or magic"
    if level in table.skill_chances and advance.chance is None:
        yield f"a roll for {prize(character)}"
    paid = advance.raised or any(gain.level == level for gain in character.gains)
    if prize_due and advance.won(table) and not paid:
        yield prize(character)


def _settled(character: HitDiceCharacter, dice: Dice) -> tuple[HitDiceCharacter, list[Line]]:
    lines: list[Line] = []
    for advance in character.taken:
        if advance.owed:
            character, story = completed(character, advance, dice)
            lines += story
    return character, lines


def _changed(before: HitDiceCharacter, table: Class) -> tuple[HitDiceCharacter, list[Line]]:
    level = min(before.level, table.top_level)
    after = replace(before, people=table.name, class_data=table, level=level)
    lines: list[Line] = []
    if level < before.level:
        lines.append(f"Level {before.level} → {level}, the top of the table. XP stay as they are.")
    after, story = _with_advances(before, after)
    lines += story
    for item in before.gear:
        if item.in_use and (rule := forbidden(after, item.arms)):
            after = use_item(after, item.id, False).character
            lines.append(f"{item.name} is put away. {rule}")
    if table.cleric_spells == "never" != before.table.cleric_spells:
        if closed := [spell.name for spell in after.spells if spell.cleric]:
            lines.append(f"In the book still, but closed and unprepared: {listed(closed)}.")
        spells = (replace(s, ready=0, spent=0) if s.cleric else s for s in after.spells)
        after = replace(after, spells=tuple(spells))
    return after, lines


def _with_advances(
    before: HitDiceCharacter, after: HitDiceCharacter
) -> tuple[HitDiceCharacter, list[str]]:
    """Each choice and roll stays at its level, or else moves to one that lacks it."""
    table, old = after.table, {advance.level: advance for advance in before.advances}
    levels = range(2, min(len(old) + 1, table.top_level) + 1)
    boons = _places([at for at in old if old[at].boon], table.choices, before, after)
    rolls = _places([at for at in old if old[at].chance], table.skill_chances, before, after)
    new = {level: Advance(level) for level in levels}
    lines = []
    for was, now in boons.items():
        words = f"The choice of {BOONS[old[was].boon or 'hd']} at level {was}"
        if now:
            new[now] = replace(new[now], boon=old[was].boon)
        if now != was and was <= before.level:
            lines.append(f"{words} {f'moves to level {now}' if now else 'is lost'}.")
    gains = {gain.id: gain for gain in after.gains}
    newly_won = set()
    for was, now in rolls.items():
        roll, wins = old[was], bool(now) and old[was].won(table)
        if now:
            new[now] = replace(new[now], chance=roll.chance, raised=roll.raised if wins else None)
        if now != was:
            fate = f"moves to level {now}" if now else "no longer counts"
            lines.append(f"The {roll.chance} rolled at level {was} {fate}.")
        if wins and (roll.owed or not roll.won(before.table)):
            newly_won.add(now)
        if roll.raised and not wins and was <= before.level:
            lines.append(f"The +1 {roll.raised.title()} from level {was} is lost.")
        for gain in (gain for gain in before.gains if gain.level == was):
            gains[gain.id] = replace(gain, level=now)
            if not wins:
                del gains[gain.id]
                lines.append(f"The skill from level {was} is lost: {gain_name(gain)}.")
    after = replace(after, gains=tuple(gains.values()))
    # A skill that was won before, and removed by hand, is not owed again.
    marked = (replace(a, owed=any(_debts(after, a, a.level in newly_won))) for a in new.values())
    return replace(after, advances=tuple(marked)), lines


def _places(
    made: list[int], due: Sequence[int], before: HitDiceCharacter, after: HitDiceCharacter
) -> dict[int, int | None]:
    """The new level of what was chosen or rolled at each old one, if it has any."""
    due = sorted({level for level in due if level <= after.table.top_level})
    lacking = (level for level in due if level <= after.level and level not in made)
    return {
        level: level if level in due else next(lacking, None) if level <= before.level else None
        for level in made
    }


def _told(
    before: HitDiceCharacter, after: HitDiceCharacter, lines: Sequence[Line]
) -> Outcome[HitDiceCharacter]:
    title = f"Change of class: {before.people} → {after.people}"
    if before.people == after.people:
        title = f"Change to the {after.people} class"
    outcome = growth(before, after, title, *lines)
    skills = []
    for skill in dict.fromkeys((*known_skills(before), *known_skills(after))):
        was, now = (skill_dice(each, skill).value for each in (before, after))
        if was != now and skill not in NAMED:
            skills.append(f"{skill} dice {was} → {now}.")
    was_like, now_like = (about(replace(each.table, blurb="")) for each in (before, after))
    likeness = (f"Was: {was_like}", f"Now: {now_like}") if was_like != now_like else ()
    return replace(outcome, lines=(*outcome.lines, *skills, *likeness))
