"""The bundled typefaces, for the window and for painted pages."""

from functools import cache

import fontpkg_fira_sans
import fontpkg_ibm_plex_serif
from PySide6.QtGui import QFontDatabase

SANS = "Fira Sans"
SERIF = "IBM Plex Serif"

SANS_FILE = fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf"
BOLD_SANS_FILE = SANS_FILE.with_name("FiraSans-SemiBold.ttf")
SERIF_FILE = fontpkg_ibm_plex_serif.ROOT / "files" / "IBMPlexSerif-Regular.ttf"
BOLD_SERIF_FILE = SERIF_FILE.with_name("IBMPlexSerif-SemiBold.ttf")
FONT_FILES = (
    SANS_FILE,
    SANS_FILE.with_name("FiraSans-Medium.ttf"),
    BOLD_SANS_FILE,
    SERIF_FILE,
    BOLD_SERIF_FILE,
)


@cache
def load_fonts() -> None:
    """Register the weights in use. The Qt application must exist."""
    for file in FONT_FILES:
        QFontDatabase.addApplicationFont(str(file))
