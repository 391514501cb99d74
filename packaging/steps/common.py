"""What every step needs: the project's facts, the folders, and running a program."""

from __future__ import annotations

import hashlib
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
SYSTEM = platform.system()
# Windows allows a path 260 characters, and llama.cpp's build takes about 200 of them.
_USUAL_WORK = Path.home() / "tg-build" if SYSTEM == "Windows" else ROOT / "build" / "installers"
WORK = Path(os.environ.get("TOSGUARD_BUILD_FOLDER") or _USUAL_WORK).resolve()
FROZEN = WORK / "frozen" / "tosguard"
DIST = ROOT / "dist"
APP_ID = "org.tosguard.ToSGuard"
OLDEST_MACOS = "14.0"  # for Qt and onnxruntime
IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
ARCH = "amd64" if IS_X86 else "arm64"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = runpy.run_path(str(ROOT / "src/tosguard/core/version.py"))["VERSION"]
Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, the kind


class Stop(Exception):
    """One sentence for whoever builds: the cause, then the remedy."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path, **variables: str) -> None:
    try:
        status = subprocess.call(command, env={**os.environ, **variables})
    except FileNotFoundError:
        raise Stop(
            f"{command[0]} is missing; install it, as docs/developing/building.md says."
        ) from None
    if status:
        raise Stop(f"{Path(command[0]).name} failed; see above.")


def output(*command: str | Path) -> str:
    """What the program prints; nothing if it fails."""
    return subprocess.run(command, capture_output=True, text=True).stdout


def fingerprint(*parts: object) -> str:
    """Names a cached stage after everything that it depends on."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def once(mark: Path, stage: Callable[[], object], *inputs: object) -> None:
    """Runs a stage unless it has been finished with the same inputs."""
    if not mark.exists() or mark.read_text() != fingerprint(*inputs):
        mark.unlink(missing_ok=True)
        stage()
        mark.write_text(fingerprint(*inputs))


def from_conda_forge(folder: Path, *wanted: str) -> Path:
    def create() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        channel = ("--override-channels", "--channel", "conda-forge")
        command = ("micromamba", "create", "--quiet", "--yes", "--prefix", folder, *channel)
        # The licence texts stay in the cache, so Wine must see it.
        run(*command, *wanted, CONDA_PKGS_DIRS=str(WORK / "conda"))

    once(folder / "created", create, wanted)
    return folder


def start(main: Callable[[], None]) -> None:
    """Runs a script, which ends in one sentence if it fails."""
    try:
        main()
    except Stop as stop:
        sys.exit(str(stop))
