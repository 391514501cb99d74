"""The user's choices, in one JSON file."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from tosguard.core.errors import OutputError
from tosguard.core.files import cannot_write, make_folder
from tosguard.core.folders import home_folder
from tosguard.core.message import Message
from tosguard.core.versioned import write_versioned

FORMAT = 1


def settings_path() -> Path:
    return home_folder() / "settings.json"


def _stored() -> dict[str, Any] | None:
    """None where the file is damaged. Raises OSError."""
    try:
        stored = json.loads(settings_path().read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except ValueError:
        return None
    return stored if isinstance(stored, dict) else None


def setting(key: str, default: str | None = None) -> str | None:
    try:
        value = (_stored() or {}).get(key)
    except OSError:
        return default
    return value if isinstance(value, str) else default


def save_setting(key: str, value: str | None) -> None:
    """Keeps every other key, also those that this version does not know."""
    path = settings_path()
    make_folder(path.parent)
    try:
        if (stored := _stored()) is None:
            path.replace(path.with_suffix(".damaged.json"))
            stored = {}
    except OSError as error:  # a file that is only locked just now is not damaged
        raise cannot_write(path, error) from error
    if stored.get("format", FORMAT) != FORMAT:
        raise OutputError(
            "newer_settings",
            Message(
                "{path} was written by a newer ToSGuard and was left as it is; update ToSGuard to "
                "change settings.",
                path=path,
            ),
        )
    write_versioned(path, FORMAT, {**stored, key: value})
