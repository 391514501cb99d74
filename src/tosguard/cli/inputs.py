"""The documents that the command line's paths stand for."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tosguard.core import limits
from tosguard.core.document import Source
from tosguard.jobs.folder_files import files_in


def source_for(name: str) -> Source:
    if name == "-":
        return Source(name, content=sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1))
    path = Path(name)
    if os.path.exists(name) and (path.is_fifo() or path.is_char_device()):  # noqa: PTH110
        # The worker doesn't inherit a shell's pipes, such as /dev/stdin.
        with path.open("rb") as stream:
            return Source(name, content=stream.read(limits.MAX_FILE_BYTES + 1))
    return Source(name, path=path)


def is_folder(name: str) -> bool:
    return name != "-" and os.path.isdir(name)  # noqa: PTH112 - Path.is_dir raises on odd names


def sources_for(names: Sequence[str], output: Path | None) -> list[Source]:
    return [
        source_for(file)
        for name in names
        for file in (files_in(name, output) if is_folder(name) else [name])
    ]
