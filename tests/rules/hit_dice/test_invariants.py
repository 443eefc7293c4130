import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from scarbook.rules.dice import throw
from scarbook.rules.document import storable
from scarbook.rules.hit_dice.character import Advance, Armour, Gain, Item, Perk, Spell, Weapon
from scarbook.rules.hit_dice.classes import shipped_classes
from scarbook.rules.hit_dice.creation import Concept, create
from scarbook.rules.hit_dice.game import HIT_DICE
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.outcome import Refusal
from tests.people import sample
from tests.rules.hit_dice.actions import random_action
from tests.rules.hit_dice.people import made


@given(
    st.sampled_from(tuple(shipped_classes().values())), st.integers(1, 10), st.integers(0, 2**32)
)
def test_any_sequence_of_actions_leaves_a_character_that_can_be_stored(people, level, seed):
    rng = random.Random(seed)
    concept = Concept("Seo", people, min(level, people.top_level), kit=True)
    character = throw(lambda dice: create(concept, dice), rng.randrange).character
    for _ in range(120):
        with suppress(Refusal):
            character = throw(random_action(character, rng), rng.randrange).character
        assert storable(character) == character == HIT_DICE.fitted(character, character)
        assert 0 <= character.hd <= maximum_hd(character).value
    assert HIT_DICE.sheet(character).track.filled == character.hd


BACKGROUND = Gain(1, "background")
SWORD = Item(1, "Sword", arms=Weapon(), in_use=True)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hd": 4}, "above its maximum"),
        ({"level": 11}, "ends at level 10"),
        ({"level": 3}, "one advance for each level"),
        ({"advances": (Advance(2, boon="hd"),)}, "do not fit"),
        ({"unconscious": True}, "at 0 HD"),
        ({"perks": (Perk("weak"), Perk("weak"))}, "twice"),
        ({"perks": (Perk("blessed"),)}, "choice"),
        ({"perks": (Perk("skilled"),)}, "go together"),
        ({"gains": ()}, "one background"),
        ({"gains": (Gain(1, "background", skill="Stealth"),)}, "never combat or stealth"),
        ({"gains": (BACKGROUND, Gain(2, "level", 2))}, "gave none"),
        ({"gains": (BACKGROUND, Gain(2, "referee", expertise="bow"))}, "gained by level"),
        ({"gear": (SWORD, replace(SWORD, id=2))}, "At most one weapon"),
        ({"gear": (replace(SWORD, arms=Armour(heavy=True)),)}, "cannot wear plate"),
        ({"spells": (Spell(1, "Sleep", ready=1),)}, "than there are slots"),
    ],
)
def test_an_impossible_character_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        storable(replace(made("Hobbit", 2), **fields))


def test_the_sample():
    seo = sample("hit-dice")
    assert (seo.name, seo.party, seo.expert("sword")) == ("Seo Harin", "The flooded shrine", True)
    assert HIT_DICE.summary(seo).text == "Trow 3 · 7 of 7 HD"
