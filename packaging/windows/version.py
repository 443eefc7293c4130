"""What Explorer and Task Manager show about a program file. Imports only on Windows."""

from PyInstaller.utils.win32 import versioninfo as info

from product import COPYRIGHT, FACTS, NAME, VERSION

BRITISH_ENGLISH, UNICODE = 0x0809, 0x04B0


def version_info(file_name: str) -> info.VSVersionInfo:
    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": FACTS["publisher"],
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": file_name,
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = info.StringTable(
        f"{BRITISH_ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*text) for text in texts.items()]
    )
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [BRITISH_ENGLISH, UNICODE])]),
        ],
    )
