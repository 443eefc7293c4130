import pytest
from PySide6.QtWidgets import QScrollArea, QTabBar, QTreeView

from scarbook.rules.hit_dice.abilities import score
from scarbook.rules.hit_dice.character import Scores, Shield, Weapon
from scarbook.rules.hit_dice.levels import set_xp
from scarbook.rules.hit_dice.ratings import slots
from scarbook.rules.hit_dice.skills import skill_dice
from tests.people import sample
from tests.rules.hit_dice.people import item, learn, made


def turn_to(player, title):
    tabs = player.find("Parts of the sheet", QTabBar)
    tabs.setCurrentIndex([tabs.tabText(n) for n in range(tabs.count())].index(title))
    player.wait()


def begin(player, name, *clicks):
    player.keys("Ctrl+N")
    player.click("Hit Dice")
    player.fill("Name", name)
    for each in clicks:
        player.click(each)


def test_undo_after_a_restart_takes_back_the_whole_level(player):
    player.add(set_xp(made("Trow", 3, perk=["sword"]), 8000).character)
    before = player.character
    assert "sword expertise (until level 4) 1" in player.find("Hit Dice 7").accessibleDescription()
    player.click("Level up")
    assert "33%" in player.reads()
    player.dice("2")
    player.fill("Name the new skill", "Mining\n")
    player.reopen()
    assert "ended at level 4" in player.find("Hit Dice 7 of 7").accessibleDescription()
    assert "Save dice 2" in player.reads()
    assert ("Mining", "2", "56%", "31%") in player.rows("Skills")
    player.keys("Ctrl+Z", "Ctrl+Z")  # The naming, and then the level.
    assert player.character == before
    assert "Save dice 1" in player.reads()
    assert "Mining" not in [row[0] for row in player.rows("Skills")]


def test_xp_as_people_type_it(player):
    player.add(made())
    for typed, xp in (("16,000", 16_000), ("0", 0), ("16 000", 16_000), ("+500 xp", 16_500)):
        player.fill("XP", f"{typed}\n")
        assert player.character.xp == xp
    assert "Can level up" in player.reads()
    player.fill("XP", "16.000\n")
    assert "could be a decimal" in player.notice
    assert player.character.xp == 16_500


def test_xp_typed_as_the_window_closes_is_kept_and_undone_in_one_step(player):
    player.add(made())
    player.fill("XP", "1200")
    player.reopen()
    assert player.character.xp == 1200
    player.keys("Ctrl+Z")
    assert player.character.xp == 0


def test_an_elf_made_at_level_5_walks_through_each_row(player):
    begin(player, "Linnet", "Elf", "Roll it")
    player.fill("Level", "11")
    player.click("Create")
    assert "from 1 to 10" in player.notice
    player.fill("Level", "5")
    player.click("Create")
    player.dice("6 6 1")
    player.click("+1 caster level")
    player.click("+1 HD")
    player.dice("1")
    player.click("+1 caster level")
    player.click("Skill from level 4")
    player.click("Bow expertise")
    player.go()
    elf = player.character
    assert (elf.alignment, elf.hd, slots(elf), elf.xp) == ("lawful", 7, (2,), 16_000)
    assert player.rows("Perks") == [("Bow expertise", "an aimed hit does 1d6+1 damage")]
    turn_to(player, "Levels")
    assert [row[-1] for row in player.rows("Levels")[1:4]] == [
        *("+1 caster level", "+1 HD", "rolled 1: Bow expertise")
    ]
    player.click_row("Levels", "3")
    player.keys("Return")
    player.popup("Change to +1 caster level")
    player.click("Take back a level")
    assert (player.character.level, player.character.hd, slots(player.character)) == (4, 5, (2,))


def test_both_variants_from_creation(player):
    begin(player, "Gorm", "Ability scores", "Slower Hit Dice")
    player.fill("Level", "2")
    for ability in ("Dexterity", "Wisdom", "Intelligence", "Charisma"):
        player.fill(ability, "10")
    player.fill("Strength", "16")
    assert "Starting HD 5" in player.reads()
    player.click("Create")
    assert (player.character.scores, player.character.hd) == (Scores(strength=16), 5)
    player.click("Charisma")
    player.fill("Charisma", "18\n")
    assert score(player.character, "charisma").value == 18
    assert "reactions +2, 7 retainers, loyalty 10" in player.reads()
    turn_to(player, "House rules")
    player.click("Ability scores")
    assert player.character.hd == 3


def test_a_token_is_named_from_the_sheet(player):
    player.add(made(background=""))
    player.click("Background: name it")
    player.fill("Skill", "stealth\n")
    assert "never combat or stealth" in player.reads()
    player.fill("Skill", "Salt & <Ash>\n")
    assert skill_dice(player.character, "Salt & <Ash>").value == 2
    assert "Background: name it" not in player.reads()


def test_gear_from_the_catalogue_within_the_class_rules(player):
    player.add(made("Hobbit"))
    player.click("Add gear")
    for typed in ("plate", "sword", "torch", "Lucky pebble"):
        player.fill("Search the catalogue", f"{typed}\n")
    player.keys("Esc")
    assert [row[:2] for row in player.rows("Gear")] == [
        ("In use", ""),
        ("Sword", "critical 2"),
        ("Carried", ""),
        ("Plate armour", "not for a Hobbit"),
        ("Torches × 6", ""),
        ("Lucky pebble", ""),
    ]
    player.click_row("Gear", "Plate")
    player.keys("Space")
    assert player.notice == "A Hobbit cannot wear plate."
    player.step("Gear", "Torches", -1)
    player.keys("-")
    assert item(player.character, "Torches").quantity == 4


def test_a_custom_item_is_made_and_changed(player):
    player.add(made())
    player.click("Add gear")
    player.click("Make a custom item")
    player.choose("Kind", "Shield")
    player.fill("Magic bonus", "1")
    player.fill("Name", "Moon disc\n")
    assert player.character.gear[0].arms == Shield(magic=1)
    assert "AC 5" in player.reads()
    player.click_row("Gear", "Moon disc")
    player.keys("Return")
    player.popup("Edit")
    player.choose("Kind", "Weapon")
    player.choose("Blade", "Axe")
    player.go()
    assert player.character.gear[0].arms == Weapon(family="axe", magic=1)


def test_spells_are_written_prepared_cast_and_refreshed(player):
    player.add(made("Wizard"))
    turn_to(player, "Spells")
    player.menu("Play", "Write a spell")
    player.fill("Name", "Sleep\n")
    player.menu("Play", "Write a spell")
    player.click("A cleric spell")
    player.fill("Name", "Cure\n")
    player.click_row("Spell book", "Cure", column=4)
    player.click_row("Spell book", "Cure", column=3)
    player.go()
    assert player.rows("Spell book")[1:] == [
        ("Sleep", "", "", "", "", ""),
        ("Cure", "cleric", "1 cast", "", "", ""),
    ]
    player.click("Refresh")
    assert "Level 1 spells ready 1 of 1" in player.reads()
    turn_to(player, "Sheet")
    player.click("Alignment")
    player.popup("Chaotic")
    player.menu("Play", "Cast")
    assert "Only a lawful Wizard" in player.reads()


def test_perks_and_corrections_by_hand(player):
    player.add(made())
    player.click("Add a perk")
    player.choose("Perk", "5")
    player.go()
    player.click("Hit Dice 3 of 3")
    player.popup("Adjust the maximum")
    player.fill("Reason", "Troll blood\n")
    player.click("Hit Dice 4 of 4")
    player.popup("Correct HD")
    player.fill("HD", "0\n")
    player.click("Save now")
    player.dice("5")
    assert (player.character.hd, player.character.wounded) == (1, True)
    player.menu("Play", "Correct by hand", "Condition")
    player.click("Well")
    player.go()
    player.click_row("Perks", "Blessed")
    player.keys("Del")
    assert (player.character.wounded, player.character.perks) == (False, ())


@pytest.mark.parametrize(
    "character",
    [
        lambda: sample("hit-dice"),
        lambda: made(
            "Hobbit",
            10,
            has=["Spear", "Chain mail", "Shield"],
            perk=["sword", "blessed"],
            magic=True,
        ),
        lambda: made("Wizard", 14, background="", perk=["skilled"], scores={}),
    ],
)
def test_the_sheet_fits_1366_by_768(player, character):
    player.window.resize(1366, 768)
    player.add(character())
    for title in ("Sheet", "Spells", "Levels"):
        turn_to(player, title)
        for area in player.window.findChildren(QScrollArea):
            if area.isVisible():
                assert area.verticalScrollBar().maximum() == 0, title
                assert area.horizontalScrollBar().maximum() == 0, title


def test_the_spell_books_links_stay_where_they_are(player):
    player.add(learn(made("Wizard", 2), "Sleep", 1).character)
    turn_to(player, "Spells")
    book = player.find("Spell book", QTreeView)
    places = [book.columnViewportPosition(column) for column in (3, 4, 5)]
    for ready in (1, 2):
        player.click_row("Spell book", "Sleep", column=4)
        assert player.character.spells[0].ready == ready
        assert [book.columnViewportPosition(column) for column in (3, 4, 5)] == places


def test_a_new_character_starts_with_one_die_or_two_dice(player):
    begin(player, "Pip", "Hobbit")
    captions = [player.find(f"Starting {kind} dice")._shown[1] for kind in ("attack", "save")]
    assert captions == ["attack die", "save dice"]
