"""A table's own rules, from the forms to a friend's roster, in each game."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from scarbook.rules.hit_dice.ratings import maximum_hd
from tests.dialogs import asked
from tests.library import held
from tests.player import Player
from tests.ui.sharing.steps import export_pdf, import_by_menu, pick_files


@pytest.fixture
def friend(player, qtbot, tmp_path):
    """Someone with an empty roster of their own."""
    (tmp_path / "friend").mkdir()
    seated = Player(qtbot, tmp_path / "friend")
    player.activate()
    yield seated
    seated.close()


def share_library(player, path):
    player.click("Library")
    player.fill("Search the library", "")
    player.choose("Share", "All of yours")
    pick_files(player, path)
    player.activate()
    return path


def look_up(player, name):
    player.click("Library")
    player.fill("Search the library", name)


def give(player, name):
    look_up(player, name)
    player.click("Give…")
    player.go()


def bring_in(friend, path):
    friend.activate()
    import_by_menu(friend, path)
    friend.qtbot.waitUntil(lambda: bool(friend.notice or QApplication.activeModalWidget()))


def accept(friend):
    friend.click("Import", QApplication.activeModalWidget())
    friend.activate()


def test_a_nerve_witch(player, friend, tmp_path):
    player.click("Library")
    player.choose("New", "Nerve trait")
    player.type("Witchfire")
    for part in ("Uses", "Cost", "Check", "Dice", "Leaves an opening"):
        player.click(part)
    player.fill("Uses", "2")
    player.choose("Needs", "a Willpower check")
    player.fill("With", "Sorcery")
    player.fill("Dice", "A deadly blow")
    player.go()
    player.activate()
    player.choose("New", "Nerve item")
    player.fill("Name", "Rowan charm\n")

    player.click("New character")
    player.fill("Name", "Maud")
    for name, faces in (("Fortitude", "6 4 3"), ("Reflex", "5 3 2"), ("Willpower", "6 6 4")):
        player.fill(f"{name} dice", faces)
    player.fill("Search the catalogue", "rowan charm\n")
    player.fill("Skill 1", "Sorcery")
    player.activate()
    player.click("Create")
    give(player, "Witchfire")
    player.select("Maud")
    maud = player.character
    export_pdf(player, tmp_path / "maud.pdf")

    bring_in(friend, tmp_path / "maud.pdf")
    friend.activate()
    assert (friend.character, held(friend.roster)) == (maud, [])
    assert [each.name for each in maud.gear] == ["Rowan charm"]
    friend.click_row("Traits", "Witchfire", 2)
    friend.go()
    assert friend.character.traits[0].power.uses.left == 1

    player.activate()
    look_up(player, "Witchfire")
    player.click("Edit…")
    player.fill("Uses", "3")
    player.go()
    player.activate()
    assert player.window.panel.title == "Update the characters?"
    player.go()
    bring_in(friend, share_library(player, tmp_path / "coven.scarbook"))
    assert "2 new entries" in asked(friend)
    assert friend.rows("Characters to update") == [("Maud", "Witchfire")]
    accept(friend)
    assert held(friend.roster) == ["Rowan charm", "Witchfire"]
    uses = friend.roster.load(maud.id).character.traits[0].power.uses
    assert uses.most == 3 and uses.left < 3


def test_a_hit_dice_hedge_witch(player, friend, tmp_path):
    player.click("Library")
    player.choose("New", "Hit Dice class")
    player.choose("Start from", "Wizard")
    player.fill("Class name", "Hedge witch")
    player.fill("Extra HD", "1")
    player.click("Save")
    player.activate()
    player.choose("New", "Hit Dice spell")
    player.fill("Name", "Nettle\n")

    player.click("New character")
    player.click("Hit Dice")
    player.fill("Name", "Old Min")
    player.click("Hedge witch")
    player.click("Create")
    give(player, "Nettle")
    player.select("Old Min")
    player.click("Prepare")
    player.click_row("Spells to prepare", "Nettle")
    player.go()
    witch = player.character
    export_pdf(player, tmp_path / "min.pdf")

    bring_in(friend, tmp_path / "min.pdf")
    friend.activate()
    assert (friend.character, held(friend.roster)) == (witch, [])
    assert (witch.people, maximum_hd(witch).value) == ("Hedge witch", 2)
    friend.click("Nettle, 1 ready")
    friend.go()
    assert friend.journal()[0].startswith("Casting Nettle")
    cast = friend.character

    player.activate()
    look_up(player, "Nettle")
    player.click("Edit…")
    player.fill("Name", "Nettle lash\n")
    player.keys("Esc")
    assert player.roster.load(witch.id).character == witch
    bring_in(friend, share_library(player, tmp_path / "hedge.scarbook"))
    assert friend.rows("Characters to update") == [("Old Min", "Nettle lash")]
    accept(friend)
    (spell,) = friend.roster.load(witch.id).character.spells
    assert spell == replace(cast.spells[0], name="Nettle lash", source=spell.source)
    friend.menu("Edit", "Undo")
    assert (friend.roster.load(witch.id).character, held(friend.roster)) == (cast, [])
