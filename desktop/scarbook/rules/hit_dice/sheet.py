"""The shared and printed sheet."""

from collections.abc import Iterator

from scarbook.rules.amounts import signed
from scarbook.rules.hit_dice.abilities import ABILITIES, bonus, presence, score
from scarbook.rules.hit_dice.arms import described, parry_words, raised_shield, value_words
from scarbook.rules.hit_dice.attack_list import attack_lines
from scarbook.rules.hit_dice.chances import dice_word
from scarbook.rules.hit_dice.character import Ability, HitDiceCharacter, Item, Spell
from scarbook.rules.hit_dice.defence import armour_class, conditional_classes
from scarbook.rules.hit_dice.growth import written_hd
from scarbook.rules.hit_dice.levels import next_xp
from scarbook.rules.hit_dice.perks import PERKS, talents
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.ratings import (
    attack_dice,
    blows,
    caster_level,
    maximum_hd,
    save_dice,
    slots,
)
from scarbook.rules.hit_dice.saves import FATE_RULE
from scarbook.rules.hit_dice.skills import (
    NAMED,
    background,
    known_skills,
    skill_dice,
    token_name,
    tokens,
)
from scarbook.rules.hit_dice.spell_list import shipped_texts
from scarbook.rules.hit_dice.spell_parts import figures
from scarbook.rules.hit_dice.spells import slots_at
from scarbook.rules.hit_dice.status import subtitle
from scarbook.rules.magic_items import charges_of, power_of
from scarbook.rules.money import GOLD
from scarbook.rules.sheet import (
    ATTACKS,
    Box,
    Figure,
    Sheet,
    SheetRow,
    SheetTable,
    Tally,
    Tick,
    Track,
    attacks_table,
    common_tables,
    sheet_subtitle,
)
from scarbook.rules.text import counted
from scarbook.rules.traits import trait_tables

_REMINDERS = (
    ("Attack", "each die at or above AC does 1 damage; a 6 is critical."),
    ("Shield", "5+ cancels a hit."),
    ("Skills and saves", "best die 5+, or 6 if hard."),
    ("At 0 HD", f"save: {FATE_RULE}"),
    ("Rest", "1 HD a day."),
)
_TICKS = ("wounded", "unconscious", "encumbered")


def sheet(character: HitDiceCharacter) -> Sheet:
    ticks = tuple(Tick(name, getattr(character, name)) for name in _TICKS)
    track = Track(f"HD {written_hd(character)}", character.hd, maximum_hd(character).value, ticks)
    perks = (SheetRow(PERKS[name].title, effect) for name, effect in talents(character).items())
    left = [
        attacks_table(attack_lines(character)),
        SheetTable("Skills", tuple(_skills(character)), "dice", spare=2),
        SheetTable("Perks and expertise", tuple(perks), spare=1),
        *trait_tables(character, POWERS),
        SheetTable("Defence", tuple(_defence(character))),
    ]
    if character.options.ability_scores:
        left.append(
            SheetTable("Ability scores", tuple(_score(character, name) for name in ABILITIES))
        )
    right = [SheetTable("Gear", tuple(_gear(character)), spare=2)]
    if character.spells or slots(character):
        aside = f"caster level {caster_level(character).value}"
        right.append(SheetTable("Spells", tuple(_spells(character)), aside, spare=1))
    tables = (*left, *common_tables(character, GOLD))
    heading = sheet_subtitle(character, subtitle(character))
    return Sheet(heading, _boxes(character), track, tables, tuple(right), _REMINDERS)


def blank_sheet() -> Sheet:
    boxes = (
        Box("Attack", (Figure("", "dice"), Figure("", "critical damage"))),
        Box("Defence", (Figure("", "AC"), Figure("", "save dice"))),
        Box("Level", (Figure("", "level"), Figure("", "XP"))),
    )
    left = (
        SheetTable("Character", tuple(map(SheetRow, ("Class", "Alignment", "Caster level")))),
        SheetTable("Skills", tuple(map(SheetRow, (*NAMED, "Background"))), "dice", spare=3),
        SheetTable("Perks and expertise", (), spare=3),
        SheetTable("Coins and counters", (SheetRow("Coins"),), spare=2),
    )
    right = (
        SheetTable(ATTACKS, (), spare=2),
        SheetTable("Gear", (), spare=10),
        SheetTable("Spells", (), spare=7, tick_means="ready"),
    )
    track = Track("HD", 14, 14, tuple(Tick(name) for name in _TICKS))
    return Sheet("", boxes, track, left, right, _REMINDERS)


def score_gives(character: HitDiceCharacter, ability: Ability) -> str:
    if ability != "charisma":
        points = bonus(character, ability)
        return f"bonus {signed(points)}" if points else "no bonus"
    charm = presence(character)
    reactions = signed(charm.reactions) if charm.reactions else "0"
    return f"reactions {reactions}, {counted(charm.retainers, 'retainer')}, loyalty {charm.loyalty}"


def spell_state(spell: Spell) -> str:
    counts = ((spell.ready, "ready"), (spell.spent, "cast"))
    return ", ".join(f"{count} {state}" for count, state in counts if count)


def _boxes(character: HitDiceCharacter) -> tuple[Box, ...]:
    attack, saves = attack_dice(character).value, save_dice(character).value
    needed = next_xp(character)
    return (
        Box(
            "Attack",
            (
                Figure(str(attack), dice_word(attack)),
                Figure(str(blows(character)[1]), "critical damage"),
            ),
        ),
        Box(
            "Defence",
            (
                Figure(str(armour_class(character).value), "AC"),
                Figure(str(saves), f"save {dice_word(saves)}"),
            ),
        ),
        Box(
            "Level",
            (
                Figure(str(character.level), character.people),
                Figure(f"{character.xp:,}", f"of {needed:,} XP" if needed else "XP"),
            ),
        ),
    )


def _skills(character: HitDiceCharacter) -> Iterator[SheetRow]:
    for name in known_skills(character):
        yield SheetRow(
            name,
            "background" * (name == background(character)),
            str(skill_dice(character, name).value),
        )
    for token in tokens(character):
        yield SheetRow(token_name(token), "undeclared")


def _defence(character: HitDiceCharacter) -> Iterator[SheetRow]:
    yield SheetRow("Armour class", value=str(armour_class(character).value))
    for against, ac in conditional_classes(character).items():
        yield SheetRow(f"AC against {against}", value=str(ac.value))
    if shield := raised_shield(character):
        yield SheetRow("Shield parries on", value=parry_words(shield.magic * shield.magic_parries))


def _score(character: HitDiceCharacter, ability: Ability) -> SheetRow:
    value = str(score(character, ability).value)
    return SheetRow(ability.title(), score_gives(character, ability), value)


def _gear(character: HitDiceCharacter) -> Iterator[SheetRow]:
    for title, used in (("In use", True), ("Carried", False)):
        if items := [item for item in character.gear if item.in_use == used]:
            yield SheetRow(title, kind="group")
            yield from (_item(character, item) for item in items)


def _item(character: HitDiceCharacter, item: Item) -> SheetRow:
    count = None if item.quantity == 1 else item.quantity
    note = "\n".join(filter(None, (power_of(item, POWERS), value_words(item), item.note)))
    said, charges = described(character, item), charges_of(item)
    return SheetRow(item.name, said, count=count, tally=charges, kind="inner", note=note)


def _spells(character: HitDiceCharacter) -> Iterator[SheetRow]:
    levels = {spell.level for spell in character.spells} | set(range(1, len(slots(character)) + 1))
    for level in sorted(levels):
        spells = [spell for spell in character.spells if spell.level == level]
        most, cast = slots_at(character, level), sum(spell.spent for spell in spells)
        tally = Tally(max(most - cast, 0), most, "slot" if most == 1 else "slots") if most else None
        yield SheetRow(f"Level {level}", "" if most else "no slots", tally=tally, kind="group")
        yield from map(_spell, spells)


def _spell(spell: Spell) -> SheetRow:
    """A shipped description is only a gloss, which would push a usual book past its page."""
    detail = " · ".join(filter(None, (spell_state(spell), "cleric" * spell.cleric, figures(spell))))
    gloss = spell.text if spell.text in shipped_texts() else ""
    note = "\n".join(filter(None, ("" if gloss else spell.text, spell.note)))
    minor = not (note or spell.ready or spell.spent)
    return SheetRow(spell.name, detail, kind="inner", note=note, gloss=gloss, minor=minor)
