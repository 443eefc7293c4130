"""Characters to share, in both games: new, well played, and far too long."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cache
from hashlib import sha256

from msgspec.structs import replace
from PySide6.QtGui import QColor, QImage

from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.character import Counter, Follower
from scarbook.rules.dice import throw
from scarbook.rules.document import party_from, storable, to_data
from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice import gear as hit_dice_gear
from scarbook.rules.nerve import gear as nerve_gear
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.outcome import Refusal
from scarbook.rules.powers import Power, Uses
from scarbook.share.contents import packed
from scarbook.share.pictures import portrait_from_image
from tests.people import sample_bundle
from tests.rules.hit_dice.actions import random_action as hit_dice_action
from tests.rules.hit_dice.people import ware
from tests.rules.nerve.actions import random_action as nerve_action
from tests.rules.traits import having, trait

NOW = datetime(2026, 3, 14, 12, 30, tzinfo=UTC)
SECRET = "Zanzibar-owes-me-gold"
DIARY = "Quillfeather-wrote-this"
LONG_WORD = "Llanfair" * 11 + "gg"
ACTIONS = {"nerve": nerve_action, "hit-dice": hit_dice_action}


def sample(game="nerve", **fields):
    return changed(sample_bundle(game), **fields)


def changed(bundle, **fields):
    return replace(bundle, document=storable(replace(bundle.character, **fields)))


def new(game, seed=1):
    character = throw(GAMES[game].random_character, random.Random(seed).randrange).character
    return Bundle(replace(character, id=f"{game}-{seed}"), NOW)


def pictured(bundle, colour="teal"):
    image = QImage(60, 80, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    portrait = portrait_from_image(image)
    return replace(changed(bundle, portrait=sha256(portrait).hexdigest()), portrait=portrait)


def veteran(game, seed=1, actions=25):
    """Played by chance, with a portrait, private notes, a follower and a journal."""
    rng, character, journal = random.Random(seed), new(game, seed).character, []
    for step in range(actions):
        with suppress(Refusal):
            outcome = throw(ACTIONS[game](character, rng), rng.randrange)
            when = NOW + timedelta(hours=step)
            journal.append(Record(when, outcome.title, outcome.lines, outcome.tone))
            character = outcome.character
    journal.append(Record(NOW + timedelta(days=9), DIARY, own=True))
    return changed(
        pictured(Bundle(character, NOW, journal=tuple(journal))),
        description="Tall, stooped, and missing the top of one ear.",
        notes="Owes the ferryman 3 coins.",
        private_notes=SECRET,
        followers=(Follower(1, "Dobbin", "mule", "stubborn"),),
        counters=(Counter(1, "Torches", 4), Counter(2, "Arrows", 24)),
    )


def with_items(bundle, names):
    character = bundle.character
    for name in names:
        if character.game == "nerve":
            character = nerve_gear.add_item(character, Item(name=name), Spot("down")).character
        else:
            character = hit_dice_gear.add_item(character, ware(name)).character
    return replace(bundle, document=character)


@cache
def overflowing(game):
    """120 items, a 3,000-word note and a 90-letter word."""
    stuffed = with_items(sample(game), [LONG_WORD, *(f"Trinket {n:03}" for n in range(119))])
    words = [f"word{n:04}" + ("\n" if n % 170 == 169 else "") for n in range(3000)]
    return changed(stuffed, notes=" ".join(words).replace("\n ", "\n"), description=LONG_WORD)


def well_kitted(game):
    """The sample with all that play adds: an export with traits, a wand, a hireling and a mule."""
    bundle = sample(game, id="boss", party="Crew")
    wind = trait("Second wind", uses=Uses(2, 1, "night"))
    hates = trait("Hates bandits", ("attack", 1, "against bandits"))
    character = having(having(bundle.character, wind), hates)
    wand = with_items(replace(bundle, document=character), ["Wand of sparks"]).character
    *gear, last = wand.gear
    gear.append(replace(last, power=Power(uses=Uses(20, 13))))
    bundle = changed(
        bundle, traits=wand.traits, gear=tuple(gear), counters=(Counter(1, "Luck", 1),)
    )
    hired = replace(new(game, 5).character, name="Wat", employer="boss", share=Fraction(1, 2))
    party = GAMES[game].party_type(name="Crew")
    mule = {"id": 1, "name": "Dobbin the mule", "coins": 40, "gear": to_data(wand)["gear"][-1:]}
    return packed(
        [bundle], hirelings=[hired], home=party_from({**to_data(party), "stores": [mule]})
    )
