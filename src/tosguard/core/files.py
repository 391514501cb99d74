"""Writing files whole or not at all."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from tosguard.core.errors import OutputError
from tosguard.core.message import Message
from tosguard.core.unfinished import unfinished


@contextmanager
def written_whole(path: Path, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """A failure leaves whatever was at `path` untouched. A file that is replaced keeps its mode,
    as far as `mode` allows."""
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as file:  # a device or a pipe, which a rename would replace
                yield file
            return
        refuse_read_only(path)
        target = path.resolve()
        with unfinished(target.with_name(f".{os.urandom(6).hex()}.part")) as partial:
            with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                if target.exists():
                    partial.chmod(target.stat().st_mode & mode)
                yield file
                file.flush()
                os.fsync(file.fileno())
            try:
                partial.replace(target)
            except PermissionError as error:  # Windows' answer where the file is open
                raise OutputError(
                    "cannot_write",
                    Message(
                        "{path} could not be replaced; close it if it is open in another program, "
                        "such as Word, or choose another name.",
                        path=path,
                    ),
                ) from error
    except OSError as error:
        raise cannot_write(path, error) from error


def refuse_read_only(path: Path) -> None:
    """Windows would neither replace the file nor delete a working copy that took over its mode."""
    with suppress(OSError):
        if not path.stat().st_mode & 0o222:
            raise OutputError(
                "cannot_write",
                Message(
                    "{path} is read-only; allow changes to it, or choose another name.", path=path
                ),
            )


def write_whole(path: Path, content: bytes) -> None:
    with written_whole(path) as file:
        file.write(content)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error


def cannot_write(path: Path | str, error: OSError) -> OutputError:
    return OutputError(
        "cannot_write",
        Message(
            "{path} could not be written ({detail}); choose a place that exists, has room and that "
            "you may write to.",
            path=path,
            detail=cause_of(error),
        ),
    )


def cause_of(error: OSError) -> str:
    return (error.strerror or "unknown cause").lower()


def sha256_of(path: Path) -> str:
    import hashlib  # loads OpenSSL, which the window's start would wait for

    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
