from collections import Counter
from functools import partial

import pytest
from msgspec.structs import replace

from scarbook.rules.dice import Choice, paths, run
from scarbook.rules.nerve import defence
from scarbook.rules.nerve.board import BOARD
from scarbook.rules.nerve.foe_lines import numbers, read_foes
from scarbook.rules.nerve.foe_numbers import hurt, obstacle_of, total_of
from scarbook.rules.nerve.foe_shelf import FOE_SHELF
from scarbook.rules.nerve.foes import FoeRating, NerveFoe
from scarbook.rules.nerve.harm import Hit, roll_damage, take_hit
from scarbook.rules.nerve.items import DAMAGE_TYPES
from scarbook.rules.outcome import Refusal
from tests.dice import played
from tests.rules.nerve.people import foe, person
from tests.rules.shipped import shipped_copies

AS_TAM = "Tam: FOR 6/3, REF 5/2, WIL 4/1"


@pytest.mark.parametrize("kind", [*DAMAGE_TYPES, None])
@pytest.mark.parametrize(
    ("armour", "nerve", "injury", "level"),
    [((), 6, 0, 1), (("Mail", "Light armour"), 2, 0, 3), (("Plate",), 0, 3, 1)],
)
def test_a_foe_is_hurt_as_a_character_is_over_all_dice(kind, armour, nerve, injury, level):
    character = person(*armour, nerve=nerve, level=level)
    character = character.rated("fortitude", character.fortitude.with_injury(injury))
    twin = foe(", ".join((AS_TAM, f"level {level}", *armour)))
    twin = replace(twin, nerve_lost=6 - nerve, fortitude=FoeRating(6, 3, injury))
    ours, theirs = Counter(), Counter()
    for chance, end in paths(partial(take_hit, character, Hit("lethal", kind))):
        after = end.character
        ours[after.nerve, after.fortitude.injury, after.critical] += chance
    for chance, (after, _) in paths(lambda d: hurt(twin, roll_damage("lethal", d)[0], kind, d)):
        theirs[after.nerve, 6 - after.fortitude.active, after.down] += chance
    assert ours == theirs


def test_a_foe_is_never_scarred():
    after, lines = played(partial(hurt, foe(AS_TAM), 6, "edged"))
    assert (after.nerve, after.maximum_nerve, lines) == (0, 6, ("Nerve 6 → 0.",))


def test_a_foes_numbers_are_a_characters():
    character = person("Sword", "Mail", "Hard helmet", trained=["Sword"])
    twin = foe(f"{AS_TAM}, Sword 3, mail, helmet")
    assert total_of(twin) == 9
    assert total_of(twin, duel=True) == defence.one_on_one(character).value == 11
    assert obstacle_of(twin) == defence.obstacle(character).value == 5


def test_damage_to_an_unknown_foe_is_counted_until_its_nerve_is_known():
    after, _ = played(partial(hurt, NerveFoe(name="Shade"), 4, "edged"))
    assert (after.down, after.nerve, replace(after, most_nerve=9).nerve) == (False, None, 5)


def test_an_injury_to_an_unknown_fortitude_is_left_to_the_referee():
    after, lines = played(partial(hurt, foe("Shade: nerve 2, total 8"), 5, "edged"))
    assert (after.down, total_of(after)) == (False, 5)
    assert "ask whether it falls" in lines[-1]


def test_typed_damage_asks_its_kind_only_when_armour_matters():
    mailed = foe(f"{AS_TAM}, mail")
    assert played(partial(BOARD.hurt, mailed, 6))[0].nerve == 0
    assert isinstance(run(partial(BOARD.hurt, mailed, 8)), Choice)
    assert played(partial(BOARD.hurt, mailed, 8), 0)[0].fortitude.injury == 0


def test_a_dozen_foes_ship_and_each_reads_back_from_its_line():
    foes = shipped_copies("nerve", FOE_SHELF)
    assert len(foes) == 12
    for each in foes:
        assert foe(f"{each.name}: {numbers(each)}") == replace(each, source=None, note="")


@pytest.mark.parametrize(
    "text",
    [
        "Bandit: FOR 6/2, skill 2, sword, light armour, helmet",
        "Bandit FOR 6/2 Sword 2, leather and helm.",
        "- **Bandit** (Fortitude: 6 / 2; longsword 2; gambeson; helmet)",
        "Bandit — for 6/2 · skill 2 · Sword · Light armor · Hard helmet",
        "Bandit\r\nFOR 6/2\r\nSword 2, light armour\r\nHelmet",
    ],
)
def test_a_line_is_read_however_it_is_punctuated(text):
    read = foe(text)
    assert (read.name, read.note) == ("Bandit", "")
    assert numbers(read) == "FOR 6/2, skill 2, sword, light armour, hard helmet"


def test_several_lines_are_several_foes_and_the_unread_is_a_note():
    text = "3 bandits: Spear (two hands) 8\nTroll: nerve 2 of 12, sleeps for 3 days\nThe hooded one"
    bandits, troll, hooded = played(partial(read_foes, text))
    assert (bandits.count, bandits.foe.name) == (3, "Bandit")
    assert numbers(bandits.foe) == "total 8, spear in two hands"
    assert (numbers(troll.foe), troll.foe.note) == ("nerve 12", "Sleeps for 3 days")
    assert hooded.foe == NerveFoe(name="The hooded one")


@pytest.mark.parametrize("text", ["6 goblins\nOgre", "Knight, the black", "Shield", "Bill"])
def test_names_alone_are_left_to_the_board(text):
    assert played(partial(read_foes, text)) is None


@pytest.mark.parametrize(("answer", "total"), [(0, 8), (1, 14)])
def test_a_number_that_may_be_a_rank_or_a_total_is_asked_about(answer, total):
    (band,) = played(partial(read_foes, "Bandit: FOR 6/2, Sword 8"), answer)
    assert total_of(band.foe) == total


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("FOR 6/2", "name before"),
        ("Bandit: total 100", "from 0 to 99"),
        ("Bandit: total 8, Ogre: total 9", "given twice"),
        ("201 rats: total 3", "from 1 to 200"),
        ("Rat: total 3\n" * 2001, "at most 2,000 lines"),
    ],
    ids=range(5),
)
def test_a_bad_line_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        run(partial(read_foes, text))
