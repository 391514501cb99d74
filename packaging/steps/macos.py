"""The application in a disk image."""

from __future__ import annotations

import os
import re
from pathlib import Path

from steps.common import ARCH, DIST, FROZEN, OLDEST_MACOS, VERSION, WORK, Stop, fresh, run

DMG = DIST / f"tosguard-{VERSION}-macos-{ARCH}.dmg"


def require_oldest_macos(environment: Path) -> None:
    """pip takes any wheel that suits the build machine."""
    for wheel in environment.glob("lib/*/site-packages/*.dist-info/WHEEL"):
        versions = re.findall(r"macosx_(\d+)_", wheel.read_text(encoding="utf-8"))
        if min(map(int, versions), default=0) > float(OLDEST_MACOS):
            raise Stop(
                f"{wheel.parent.stem} needs a newer macOS than {OLDEST_MACOS}; hold it at an "
                "earlier version, or raise OLDEST_MACOS and the manual's minimum."
            )


def installers(quick: bool) -> list[Path]:
    """PyInstaller has signed the application: with TOSGUARD_SIGN_IDENTITY, or else ad hoc."""
    require_oldest_macos(WORK / "venv")
    image = fresh(WORK / "dmg")
    run("ditto", FROZEN.with_name("ToSGuard.app"), image / "ToSGuard.app")
    for text in FROZEN.glob("*.txt"):
        run("ditto", text, image)
    (image / "Applications").symlink_to("/Applications")
    options = ("-volname", "ToSGuard", "-fs", "HFS+", "-format", "UDZO" if quick else "ULMO", "-ov")
    run("hdiutil", "create", *options, "-srcfolder", image, DMG)
    if identity := os.environ.get("TOSGUARD_SIGN_IDENTITY"):
        run("codesign", "--timestamp", "--sign", identity, DMG)
    if profile := os.environ.get("TOSGUARD_NOTARY_PROFILE"):
        run("xcrun", "notarytool", "submit", DMG, "--keychain-profile", profile, "--wait")
        run("xcrun", "stapler", "staple", DMG)  # a Mac that is offline can't ask Apple
    return [DMG]
