"""The documents that the command line's paths stand for."""

from __future__ import annotations

import getpass
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tosguard.core import limits
from tosguard.core.document import Source
from tosguard.core.errors import InputError
from tosguard.core.options import Options
from tosguard.export.text import printable
from tosguard.jobs.folder_files import files_in

Result = TypeVar("Result")
_PASSWORD_TRIES = 3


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


def asking_for_password(
    source: Source, options: Options, work: Callable[[Options], Result]
) -> tuple[Result, Options]:
    """Do the work, asking at a terminal for a locked file's password; give the options used."""
    for _ in range(_PASSWORD_TRIES):
        try:
            return work(options), options
        except InputError as error:
            if error.code not in ("password_needed", "wrong_password") or not sys.stdin.isatty():
                raise
            wrong = "Wrong password. " if error.code == "wrong_password" else ""
            try:
                password = getpass.getpass(printable(f"{wrong}Password for {source.name}: "))
            except EOFError:
                password = ""
            if not password:
                raise
            options = replace(options, password=password)
    return work(options), options
