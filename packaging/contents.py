"""What the frozen program keeps, of all that PyInstaller finds."""

import re
from pathlib import PurePath

UNUSED_MODULES = [
    # There is no network connection and no archive, so OpenSSL and the compressors stay out.
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "PySide6.QtNetwork"),
    *("curses", "readline", "pydoc", "tkinter", "unittest", "multiprocessing", "setuptools"),
    *(f"sqlalchemy.dialects.{name}" for name in ("mssql", "mysql", "oracle", "postgresql")),
    "sqlalchemy.ext",
    "sqlalchemy.orm",
]

QT_MODULES = {"Core", "Gui", "Widgets", "Svg", "PrintSupport", "DBus", "XcbQpa", "WaylandClient"}

QT_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "wayland-shell-integration": {"xdg-shell"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "styles": {"qmodernwindowsstyle", "qmacstyle"},
    "imageformats": {"qgif", "qjpeg", "qsvg", "qwebp"},
    "iconengines": {"qsvgicon"},
    "printsupport": {"cupsprintersupport"},
}

# On Linux every other library is the system's own. Many desktops lack the X11 helpers.
LINUX_LIBRARY = re.compile(
    r"lib(python|Qt6|icu|pyside|shiboken|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)"
)
# Software OpenGL, OpenSSL, and the C runtime and ICU that are part of Windows 10.
UNUSED_DLL = re.compile(r"opengl32sw|libcrypto|libssl|api-ms-win-|ucrtbase|icu.*dll", re.IGNORECASE)


def is_kept(path: PurePath) -> bool:
    """Whether a file belongs in the frozen program, by its place there."""
    if "PySide6" in path.parts and "translations" in path.parts:
        return False
    if "PySide6" in path.parts and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS.get(path.parent.name, ())
    for part in path.parts:
        if module := re.match(r"(?:lib)?Qt6?([A-Z]\w+)", part):
            return module[1] in QT_MODULES
    if len(path.parts) == 1 and re.match(r"lib.*\.so", path.name):
        return bool(LINUX_LIBRARY.match(path.name))
    return not UNUSED_DLL.match(path.name)
