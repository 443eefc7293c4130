"""Traits on a sheet: adding, changing, using and sharing them."""

from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.game import Condition
from scarbook.rules.library import Shelf
from scarbook.rules.lists import added, found, next_id, swapped, without
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.power_checks import checked_power
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.power_text import power_words
from scarbook.rules.powers import Trait
from scarbook.rules.sheet import TRAITS, SheetRow, SheetTable, Tally
from scarbook.rules.text import as_name, as_note, excerpt, shortened
from scarbook.rules.using import Use, spent

_MOST_BADGES = 4
_BADGE_LENGTH = 24


def checked_trait(trait: Trait, rules: PowerRules[C]) -> Trait:
    name, text = as_name(trait.name), as_note(trait.text, "description")
    return replace(trait, name=name, text=text, power=checked_power(trait.power, rules))


def add_trait(character: C, trait: Trait, rules: PowerRules[C]) -> Outcome[C]:
    trait = replace(checked_trait(trait, rules), id=next_id(character.traits, character.retired_id))
    return _changed(character, added(character.traits, trait), "New trait", trait, rules)


def change_trait(character: C, trait: Trait, rules: PowerRules[C], old: Trait) -> Outcome[C]:
    """`old` is the trait as the editor found it. Play may have moved it on since."""
    now, trait = found(character.traits, old.id), checked_trait(trait, rules)
    power = trait.power.spent_like(now.power)
    if power.duration == old.power.duration:
        power = replace(power, duration=now.power.duration)
    trait = replace(trait, id=now.id, power=power, source=now.source)
    return _changed(character, swapped(character.traits, trait), "Changed a trait", trait, rules)


def remove_trait(character: C, trait_id: int, rules: PowerRules[C]) -> Outcome[C]:
    trait = found(character.traits, trait_id)
    after = rules.fitted(character, replace(character, traits=without(character.traits, trait_id)))
    return replace(after, title=f"{'End' if trait.running else 'Removal'} of {trait.name}")


def refill_trait(character: C, trait_id: int) -> Outcome[C]:
    trait = found(character.traits, trait_id)
    uses = trait.power.uses
    if uses is None or uses.left == uses.most:
        raise Refusal(f"{trait.name} has no spent uses.")
    after = replace(character, traits=swapped(character.traits, _refilled(trait)))
    return Outcome(after, f"Refilled {trait.name}", (f"{uses.left:,} → {uses.most:,}",))


def trait_use(character: C, trait_id: int) -> Use[C]:
    trait = found(character.traits, trait_id)
    if not trait.power.usable:
        raise Refusal(f"{trait.name} works by itself, and has nothing to use.")
    power, lines = spent(trait.name, trait.power)
    traits = swapped(character.traits, replace(trait, power=power))
    return Use(replace(character, traits=traits), trait.name, power, lines)


def trait_shelf(rules: PowerRules[C]) -> Shelf[C, Trait]:
    def updated(character: C, old: Trait, new: Trait) -> C:
        """What is spent stays spent, and a condition keeps the time that it has left."""
        power = new.power.spent_like(old.power)
        if old.running and new.running:
            power = replace(power, duration=old.running)
        traits = swapped(character.traits, replace(new, id=old.id, power=power))
        return rules.fitted(character, replace(character, traits=traits)).character

    return Shelf(
        id="trait",
        kind=Trait,
        details=lambda trait: (power_words(trait.power, rules), trait.text),
        describe=lambda trait: power_words(trait.power, rules) or excerpt(trait.text),
        bare=lambda trait: replace(_refilled(trait), id=1, source=None),
        copies=lambda character: character.traits,
        take=lambda character, trait: add_trait(character, trait, rules),
        updated=updated,
        verify=lambda trait: checked_trait(trait, rules),
    )


def trait_conditions(character: C, rules: PowerRules[C]) -> tuple[Condition, ...]:
    """The newest of those that will end by themselves."""
    return tuple(
        Condition(
            shortened(trait.name, _BADGE_LENGTH),
            power_words(trait.power, rules),
            "harm" if any(effect.amount < 0 for effect in trait.effects) else "plain",
        )
        for trait in character.traits
        if trait.running
    )[-_MOST_BADGES:]


def trait_tables(character: C, rules: PowerRules[C]) -> tuple[SheetTable, ...]:
    rows = tuple(
        SheetRow(
            trait.name,
            power_words(trait.power, rules),
            tally=Tally(uses.left, uses.most) if (uses := trait.power.uses) else None,
            note=trait.text,
        )
        for trait in character.traits
    )
    return (SheetTable(TRAITS, rows),) if rows else ()


def _refilled(trait: Trait) -> Trait:
    return replace(trait, power=trait.power.refilled())


def _changed(
    character: C, traits: tuple[Trait, ...], title: str, trait: Trait, rules: PowerRules[C]
) -> Outcome[C]:
    after = rules.fitted(character, replace(character, traits=traits))
    lines = filter(None, (power_words(trait.power, rules), *after.lines))
    return Outcome(after.character, f"{title}: {trait.name}", tuple(lines))
