"""The one SVG icon, in the forms that each system wants."""

import struct

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import COMMAND, ROOT

SVG = ROOT / "resources" / "icons" / f"{COMMAND}.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return _with_icon(image, QRectF(image.rect()), b"png")


def welcome_bitmap() -> bytes:
    """The side of the Windows installer's first page, at twice its size for dense screens."""
    image = QImage(328, 628, QImage.Format.Format_RGB32)
    image.fill(QColor("#2b2622"))
    return _with_icon(image, QRectF(68, 120, 192, 192), b"bmp")


def _with_icon(image: QImage, place: QRectF, file_format: bytes) -> bytes:
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter, place)
    buffer = QBuffer()
    QImageWriter(buffer, file_format).write(image)
    return bytes(buffer.data().data())


# Qt writes both formats below, but with one size to a file.


def ico() -> bytes:
    pictures = [png(size) for size in SIZES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in zip(SIZES, pictures, strict=True):
        side = size % 256  # The format writes 256 as 0.
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in ICNS_SIZES.items()))
