"""Large files: room for them, copying them, and never leaving half of one."""

from __future__ import annotations

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tosguard.core.errors import OutputError
from tosguard.core.files import cannot_write
from tosguard.core.message import Message
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.unfinished import delete, unfinished
from tosguard.engines.gguf_header import cannot_read

_CHUNK_BYTES = 8 * 1024 * 1024
_SPARE_BYTES = 50_000_000  # a disk that is filled to the last byte breaks other programs


def size_in_words(size: int) -> str:
    if size >= 999_500_000:
        return Message("{size:.1f} GB", size=size / 1e9)
    return Message("{size:.0f} MB", size=max(size / 1e6, 1))


def require_room(folder: Path, size: int) -> None:
    free, needed = shutil.disk_usage(folder).free, size + _SPARE_BYTES
    if free < needed:
        raise OutputError(
            "no_space",
            Message(
                "The model needs {needed} in {folder}, where {free} is free; make room there and "
                "try again.",
                needed=size_in_words(needed),
                folder=folder,
                free=size_in_words(free),
            ),
        )


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, simply False in a forbidden folder or for an impossible name."""
    return os.path.isfile(path)  # noqa: PTH113


@contextmanager
def appearing_whole(target: Path) -> Iterator[Path]:
    """A hidden place to build a file or a folder, which becomes `target` if all goes well."""
    try:
        with unfinished(target.with_name(f".{target.name}.part")) as partial:
            delete(partial)
            yield partial
            for path in partial.iterdir() if partial.is_dir() else [partial]:
                with path.open("r+b") as file:
                    os.fsync(file.fileno())  # a USB stick is pulled out as soon as we say "done"
            partial.replace(target)
    except OSError as error:
        raise cannot_write(target, error) from error


def _chunks(path: Path, stage: Stage, on_progress: OnProgress) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            size = path.stat().st_size
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk
                on_progress(Progress(stage, file.tell(), size))
    except OSError as error:
        raise cannot_read(path, error) from error


def checksum(path: Path, on_progress: OnProgress) -> str:
    digest = hashlib.sha256()
    for chunk in _chunks(path, Stage.VERIFYING, on_progress):
        digest.update(chunk)
    return digest.hexdigest()


def copy_with_checksum(source: Path, target: Path, on_progress: OnProgress) -> str:
    digest = hashlib.sha256()
    with target.open("wb") as file:
        for chunk in _chunks(source, Stage.COPYING, on_progress):
            digest.update(chunk)
            file.write(chunk)
    return digest.hexdigest()
