"""Taking the builder's traces out of a frozen folder."""

from pathlib import Path

from product import files_in, run


def tidy(folder: Path) -> None:
    for file in files_in(folder / "_internal"):
        file.chmod(0o644)  # Only the program itself is run.
        content = file.read_bytes()
        if not content.startswith(b"\x7fELF"):
            continue
        # strip can break a library that patchelf has edited, as Qt's are.
        if "PySide6" not in file.parts and b"\0.symtab\0" in content:
            run("strip", "--strip-unneeded", file)
        # A player's system would look in the builder's folders for libraries.
        searched = run("patchelf", "--print-rpath", file).strip().split(":")
        own = [place for place in searched if not place.startswith("/")]
        if own != searched:
            run("patchelf", *(("--set-rpath", ":".join(own)) if own else ("--remove-rpath",)), file)
