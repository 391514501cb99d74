"""Finding a model by name or by path."""

from __future__ import annotations

from pathlib import Path

from tosguard.core.folders import shipped_encoder_folder


def find_encoder(name_or_folder: str | None) -> Path:
    return Path(name_or_folder) if name_or_folder else shipped_encoder_folder()
