"""The models that ship beside the encoder, each in a folder of models/ with its checksums."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tosguard.core.errors import ModelError
from tosguard.core.files import sha256_of
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.message import Message
from tosguard.core.versioned import write_versioned
from tosguard.engines.manifest import damaged_encoder, verify_encoder, verify_files

FORMAT = 1
ABOUT_FILE = "about.json"
_FOLDERS = ("dpa", "meaning", "privacy")


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    name: str  # what the model is, for reports
    settings: dict[str, Any]

    def require_fitted_to(self, command: str, **settings: object) -> None:
        """Weights mean nothing on top of another network or other word lists."""
        if any(self.settings.get(name) != value for name, value in settings.items()):
            raise ModelError(
                "model_corrupt",
                Message(
                    "The model in {path} was fitted to another network, or to other questions "
                    "or cues; undo the change, or run `{command}`.",
                    path=self.path,
                    command=f"tosguard lab {command}",
                ),
            )


def open_model_folder(path: Path) -> ModelFolder:
    try:
        about = json.loads((path / ABOUT_FILE).read_text(encoding="utf-8"))
        checksums = dict(about["sha256"])
        folder = ModelFolder(path, about["name"], about["settings"])
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise damaged_encoder(path, ABOUT_FILE) from error
    verify_files(path, checksums)
    return folder


def shipped_model(folder_name: str) -> ModelFolder:
    return open_model_folder(shipped_encoder_folder() / folder_name)


def partner_folder() -> Path:
    """The larger network that reads doubtful clauses: an encoder like any other."""
    return shipped_encoder_folder() / "large"


def meaning_folder() -> Path:
    """What finds passages by their meaning, on top of the built-in network."""
    return shipped_encoder_folder() / "meaning"


def verify_shipped() -> None:
    verify_encoder(partner_folder())
    for name in _FOLDERS:
        shipped_model(name)


def seal_model_folder(path: Path, name: str, settings: dict[str, Any]) -> None:
    """Call it last: it records the checksum of all the weights that are then in the folder."""
    checksums = {file.name: sha256_of(file) for file in sorted(path.glob("*.npz"))}
    about = {"name": name, "settings": settings, "sha256": checksums}
    write_versioned(path / ABOUT_FILE, FORMAT, about)
