"""JSON files of the user's that carry a format number."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from tosguard.core.files import make_folder, write_whole


def read_versioned(path: Path, version: int) -> dict[str, Any]:
    """The content without its number. ValueError: it is damaged, or of another version."""
    stored = json.loads(path.read_text(encoding="utf-8-sig"))
    if not isinstance(stored, dict) or stored.pop("format", None) != version:
        raise ValueError(f"not format {version}")
    return stored


def write_versioned(path: Path, version: int, content: dict[str, Any]) -> None:
    make_folder(path.parent)
    write_whole(path, json.dumps({"format": version, **content}, indent=2).encode())
