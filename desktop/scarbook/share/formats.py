"""The export formats, and the names of their files."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct
from pathvalidate import FileNameSanitizer
from PySide6.QtCore import QDir
from PySide6.QtGui import QImage

from scarbook.share.cards.canvas import image_of
from scarbook.share.cards.character import character_card
from scarbook.share.cards.party import party_card
from scarbook.share.character_file import SUFFIX, write_characters
from scarbook.share.contents import Export
from scarbook.share.markdown import markdown, stat_block
from scarbook.share.pictures import encoded
from scarbook.share.print import painted
from scarbook.share.print.flow import Page
from scarbook.share.print.paper import Paper
from scarbook.share.progress import in_background, stage

E = TypeVar("E")

_STEM_BYTES = 120  # Leaves room for a long folder within Windows' 260 characters.


class Format(Struct, Generic[E], frozen=True):
    suffix: str
    render: Callable[[E, Paper], bytes]


def _html(export: Export, _: Paper) -> bytes:
    from scarbook.share.web_page import web_page  # jinja2 is slow to import.

    return web_page(export).encode()


def card_of(export: Export) -> Page:
    return party_card(export) if export.is_party else character_card(export.sheets[0])


def png(image: QImage) -> bytes:
    stage("Packing the picture")
    return in_background(lambda: encoded(image, b"png"))


FORMATS: dict[str, Format[Export]] = {
    "pdf": Format(".pdf", painted.pdf),
    "png": Format(".png", lambda export, paper: png(painted.picture(export, paper))),
    "card": Format(".png", lambda export, _: png(image_of(card_of(export)))),
    "html": Format(".html", _html),
    "md": Format(".md", lambda export, _: markdown(export).encode()),
    "chat": Format(".txt", lambda export, _: stat_block(export).encode()),
    "scarbook": Format(SUFFIX, lambda export, _: write_characters(export.bundles, export.party)),
}


def file_stem(title: str) -> str:
    """A name that is legal on every system, and is not that of a hidden file."""
    legal = FileNameSanitizer(_STEM_BYTES, "utf-8").sanitize
    stem = " ".join(legal(title, " ").split())
    return legal(stem.strip(". ")) or "Character"


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    """A path in the folder that no file has yet, whatever its capitals."""
    stem = file_stem(title)
    taken = {name.casefold() for name in QDir(str(folder)).entryList()}
    names = (f"{stem}{f' ({number})' if number > 1 else ''}{suffix}" for number in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)
