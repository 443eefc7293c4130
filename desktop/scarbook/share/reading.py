"""The characters in a player's file: a `.scarbook`, or a PDF that carries one."""

import logging
from io import BytesIO
from pathlib import Path

from scarbook.rules.dossier import Dossier
from scarbook.rules.outcome import Refusal
from scarbook.share.character_file import SUFFIX, read_characters
from scarbook.share.files import check_size, read_file


def characters_in(path: Path) -> tuple[Dossier, ...]:
    """Everyone in the file, whatever it is called, or a refusal with the cause."""
    data = read_file(path)
    return read_characters(_attachment(data) if data.startswith(b"%PDF-") else data)


def _attachment(pdf: bytes) -> bytes:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # The refusal says it all.
    try:
        attached = PdfReader(BytesIO(pdf)).attachment_list
        data = next((each.content for each in attached if each.name.endswith(SUFFIX)), None)
    except (FileNotDecryptedError, DependencyError) as error:
        raise Refusal("The PDF is locked with a password.") from error
    except Exception as error:  # A damaged PDF can raise nearly anything inside pypdf.
        raise Refusal("The PDF is damaged or cut short. Ask for the file again.") from error
    if data is None:
        raise Refusal(
            "This PDF carries no character. Only one saved by Scarbook does, "
            "and printing it to a new PDF drops the character."
        )
    check_size(len(data))
    return data
