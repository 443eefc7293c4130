import ast
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from contents import QT_MODULES, UNUSED_MODULES, is_kept
from notices import notices
from product import ROOT


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("PySide6/Qt/lib/libQt6Core.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("libQt6Quick.so.6", False),
        ("PySide6/Qt/plugins/imageformats/libqwebp.so", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("libxcb-cursor.so.0", True),
        ("libstdc++.so.6", False),
        ("PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg", True),
        ("PySide6/Qt/lib/QtQml.framework/Resources/Info.plist", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("libsqlite3.0.dylib", True),
        ("scarbook/resources/icons/scarbook.svg", True),
    ],
)
def test_what_is_kept_on_linux_and_macos(path, kept):
    assert is_kept(PurePosixPath(path)) == kept


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        (r"PySide6\Qt6PrintSupport.dll", True),
        (r"PySide6\opengl32sw.dll", False),
        ("VCRUNTIME140.dll", True),
        ("icuuc.dll", False),
    ],
)
def test_what_is_kept_on_windows(path, kept):
    assert is_kept(PureWindowsPath(path)) == kept


def imported_by_scarbook():
    for file in (ROOT / "desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_scarbook_imports_nothing_that_the_frozen_program_leaves_out():
    imported = set(imported_by_scarbook())
    qt_modules = {name.split(".")[1] for name in imported if name.startswith("PySide6.Qt")}
    left_out = tuple(f"{module}." for module in UNUSED_MODULES)
    assert {"QtGui"} <= qt_modules <= {f"Qt{module}" for module in QT_MODULES}
    assert [name for name in imported if f"{name}.".startswith(left_out)] == []


def test_the_licences_of_qt_python_the_fonts_and_the_libraries_are_carried_whole():
    text = notices(["PySide6", "fontpkg_fira_sans", "sqlalchemy", "json"])
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "Martin Mitáš" in text  # MD4C, in Qt.
    assert "SIL OPEN FONT LICENSE" in text
    assert "SQLAlchemy authors and contributors" in text
