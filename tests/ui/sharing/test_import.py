from datetime import timedelta

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from scarbook.roster.removal import purge
from scarbook.rules.outcome import Outcome, PartyOutcome
from scarbook.ui.sharing.actions import import_files
from tests.share.bundles import DIARY, SECRET, changed, new, pictured, sample, veteran
from tests.share.exports import exported
from tests.ui.sharing.steps import import_by_menu


def written(folder, name, *bundles, **options):
    (folder / name).write_bytes(exported(name.rpartition(".")[2].lower(), *bundles, **options))
    return folder / name


def later(bundle, **fields):
    return replace(changed(bundle, **fields), changed=bundle.changed + timedelta(days=1))


def names(player):
    return sorted(listing.name for listing in player.roster.characters().values())


def question(player):
    player.qtbot.waitUntil(lambda: "already in" in player.reads(QApplication.activeModalWidget()))
    return player.reads(QApplication.activeModalWidget())


def news(player):
    player.qtbot.waitUntil(lambda: bool(player.notice))
    return player.notice


def drop(player, *paths):
    held = QMimeData()
    held.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    player.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, held, buttons, keys))
    player.wait()


def test_by_menu(player, tmp_path):
    files = (
        written(tmp_path, "a.SCARBOOK", sample()),
        written(tmp_path, "b.pdf", sample("hit-dice")),
    )
    import_by_menu(player, *files)
    assert news(player) == "Imported Aldith Crowe and Seo Harin."
    assert player.character.name == "Seo Harin"


def test_a_dropped_pdf_gives_the_character(player, tmp_path):
    bundle = pictured(sample())
    drop(player, written(tmp_path, "sheet.pdf", bundle))
    assert player.character == bundle.character
    assert player.roster.portrait(player.character.portrait) == bundle.portrait


def test_an_update_shows_what_differs_keeps_what_is_local_and_can_be_undone(player, tmp_path):
    mine = changed(veteran("nerve"), party="Crew", coins=5)
    player.roster.bring_in(mine)
    drop(player, written(tmp_path, "theirs.scarbook", later(mine, party="", coins=1200)))
    assert "older" not in question(player)
    coins, load = player.rows("What differs")  # Her coins have weight.
    assert (coins, load[0]) == (("Coins and counters: Coins", "5", "1,200"), "Gear")
    player.keys("Return")
    assert news(player) == f"Updated {mine.character.name}."
    now = player.character
    assert (now.coins, now.party, now.private_notes) == (1200, "Crew", SECRET)
    assert DIARY in player.journal()
    player.activate()
    player.keys("Ctrl+Z")
    assert player.character == mine.character


def test_an_older_file_warns_and_names_what_it_crosses(player, tmp_path):
    file = written(tmp_path, "old.scarbook", old := new("nerve"))
    held = [player.roster.load(player.roster.bring_in(each)) for each in (old, new("nerve", 2))]
    gift = tuple(Outcome(replace(each.character, coins=777), "A gift") for each in held)
    player.roster.commit(PartyOutcome(gift), {each.character.id: each.revision for each in held})
    drop(player, file)
    assert "The file is older" in question(player)
    assert "“A gift”" in question(player)
    player.keys("Return")
    assert news(player).startswith("Already here")
    assert player.character.coins == 777


def test_a_copy_is_whole_after_its_original_is_purged(player, tmp_path):
    original = pictured(sample())
    key = player.roster.bring_in(original)
    drop(player, written(tmp_path, "same.scarbook", original))
    assert "Nothing differs" in question(player)
    player.click("Keep both")
    assert news(player) == "Imported Aldith Crowe (copy)."
    player.session.commands.commit(Outcome(replace(player.character, coins=3), "Spent"))
    player.session.commands.commit(
        Outcome(replace(player.session.documents.load(key), binned=True), "Binned")
    )
    purge(player.roster, [key])
    player.reopen()
    assert names(player) == ["Aldith Crowe (copy)"]
    assert player.roster.bundle(player.character.id).portrait == original.portrait
    assert player.character.gear == original.character.gear


def test_one_answer_can_go_for_a_whole_party(player, tmp_path):
    crew = [changed(new("hit-dice", seed), party="Crew") for seed in range(4)]
    for member in crew:
        player.roster.bring_in(member)
    richer = [crew[0], *(later(member, coins=999) for member in crew[1:])]
    drop(player, written(tmp_path, "crew.pdf", *richer, party="Crew"))
    question(player)
    player.click("Do the same for the rest")
    player.click("Update mine")
    assert f"Already here: {crew[0].character.name}." in news(player)
    assert [player.session.documents.load(each.character.id) for each in crew] == [
        r.character for r in richer
    ]


def test_bad_files_are_named_and_the_others_still_come_in(player, tmp_path):
    good = written(tmp_path, "good.scarbook", sample())
    (tmp_path / "cut.scarbook").write_bytes(good.read_bytes()[:500])
    (tmp_path / "list.txt").write_bytes(b"Milk, eggs")
    drop(player, tmp_path / "cut.scarbook")
    assert news(player).startswith("“cut.scarbook” was not imported. It is cut short.")
    assert names(player) == []
    drop(player, tmp_path / "cut.scarbook", good, tmp_path / "list.txt")
    causes = player.find("What was not imported", QPlainTextEdit).toPlainText()
    assert "“cut.scarbook”" in causes
    assert "“list.txt” was not imported. It is not a Scarbook character file." in causes
    assert names(player) == ["Aldith Crowe"]


def test_a_long_batch_shows_progress_and_can_be_cancelled(player, tmp_path):
    files = [written(tmp_path, f"{n}.scarbook", new("nerve", n)) for n in range(40)]
    import_files(player.session, files)
    player.qtbot.waitUntil(lambda: len(names(player)) > 1)
    assert player.find("Import progress").value() > 0
    player.click("Cancel")
    assert news(player).endswith("The rest were cancelled.")
    assert 1 < len(names(player)) < 40


def test_a_long_batch_ends_by_itself(player, tmp_path):
    drop(player, *(written(tmp_path, f"{n}.scarbook", new("nerve", n)) for n in range(7)))
    assert news(player) == "Imported 7 characters."
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize("name", ["Porter", "P" * 200], ids=["short", "longest"])
def test_every_copy_has_a_name_of_its_own(player, tmp_path, name):
    original = sample(name=name)
    player.session.selection.select(player.roster.bring_in(original))
    for _ in range(3):
        player.menu("Edit", "Duplicate")
    drop(player, written(tmp_path, "same.scarbook", original))
    question(player)
    player.click("Keep both")
    marks = (" (copy)", " (copy 2)", " (copy 3)", " (copy 4)")
    assert names(player) == sorted([name, *(name[:188] + mark for mark in marks)])


def test_a_picture_among_dropped_characters_is_named_as_left_out(player, tmp_path):
    drop(player, written(tmp_path, "a.scarbook", sample()), written(tmp_path, "a.png", sample()))
    assert news(player).startswith(
        "Imported Aldith Crowe. “a.png” was not imported. It is a picture"
    )
