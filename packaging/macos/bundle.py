"""What the .app tells macOS about itself."""

import os
from pathlib import Path
from typing import Any

from product import COPYRIGHT, FACTS, NAME, VERSION


def info_plist(icon: str) -> dict[str, Any]:
    document_type = f"{FACTS['app_id']}.character"
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleVersion": VERSION,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSHighResolutionCapable": True,
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        # PySide6's wheels are tagged for 13, but the libraries in them are built for 15.
        "LSMinimumSystemVersion": "15.0",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": FACTS["document"],
                "CFBundleTypeIconFile": icon,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [document_type],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": document_type,
                "UTTypeDescription": FACTS["document"],
                "UTTypeIconFile": icon,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [FACTS["extension"]],
                    "public.mime-type": [FACTS["mime_type"]],
                },
            }
        ],
    }


def identity() -> str | None:
    """The Developer ID to sign with. Without one, PyInstaller signs ad hoc."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def signing() -> dict[str, str | None]:
    entitlements = Path(__file__).with_name("entitlements.plist")
    return {"codesign_identity": identity(), "entitlements_file": str(entitlements)}
