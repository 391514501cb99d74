"""The documents in a folder, or that a wildcard stands for."""

from __future__ import annotations

import glob
import os
from collections.abc import Iterator
from pathlib import Path

from tosguard.reading.saved_pages import belongs_to_a_page

_SYSTEM_FILES = {"thumbs.db", "desktop.ini"}


def _is_clutter(path: Path) -> bool:
    """Hidden files, Office's lock files, and the folder of pictures beside a saved web page."""
    return (
        path.name.startswith((".", "~$"))
        or path.name.lower() in _SYSTEM_FILES
        or belongs_to_a_page(path)
    )


def _files_under(folder: str) -> Iterator[str]:
    """A folder that can't be listed is given as it is, so that it is reported as unread."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder
        return
    for entry in entries:
        path = Path(entry.path)
        if _is_clutter(path):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files_under(entry.path)
        elif entry.is_file() or entry.is_symlink():
            yield entry.path


def files_in(path: str) -> list[str]:
    """At any depth. A file stands for itself, and so does an empty folder, to be reported as
    unread."""
    return list(_files_under(path)) or [path]


def matching(name: str) -> list[str]:
    """Windows' shells leave * and ? to the program. A name that exists stands for itself, and so
    does one that matches nothing, to be reported as unread."""
    if os.path.lexists(name) or not {"*", "?"} & set(name):
        return [name]
    found = glob.glob(name.replace("[", "[[]"))  # noqa: PTH207 - pathlib takes no absolute pattern
    return sorted(path for path in found if not _is_clutter(Path(path))) or [name]
