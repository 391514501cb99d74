"""Where the shipped files are, and where the user's own files go."""

from __future__ import annotations

import os
from importlib import resources
from pathlib import Path

import platformdirs


def _shipped(name: str) -> Path:
    package = Path(str(resources.files("tosguard")))
    # A wheel carries the folder inside the package; a checkout has it at the top level.
    return package / name if (package / name).is_dir() else package.parents[1] / name


def resources_folder() -> Path:
    return _shipped("resources")


def shipped_encoder_folder() -> Path:
    return _shipped("models")


def home_folder() -> Path:
    """Holds the settings and the models that the user added. It may not exist yet."""
    override = os.environ.get("TOSGUARD_HOME")
    return Path(override) if override else platformdirs.user_data_path("ToSGuard", appauthor=False)


def user_models_folder() -> Path:
    return home_folder() / "models"
