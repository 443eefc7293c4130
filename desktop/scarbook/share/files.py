"""Reading a player's file within the limit, and writing one whole or not at all."""

import stat
from contextlib import suppress
from pathlib import Path

import msgspec
from PySide6.QtCore import QIODevice, QSaveFile

from scarbook.rules.limits import FILE_BYTES
from scarbook.rules.outcome import Refusal

SIZE_LIMIT = f"the limit of {FILE_BYTES // 1_000_000} MB"
HEAD_BYTES = 4096  # Enough to know a file by.


def check_size(size: int) -> None:
    if size > FILE_BYTES:
        raise Refusal(f"It is larger than {SIZE_LIMIT}.")


def json_of(file: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(file), indent=2) + b"\n"


def importable(
    data: bytes, advice: str = "Leave out the journal, or share fewer characters at once."
) -> bytes:
    if len(data) > FILE_BYTES:
        raise Refusal(
            f"The file would be larger than {SIZE_LIMIT}, so nobody could import it. {advice}"
        )
    return data


def read_file(path: Path) -> bytes:
    """The file's bytes. A refusal gives the cause, and leaves naming the file to the caller."""
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise Refusal("It is a folder or a device, not a file.")
        check_size(found.st_size)
        return path.read_bytes()
    except FileNotFoundError as error:
        raise Refusal("There is no such file.") from error
    except OSError as error:
        raise Refusal(f"It cannot be read: {error.strerror}.") from error


def read_head(path: Path) -> bytes:
    """The file's first bytes, or none if it cannot be read. `read_file` then says why."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(HEAD_BYTES)
    return b""


def write_file(path: Path, data: bytes) -> None:
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data)):
        raise _unsaved(path, file)
    if not file.commit():
        raise _unsaved(path, file)


def _unsaved(path: Path, file: QSaveFile) -> Refusal:
    cause = file.errorString().rstrip(".").replace("Unknown error", "the disk may be full")
    file.cancelWriting()
    file.commit()  # After a cancel, this only removes the temporary file.
    return Refusal(f"“{path.name}” could not be saved in {path.parent}: {cause}.")
