"""Results on standard output, messages and progress on standard error."""

from __future__ import annotations

import errno
import json
import os
import stat
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TextIO

from tosguard.core.files import cannot_write, write_whole
from tosguard.core.progress import OnProgress, Progress, ignore_progress
from tosguard.export.text import printable


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():  # which NUL says of itself too
        import msvcrt
        from ctypes import byref, windll, wintypes

        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        return bool(windll.kernel32.GetConsoleMode(handle, byref(wintypes.DWORD())))
    return stream.isatty()


def _give_up(stream: TextIO) -> None:
    """Python would try the unwritten rest again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def emit(content: str | bytes) -> None:
    """Write to standard output exactly this; text as UTF-8, whatever the locale."""
    try:
        sys.stdout.flush()
        sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
        sys.stdout.buffer.flush()
    except OSError as error:
        is_pipe = stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
        _give_up(sys.stdout)
        # Windows calls a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or (is_pipe and error.errno == errno.EINVAL):
            raise BrokenPipeError from error
        raise cannot_write("Standard output", error) from error


def unless_cut_short(must_go_on: bool) -> AbstractContextManager[None]:
    """Whoever reads the output may stop, as `head` does. That ends the command with status 0,
    which must not happen where the status is a verdict or something is still to be saved."""
    return suppress(BrokenPipeError) if must_go_on else nullcontext()


def show(*lines: str) -> None:
    """Print lines that may hold a user's text or a file's name."""
    emit("".join(f"{printable(line)}\n" for line in lines))


def json_line(value: Mapping[str, Any]) -> bytes:
    # Escaping all but ASCII keeps control characters and Unicode line separators harmless.
    return (json.dumps(value) + "\n").encode()


def show_json(value: Mapping[str, Any]) -> None:
    emit(json_line(value))


def add_overwrite_option(add: Callable[..., object]) -> None:
    add("--overwrite", action="store_true", help="replace a file that ToSGuard did not write")


def deliver(content: bytes, output: Path | None) -> None:
    if output:
        write_whole(output, content)
    else:
        emit(content)


def say(message: str) -> None:
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:  # a message that nobody reads must not change the exit status
        _give_up(sys.stderr)


@contextmanager
def progress_bar() -> Iterator[OnProgress]:
    """A bar where standard error is a terminal, and silence where it is not."""
    if not is_terminal(sys.stderr):
        yield ignore_progress
        return
    from tqdm import tqdm

    with tqdm(leave=False, bar_format="{desc}", dynamic_ncols=True) as bar:

        def update(progress: Progress) -> None:
            if (progress.stage.value, progress.total) != (bar.desc, bar.total):
                bar.desc = progress.stage.value
                bar.bar_format = "{l_bar}{bar}| {remaining} left" if progress.total else "{desc}…"
                bar.reset(progress.total)
            bar.update(progress.done - bar.n)

        yield update
