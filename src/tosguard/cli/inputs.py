"""The documents that the command line's paths stand for."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tosguard.core import limits
from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.own_output import holds_something, is_own_report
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
    """In a folder, what an earlier run wrote to `output` is no document."""
    written = output and output.resolve()

    def is_earlier_output(path: Path) -> bool:
        within = written and Path(os.path.realpath(path)).is_relative_to(written)
        return bool(within) and (
            is_own_report(path) or not (path.is_dir() or holds_something(path))
        )

    def documents_in(folder: str) -> list[str]:
        return [file for file in files_in(folder) if not is_earlier_output(Path(file))] or [folder]

    return [
        source_for(file)
        for name in names
        for file in (documents_in(name) if is_folder(name) else [name])
    ]


def files_read(sources: Sequence[Source], options: Options) -> list[Path]:
    """Every file that a check takes in."""
    names = ["/dev/stdin" if source.name == "-" else source.name for source in sources]
    return [*map(Path, filter(None, [*names, options.checklist, options.llm, *options.more_llms]))]
