"""Runs worker tasks in the background and reports back on the window's thread."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from tosguard.core.errors import TosGuardError
from tosguard.core.faults import INTERNAL_ERROR, fault_trace
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.gui.widgets.fault_dialog import show_fault
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.worker import Cancelled, Worker

Result = TypeVar("Result")


@dataclass(frozen=True)
class Job:
    task: Callable[..., Any]
    arguments: tuple[object, ...]
    on_done: Callable[[Any], object]
    on_error: Callable[[TosGuardError], object]
    on_progress: OnProgress
    cancelled: threading.Event = field(default_factory=threading.Event)

    def cancel(self) -> None:
        """From this moment none of the callbacks is called."""
        self.cancelled.set()


class Runner(QObject):
    """One worker process, and the jobs that wait for it in order."""

    _reported = Signal(object, object, object)  # a job, one of its callbacks, and the argument

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker()
        self._waiting: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._open_jobs: list[Job] = []
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def start(
        self,
        task: Callable[..., Result],
        *arguments: object,
        on_done: Callable[[Result], object],
        on_error: Callable[[TosGuardError], object],
        on_progress: OnProgress = ignore_progress,
    ) -> Job:
        job = Job(task, arguments, on_done, on_error, on_progress)
        self._queue(job, partial(self._in_worker, job))
        return job

    def call(
        self,
        function: Callable[[], Result],
        *,
        on_done: Callable[[Result], object],
        on_error: Callable[[TosGuardError], object],
        while_alive: QObject | None = None,
    ) -> None:
        """Short work that may wait for a disk: in its turn, but without the worker process.

        It is done even if the window closes first. `while_alive` is what the callbacks need.
        """
        job = Job(function, (), on_done, on_error, ignore_progress)
        if while_alive:
            while_alive.destroyed.connect(lambda: job.cancel())
        self._queue(job, function)

    def release(self) -> None:
        """End the process after the waiting jobs, to free its memory and its model's file."""
        self._waiting.put(self.worker.close)

    def close(self) -> None:
        for job in self._open_jobs:
            job.cancel()
        self._waiting.put(None)
        self._thread.join(timeout=5)

    def _queue(self, job: Job, work: Callable[[], object]) -> None:
        self._open_jobs = [*(old for old in self._open_jobs if not old.cancelled.is_set()), job]
        self._waiting.put(partial(self._run, job, work))

    def _deliver(self, job: Job, callback: Callable[[Any], object], argument: object) -> None:
        if job.cancelled.is_set():
            return
        if callback is not job.on_progress:
            self._open_jobs.remove(job)
        callback(argument)
        if isinstance(argument, TosGuardError) and argument.code == INTERNAL_ERROR:
            owner = self.parent()
            while owner and not isinstance(owner, QWidget):
                owner = owner.parent()
            if isinstance(owner, QWidget):
                show_fault(owner.window(), argument)

    def _serve(self) -> None:
        with self.worker:
            while work := self._waiting.get():
                work()

    def _in_worker(self, job: Job) -> object:
        if job.cancelled.is_set():
            raise Cancelled
        uses_models = any(isinstance(argument, Options) for argument in job.arguments)
        run = run_with_cpu_fallback if uses_models else Worker.run
        return run(
            self.worker,
            job.task,
            *job.arguments,
            on_progress=lambda progress: self._reported.emit(job, job.on_progress, progress),
            cancelled=job.cancelled,
        )

    def _run(self, job: Job, work: Callable[[], object]) -> None:
        try:
            result = work()
        except Cancelled:
            return
        except TosGuardError as error:
            self._reported.emit(job, job.on_error, error)
        except Exception as error:  # the thread must outlive any fault, or every later job hangs
            message = Message(
                "ToSGuard met an unexpected fault ({detail}); try again.",
                detail=type(error).__name__,
            )
            fault = TosGuardError(INTERNAL_ERROR, message)
            fault.add_note(fault_trace(error))
            self._reported.emit(job, job.on_error, fault)
        else:
            self._reported.emit(job, job.on_done, result)
