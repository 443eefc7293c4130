"""Cut the bundled fonts down to the letters of each alphabet, as WOFF2 for web pages."""

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from scarbook.share.web_fonts import ALPHABETS, FACES

_NAMES = (1, 3, 4, 6, 16)  # The licence reserves the name Plex for the whole font.
_NOTICES = (0, 13, 14)


def main() -> None:
    for face in FACES:
        for alphabet, spans in ALPHABETS.items():
            font = TTFont(face.source, recalcTimestamp=False)
            features = ["kern", "mark", "mkmk", "ccmp", "locl"]
            options = Options(
                hinting=False, layout_features=features, name_IDs=[*_NAMES, 2, *_NOTICES]
            )
            cutter = Subsetter(options)
            cutter.populate(unicodes=[n for first, last in spans for n in range(first, last + 1)])
            cutter.subset(font)
            for name in font["name"].names:
                if name.nameID in _NAMES:
                    name.string = face.family.replace(" ", "")
            font.flavor = "woff2"
            font.save(face.file(alphabet))


if __name__ == "__main__":
    main()
