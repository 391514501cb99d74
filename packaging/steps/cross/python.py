"""Windows' Python with everything that is frozen, put together without running it."""

from __future__ import annotations

import sys
from pathlib import Path

from steps.common import fresh, from_conda_forge, once, run, say, sha256
from steps.cross import wine
from steps.cross.toolbox import FOLDER
from steps.environment import libraries, models_only

_VERSION = "3.14"
_PYTHON = FOLDER / "python"
_PACKAGES = _PYTHON / "Lib/site-packages"


def install(folder: Path, *wanted: str | Path) -> None:
    """Unlike pip, uv can choose the dependencies for another system."""
    uv = from_conda_forge(FOLDER / "uv", "uv") / "bin/uv"
    system = ("--python-platform=x86_64-pc-windows-msvc", f"--python-version={_VERSION}")
    options = ("--quiet", "--python", sys.executable, "--link-mode=copy", "--target", folder)
    run(uv, "pip", "install", *system, *options, *wanted)


def prepare(source: Path, llama: Path) -> None:
    from_conda_forge(_PYTHON, "--platform=win-64", f"python={_VERSION}")

    def install_libraries() -> None:
        say("Installing the libraries for Windows.")
        install(fresh(_PACKAGES), "--only-binary=:all:", *libraries(), llama)
        install(_PACKAGES, "--only-binary=:all:", "--no-deps", *models_only())

    once(_PYTHON / "installed", install_libraries, libraries(), models_only(), sha256(llama))
    install(_PACKAGES, "--no-deps", "--reinstall", source)
    wine.provide(_PYTHON)


def command(system: wine.Wine, *words: str | Path, **variables: str) -> list[str | Path]:
    own_libraries = system.path(_PYTHON / "Library/bin")
    return system.command(_PYTHON / "python.exe", *words, WINEPATH=own_libraries, **variables)
