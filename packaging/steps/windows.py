"""The installer for one user, made by NSIS."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from steps.common import DIST, FROZEN, PACKAGING, VERSION, run
from steps.icons import ICONS
from steps.portable import portable_zip

SETUP = DIST / f"tosguard-{VERSION}-windows-amd64-setup.exe"


def _tool(name: str, usual_place: str) -> str | Path:
    programs = Path(os.environ.get("PROGRAMFILES(X86)", ""))
    return shutil.which(name) or max(programs.glob(f"{usual_place}/{name}.exe"), default=name)


def _sign(*files: Path) -> None:
    """Only where TOSGUARD_SIGN_IDENTITY has the thumbprint of a certificate in the user's store."""
    if thumbprint := os.environ.get("TOSGUARD_SIGN_IDENTITY"):
        server = os.environ.get("TOSGUARD_TIMESTAMP_URL")
        stamp = ("/tr", server, "/td", "sha256") if server else ()
        signtool = _tool("signtool", "Windows Kits/10/bin/*/x64")
        run(signtool, "sign", "/sha1", thumbprint, "/fd", "sha256", *stamp, *files)


def nsis_arguments(frozen: Path, icons: Path, quick: bool) -> list[str | Path]:
    values = {"VERSION": VERSION, "FROZEN": frozen, "ICON": icons / "icon.ico", "OUTPUT": SETUP}
    defined = [f"-D{name}={value}" for name, value in values.items()] + ["-DQUICK"] * quick
    return ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, PACKAGING / "windows/tosguard.nsi"]


def installers(quick: bool) -> list[Path]:
    _sign(*FROZEN.glob("*.exe"))
    run(_tool("makensis", "NSIS"), *nsis_arguments(FROZEN, ICONS, quick))
    _sign(SETUP)
    return [SETUP, portable_zip(FROZEN, quick)]
