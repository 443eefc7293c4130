import subprocess
import sys

import pytest

from scarbook.rules.limits import FILE_BYTES
from scarbook.rules.outcome import Refusal
from scarbook.share.files import read_file, write_file

# The system's limit on a file's size fails a write part-way, as a full disk does.
WRITE_ON_A_FULL_DISK = """
import pathlib, resource, sys
from scarbook.share.files import write_file
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
write_file(pathlib.Path(sys.argv[1]), b"x" * int(sys.argv[2]))
"""


def test_what_cannot_be_read_is_refused_with_the_cause(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(FILE_BYTES + 1)
    for name, cause in (("big", "limit of 30 MB"), ("gone", "no such file"), ("", "folder")):
        with pytest.raises(Refusal, match=cause):
            read_file(tmp_path / name)


def test_a_missing_folder_is_not_passed_over_in_silence(tmp_path):
    with pytest.raises(Refusal, match=r"“a\.pdf” could not be saved"):
        write_file(tmp_path / "gone" / "a.pdf", b"new")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX resource limits")
@pytest.mark.parametrize("size", [1_000, 1_000_000])
def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, size):
    path = tmp_path / "sheet.pdf"
    path.write_bytes(b"old")
    command = [sys.executable, "-B", "-c", WRITE_ON_A_FULL_DISK, str(path), str(size)]
    said = subprocess.run(command, capture_output=True, encoding="utf-8").stderr
    assert "Refusal: “sheet.pdf” could not be saved" in said
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]
