import gzip
import plistlib
from configparser import ConfigParser
from xml.etree import ElementTree

import pytest

from linux import tidying
from linux.installer import (
    DESKTOP_FILE,
    METAINFO_FILE,
    checksums,
    oldest_glibc,
    write_desktop_files,
    write_package_notes,
)
from macos import installer as macos
from macos.bundle import info_plist
from product import LARGEST_INSTALLER, VERSION, hold_to_size, write
from scarbook.share.character_file import SUFFIX
from windows import signing
from windows.installer import removals


def test_the_menu_entry_opens_character_files_and_has_its_icon(tmp_path):
    write_desktop_files(tmp_path)
    parser = ConfigParser(interpolation=None)
    parser.read(tmp_path / DESKTOP_FILE, encoding="utf-8")
    entry = parser["Desktop Entry"]
    (file_type,) = ElementTree.parse(tmp_path / "mime/packages/scarbook.xml").getroot()

    assert entry["Exec"] == "scarbook %F"
    assert entry["MimeType"] == f"{file_type.get('type')};"
    assert file_type.find("{*}glob").get("pattern") == f"*{SUFFIX}"
    assert (tmp_path / f"icons/hicolor/48x48/apps/{entry['Icon']}.png").exists()
    assert ElementTree.parse(tmp_path / METAINFO_FILE).find(".//release").get("version") == VERSION


def test_the_deb_asks_for_the_newest_c_library_that_any_file_needs(tmp_path):
    write(tmp_path / "old.so", b"\0GLIBC_2.2.5\0GLIBC_2.9\0")
    write(tmp_path / "deep/new.so", b"\0GLIBC_2.35\0GLIBCXX_3.4.99\0")
    assert oldest_glibc(tmp_path) == "2.35"


def test_the_uninstaller_names_each_file_and_then_its_folder(tmp_path):
    write(tmp_path / "inner/a$b.dll", "")
    write(tmp_path / "app.exe", "")
    assert removals(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\inner\a$$b.dll"',
        r'RMDir "$INSTDIR\inner"',
        r'Delete "$INSTDIR\app.exe"',
    ]


def test_an_installer_over_the_size_limit_fails_the_build(tmp_path):
    with pytest.raises(SystemExit, match="the limit is 35"):
        hold_to_size(write(tmp_path / "big.deb", bytes(LARGEST_INSTALLER + 1)))


def test_the_mac_app_owns_character_files():
    plist = plistlib.loads(plistlib.dumps(info_plist("scarbook.icns")))
    (document,), (declared,) = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]


@pytest.mark.parametrize(
    ("identity", "profile", "steps"),
    [
        ("", "", []),
        ("Developer ID", "", ["codesign --sign"]),
        ("Developer ID", "release", ["codesign --sign", "xcrun notarytool", "xcrun stapler"]),
    ],
)
def test_the_disk_image_is_signed_and_notarised_as_far_as_credentials_go(
    monkeypatch, tmp_path, identity, profile, steps
):
    ran = []
    monkeypatch.setattr(macos, "run", lambda *command: ran.append(f"{command[0]} {command[1]}"))
    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", identity)
    monkeypatch.setenv("MACOS_NOTARY_PROFILE", profile)
    macos.build_installers(tmp_path / "Scarbook.app/Contents/MacOS/scarbook", tmp_path)
    assert ran[ran.index("hdiutil create") + 1 :] == steps


def test_the_deb_has_a_changelog_and_checksums(tmp_path):
    write_package_notes(tmp_path / "usr/share", b"a")
    changes = gzip.decompress((tmp_path / "usr/share/doc/scarbook/changelog.gz").read_bytes())
    assert changes.startswith(f"scarbook ({VERSION}) ".encode())
    line = "0cc175b9c0f1b6a831c399e269772661  usr/share/doc/scarbook/copyright"
    assert line in checksums(tmp_path).splitlines()


@pytest.mark.parametrize(
    ("searched", "edits"),
    [
        ("", []),
        ("$ORIGIN/..", []),
        ("/home/builder/lib", [("--remove-rpath",)]),
        ("/home/builder/lib:$ORIGIN", [("--set-rpath", "$ORIGIN")]),
    ],
)
def test_no_library_looks_in_the_builders_folders(monkeypatch, tmp_path, searched, edits):
    library, ran = write(tmp_path / "_internal/a.so", b"\x7fELF"), []
    library.chmod(0o755)
    monkeypatch.setattr(tidying, "run", lambda *command: ran.append(command[1:-1]) or searched)
    tidying.tidy(tmp_path)
    assert ran[1:] == edits
    assert not library.stat().st_mode & 0o111


@pytest.mark.parametrize(
    ("thumbprint", "signed"), [("", []), ("AB12", ["a.dll", "b.pyd", "c.exe"])]
)
def test_windows_programs_and_libraries_are_signed_given_a_certificate(
    monkeypatch, tmp_path, thumbprint, signed
):
    ran = []
    for name in ("a.dll", "b.pyd", "c.exe", "d.txt"):
        write(tmp_path / name, "")
    monkeypatch.setattr(signing, "run", lambda *command: ran.extend(command))
    monkeypatch.setenv("WINDOWS_CERTIFICATE_THUMBPRINT", thumbprint)
    signing.sign_folder(tmp_path)
    assert [word.name for word in ran if not isinstance(word, str)] == signed
    assert (thumbprint in ran) == bool(signed)
