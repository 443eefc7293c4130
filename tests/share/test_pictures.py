import struct
import zlib

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageWriter, QPainter

from scarbook.rules.outcome import Refusal
from scarbook.share.pictures import (
    checked_portrait,
    encoded,
    portrait_from_file,
    portrait_from_image,
)


def filled(width, height, colour="blue", kind=QImage.Format.Format_RGB32):
    image = QImage(width, height, kind)
    image.fill(QColor(colour))
    return image


def test_a_sideways_phone_photo_becomes_an_upright_smaller_copy(tmp_path):
    photo = filled(6000, 4000)
    with QPainter(photo) as painter:
        painter.fillRect(QRect(0, 0, 1000, 4000), QColor("red"))  # The top, once it is upright.
    photo.setText("Description", "Taken at home")
    writer = QImageWriter(str(tmp_path / "photo.JPG"), b"jpeg")
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    assert writer.write(photo)
    del writer
    data = portrait_from_file(tmp_path / "photo.JPG")
    portrait = QImage.fromData(data)
    assert portrait.size().toTuple() == (512, 768)
    assert portrait.pixelColor(256, 20).red() > 240 > portrait.pixelColor(256, 700).red()
    assert b"Taken at home" not in data


@pytest.mark.parametrize("content", [b"", b"Just some text"])
def test_text_renamed_is_refused(tmp_path, content):
    (tmp_path / "face.png").write_bytes(content)
    with pytest.raises(Refusal, match=r"“face\.png”.*not a picture"):
        portrait_from_file(tmp_path / "face.png")


def test_the_content_counts_and_not_the_suffix(tmp_path):
    (tmp_path / "face.png").write_bytes(encoded(filled(30, 20), b"webp"))
    assert QImage.fromData(portrait_from_file(tmp_path / "face.png")).size().toTuple() == (30, 20)


@pytest.mark.parametrize("kind", [b"png", b"jpeg"])
def test_a_picture_cut_short_is_refused(tmp_path, kind):
    data = encoded(filled(700, 700), kind)
    (tmp_path / "cut").write_bytes(data[: len(data) // 2])
    with pytest.raises(Refusal, match="cut short"):
        portrait_from_file(tmp_path / "cut")


def test_too_many_pixels_are_refused_from_the_header(tmp_path):
    data = encoded(filled(1, 1), b"png")
    header = b"IHDR" + struct.pack(">II", 10_000, 5_001) + data[24:29]
    huge = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    (tmp_path / "huge.png").write_bytes(huge)
    with pytest.raises(Refusal, match="limit of 50 megapixels"):
        portrait_from_file(tmp_path / "huge.png")


def test_transparency_and_a_thin_shape_are_kept():
    clear = filled(5000, 2, "#40ff0000", QImage.Format.Format_ARGB32)
    portrait = QImage.fromData(portrait_from_image(clear))
    assert portrait.size().toTuple() == (768, 1)
    assert portrait.pixelColor(5, 0).alpha() == 0x40


def test_an_empty_image_is_refused():
    with pytest.raises(Refusal, match="no picture"):
        portrait_from_image(QImage())


def test_a_files_portrait_is_kept_as_it_is_unless_too_large():
    small, large = (encoded(filled(side, side), b"png") for side in (50, 1000))
    assert checked_portrait(small) == small
    assert QImage.fromData(checked_portrait(large)).width() == 768


def test_a_large_picture_with_16_bits_to_a_colour_is_read(tmp_path):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    side, packer = 6000, zlib.compressobj(1)
    row = b"\0" + b"\0\0\0\0\xff\xff" * side
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 16, 2, 0, 0, 0)
    chunks = map(chunk, (header, b"IDAT" + pixels, b"IEND"))
    (tmp_path / "scan.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))
    portrait = QImage.fromData(portrait_from_file(tmp_path / "scan.png"))
    assert (portrait.width(), portrait.pixelColor(9, 9).hue()) == (768, 240)
