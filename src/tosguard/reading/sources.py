"""The bytes of what the user brought."""

from __future__ import annotations

import re
from pathlib import Path

from tosguard.core import limits
from tosguard.core.document import Source
from tosguard.core.errors import InputError
from tosguard.core.files import cause_of
from tosguard.core.message import Message
from tosguard.reading.refusals import too_large

# A path has lost one of the two slashes, and on Windows has turned the other round.
_WEB_ADDRESS = re.compile(r"(?:(?:https?|ftp):[/\\]|www\.)\S+", re.IGNORECASE)
_BARE_ADDRESS = re.compile(r"(?:[a-z0-9-]+\.)+[a-z]{2,24}(?:[/?#]\S*)?", re.IGNORECASE)
_LONGEST_ADDRESS = 4_000


def web_address_error() -> InputError:
    return InputError(
        "web_address",
        "This is a web address, and ToSGuard fetches nothing from the internet; open the page in "
        "your browser, then save it or paste its text.",
    )


def is_web_address(text: str) -> bool:
    """Whether the text holds addresses and nothing else."""
    words = text.split() if len(text) <= _LONGEST_ADDRESS else []
    if words[:1] == ["[InternetShortcut]"]:  # what Windows makes of a dragged link
        return True
    return bool(words) and all(
        _WEB_ADDRESS.fullmatch(word) or _BARE_ADDRESS.fullmatch(word)
        for word in (word.strip("<>\"'") for word in words)
    )


def _check_size(size: int) -> None:
    if size > limits.MAX_FILE_BYTES:
        raise too_large(f"{limits.MAX_FILE_BYTES // 2**20} MB")


def _folder_error(folder: Path) -> InputError:
    """Raises `OSError` where the folder can't be listed."""
    if any(entry.is_file() and not entry.name.startswith(".") for entry in folder.iterdir()):
        return InputError("is_folder", "This is a folder, not a document; choose a file inside it.")
    return InputError("is_folder", "This folder holds no documents; choose another one, or a file.")


def source_bytes(source: Source) -> bytes:
    if source.content is not None or source.path is None:
        content = source.content or b""
        _check_size(len(content))
        return content.encode(errors="replace") if isinstance(content, str) else content
    try:
        if source.path.is_dir():
            raise _folder_error(source.path)
        _check_size(source.path.stat().st_size)
        with source.path.open("rb") as file:
            # A pipe or a device has no size to go by.
            data = file.read() if source.path.is_file() else file.read(limits.MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        if _WEB_ADDRESS.fullmatch(source.name):
            raise web_address_error() from error
        raise InputError(
            "not_found", "This file does not exist; check its name and its folder."
        ) from error
    except OSError as error:
        if _WEB_ADDRESS.fullmatch(source.name):  # no legal file name on Windows
            raise web_address_error() from error
        cause = cause_of(error)
        raise InputError(
            "cannot_open",
            Message(
                "This file could not be opened ({detail}); check that you may read it, or copy it "
                "to another folder.",
                detail=cause,
            ),
        ) from error
    _check_size(len(data))
    return data
