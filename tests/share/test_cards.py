import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage

from scarbook.rules.character import Grave
from scarbook.rules.games import GAMES
from scarbook.rules.membership import new_party
from scarbook.rules.stores import USUAL, add_store, with_loot
from scarbook.share.cards import canvas
from scarbook.share.contents import packed
from scarbook.share.formats import card_of
from tests.share.bundles import changed, new, pictured, sample, veteran, well_kitted
from tests.share.exports import card_words, exported, party_of

each_game = pytest.mark.parametrize("game", GAMES)


def crew(game, count):
    members = [changed(new(game), name=f"Member {n:02}") for n in range(count)]
    return packed(members, party_of(members[0], "The Crew"))


def test_a_nerve_card():
    assert card_words(card_of(packed([sample()]))) == [
        *("A", "Nerve 1 of 8", "Aldith Crowe", "Disgraced toll guard · Thursday barrow crew"),
        *("Fortitude", "7", "/ 5", "Reflex", "5", "/ 2", "Willpower", "4", "/ 1"),
        *("Spear 10", ", deadly ·", "obstacle 6", ", in mail and hard helmet"),
        "Soldiering 4, Climbing 3, Spear 3",
        "A hound's bite across the forearm",
    ]


@each_game
def test_it_names_traits_hirelings_and_stores(game):
    words = " ".join(card_words(card_of(well_kitted(game))))
    assert all(each in words for each in ("Second wind", "With Wat", "Dobbin the mule"))


def test_no_one_is_with_the_loot():
    home = add_store(with_loot(new_party("nerve", "Crew"))[0], USUAL["mule"]).document
    assert "With Mule" in card_words(card_of(packed([sample()], home=home)))


def test_the_dead_are_grey_and_have_their_epitaph():
    dead = pictured(sample(standing="dead", grave=Grave(cause="An ogre", epitaph="Held on")))
    words = card_words(card_of(packed([dead])))
    assert words[0] == "Dead"
    assert words[-2:] == ["Died: An ogre", "“Held on”"]
    living, fallen = (QImage.fromData(exported("card", b)) for b in (pictured(sample()), dead))
    assert living.pixelColor(180, 270).saturation() > 200
    assert fallen.pixelColor(180, 270).saturation() == 0


@each_game
@pytest.mark.parametrize("count", [1, 4, 5, 12])
def test_a_party_shows_everyone(game, count):
    words = card_words(card_of(crew(game, count)))
    assert words[0] == "The Crew"
    assert sum(each.startswith("Member") for each in words) == count


def test_a_crowd_is_counted():
    assert card_words(card_of(crew("nerve", 30)))[-1] == "and 19 others"


@each_game
@pytest.mark.parametrize("count", [0, 2, 6, 12])
def test_the_longest_words_stay_on_the_card(game, count):
    wide = "W" * 200
    bundle = sample(game, name=wide, tagline=wide)
    image = QImage.fromData(exported("card", *[bundle] * (count or 1), party=wide * bool(count)))
    assert image.size().toTuple() == (1200, 630)
    edge = {image.pixelColor(1200 - canvas.EDGE + 4, y).name() for y in range(630)}
    assert edge <= {canvas.GROUND, canvas.DARK}


def test_it_never_holds_notes_or_the_journal():
    bundle = veteran("nerve")
    bare = replace(changed(bundle, notes="", private_notes=""), journal=None)
    assert exported("card", bundle, private=True, journal=True) == exported("card", bare)
