"""Where the shipped files are, and where the user's own files go."""

from __future__ import annotations

import os
import sys
from pathlib import Path

import platformdirs

PORTABLE_MARK = "portable.txt"


def _shipped(name: str) -> Path:
    package = Path(__file__).parents[1]
    # A wheel carries the folder inside the package; a checkout has it at the top level.
    return package / name if (package / name).is_dir() else package.parents[1] / name


def resources_folder() -> Path:
    return _shipped("resources")


def shipped_encoder_folder() -> Path:
    return _shipped("models")


def manual_folder() -> Path:
    return _shipped("docs") / "help"


def application_folder() -> Path | None:
    """Where the executable of an installer or a portable archive is. None in Python."""
    return Path(sys.executable).resolve().parent if getattr(sys, "frozen", False) else None


def home_folder() -> Path:
    """Holds the settings and the models that the user added. It may not exist yet."""
    if override := os.environ.get("TOSGUARD_HOME"):
        return Path(override)
    if (application := application_folder()) and (application / PORTABLE_MARK).exists():
        return application / "data"
    return platformdirs.user_data_path("ToSGuard", appauthor=False)


def library_folder() -> Path:
    return home_folder().absolute() / "library"


def user_models_folder() -> Path:
    return home_folder() / "models"
