"""The far side of `Worker`: runs the tasks that arrive on standard input."""

from __future__ import annotations

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from contextlib import suppress
from typing import IO, Any

from tosguard.core.errors import InputError, ModelError, TosGuardError
from tosguard.core.faults import INTERNAL_ERROR, fault_trace
from tosguard.core.message import Message
from tosguard.core.progress import Progress, Stage
from tosguard.core.unfinished import clear_own


def _receive(stream: IO[bytes], requests: queue.SimpleQueue[Any]) -> None:
    with suppress(Exception):
        while True:
            requests.put(pickle.load(stream))
    clear_own()
    os._exit(0)  # the parent is gone: don't go on computing for nobody


def _in_plain_words(error: Exception, stage: Stage | None) -> TosGuardError:
    if isinstance(error, TosGuardError):
        return error
    traceback.print_exception(error)
    reading = stage in (Stage.READING, Stage.RECOGNISING)
    if isinstance(error, MemoryError):
        message = Message("This computer ran out of memory; close other programs and try again.")
        return (InputError if reading else ModelError)("out_of_memory", message)
    # Only the exception's type is named: its text could quote the contract.
    fault = type(error).__name__
    if reading:
        return InputError(
            "damaged",
            Message(
                "This document could not be read ({detail}) and may be damaged; save or download "
                "it again, or paste its text.",
                detail=fault,
            ),
        )
    unexpected = ModelError(
        INTERNAL_ERROR,
        Message(
            "ToSGuard met an unexpected fault ({detail}); run `tosguard doctor` to test the "
            "installation.",
            detail=fault,
        ),
    )
    unexpected.add_note(fault_trace(error))
    return unexpected


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    # Libraries that print or prompt must not reach the pipes that carry the messages.
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows, NumPy would also hang as it loads while a thread is reading standard input.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(sys.stderr.fileno(), 1)
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(incoming, requests), daemon=True).start()
    stage: Stage | None = None

    def reply(kind: str, value: object) -> None:
        replies.write(pickle.dumps((kind, value)))
        replies.flush()

    def on_progress(progress: Progress) -> None:
        nonlocal stage
        stage = progress.stage
        reply("progress", progress)

    while True:
        task, arguments = requests.get()
        stage = None
        try:
            reply("result", task(*arguments, on_progress=on_progress))
        except Exception as error:
            reply("error", _in_plain_words(error, stage))


if __name__ == "__main__":
    serve()
