"""A character at a glance: in the roster, under the name, and beside the party."""

from scarbook.rules.game import Condition, Fact, Summary
from scarbook.rules.hit_dice.arms import aimed_words, item_in_use
from scarbook.rules.hit_dice.character import HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.corrections import health
from scarbook.rules.hit_dice.defence import armour_class, conditional_classes, holds_spear
from scarbook.rules.hit_dice.growth import written_hd
from scarbook.rules.hit_dice.levels import can_level, next_xp
from scarbook.rules.hit_dice.perks import PERKS, talents
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.ratings import (
    attack_dice,
    caster_level,
    hd_sources,
    maximum_hd,
    save_dice,
    slots,
)
from scarbook.rules.text import capitalised
from scarbook.rules.traits import trait_conditions


def summary(character: HitDiceCharacter) -> Summary:
    state = health(character)
    left = f"{written_hd(character)} HD"
    rank = "Hireling" if character.is_hireling else f"{character.people} {character.level}"
    words = {"well": left, "wounded": f"wounded, {character.hd} HD"}
    news = {"well": "" if character.hd else "At 0 HD", "wounded": f"Wounded · {left}"}
    urgent = news.get(state, state.capitalize())
    text, maximum = f"{rank} · {words.get(state, state)}", maximum_hd(character).value
    return Summary(text, character.hd, maximum, urgent and f"{urgent} · {rank}")


def subtitle(character: HitDiceCharacter) -> str:
    rank = f"{character.alignment} {character.people}"
    parts = (character.tagline, rank) if character.tagline else (capitalised(rank),)
    return " · ".join((*parts, f"level {character.level}"))


def conditions(character: HitDiceCharacter) -> tuple[Condition, ...]:
    if character.dead:
        return (Condition("Dead", "Undo, or correct it by hand, if the referee relents."),)
    cases = (
        (
            character.unconscious,
            Condition("Unconscious", "May die if left alone. Tending gives 1 HD, wounded."),
        ),
        (
            not character.hd and not character.unconscious,
            Condition("At 0 HD", "Make the save at 0 HD at once."),
        ),
        (
            character.wounded,
            Condition(
                "Wounded",
                "The next drop to 0 HD kills. A day's rest that ends at full HD clears it.",
            ),
        ),
        (
            character.fight.reach_lost and holds_spear(character),
            Condition("Reach lost", "The spear cannot attack until a turn is spent to regain it."),
        ),
        (character.encumbered, Condition("Encumbered", "Ticked by hand, under Gear.", "plain")),
        (
            character.fight.aiming,
            Condition("Aiming", f"The next hit does {aimed_words(character)} damage.", "good"),
        ),
        (
            any(advance.owed for advance in character.taken),
            Condition("Owed by class", "The class has changed. Settle it under Levels.", "good"),
        ),
        (
            can_level(character),
            Condition("Can level up", f"Has the XP for level {character.level + 1}.", "good"),
        ),
    )
    held = (condition for holds, condition in cases if holds)
    return (*held, *trait_conditions(character, POWERS))


def written_xp(character: HitDiceCharacter) -> str:
    needed = next_xp(character)
    short = needed and character.xp < needed
    return f"{character.xp:,} of {needed:,}" if short else f"{character.xp:,}"


def facts(character: HitDiceCharacter) -> tuple[Fact, ...]:
    ac, attack, saves = armour_class(character), attack_dice(character), save_dice(character)
    better = (f"Against {what}: {it.why}" for what, it in conditional_classes(character).items())
    weapon = item_in_use(character, Weapon)
    perks = {PERKS[name].title: effect for name, effect in talents(character).items()}
    ready, room = sum(spell.ready for spell in character.spells), sum(slots(character))
    return (
        Fact("HD", written_hd(character), hd_sources(character)),
        Fact("AC", str(ac.value), "\n".join((ac.why, *better))),
        Fact("Attack dice", str(attack.value), attack.why),
        Fact("Save dice", str(saves.value), saves.why),
        Fact("In hand", weapon.name if weapon else "nothing"),
        Fact("Load", "encumbered" if character.encumbered else "unencumbered"),
        Fact("Spells ready", f"{ready} of {room}" if room else "–", caster_level(character).why),
        Fact("Perks", ", ".join(perks) or "–", "\n".join(map(": ".join, perks.items()))),
        Fact("XP", written_xp(character)),
    )
