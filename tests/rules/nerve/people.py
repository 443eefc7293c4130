"""Nerve characters for tests."""

from datetime import UTC, datetime
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.nerve import skills
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.character import Options, Rating
from scarbook.rules.nerve.checks import Check, make_check
from scarbook.rules.nerve.corrections import describe_scar
from scarbook.rules.nerve.creation import create
from scarbook.rules.nerve.foe_lines import read_foes
from scarbook.rules.nerve.gear import add_item
from scarbook.rules.nerve.harm import Hit, spend_nerve, take_hit
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.nerve.rest import take_rest
from tests.dice import played

WORKED_DICE = ((6, 4, 3), (5, 3, 2), (4, 4, 1))
BARREL = Item(name="Barrel", pounds=Fraction(1), bulky=True)


def person(*gear, fortitude=(6, 3), trained=(), name="Tam", **fields):
    """FOR 6/3, REF 5/2 and WIL 4/1, with gear from the catalogue or of the test's own."""
    ratings = Rating(*fortitude), Rating(5, 2), Rating(4, 1)
    items = [CATALOGUE[item] if isinstance(item, str) else item for item in gear]
    return replace(create(name, ratings, skills=trained, gear=items).character, **fields)


def foe(line):
    (band,) = played(partial(read_foes, line))
    return band.foe


def named(entries, name):
    return next(entry for entry in entries if entry.name == name)


def rested(character, rest, *dice, **healing):
    return played(lambda d: take_rest(character, rest, d, healing or None), *dice)


def aldith():
    return aldith_as_played().character


def aldith_as_played():
    """The one in tests/characters, by way of the rules."""
    character = replace(_aldith_setting_out(), options=Options())  # From before coins weighed.
    journal = []

    def note(outcome, day, minute):
        when = datetime(2026, 12, day, 19, minute, tzinfo=UTC)
        journal.append(Record(when, outcome.title, outcome.lines, outcome.tone))
        return outcome.character

    swim = partial(make_check, character, Check("fortitude", ("Swimming",)))
    character = note(played(swim, 14), 17, 40)
    character = note(spend_nerve(character, 1, "Lied to the toll-keeper"), 24, 10)
    bite = partial(take_hit, character, Hit(6, "edged"))
    character = note(played(bite, 5), 24, 25)
    character = describe_scar(character, 1, "A hound's bite across the forearm").character
    character = note(rested(character, "break"), 24, 35)
    return Bundle(character, journal[-1].when, journal=tuple(journal))


def _aldith_setting_out():
    kit = ("Spear", "Mail", "Light armour", "Hard helmet", "Knife", "Handaxe")
    character = create(
        "Aldith Crowe",
        WORKED_DICE,
        tagline="Disgraced toll guard",
        skills=("Climbing", "Soldiering", "Spear"),
        gear=[CATALOGUE[name] for name in (*kit, "Travel pack", "Loot sack")],
    ).character
    pack, sack = (Spot("pack", item.id) for item in character.gear if item.is_pack)
    for item, spot in (
        (CATALOGUE["Lantern"], Spot("belt")),
        (CATALOGUE["Rope, 50 ft"], pack),
        (CATALOGUE["Rations"], pack),
        (Item(name="Silver candlesticks", pounds=Fraction(8)), sack),
        (CATALOGUE["Bedroll"], Spot("down")),
    ):
        character = add_item(character, item, spot).character
    character = skills.correct_skill(
        character, named(character.skills, "Soldiering").id, 4
    ).character
    character = rested(skills.marked(character, ("Climbing", "Spear")), "wild").character
    return replace(
        character,
        id="5ca4b00ca1d14c40ae00000000000001",
        party="Thursday barrow crew",
        coins=14,
        notes="The toll-keeper thinks we are pilgrims.",
    )
