"""Signing with a certificate of the user's store, where the environment names one."""

import os
from pathlib import Path

from product import files_in, run, say

TIME_SERVER = "http://timestamp.digicert.com"


def sign_command() -> list[str]:
    """What signs the files named after it. Without a certificate it is empty."""
    thumbprint = os.environ.get("WINDOWS_CERTIFICATE_THUMBPRINT")
    if not thumbprint:
        return []
    # /as keeps the signatures that Qt's and Microsoft's libraries come with.
    digests = ("/fd", "SHA256", "/td", "SHA256")
    return ["signtool", "sign", "/as", "/sha1", thumbprint, "/tr", TIME_SERVER, *digests]


def sign_folder(folder: Path) -> None:
    """Smart App Control checks every library that a program loads, as well as the program."""
    if command := sign_command():
        say("Signing the programs and libraries")
        run(*command, *(f for f in files_in(folder) if f.suffix in (".exe", ".dll", ".pyd")))
