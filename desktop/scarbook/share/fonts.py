"""The bundled typefaces, for the window and for painted pages."""

from functools import cache

import fontpkg_fira_sans
import fontpkg_ibm_plex_serif
from PySide6.QtGui import QFontDatabase

SANS = "Fira Sans"
SERIF = "IBM Plex Serif"

SERIF_FILE = fontpkg_ibm_plex_serif.ROOT / "files" / "IBMPlexSerif-SemiBold.ttf"
FONT_FILES = (
    fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf",
    fontpkg_fira_sans.ROOT / "files" / "FiraSans-Medium.ttf",
    fontpkg_fira_sans.ROOT / "files" / "FiraSans-SemiBold.ttf",
    SERIF_FILE,
)


@cache
def load_fonts() -> None:
    """Register the weights in use. The Qt application must exist."""
    for file in FONT_FILES:
        QFontDatabase.addApplicationFont(str(file))
