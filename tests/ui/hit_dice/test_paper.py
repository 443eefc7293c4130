import pytest

from scarbook.rules.hit_dice.character import Perk
from scarbook.rules.hit_dice.classes import source_classes
from scarbook.rules.hit_dice.copying import Paper, copied
from scarbook.rules.hit_dice.creation import Concept
from scarbook.rules.hit_dice.perks import PERKS
from scarbook.rules.hit_dice.ratings import caster_level, maximum_hd
from scarbook.rules.hit_dice.verify import verify


@pytest.fixture
def copying(player):
    player.keys("Ctrl+N")
    player.type("Nessa")
    player.click("Hit Dice")
    player.click("Roll it")
    player.click("From a paper sheet")
    return player


def test_a_paper_character_comes_whole_with_nothing_rolled(copying):
    player = copying
    player.click("Elf")
    player.fill("Level", "4")
    player.click("+1 caster level", player.find("Level 3 choice"))
    player.click("Tough")
    player.click("Skilled")
    for field, text in {
        "Skilled in": "Cooking",
        "Level 4 skill": "Bow expertise",
        "Other skill die 1": "Stealth",
        "XP": "9,100",
        "Coins": "12 gp 5 sp",
        "Gear": "bow, chain mail, 6 torches, odd idol",
        "Spells": "Sleep, Light",
        "Current HD": "8",
    }.items():
        player.fill(field, text)
    player.click("Create")
    assert player.notice == "Current HD must be from 0 to 7, not 8."
    player.fill("Current HD", "3")
    assert "Read as: Bow · Chain mail · Torches × 6 · odd idol" in player.reads()
    player.click("Create")
    nessa = player.character
    assert (nessa.level, nessa.xp, nessa.hd, maximum_hd(nessa).value) == (4, 9100, 3, 7)
    assert (nessa.coins, nessa.change, nessa.alignment, len(nessa.gear)) == (12, 50, "neutral", 4)
    assert (caster_level(nessa).value, nessa.expert("bow")) == (1, True)
    assert [gain.skill for gain in nessa.gains[2:]] == ["Cooking", "Stealth"]
    assert [(spell.name, spell.ready) for spell in nessa.spells] == [("Sleep", 1), ("Light", 0)]
    assert player.journal() == [
        "Copied from a paper sheet\nA neutral Elf of level 4.\n3 of 7 HD, 9,100 XP, 12 gp 5 sp."
    ]


def test_answers_for_a_level_that_was_typed_by_mistake_are_dropped(copying):
    copying.fill("Level", "7")
    copying.fill("Level 7 skill", "Mining")
    copying.fill("Level", "4")
    copying.click("Create")
    trow = copying.character
    assert (trow.xp, trow.hd, len(trow.gains), trow.gear) == (8000, 7, 1, ())


@pytest.mark.parametrize("people", source_classes())
def test_every_class_is_copied_soundly_at_every_level(people):
    skills = {4: "Mining", 7: "?", 10: ""}
    perks = [Perk(name, "magic") for name in PERKS]
    for level in range(1, source_classes()[people].top_level + 1):
        paper = Paper(level_skills=skills, boons={2: "magic"}, perks=perks, granted=["?"])
        character = copied(Concept("Seo", people, level), paper).character
        verify(character)
        assert (character.level, character.hd) == (level, maximum_hd(character).value)
