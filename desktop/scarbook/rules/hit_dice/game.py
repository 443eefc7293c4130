"""Hit Dice, as the rest of the program sees it."""

from typing import cast

from scarbook.rules.events import LevelGained
from scarbook.rules.fight_rules import FightRules
from scarbook.rules.fighters import Foe
from scarbook.rules.game import Game
from scarbook.rules.hit_dice import corrections, status
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.class_shelf import CLASSES
from scarbook.rules.hit_dice.creation import random_character
from scarbook.rules.hit_dice.foe_shelf import FOE_SHELF
from scarbook.rules.hit_dice.glance import glance
from scarbook.rules.hit_dice.goods import GOODS
from scarbook.rules.hit_dice.growth import grown
from scarbook.rules.hit_dice.harm import trial_blow
from scarbook.rules.hit_dice.hiring import HIRING
from scarbook.rules.hit_dice.item_shelf import ITEMS
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.sheet import blank_sheet, sheet
from scarbook.rules.hit_dice.skills import NAMED
from scarbook.rules.hit_dice.spell_list import SPELLS
from scarbook.rules.hit_dice.story import pending
from scarbook.rules.hit_dice.verify import verify
from scarbook.rules.market import Market
from scarbook.rules.money import GOLD
from scarbook.rules.party import Party
from scarbook.rules.store import Goods, Thing
from scarbook.rules.traits import trait_shelf


def _fight() -> FightRules[HitDiceCharacter, Party, Foe]:
    from scarbook.rules.hit_dice.board import BOARD

    return cast(FightRules[HitDiceCharacter, Party, Foe], BOARD)


def _market() -> Market[HitDiceCharacter, Thing]:
    from scarbook.rules.hit_dice.market import MARKET

    return cast(Market[HitDiceCharacter, Thing], MARKET)


HIT_DICE = Game(
    id="hit-dice",
    title="Hit Dice",
    blurb="Old-school dungeon crawling with only d6s. Classes, levels, and no hit points.",
    character_type=HitDiceCharacter,
    party_type=HitDiceParty,
    verify=verify,
    summary=status.summary,
    track="hd",
    track_name="HD",
    pending=pending,
    day=lambda _: None,
    on_day=lambda character, _: character,
    milestones=lambda before, after: [LevelGained(after.level)] * (after.level > before.level),
    shelves={
        "class": CLASSES,
        "item": ITEMS,
        "trait": trait_shelf(POWERS),
        "spell": SPELLS,
        "foe": FOE_SHELF,
    },
    subtitle=status.subtitle,
    conditions=status.conditions,
    facts=status.facts,
    sheet=sheet,
    blank_sheet=blank_sheet,
    glance=glance,
    random_character=random_character,
    trial_blow=trial_blow,
    currency=GOLD,
    market=_market,
    load_news=lambda _before, _after: (),
    adjustable={
        "maximum_hd": "Maximum HD",
        "armour_class": "AC",
        "attack_dice": "Attack dice",
        "save_dice": "Save dice",
        "caster_level": "Caster level",
        "loyalty": "Loyalty",
        **{key: f"{skill} dice" for skill, key in NAMED.items()},
    },
    powers=POWERS,
    fitted=grown,
    house_rules=corrections.HOUSE_RULES,
    options=lambda character: character.options,
    set_option=corrections.set_option,
    hiring=HIRING,
    fight=_fight,
    goods=cast(Goods[HitDiceCharacter, Thing], GOODS),
)
