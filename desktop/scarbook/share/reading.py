"""What is in a player's file: a `.scarbook`, or a PDF that carries some."""

import logging
import re
from io import BytesIO
from pathlib import Path

from scarbook.rules.bundle import Bundle, Parcel
from scarbook.rules.limits import PARTY_SIZE
from scarbook.rules.outcome import Refusal
from scarbook.share.character_file import SUFFIX, read_parcel
from scarbook.share.files import check_size, read_file, read_head
from scarbook.share.pictures import PICTURE_SUFFIXES, picture_format

_PDF = b"%PDF-"
_JSON = re.compile(rb"[\xef\xbb\xbf\xfe\xff\x00\s]*\{")  # With any byte-order mark, or as UTF-16.
_TOO_MANY = f"It carries more than the limit of {PARTY_SIZE} characters."


def is_picture(path: Path) -> bool:
    """By its content. The name decides only when that is nothing known."""
    head = read_head(path)
    if head.startswith(_PDF) or _JSON.match(head):
        return False
    return bool(picture_format(head)) or path.suffix.lower() in PICTURE_SUFFIXES


def characters_in(path: Path) -> tuple[Bundle, ...]:
    return tuple(bundle for parcel in parcels_in(path) for bundle in parcel.characters)


def parcels_in(path: Path) -> tuple[Parcel, ...]:
    """All that is in the file, whatever it is called, or a refusal with the cause."""
    data = read_file(path)
    if data.startswith(_PDF):
        return _carried(data)
    if not _JSON.match(data) and (name := picture_format(data)):
        raise Refusal(f"It is a picture in the {name} format, and a picture carries no character.")
    return (read_parcel(data),)


def _carried(pdf: bytes) -> tuple[Parcel, ...]:
    """A PDF that was joined from several sheets has an attachment for each."""
    attached = _attachments(pdf)
    if not attached:
        raise Refusal(
            "This PDF carries no character. Only one saved by Scarbook does, "
            "and printing it to a new PDF drops the character."
        )
    parcels: list[Parcel] = []
    for number, data in enumerate(attached, 1):
        try:
            parcels.append(read_parcel(data))
        except Refusal as refusal:
            if len(attached) == 1:
                raise
            which = f"Attachment {number} of {len(attached)} cannot be used."
            raise Refusal(f"{which} {refusal}") from refusal
        if sum(len(parcel.characters) for parcel in parcels) > PARTY_SIZE:
            raise Refusal(_TOO_MANY)
    return tuple(parcels)


def _attachments(pdf: bytes) -> list[bytes]:
    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # The refusal says it all.
    found: list[bytes] = []
    try:
        for each in PdfReader(BytesIO(pdf)).attachment_list:
            # A program that joins PDFs may add to a name, to keep two apart.
            if SUFFIX in f"{each.name} {each.alternative_name}".lower():
                found.append(each.content)
                check_size(sum(map(len, found)))
                if len(found) > PARTY_SIZE:
                    raise Refusal(_TOO_MANY)
    except Refusal:
        raise
    except FileNotDecryptedError as error:
        raise Refusal("The PDF is locked with a password.") from error
    except Exception as error:  # A damaged PDF can raise nearly anything inside pypdf.
        raise Refusal("The PDF is damaged or cut short. Ask for the file again.") from error
    return list(dict.fromkeys(found))
