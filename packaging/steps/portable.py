"""The archive that needs no installing, and keeps the user's data beside itself."""

from __future__ import annotations

import tarfile
import zipfile
from pathlib import Path

from steps.common import ARCH, DIST, PACKAGING, VERSION

FOLDER_NAME = "ToSGuard"
ZIP = DIST / f"tosguard-{VERSION}-windows-amd64-portable.zip"
TAR = DIST / f"tosguard-{VERSION}-linux-{ARCH}-portable.tar.gz"
_MARK = PACKAGING / "portable.txt"


def _anyones(member: tarfile.TarInfo) -> tarfile.TarInfo:
    mode = 0o755 if member.mode & 0o100 else 0o644
    return member.replace(uid=0, gid=0, uname="", gname="", mode=mode, deep=False)


def _names(frozen: Path) -> dict[Path, str]:
    files = {path: path.relative_to(frozen).as_posix() for path in sorted(frozen.rglob("*"))}
    return {path: f"{FOLDER_NAME}/{name}" for path, name in (files | {_MARK: _MARK.name}).items()}


def portable_zip(frozen: Path, quick: bool) -> Path:
    with zipfile.ZipFile(ZIP, "w", zipfile.ZIP_DEFLATED, compresslevel=0 if quick else 6) as zipped:
        for path, name in _names(frozen).items():
            zipped.write(path, name)
    return ZIP


def portable_tar(frozen: Path, quick: bool) -> Path:
    with tarfile.open(TAR, "w:gz", compresslevel=0 if quick else 6) as archive:
        for path, name in _names(frozen).items():
            archive.add(path, name, recursive=False, filter=_anyones)
    return TAR
