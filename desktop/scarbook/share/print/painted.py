"""Laid-out pages as a PDF, as a picture, or on a printer."""

import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QColor, QImage, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from scarbook import NAME, VERSION
from scarbook.rules.limits import PICTURE_PIXELS
from scarbook.rules.outcome import Refusal
from scarbook.share.character_file import SUFFIX, write_characters
from scarbook.share.contents import Export
from scarbook.share.files import importable
from scarbook.share.print import drawing
from scarbook.share.print.flow import Page
from scarbook.share.print.pages import laid_out
from scarbook.share.print.paper import DOTS_PER_INCH, Paper
from scarbook.share.progress import stage, steps

_SHARPEST = 2  # A picture's pixels to one unit of a page.
_SEAM = 6


def pdf(export: Export, paper: Paper) -> bytes:
    pages = laid_out(export, paper, attached=bool(export.bundles))
    if not export.bundles:
        return pdf_of(pages, export.title, paper)
    name = ("party" if export.is_party else "character") + SUFFIX
    attachment = name, write_characters(export.bundles, export.party)
    return importable(pdf_of(pages, export.title, paper, attachment))


def pdf_of(
    pages: Sequence[Page], title: str, paper: Paper, attachment: tuple[str, bytes] | None = None
) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator(f"{NAME} {VERSION}")
    writer.setResolution(DOTS_PER_INCH)
    writer.setPageSize(QPageSize(paper.size))
    writer.setPageMargins(QMarginsF())
    if attachment:
        writer.addFileAttachment(attachment[0], QByteArray(attachment[1]))
    print_pages(pages, writer)
    return bytes(buffer.data().data())


def print_pages(
    pages: Sequence[Page], device: QPagedPaintDevice, abort: Callable[[], object] = tuple
) -> None:
    """Paint each page as large as the device's paper allows. `abort` drops an unfinished job."""
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("The printer did not take the pages. Check it, and try again.")
    with painter, ExitStack() as unfinished:
        unfinished.callback(abort)
        stage("Drawing the pages")
        for index, page in enumerate(steps(pages)):
            if index and not device.newPage():
                raise Refusal("The printer stopped before the last page.")
            scale = min(device.width() / page.width, device.height() / page.height)
            painter.resetTransform()
            painter.scale(scale, scale)
            page.paint(painter)
        unfinished.pop_all()


def picture(export: Export, paper: Paper) -> QImage:
    return picture_of(laid_out(export, paper))


def picture_of(pages: Sequence[Page]) -> QImage:
    """Every page in one picture, side by side in rows."""
    paper = pages[0]
    across = len(pages) if len(pages) <= 3 else math.ceil(math.sqrt(len(pages)))
    width = across * (paper.width + _SEAM) - _SEAM
    height = math.ceil(len(pages) / across) * (paper.height + _SEAM) - _SEAM
    scale = min(_SHARPEST, math.sqrt(PICTURE_PIXELS / (width * height)))
    if scale < 1:
        raise Refusal(
            f"{len(pages):,} pages are too many to read in one picture of at most "
            f"{PICTURE_PIXELS // 1_000_000} megapixels. Share a PDF instead."
        )
    # With an alpha channel, Qt puts no colour fringes on the letters.
    image = QImage(
        int(width * scale), int(height * scale), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(QColor(drawing.FAINT))
    with QPainter(image) as painter:
        stage("Drawing the pages")
        for index, page in enumerate(steps(pages)):
            row, place = divmod(index, across)
            painter.resetTransform()
            painter.scale(scale, scale)
            painter.translate(place * (paper.width + _SEAM), row * (paper.height + _SEAM))
            paint_on_white(page, painter)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def paint_on_white(page: Page, painter: QPainter) -> None:
    painter.fillRect(QRectF(0, 0, page.width, page.height), QColor(drawing.PAPER))
    page.paint(painter)
