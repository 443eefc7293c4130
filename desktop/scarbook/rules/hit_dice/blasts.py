"""Breath or a spell on several at once."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.events import Hurt
from scarbook.rules.hit_dice import casting
from scarbook.rules.hit_dice.chances import EASY, faces_from
from scarbook.rules.hit_dice.character import MOST_HD, HitDiceCharacter, Overcomes, Spell
from scarbook.rules.hit_dice.foes import NOT_TOLD, HitDiceFoe
from scarbook.rules.hit_dice.gear import item_use
from scarbook.rules.hit_dice.harm import check_hittable
from scarbook.rules.hit_dice.melee import Result, Scene, can_fight, harmed, learnt, on_foot
from scarbook.rules.hit_dice.monsters import Printed, read_hit_dice
from scarbook.rules.hit_dice.news import loyalty_due, worst_of
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.hit_dice.ratings import save_dice
from scarbook.rules.hit_dice.saves import breath_loss, breath_save, losing
from scarbook.rules.hit_dice.unlisted import spell_in
from scarbook.rules.lists import found
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Refusal, told
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.text import capitalised, counted
from scarbook.rules.using import use_power

Saving = Literal["breath", "half", "none"]  # A spell's easy save halves it.
_AREAS = ("bx-magic-fire-ball", "bx-magic-lightning-bolt")


def strikes_foes(spell: Spell) -> bool:
    amount = spell.power.amount
    return amount is not None and (amount.does == "harm" or spell.overcomes is not None)


def covers_an_area(spell: Spell) -> bool:
    """Only the listed spells are known to. A save for half says nothing of how many are caught."""
    return spell.overcomes is not None or (
        spell.source is not None and spell.source.entry in _AREAS
    )


def breathes(foe: HitDiceFoe) -> bool:
    return any("breath" in each.name.lower() for made in foe.monster.routines for each in made)


def blast(
    scene: Scene, targets: Sequence[str], damage: int, saving: Saving, dice: Dice, by: str = ""
) -> Result:
    """The same damage on each target, who saves alone. `by` is the foe whose turn it takes."""
    in_range(damage, "The damage", 1, MOST_HD)
    if not targets:
        raise Refusal("Tick who is caught in it.")
    what = "breath" if saving == "breath" else "spell"
    source = f"{on_foot(scene.party, by).name}'s {what}" if by else f"a {what}"
    party = fight.acted(scene.party, by) if by else scene.party
    title = f"{capitalised(source)} for {damage} damage"
    title += f", on {counted(len(targets), 'target')}"
    lines: list[Line] = []
    outcomes = []
    for who in targets:
        if member := scene.member(who):
            since = len(dice.events)
            hit = _on_member(member, damage, saving, dice.of(member.name))
            saved = any(isinstance(event, Hurt) for _, event in dice.events[since:])
            if worst := worst_of(member, hit.character, saved):
                title += f"; {member.name}: {', '.join(worst)}"
            outcomes.append(hit)
            lines += (f"{member.name}:", *hit.lines)
            party = party if can_fight(hit.character) else fight.disengaged(party, who)
        elif fight.is_foe(who):
            party, _, harm = _on_foe(party, on_foot(party, who), damage, saving, source, dice)
            lines += harm
        else:
            lines.append(f"{scene.name_of(who)} takes the damage on their paper sheet.")
    after = replace(scene, party=party).with_members(each.character for each in outcomes)
    edit = Edit(party, title, (*loyalty_due(scene, after), *lines), "harm")
    return PartyOutcome(tuple(outcomes), (edit,))


def dart_shares(
    party: HitDiceParty, caster: HitDiceCharacter, spell: Spell, targets: Sequence[str]
) -> list[tuple[str, int]]:
    """Each foe's name and darts, if there are several foes. Any darts over go to the first."""
    darts = casting.darts(caster, spell)
    if not darts or len(targets) < 2:
        return []
    if len(targets) > darts:
        raise Refusal(
            f"{spell.name} has {counted(darts, 'dart')}. Tick at most {counted(darts, 'foe')}."
        )
    each, over = divmod(darts, len(targets))
    return [(on_foot(party, who).name, each + (n < over)) for n, who in enumerate(targets)]


def cast_at(
    party: HitDiceParty, caster: HitDiceCharacter, spell_id: int, targets: Sequence[str], dice: Dice
) -> Result:
    spell = found(caster.spells, spell_id)

    def casts(rules: PowerRules[HitDiceCharacter]) -> casting.Cast:
        return casting.cast(caster, spell_id, dice, rules=rules)

    return _at_foes(party, caster, spell, casts, f"Casting {spell.name}", targets, dice)


def held_spells(character: HitDiceCharacter) -> dict[int, Spell]:
    """Those of their scrolls and wands that strike foes, by the item's id."""
    held = filter(None, map(spell_in, character.gear))
    return {spell.id: spell for spell in held if strikes_foes(spell)}


def use_at(
    party: HitDiceParty, user: HitDiceCharacter, item_id: int, targets: Sequence[str], dice: Dice
) -> Result:
    """A scroll or a wand reaches foes as its spell does."""
    use, spell = item_use(user, item_id), held_spells(user).get(item_id)
    if spell is None:
        raise Refusal(f"{use.name} holds no spell that strikes foes.")
    return _at_foes(
        party, user, spell, lambda rules: use_power(use, rules, dice), use.name, targets, dice
    )


def _at_foes(
    party: HitDiceParty,
    caster: HitDiceCharacter,
    spell: Spell,
    casts: Callable[[PowerRules[HitDiceCharacter]], casting.Cast],
    heading: str,
    targets: Sequence[str],
    dice: Dice,
) -> Result:
    caught = [on_foot(party, who) for who in targets]
    shares = dart_shares(party, caster, spell, targets)
    cast, rolled = casting.cast_for_points(casts, shares)
    points, title = sum(rolled), cast.title
    party, lines = fight.acted(party, caster.id), list(cast.lines)
    if points and spell.overcomes:
        party, harm = _overcome(party, caught, points, spell.overcomes, dice, caster.name)
        lines += harm
        title = f"{heading}: {points:,} B/X HD"
    elif points and spell.power.amount:
        saving: Saving = "half" if spell.power.amount.half_on_save else "none"
        source, saves = f"{caster.name}'s {spell.name}", 0
        for foe, damage in zip(caught, rolled if shares else rolled * len(caught), strict=True):
            party, taken, harm = _on_foe(party, foe, damage, saving, source, dice, caster.name)
            lines += harm
            saves += taken < damage
        if saves == len(caught) > 0:
            title = f"{heading}: {points // 2:,} damage after {'saves' if saves > 1 else 'a save'}"
        elif saves:
            title += f", {saves} saved for half"
    down = sum(fight.foe_of(party.foes, who).down for who in targets)
    title += f", {counted(down, 'foe')} down" * bool(down)
    return PartyOutcome(
        (replace(cast, title=title, lines=tuple(lines)),),
        (Edit(party, f"{caster.name}: " * (not party.owner) + title, tuple(lines), cast.tone),),
    )


def spell_save(foe: HitDiceFoe, dice: Dice) -> tuple[bool, list[Line]]:
    best, line = _save(_save_dice(foe), "It saves on a 5 or 6.", dice.of(foe.name), ours=False)
    return best >= EASY, [line]


def _save_dice(foe: HitDiceFoe) -> int:
    return max(1, foe.monster.save_dice)


def _foe_saves(foe: HitDiceFoe, damage: int, saving: Saving, dice: Dice) -> tuple[int, list[Line]]:
    count, hd = _save_dice(foe), foe.hd or damage + 1
    return _after_save(damage, saving, count, hd, dice.of(foe.name), ours=False)


def _on_member(
    member: HitDiceCharacter, damage: int, saving: Saving, dice: Dice
) -> Outcome[HitDiceCharacter]:
    check_hittable(member)
    if saving == "breath":
        return breath_save(member, damage, dice)
    taken, lines = _after_save(damage, saving, save_dice(member).value, member.hd, dice, ours=True)
    return losing(member, taken, f"Spell for {damage} damage", lines, dice)


def _on_foe(
    party: HitDiceParty,
    foe: HitDiceFoe,
    damage: int,
    saving: Saving,
    source: str,
    dice: Dice,
    caster: str = "",
) -> tuple[HitDiceParty, int, tuple[Line, ...]]:
    """With the damage that it took."""
    taken, lines = _foe_saves(foe, damage, saving, dice)
    party, harm = harmed(party, foe, taken, caster, dice, f"Felled by {source}")
    return party, taken, (f"{foe.name} takes {taken:,} damage.", *lines, *harm)


def _after_save(
    damage: int, saving: Saving, count: int, hd: int, dice: Dice, *, ours: bool
) -> tuple[int, list[Line]]:
    if saving == "none":
        return damage, []
    saved = "a 6. A 5 or 6 leaves at least 1 HD" if saving == "breath" else "a 5 or 6"
    detail = f"It does {damage:,} damage, or {damage // 2:,} on {saved}."
    best, line = _save(count, detail, dice, ours=ours)
    halved = damage // 2 if best >= EASY else damage
    return breath_loss(hd, damage, best) if saving == "breath" else halved, [line]


def _save(count: int, detail: str, dice: Dice, *, ours: bool) -> tuple[int, Line]:
    """The best die."""
    faces = dice.roll("Save", count, wins=faces_from(EASY), detail=detail, theirs=not ours)
    return max(faces), told("Save ", faces, " made." if max(faces) >= EASY else " failed.")


def _overcome(
    party: HitDiceParty,
    caught: Sequence[HitDiceFoe],
    points: int,
    spell: Overcomes,
    dice: Dice,
    caster: str,
) -> tuple[HitDiceParty, tuple[Line, ...]]:
    """The weakest first. Each uses up its whole B/X Hit Dice, and at least 1."""
    sized: list[tuple[Printed, HitDiceFoe]] = []
    untold: list[HitDiceFoe] = []
    lines: list[Line] = []
    rolled_for = f"The spell overcomes {points:,} B/X Hit Dice."
    for each in caught:
        foe = fight.foe_of(party.foes, each.key)
        if not foe.monster.bx_hd:
            options = [NOT_TOLD, *map(str, range(1, spell.most_hd + 1)), "More"]
            question = f"How many B/X Hit Dice has {foe.name}?"
            asked = any(other.monster == foe.monster for other in untold)
            if asked or not (answer := dice.choose(question, options, detail=rolled_for)):
                untold.append(foe)
                continue
            if answer <= spell.most_hd:
                party = learnt(party, foe.monster, replace(foe.monster, bx_hd=options[answer]))
                foe = fight.foe_of(party.foes, each.key)
        size = read_hit_dice(foe.monster.bx_hd) if foe.monster.bx_hd else None
        if size and (size.dice, size.bonus) <= (spell.most_hd, spell.most_bonus):
            sized.append((size, foe))
        else:
            lines.append(f"{foe.name} is too strong for it.")
    for size, foe in sorted(sized, key=lambda pair: (pair[0].dice, pair[0].bonus)):
        if (cost := max(1, int(size.dice))) > points:
            lines.append(f"There is not enough left for {foe.name}.")
            continue
        points -= cost
        if spell.save:
            saved, rolled = spell_save(foe, dice)
            lines += (f"{foe.name}:", *rolled)
            if saved:
                continue
        party = fight.felled(party, foe, spell.fate, dice, caster)
        lines.append(f"{foe.name}, of {foe.monster.bx_hd} in B/X: {spell.fate.lower()}.")
    for foe in untold:
        question, fates = f"What does the referee say of {foe.name}?", ("No effect", spell.fate)
        if said := dice.choose(question, fates, detail=rolled_for):
            party = fight.felled(party, foe, spell.fate, dice, caster)
        lines.append(f"{foe.name}, as the referee says: {fates[said].lower()}.")
    return party, tuple(lines)
