"""Tasks that misbehave as native code does. The worker imports them by name."""

import os
import time

from tosguard.core.progress import Progress


def crash(stage, *, on_progress):
    on_progress(Progress(stage))
    os._exit(139)


def hang(stage, *, on_progress):
    on_progress(Progress(stage))
    time.sleep(600)


def fail(stage, *, on_progress):
    on_progress(Progress(stage))
    raise KeyError("words of the contract")


def chatter(*, on_progress):
    os.write(1, b"noise from a library\n")
    return os.getpid()
