"""Nerve, as the rest of the program sees it."""

from typing import cast

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.fight_rules import FightRules
from scarbook.rules.fighters import Foe
from scarbook.rules.game import Game
from scarbook.rules.market import Market
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve import corrections
from scarbook.rules.nerve.character import NerveCharacter, fitted
from scarbook.rules.nerve.creation import random_character
from scarbook.rules.nerve.foe_shelf import FOE_SHELF
from scarbook.rules.nerve.glance import glance
from scarbook.rules.nerve.goods import GOODS
from scarbook.rules.nerve.harm import Hit, take_hit
from scarbook.rules.nerve.hiring import HIRING
from scarbook.rules.nerve.item_shelf import ITEMS
from scarbook.rules.nerve.items import DAMAGE_TYPES
from scarbook.rules.nerve.load import load_news
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.nerve.sheet import blank_sheet, sheet
from scarbook.rules.nerve.status import conditions, facts, subtitle, summary
from scarbook.rules.nerve.story import milestones, pending, scars
from scarbook.rules.nerve.verify import verify
from scarbook.rules.outcome import Outcome
from scarbook.rules.party import Party
from scarbook.rules.store import Goods, Thing
from scarbook.rules.traits import trait_shelf


def trial_blow(character: NerveCharacter, dice: Dice) -> Outcome[NerveCharacter]:
    return take_hit(character, Hit("serious", type=None), dice)


def _fight() -> FightRules[NerveCharacter, Party, Foe]:
    from scarbook.rules.nerve.board import BOARD

    return cast(FightRules[NerveCharacter, Party, Foe], BOARD)


def _market() -> Market[NerveCharacter, Thing]:
    from scarbook.rules.nerve.market import MARKET

    return cast(Market[NerveCharacter, Thing], MARKET)


NERVE = Game(
    id="nerve",
    title="Nerve",
    blurb="Roll a d20 under your total. Nerve takes the blows, and close calls leave scars.",
    character_type=NerveCharacter,
    party_type=NerveParty,
    verify=verify,
    summary=summary,
    track="nerve",
    track_name="nerve",
    day=lambda character: character.day,
    counts_days=True,
    on_day=lambda character, day: replace(character, day=day),
    milestones=milestones,
    scars=scars,
    pending=pending,
    shelves={"item": ITEMS, "trait": trait_shelf(POWERS), "foe": FOE_SHELF},
    subtitle=subtitle,
    conditions=conditions,
    facts=facts,
    sheet=sheet,
    blank_sheet=blank_sheet,
    glance=glance,
    random_character=random_character,
    trial_blow=trial_blow,
    currency=PLAIN_COINS,
    market=_market,
    load_news=load_news,
    adjustable={
        "nerve": "Maximum nerve",
        "checks": "Every check's total",
        "save": "Injury save",
        "limit": "Carrying limit",
        "load": "Load",
        "loyalty": "Loyalty",
        "armour_rating": "Armour rating",
        "obstacle": "Obstacle",
        "one_on_one": "One on one",
        **{damage: f"{damage.title()} injury stopped" for damage in DAMAGE_TYPES},
    },
    powers=POWERS,
    fight=_fight,
    fitted=lambda _, after: fitted(after),
    house_rules=tuple(corrections.HOUSE_RULES.values()),
    options=lambda character: character.options,
    set_option=corrections.set_option,
    hiring=HIRING,
    goods=cast(Goods[NerveCharacter, Thing], GOODS),
)
