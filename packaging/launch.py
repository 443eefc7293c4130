"""Where the frozen program starts."""

import os
import sys

from scarbook.app.cli import main

if sys.platform == "linux":
    # PyInstaller points these at the bundled Qt. The loader has read its variable by now, and Qt
    # finds its plugins without one. A file manager or PDF viewer that inherited them would crash.
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    del os.environ["QT_PLUGIN_PATH"], os.environ["QML2_IMPORT_PATH"]
    # A Scarbook opened from that file manager must then set them for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
elif "WINECONFIGDIR" in os.environ:
    from PySide6.QtGui import QGuiApplication

    # Wine 8 lacks the interface through which Qt reads Windows' colours.
    QGuiApplication.setDesktopSettingsAware(False)

sys.exit(main())
