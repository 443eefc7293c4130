import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QImage

from tests.people import sample, sample_path
from tests.ui.sharing.steps import pick_files


def picture(colour):
    image = QImage(90, 60, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return image


def drop(player, path):
    held = QMimeData()
    held.setUrls([QUrl.fromLocalFile(path)])
    keys = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    player.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, held, *keys))
    player.wait()


def drawn_hue(player):
    return player.find("Portrait").grab().toImage().pixelColor(8, 26).hue() // 10


def test_by_file_drop_and_paste_and_each_is_undone(player, tmp_path, qapp):
    player.add(sample())
    picture("lime").save(str(tmp_path / "a.png"))
    picture("blue").save(str(tmp_path / "b.JPG"))
    player.click("Portrait")
    player.popup("Choose a picture")
    pick_files(player, tmp_path / "a.png")
    player.activate()
    assert drawn_hue(player) == 12
    drop(player, tmp_path / "b.JPG")
    assert drawn_hue(player) == 24
    qapp.clipboard().setImage(picture("cyan"))
    player.keys("Ctrl+V")
    qapp.clipboard().clear()
    assert drawn_hue(player) == 18
    player.reopen()
    player.keys("Ctrl+Z")
    assert drawn_hue(player) == 24


def test_text_renamed_as_a_picture_is_refused(player, tmp_path):
    player.add(sample())
    (tmp_path / "notes.png").write_text("not a picture", encoding="utf-8")
    drop(player, tmp_path / "notes.png")
    assert "notes.png" in player.notice
    assert player.character.portrait == ""


@pytest.mark.parametrize("name", ["face.jfif", "face", "face.scarbook"])
def test_a_dropped_picture_is_known_by_its_content(player, tmp_path, name):
    player.add(sample())
    picture("blue").save(str(tmp_path / name), "jpeg")
    drop(player, tmp_path / name)
    assert drawn_hue(player) == 24


def test_a_character_file_named_as_a_picture_is_imported(player, tmp_path):
    (tmp_path / "ash.png").write_bytes(sample_path("nerve").read_bytes())
    drop(player, tmp_path / "ash.png")
    assert player.notice == "Imported Aldith Crowe."


@pytest.mark.parametrize(
    ("start", "name"),
    [
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf", "AVIF"),
        (b"8BPS\0\x01\0\0\0\0\0\0", "PSD"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
    ],
)
def test_a_picture_that_cannot_be_read_is_refused_by_its_format(player, tmp_path, start, name):
    player.add(sample())
    (tmp_path / "scan").write_bytes(start + b" " * 200)
    drop(player, tmp_path / "scan")
    assert f"“scan” cannot be the portrait. It is in the {name} format" in player.notice
