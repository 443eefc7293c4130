from fractions import Fraction

import pytest
from PySide6.QtWidgets import QApplication

from scarbook.roster import revisions
from scarbook.roster.backups import back_up
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Edit, PartyOutcome
from scarbook.share.reading import parcels_in
from scarbook.ui.sharing.actions import import_files
from tests.dialogs import asked, pick_file
from tests.library import held, item, library_file
from tests.people import sample
from tests.rules.nerve.people import named, person

IDOL = item("Jade idol", "idol", pounds="3", note="Cold to the touch")


def shelve(player, *entries):
    player.roster.commit(PartyOutcome((), tuple(Edit(e, f"Added {e.name}") for e in entries)), {})


def look_up(player, words):
    player.click("Library")
    player.fill("Search the library", words)
    return player.rows("Entries")


def give(player, words):
    look_up(player, words)
    player.click("Give…")
    player.go()


def gear(player, key, name="Jade idol"):
    return named(player.roster.load(key).character.gear, name)


def test_a_search_reads_names_other_names_and_descriptions_in_both_games(player):
    shelve(player, IDOL)
    assert look_up(player, "")[0] == "Jade idol"
    assert look_up(player, "cold touch")[0] == "Jade idol"
    assert "Your Nerve item" in player.find("Entries").model().index(0, 1).data()
    assert look_up(player, "longsword") == ["Sword", "Sword"]
    player.choose("Game", "Nerve")
    assert look_up(player, "shortbow") == ["Bow"]
    assert "Ours: the game lists no missile weapons." in player.reads()
    assert not {"Edit…", "Remove"} & set(player.reads().splitlines())
    player.choose("Game", "Both")
    player.click("Spells")
    assert look_up(player, "fire ball")[0].replace(" ", "").lower() == "fireball"


def test_the_list_reads_only_the_selected_document(player, monkeypatch):
    shelve(player, *(item(f"Gem {number}") for number in range(150)))
    read, load = [], revisions.load
    monkeypatch.setattr(revisions, "load", lambda sql, key: read.append(key) or load(sql, key))
    assert look_up(player, "gem 149") == ["Gem 149"]
    assert len(read) < 5


def test_a_new_entry_is_removed_put_back_and_undone_in_the_librarys_own_journal(player):
    tam = player.add(person())
    player.menu("File", "Library")
    player.choose("New", "Nerve item")
    player.fill("Name", "Jade idol\n")
    assert held(player.roster) == ["Jade idol"]
    player.click("Remove")
    assert held(player.roster) == []
    player.window.page_stack.tabs.turn_to("Removed")
    player.click("Put back")
    assert [e.splitlines()[0] for e in player.journal()] == [
        "Put back Jade idol",
        "Removed Jade idol",
        "Added Jade idol",
    ]
    player.keys("Ctrl+Z")
    assert player.rows("Removed entries") == ["Jade idol"]
    assert len(player.roster.journal(tam)) == 1


def test_a_copy_of_a_shipped_entry_is_the_players_own_and_comes_first_in_add_gear(player):
    tam = player.add(person())
    look_up(player, "nerve lantern")
    player.click("Edit a copy")
    player.fill("Weight of one", "1/2\n")
    player.session.selection.select(tam)
    player.click("Add gear")
    player.type("lantern\n")
    assert gear(player, tam, "Lantern").pounds == Fraction(1, 2)


def test_an_edit_offers_to_update_those_ticked_and_keeps_their_state(player):
    shelve(player, IDOL)
    ash, tam = player.add(person(name="Ash")), player.add(person(name="Tam"))
    for name in ("Ash", "Ash", "Tam"):
        look_up(player, "jade")
        player.click("Give…")
        player.choose("To", name)
        player.go()
    player.click("Edit…")
    player.fill("Weight of one", "1\n")
    assert "3 lb" in player.journal()[0] and "1 lb" in player.journal()[0]
    player.click("Tam", player.window.host)
    player.go()
    assert (gear(player, ash).pounds, gear(player, ash).quantity) == (1, 2)
    assert gear(player, tam).pounds == 3
    player.keys("Ctrl+Z")
    assert gear(player, ash).pounds == 3
    assert player.session.library.entry("idol").content["pounds"] == "1"


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_an_item_is_saved_from_its_menu_once(player, game):
    def save():
        player.click_row("Gear", "Jade idol").open_menu()
        player.popup("Save to the library")

    taken = GAMES[game].shelves["item"].give(sample(game), item("Jade idol", game=game))
    player.add(taken.character)
    save()
    (key,) = player.roster.library()
    assert named(player.character.gear, "Jade idol").source.entry == key
    save()
    assert player.notice == "Jade idol is already in the library."
    player.keys("Ctrl+Z")
    assert held(player.roster) == []


def test_a_selection_is_shared_without_what_ships(player, tmp_path):
    shelve(player, IDOL, item("Jade knife", "knife"), item("Gold ring", "ring"))
    look_up(player, "j")
    player.find("Entries").selectAll()
    player.choose("Share", "The selected")
    pick_file(player, tmp_path / "loot")
    (parcel,) = parcels_in(tmp_path / "loot.scarbook")
    assert [each.id for each in parcel.library] == ["idol", "knife"]


def test_an_import_is_previewed_updates_characters_and_is_one_undo_step(player, tmp_path):
    shelve(player, IDOL, item("Old map", "map"))
    tam = player.add(person(name="Tam"))
    give(player, "jade")
    newer = item("Jade idol", "idol", pounds="1", note="Cold to the touch")
    entries = (item("Old map", "map"), item("Ring", "ring"), item("Wand", "wand"), newer)
    path = library_file(tmp_path / "loot.scarbook", *entries)

    import_files(player.session, [path])
    assert "2 new entries, 1 changed entry. 1 entry is in your library already." in asked(player)
    rows = player.rows("Entries in the file")
    assert [row[0] for row in rows] == ["Jade idol", "Ring", "Wand"]
    assert "3 lb" in rows[0][2] and "1 lb" in rows[0][2]
    assert player.rows("Characters to update") == [("Tam", "Jade idol")]
    player.click("Cancel")
    assert held(player.roster) == ["Jade idol", "Old map"]

    import_files(player.session, [path])
    player.click_row("Entries in the file", "Wand", 1)
    player.keys("Space")
    player.click("Import", QApplication.activeModalWidget())
    assert "1 new entry, 1 changed entry, 1 character updated." in player.notice
    assert (held(player.roster), gear(player, tam).pounds) == (["Jade idol", "Old map", "Ring"], 1)
    player.activate()
    player.menu("Edit", "Undo")
    assert (held(player.roster), gear(player, tam).pounds) == (["Jade idol", "Old map"], 3)


def test_a_file_with_nothing_new_asks_nothing(player, tmp_path):
    shelve(player, IDOL)
    import_files(player.session, [library_file(tmp_path / "loot.scarbook", IDOL)])
    assert player.notice == "Everything in “loot.scarbook” is in your library already."


def test_a_backup_shows_and_restores_the_library_as_one_row(player):
    player.add(person(name="Tam"))
    shelve(player, IDOL, item("Old map"))
    back_up(player.roster.database, "daily")
    look_up(player, "jade")
    player.click("Remove")
    player.menu("File", "Restore from a backup")
    assert player.rows("Backups")[0][2] == "Tam, with a library of 2 entries"
    assert player.rows("Characters in the backup")[1:] == [("The library", "2 entries", "1 entry")]
    player.click_row("Characters in the backup", "The library")
    player.click("Restore The library")
    assert held(player.roster) == ["Jade idol", "Old map"]


def test_the_page_fits_a_narrow_window(player):
    shelve(player, item("W" * 200, note="W" * 5_000))
    player.window.resize(683, 768)
    player.menu("File", "Library")
    assert player.window.width() == 683
    assert player.window.page_stack.horizontalScrollBar().maximum() == 0
