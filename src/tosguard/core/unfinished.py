"""Half-written files and working copies, which may hold contracts and must not stay behind.

Each has a folder `unfinished-…` in the data folder, with a lock that its process holds. A signal
clears them at once. What a crash or a power cut leaves has a free lock, and goes at the next start.
"""

from __future__ import annotations

import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tosguard.core.folders import home_folder

_NOTE = "elsewhere"  # in such a folder, the path of what is being written outside it
# Ctrl+C is not among them: it raises an exception, which clears up by itself.
_ENDING_SIGNALS = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]
_own: list[Path] = []


def delete(path: Path) -> None:
    """A file or a folder. Of a link, only the link goes."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def clear_own() -> None:
    """For a process that is about to end without unwinding."""
    for path in _own[::-1]:
        with suppress(OSError):
            delete(path)


def _end(number: int, frame: object) -> None:
    clear_own()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


@contextmanager
def _deleted_afterwards(path: Path) -> Iterator[None]:
    may_handle = threading.current_thread() is threading.main_thread()
    handled = [s for s in _ENDING_SIGNALS if may_handle and signal.getsignal(s) == signal.SIG_DFL]
    _own.append(path)
    for number in handled:
        signal.signal(number, _end)
    try:
        yield
    finally:
        with suppress(OSError):
            delete(path)
        _own.remove(path)
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """One that only its owner can open. Raises OSError."""
    from filelock import FileLock

    home = home_folder().absolute()
    folder = home / f"unfinished-{os.urandom(8).hex()}"
    lock, first_use = folder.with_suffix(".lock"), not home.exists()
    home.mkdir(0o700, parents=True, exist_ok=True)
    try:
        with _deleted_afterwards(lock), FileLock(lock), _deleted_afterwards(folder):
            folder.mkdir(0o700)
            yield folder
    finally:
        if first_use:
            with suppress(OSError):
                home.rmdir()  # writing a report leaves nothing but the report


@contextmanager
def unfinished(partial: Path) -> Iterator[Path]:
    """Whatever is still at `partial`, a hidden name that ends in .part, is deleted afterwards."""
    with ExitStack() as stack:
        with suppress(OSError):  # a full or read-only data folder must not stop a rescue
            note = stack.enter_context(scratch_folder()) / _NOTE
            note.write_bytes(os.fsencode(partial.absolute()))
        stack.enter_context(_deleted_afterwards(partial))
        yield partial


def _clear(folder: Path) -> None:
    from filelock import FileLock

    lock = folder.with_suffix(".lock")
    with FileLock(lock, timeout=0):
        if (folder / _NOTE).exists():
            partial = Path(os.fsdecode((folder / _NOTE).read_bytes()))
            if partial.match(".*.part"):
                if not partial.parent.exists():
                    return  # on a stick that may come back
                delete(partial)
        delete(folder)
    lock.unlink(missing_ok=True)


def clear_abandoned() -> None:
    """What processes that have died left behind. One that is still at work keeps its own."""
    with suppress(OSError):
        for folder in filter(Path.is_dir, home_folder().glob("unfinished-*")):
            with suppress(OSError, ValueError):
                _clear(folder)
