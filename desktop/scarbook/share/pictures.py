"""A player's picture as a portrait: upright, small, and without the camera's notes."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QMimeDatabase, QSize, Qt, qInstallMessageHandler
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from scarbook.rules.limits import PICTURE_PIXELS
from scarbook.rules.outcome import Refusal
from scarbook.share.files import HEAD_BYTES, read_file

PORTRAIT_SIDE = 768
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".jpe", ".webp", ".gif", ".bmp")

_KEPT = (b"png", b"jpeg")
_READ = (*_KEPT, b"webp", b"gif", b"bmp")
_ADVICE = "Use a PNG, JPEG, WebP, GIF or BMP file."
_DAMAGED = "The picture is damaged or cut short."
_MOST_MEBIBYTES = PICTURE_PIXELS * 8 // 2**20 + 1  # A 16-bit picture has 8 bytes to a pixel.
_FORMAT_NAMES = {"JPG": "JPEG", "TIF": "TIFF", "WEBP": "WebP", "HEIF": "HEIC"}


def picture_format(data: bytes) -> str:
    """What people call the format that starts so, readable or not. Blank if it is no picture."""
    kind = QMimeDatabase().mimeTypeForData(QByteArray(data[:HEAD_BYTES]))
    if not kind.name().startswith("image/"):
        return ""
    name = (kind.preferredSuffix() or kind.name().removeprefix("image/")).upper()
    return _FORMAT_NAMES.get(name, name)


def portrait_from_file(path: Path) -> bytes:
    try:
        return portrait_from_image(_decoded(read_file(path))[0])
    except Refusal as refusal:
        raise Refusal(f"“{path.name}” cannot be the portrait. {refusal}") from refusal


def portrait_from_image(image: QImage) -> bytes:
    if image.isNull():
        raise Refusal("There is no picture to use.")
    _check_size(image.size())
    small = image.scaled(
        _fitted(image.size()),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    small.setDevicePixelRatio(1)
    if small.colorSpace().isValid():
        small.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    # Painting on a new image leaves the original's comments and place of taking behind.
    bare = QImage(small.size(), QImage.Format.Format_ARGB32)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(0, 0, small)
    opaque = bare.convertToFormat(QImage.Format.Format_RGB32).convertToFormat(bare.format())
    return encoded(bare, b"jpeg", quality=88) if opaque == bare else encoded(bare, b"png")


def checked_portrait(data: bytes) -> bytes:
    """A character file's portrait: the same bytes, unless Scarbook would not have made them."""
    image, as_made = _decoded(data)
    return data if as_made else portrait_from_image(image)


def encoded(image: QImage, kind: bytes, quality: int = -1) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind)
    writer.setQuality(quality)
    if not writer.write(image):
        raise Refusal(f"The picture could not be made: {writer.errorString()}.")
    return bytes(buffer.data().data())


def _decoded(data: bytes) -> tuple[QImage, bool]:
    """The upright picture, and whether it has a portrait's format and size already."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    kind = bytes(reader.format().data())
    if kind not in _READ:
        if name := picture_format(data):
            raise Refusal(f"It is in the {name} format, which Scarbook cannot read. {_ADVICE}")
        raise Refusal(f"It is not a picture that Scarbook can read. {_ADVICE}")
    if (size := reader.size()).isEmpty():
        raise Refusal(_DAMAGED)
    _check_size(size)
    QImageReader.setAllocationLimit(_MOST_MEBIBYTES)
    reader.setAutoTransform(True)
    reader.setScaledSize(_fitted(size))
    # Qt fills in the missing part of a JPEG with grey, and says so only in a warning.
    warnings: list[str] = []
    usual = qInstallMessageHandler(lambda _kind, _place, words: warnings.append(words.lower()))
    image = reader.read()
    qInstallMessageHandler(usual)
    if image.isNull() or any("premature end" in words for words in warnings):
        raise Refusal(_DAMAGED)
    return image, kind in _KEPT and size == _fitted(size) and not warnings


def _check_size(size: QSize) -> None:
    if size.width() * size.height() > PICTURE_PIXELS:
        raise Refusal(
            f"At {size.width():,} × {size.height():,}, the picture is above the limit of "
            f"{PICTURE_PIXELS // 1_000_000} megapixels."
        )


def _fitted(size: QSize) -> QSize:
    if max(size.width(), size.height()) <= PORTRAIT_SIDE:
        return size
    smaller = size.scaled(PORTRAIT_SIDE, PORTRAIT_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    return smaller.expandedTo(QSize(1, 1))
