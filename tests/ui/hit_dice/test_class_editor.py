import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QScrollArea

from scarbook.rules.hit_dice.class_change import reclassed
from scarbook.rules.hit_dice.classes import shipped_classes
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.library import LibraryEntry
from scarbook.ui.hit_dice.pages import PAGES
from tests.rules.hit_dice.people import made
from tests.ui.hit_dice.test_sheet import begin, turn_to

SHIPPED = shipped_classes()
# From a Commoner: what is typed, and what is clicked first.
RECIPES = {
    "Trow": (
        ("Any armour",),
        {
            "Extra HD": "1-3, 5, 6, 8, 9, 11, 12, 14",
            "Slower extra HD": "1 3 5 7 9 11 13",
            "Roll for a new skill": "4 7 10 13",
            "Tough perk adds to": "Force Doors",
        },
    ),
    "Hobbit": (
        ("Big weapons", "Two-handed weapons", "Add a skill", "Add an AC bonus"),
        {
            "Save dice": "2",
            "Extra HD": "2 6 8 9",
            "Skill 1, name": "Stealth",
            "Skill 1, levels": "1, 3 and 5",
            "Roll for a new skill": "4 7 10",
            "Chance in 6": "3",
        },
    ),
    "Wizard": (
        ("While lawful", "No armour", "Shields", "Every weapon acts"),
        {"A caster level": "all", "Roll for a new skill": ""},
    ),
    "Elf": (
        ("Any armour", "Add a skill", "Add a skill", "Add an AC bonus"),
        {
            "Extra HD": "1",
            "HD or magic": "2 3 5 6 8 9",
            "Skill 1, name": "Stealth",
            "Skill 2, name": "Tracking",
            "Roll for a new skill": "4 7 10",
            "Aimed hit": "1",
            "AC bonus 1, from level": "7",
        },
    ),
}
AC_WHEN = {"Hobbit": "against arrows", "Elf": "while unencumbered"}


def new_class(player, like, name):
    begin(player, "Gorm", like, "New class")
    player.fill("Class name", name)
    return QApplication.activeModalWidget()


@pytest.mark.parametrize("name", RECIPES)
def test_the_form_can_express_each_of_the_four(player, name):
    wanted, (clicks, typed) = SHIPPED[name], RECIPES[name]
    new_class(player, "Commoner", "Gnoll")
    for each in clicks:
        player.click(each)
    common = {"Top level": str(wanted.top_level), "A save die": "4 7 10 13"}
    for field, text in (common | typed | {"Kit": "\n".join(wanted.kit)}).items():
        player.fill(field, text)
    if name in AC_WHEN:
        player.choose("AC bonus 1, when", AC_WHEN[name])
    player.click("Save")
    player.activate()
    player.click("Create")
    table = player.character.class_data
    assert table == replace(wanted, name="Gnoll", blurb="", source=table.source)
    assert table.source.entry in player.roster.library()


def test_a_copy_of_any_class_is_that_class(player):
    editor = new_class(player, "Trow", "Gnoll")
    for table in SHIPPED.values():
        player.choose("Start from", table.name)
        assert editor.form.read() == replace(table, name="Gnoll", blurb="", source=None)
    editor.accept()


def test_the_table_follows_the_form_and_a_fault_loses_nothing(player):
    editor = new_class(player, "Wizard", "")
    player.fill("Extra HD", "1 1 2")
    assert player.rows("Level table")[1] == ("2", "5", "+2 HD · +1 caster level")
    player.click("Save")
    assert "Type a class name first." in player.reads(editor)
    player.fill("Extra HD", "1 odd")
    assert "Extra HD: “odd” is not a level" in player.reads(editor)
    player.keys("Esc")
    player.click("Keep editing")
    assert editor.isVisible()
    player.click("Cancel")
    player.click("Discard")
    assert (QApplication.activeModalWidget(), player.roster.library()) == (None, {})


def test_the_editor_fits_a_narrow_screen_with_its_table_in_view(player):
    editor = new_class(player, "Elf", "Gnoll")
    editor.resize(643, 698)
    player.wait()
    assert (editor.width(), editor.height()) == (643, 698)
    seen = editor.table.visibleRegion().boundingRect()
    assert seen.height() > 150
    assert seen.width() == editor.table.width() > 500
    assert not any(a.horizontalScrollBar().maximum() for a in editor.findChildren(QScrollArea))
    editor.accept()


def test_tab_passes_the_added_rows_in_their_place(player):
    editor = new_class(player, "Hobbit", "Gnoll")
    player.tab_to("Remove Skill 1")
    player.keys("Tab")
    assert player.focus.accessibleName() == "Add a skill"
    player.click("Add a skill")
    player.tab_to("Remove Skill 2")
    player.keys("Tab")
    assert player.focus.accessibleName() == "Add a skill"
    player.tab_to("Kit")
    player.keys("Tab")
    assert player.focus.accessibleName() == "Level table"
    editor.accept()


def test_a_change_of_class_is_previewed_and_is_one_step(player):
    player.add(made("Trow", 2, has=["Plate armour"]))
    before = player.character
    player.menu("Play", "Change class")
    player.choose("Class", "Wizard")
    assert "Plate armour is put away. A Wizard wears no armour." in player.reads()
    assert player.character == before
    player.go()
    assert (player.character.people, player.character.hd) == ("Wizard", 2)
    player.keys("Ctrl+Z")
    assert player.character == before


def test_a_characters_own_class_is_edited_and_saved_to_the_library(player):
    player.add(replace(made("Trow", 2), class_data=None))
    turn_to(player, "Levels")
    player.click("Class…")
    player.popup("Edit this character's class")
    player.fill("Class name", "<b>Half-trow")
    player.fill("Extra HD", "1")
    player.click("Preview")
    player.activate()
    assert "HD 4 of 4 → 3 of 3." in player.reads()
    player.go()
    assert (player.character.people, maximum_hd(player.character).value) == ("<b>Half-trow", 3)
    player.click("Class…")
    player.popup("Save to the library")
    begin(player, "Tove", "<b>Half-trow", "Create")
    assert (player.character.name, player.character.table.hit_dice) == ("Tove", (1,))


def test_what_the_library_left_owed_is_settled_from_the_levels_tab(player):
    player.add(reclassed(made("Trow", 2), SHIPPED["Elf"]).character)
    turn_to(player, "Levels")
    assert "Still owed: a choice of HD or magic at level 2." in player.reads()
    player.click("Settle")
    player.click("+1 caster level")
    assert player.character.advances[0].boon == "magic"
    assert "Still owed" not in player.reads()


def test_scores_are_rolled_before_the_class_is_chosen(player):
    begin(player, "Gorm", "Ability scores", "Roll 3d6 each")
    player.dice("6 6 6")
    player.click("Roll the rest")
    assert player.find("Strength").text() == "18"
    player.click("Dwarf")
    assert "Starting HD 5" in player.reads()
    player.click("Create")
    assert (player.character.people, player.character.scores.strength) == ("Dwarf", 18)
    assert "Strength 18: [6][6][6]" in player.journal()[0]


def test_the_librarys_editor_needs_no_character(player):
    saved = []
    blank = LibraryEntry(game="hit-dice", name="New", shelf="class", content={})
    player.session.open(PAGES.editors["class"], blank, saved.append)
    player.choose("Start from", "Dwarf")
    player.fill("Class name", "Gnome\n")
    assert [(entry.name, entry.content["top_level"]) for entry in saved] == [("Gnome", 12)]
    assert QApplication.activeModalWidget() is None
