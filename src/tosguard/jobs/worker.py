"""A long-lived process for work in native code, which can crash or hang and must be killable."""

from __future__ import annotations

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self, TypeVar

from tosguard.core import limits
from tosguard.core.errors import InputError, ModelError, TosGuardError
from tosguard.core.folders import application_folder
from tosguard.core.message import Message
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.core.unfinished import clear_abandoned

Result = TypeVar("Result")
WORKER_FLAG = "--worker"  # makes the frozen executable a worker; see packaging/frozen_main.py
_READER_STAGES = (Stage.READING, Stage.RECOGNISING)
_POLL_SECONDS = 0.1


class Cancelled(Exception):
    """The caller stopped the task."""


class WorkerDied(ModelError):
    """The process ended outside a reader: a model or a driver brought it down."""


def _death(stage: Stage | None) -> TosGuardError:
    if stage in _READER_STAGES:
        return InputError(
            "reader_crashed",
            "The reader stopped unexpectedly on this document, which may be damaged; save or "
            "download it again, or paste its text.",
        )
    return WorkerDied(
        "worker_died",
        "The checking process stopped unexpectedly, perhaps for lack of memory; close other "
        "programs and try again.",
    )


def _surroundings() -> object:
    """What a process inherits once, and what changes the meaning of a task."""
    ours = {name: value for name, value in os.environ.items() if name.startswith("TOSGUARD_")}
    try:
        return Path.cwd(), ours
    except OSError:  # the folder was deleted
        return None, ours


def _command() -> list[str]:
    if application := application_folder():
        # By name: on Windows the window has an executable of its own, without standard streams.
        name = "tosguard.exe" if sys.platform == "win32" else "tosguard"
        return [str(application / name), WORKER_FLAG]
    # -P keeps the current folder, which may hold anything, off the import path.
    return [sys.executable, "-P", "-m", "tosguard.jobs.worker_process"]


def _cannot_start(error: OSError) -> ModelError:
    cause = (error.strerror or "unknown cause").lower()
    return ModelError(
        "worker_died",
        Message(
            "The checking process could not be started ({detail}); close other programs and start "
            "ToSGuard again, or reinstall it if a virus scanner has removed one of its files.",
            detail=cause,
        ),
    )


def _relay(stream: IO[bytes], messages: queue.SimpleQueue[tuple[str, Any]]) -> None:
    # Any failure to read a message means the same: the process is gone.
    with stream, suppress(Exception):
        while True:
            messages.put(pickle.load(stream))
    messages.put(("died", None))


class Worker:
    """Runs one task at a time. The process starts when needed, and again after it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._messages: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        self._surroundings: object = None
        self._busy = threading.Lock()

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def run(
        self,
        task: Callable[..., Result],
        *arguments: object,
        on_progress: OnProgress = ignore_progress,
        cancelled: threading.Event | None = None,
    ) -> Result:
        """Call the module-level function `task(*arguments, on_progress=…)` in the process.

        Setting `cancelled`, from any thread and at any time, kills it and raises `Cancelled`.
        """
        with self._busy:
            try:
                self._send((task, arguments))
                kind, value = self._outcome(on_progress, cancelled or threading.Event())
            except BaseException:
                self.close()
                raise
        if kind == "error":
            raise value
        result: Result = value
        return result

    def _send(self, request: object) -> None:
        surroundings = _surroundings()
        alive = self._process is not None and self._process.poll() is None
        if not alive or surroundings != self._surroundings:
            self.close()
            self._process, self._surroundings = self._start(), surroundings
        assert self._process and self._process.stdin
        with suppress(OSError):  # a process that has just died is reported by `_relay`
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            process = subprocess.Popen(
                _command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Native libraries chatter, and may quote the contract.
                stderr=None if os.environ.get("TOSGUARD_DEBUG") else subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise _cannot_start(error) from error
        self._messages = queue.SimpleQueue()
        threading.Thread(target=_relay, args=(process.stdout, self._messages), daemon=True).start()
        return process

    def _outcome(self, on_progress: OnProgress, cancelled: threading.Event) -> tuple[str, Any]:
        stage: Stage | None = None
        # Counting polls, not clock time, keeps a laptop's sleep from looking like a hang.
        silent_polls = 0
        while not cancelled.is_set():
            try:
                kind, value = self._messages.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                silent_polls += 1
                silence = silent_polls * _POLL_SECONDS
                if stage in _READER_STAGES and silence > limits.READER_SILENCE_SECONDS:
                    raise InputError(
                        "reader_hung",
                        "Reading this document made no progress and was stopped; save or "
                        "download it again, or paste its text.",
                    ) from None
                continue
            if kind == "died":
                raise _death(stage)
            if not isinstance(value, Progress):
                return kind, value
            stage, silent_polls = value.stage, 0
            on_progress(value)
        raise Cancelled

    def renew(self) -> None:
        """The next task gets a fresh process. Unlike `close`, it lets a running task finish."""
        with self._busy:
            self.close()

    def close(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()
            clear_abandoned()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
