import pytest
from PySide6.QtGui import QImage, QImageReader

import icons


@pytest.mark.parametrize(
    ("form", "sizes"),
    [("ico", [16, 24, 32, 48, 64, 128, 256]), ("icns", [32, 64, 128, 256, 512, 1024])],
)
def test_qt_reads_every_size_back(qapp, tmp_path, form, sizes):
    file = tmp_path / f"icon.{form}"
    file.write_bytes(getattr(icons, form)())
    reader = QImageReader(str(file))
    found = []
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        found.append(reader.read().width())
    assert found == sizes


def test_the_smallest_icon_is_a_solid_red_book_on_nothing():
    image = QImage.fromData(icons.png(16))
    cover = image.pixelColor(5, 2)
    assert image.pixelColor(0, 8).alpha() == 0
    assert cover.alpha() == 255
    assert cover.red() > 2 * cover.green()
