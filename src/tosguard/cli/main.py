"""The `tosguard` command: chooses the subcommand, and turns every failure into a sentence."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from tosguard.core.errors import ModelError, TosGuardError, UsageError
from tosguard.core.folders import application_folder
from tosguard.core.unfinished import clear_abandoned
from tosguard.core.version import VERSION

# Each is a module of cli/.
_COMMANDS = ("check", "compare", "ask", "library", "categories", "models", "doctor", "lab")
_INTERRUPTED = 130


def _commands() -> Sequence[str]:
    return [name for name in _COMMANDS if name != "lab" or not application_folder()]


def _parser(names: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tosguard",
        usage="tosguard [FILE ...]\n       tosguard COMMAND ...",
        description="Finds potentially unfair clauses in terms of service, entirely offline. "
        "Without a command, it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"tosguard {VERSION}")
    commands = parser.add_subparsers(prog="tosguard", metavar="COMMAND", required=True)
    for name in names:
        import_module(f"tosguard.cli.{name}").add_parser(commands)
    return parser


def _open_window(files: Sequence[str]) -> int:
    if files and files[0].isalpha() and not Path(files[0]).exists():
        raise UsageError(
            "bad_usage",
            f"{files[0]} is neither a file nor a command; the commands are "
            f"{', '.join(_commands())}.",
        )
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, displays)):
        raise UsageError(
            "no_display",
            "There is no display to open the window on; check a contract in the terminal with: "
            "tosguard check FILE",
        )
    return load_window()(list(files))


def load_window() -> Callable[[list[str]], int]:
    gc.disable()  # importing Qt makes many objects and next to no garbage
    try:
        from tosguard.gui.app import run
    except ImportError as error:
        raise ModelError(
            "no_qt",
            f"The window can't start ({error}); install that system library, or use: "
            "tosguard check FILE",
        ) from error
    finally:
        gc.freeze()
        gc.enable()
    return run


def _dispatch(words: Sequence[str]) -> int:
    if words and words[0] in _COMMANDS:
        if words[0] not in _commands():
            raise ModelError(
                "extra_missing",
                "The lab, which trains and measures models, is not part of this installation; "
                'get ToSGuard\'s source code and run `pip install ".[lab]"` in its folder.',
            )
        parser = _parser(words[:1])  # the other commands' imports would only slow the start
    elif any(word.startswith("-") for word in words):
        if not words[0].startswith("-") and os.path.exists(words[0]):  # noqa: PTH110
            raise UsageError(
                "bad_usage",
                "The window takes no options; for a report in the terminal, begin with: "
                f"tosguard check {words[0]}",
            )
        parser = _parser(_commands())
    else:
        return _open_window(words)
    arguments = parser.parse_args(words)
    status: int = arguments.run(arguments)
    return status


def _say(message: str) -> None:
    from tosguard.cli.terminal import say  # late, or the window would wait for the reports' code

    say(message)


def _write_utf8() -> None:
    """Into a file or a pipe, Windows would write messages in a code page, unlike the results."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def main(words: Sequence[str] | None = None) -> int:
    _write_utf8()
    try:
        clear_abandoned()
        return _dispatch(sys.argv[1:] if words is None else words)
    except TosGuardError as error:
        _say(error.message)
        return error.exit_status
    except KeyboardInterrupt:
        _say("Interrupted.")
        return _INTERRUPTED
    except BrokenPipeError:  # whoever read the output has had enough, as `head` does
        return 0
    except Exception as error:
        if os.environ.get("TOSGUARD_DEBUG"):
            traceback.print_exception(error)
        _say(
            f"ToSGuard met an unexpected fault ({type(error).__name__}); run `tosguard doctor`, "
            "or set TOSGUARD_DEBUG=1 to see the details."
        )
        return ModelError.exit_status
