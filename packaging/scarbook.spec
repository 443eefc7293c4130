# PyInstaller runs this inside the clean environment; freeze.py gives it the script and the icon.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.append(SPECPATH)

from contents import UNUSED_MODULES, is_kept
from macos.bundle import info_plist, signing
from notices import notices
from product import BUNDLED_LICENCES, COMMAND, FACTS, LICENCES, NAME, VERSION, write
from scarbook.share.fonts import FONT_FILES

script, icon = sys.argv[1:]

found = Analysis(
    [script],
    # Pages, panels and dialogs are imported by name, on first use.
    hiddenimports=collect_submodules("scarbook", on_error="raise"),
    datas=[
        *collect_data_files("scarbook.resources"),
        *collect_data_files("anyascii"),
        *((str(font), str(Path(*font.parts[-3:-1]))) for font in FONT_FILES),
    ],
    excludes=UNUSED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if is_kept(Path(entry[0]))]
licences = notices(name.partition(".")[0] for name, *_ in found.pure)
files.append((BUNDLED_LICENCES, str(write(Path(workpath, LICENCES), licences)), "DATA"))
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    from windows.version import version_info

    # A program with no console window has no standard streams, so the command line is a second.
    programs = [
        program(name, console=console, icon=icon, version=version_info(f"{name}.exe"))
        for name, console in ((COMMAND, False), (f"{COMMAND}-cli", True))
    ]
elif sys.platform == "darwin":
    programs = [program(COMMAND, console=False, **signing())]
else:
    programs = [program(COMMAND)]

folder = COLLECT(*programs, files, name=COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        bundle_identifier=FACTS["app_id"],
        version=VERSION,
        info_plist=info_plist(Path(icon).name),
    )
