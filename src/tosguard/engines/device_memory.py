"""What was learnt about this computer's GPU. Only a cache: losing it costs one more trial."""

from __future__ import annotations

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from tosguard.core.errors import OutputError
from tosguard.core.folders import home_folder
from tosguard.core.message import Message
from tosguard.core.versioned import write_versioned

FORMAT = 1
_KEPT_SECONDS = 30 * 24 * 3600  # drivers get mended and cards replaced
CRASHED = Message(
    "crashed earlier; update the graphics driver, then use --device gpu to try it again."
)


def memory_path() -> Path:
    return home_folder() / "devices.json"


def _entries() -> dict[str, Any] | None:
    """None where another version of ToSGuard wrote the file."""
    try:
        stored = json.loads(memory_path().read_text(encoding="utf-8"))
        if stored["format"] != FORMAT:
            return None
        return {
            key: entry
            for key, entry in stored["entries"].items()
            if abs(time.time() - entry["time"]) < _KEPT_SECONDS
        }
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return {}


def recall(key: str) -> Any:
    return (_entries() or {}).get(key, {}).get("value")


def remember(key: str, value: object) -> None:
    entries = _entries()
    if entries is None:
        return
    entries[key] = {"time": int(time.time()), "value": value}
    with suppress(OutputError):
        write_versioned(memory_path(), FORMAT, {"entries": entries})


def forget(key: str) -> None:
    if recall(key) is not None:
        remember(key, None)


def record_crash(engine: str, back_end: str) -> None:
    remember(f"crash {engine} {back_end}", True)


def forget_crash(engine: str, back_end: str) -> None:
    forget(f"crash {engine} {back_end}")


def has_crashed(engine: str, back_end: str) -> bool:
    return recall(f"crash {engine} {back_end}") is True
