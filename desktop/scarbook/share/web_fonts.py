"""The fonts that a web page carries: of each face, only the alphabets that the page uses.

`scripts/web-fonts` cuts the files from the bundled fonts.
"""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from scarbook.assets import asset
from scarbook.share import fonts

ALPHABETS = {
    "latin": ((0x20, 0xFF), (0x2000, 0x206F), (0x20AC, 0x20AC), (0x2150, 0x2265)),
    "accented": ((0x100, 0x24F), (0x2B0, 0x36F), (0x1E00, 0x1EFF)),
    "cyrillic-greek": ((0x370, 0x52F),),
}


class Face(Struct, frozen=True):
    family: str
    weight: int
    source: Path

    def file(self, alphabet: str) -> Path:
        stem = self.family.lower().replace(" ", "-")
        return asset("fonts", f"{stem}-{self.weight}-{alphabet}.woff2")


FACES = (
    Face("Sheet Sans", 400, fonts.SANS_FILE),
    Face("Sheet Sans", 600, fonts.BOLD_SANS_FILE),
    Face("Sheet Serif", 400, fonts.SERIF_FILE),
    Face("Sheet Serif", 600, fonts.BOLD_SERIF_FILE),
)


def font_rules(text: str) -> Iterator[str]:
    """The `@font-face` rules for a page that holds this text."""
    used = set(map(ord, set(text)))
    for alphabet, spans in ALPHABETS.items():
        if any(first <= point <= last for point in used for first, last in spans):
            ranges = ", ".join(f"U+{first:X}-{last:X}" for first, last in spans)
            for face in FACES:
                data = b64encode(face.file(alphabet).read_bytes()).decode()
                yield (
                    f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
                    f"unicode-range: {ranges}; src: url(data:font/woff2;base64,{data}); }}"
                )
