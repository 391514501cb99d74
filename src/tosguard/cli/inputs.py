"""The documents that the command line's paths stand for."""

from __future__ import annotations

import getpass
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tosguard.core import limits
from tosguard.core.document import Source
from tosguard.core.errors import InputError
from tosguard.core.options import Options
from tosguard.export.text import printable

Result = TypeVar("Result")
_SYSTEM_FILES = {"thumbs.db", "desktop.ini"}
_PASSWORD_TRIES = 3


def _is_clutter(path: Path) -> bool:
    """Hidden files, Office's lock files, and the folder of pictures beside a saved web page."""
    page = path.name.removesuffix("_files")
    return (
        path.name.startswith((".", "~$"))
        or path.name.lower() in _SYSTEM_FILES
        or (
            page != path.name
            and any((path.parent / (page + s)).exists() for s in (".html", ".htm"))
        )
    )


def _files_under(folder: str, own_output: Path | None) -> Iterator[str]:
    """A folder that can't be listed is given as it is, so that it is reported as unread."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder
        return
    for entry in entries:
        path = Path(entry.path)
        if _is_clutter(path) or Path(os.path.realpath(path)) == own_output:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files_under(entry.path, own_output)
        elif entry.is_file() or entry.is_symlink():
            yield entry.path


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
    """Folders are searched recursively. An empty one stays, to be reported as unread."""
    own_output = output.resolve() if output else None
    return [
        source_for(file)
        for name in names
        for file in (is_folder(name) and list(_files_under(name, own_output))) or [name]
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
