"""What an administrator has decided. No setting or variable of the user's overrides it."""

from __future__ import annotations

import sys
from pathlib import Path

import platformdirs

from tosguard.core.errors import ModelError
from tosguard.core.folders import application_folder
from tosguard.core.message import Message
from tosguard.core.versioned import read_versioned

FORMAT = 1
FILE_NAME = "policy.json"


def _system_folder() -> Path:
    """Spelt out, because platformdirs follows the user's variables, on every system."""
    folders = {
        "win32": "C:/ProgramData/ToSGuard",
        "darwin": "/Library/Application Support/ToSGuard",
    }
    return Path(folders.get(sys.platform, "/etc/tosguard"))


def _folders() -> list[Path | None]:
    folders = [_system_folder(), application_folder()]
    if sys.platform == "win32":  # ProgramData may be on another drive; this can only add a ban
        folders.append(platformdirs.site_config_path("ToSGuard", appauthor=False))
    return folders


def _allows_downloads(path: Path) -> bool:
    try:
        return read_versioned(path, FORMAT).get("downloads") is True
    except (FileNotFoundError, NotADirectoryError):
        return True
    except (OSError, ValueError):
        return False  # a slip of the administrator's must not open the network


def download_ban() -> str:
    """Why nothing may be downloaded; empty where it may."""
    for folder in _folders():
        if folder and not _allows_downloads(folder / FILE_NAME):
            return Message(
                "An administrator has switched downloads off (in {path}); add a model from a "
                "file or a USB stick instead.",
                path=folder / FILE_NAME,
            )
    return ""


def require_downloads() -> None:
    if ban := download_ban():
        raise ModelError("downloads_off", ban)
