"""The disk image, signed and notarised when there are credentials."""

import os
import platform
from pathlib import Path

from macos.bundle import identity
from product import BUNDLED_LICENCES, DIST, LICENCES, NAME, VERSION, emptied, run, say


def build_installers(program: Path, into: Path = DIST) -> list[Path]:
    say("Packing the disk image")
    app = program.parents[2]
    run("codesign", "--verify", "--deep", "--strict", app)
    volume = emptied(app.with_name("volume"))
    # ditto keeps the links and attributes that the signature covers.
    run("ditto", app, volume / app.name)
    run("ditto", app / "Contents/Resources" / BUNDLED_LICENCES, volume / LICENCES)
    run("ln", "-s", "/Applications", volume / "Applications")
    into.mkdir(exist_ok=True)
    image = into / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ("-ov", "-format", "ULMO", "-volname", NAME, "-srcfolder", volume)
    run("hdiutil", "create", *options, image)

    if signer := identity():
        run("codesign", "--sign", signer, "--timestamp", image)
        if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
            _notarise(image, profile)
    return [image]


def _notarise(image: Path, profile: str) -> None:
    say("Waiting for Apple to notarise it")
    credentials = ["--keychain-profile", profile]
    if keychain := os.environ.get("MACOS_NOTARY_KEYCHAIN"):
        credentials += ["--keychain", keychain]
    say(run("xcrun", "notarytool", "submit", image, *credentials, "--wait"))
    # This fails unless Apple accepted the image.
    run("xcrun", "stapler", "staple", image)
