"""Real checks on a GPU provider that fails as drivers do. The worker imports them by name."""

import os
import time
from types import SimpleNamespace

from tosguard.core.progress import Progress, Stage
from tosguard.engines import gpu_use, sessions
from tosguard.engines.onnx_providers import Provider, open_on_cpu
from tosguard.jobs import tasks


def _fail(how):
    if how == "crash":
        os._exit(139)
    raise {"memory": MemoryError, "lost": RuntimeError}[how]


def check(source, options, how, good_runs, *, on_progress):
    """The provider computes correctly `good_runs` times; with None, it fails as it opens."""

    def open_model(model):
        if good_runs is None:
            _fail(how)
        runtime, runs = open_on_cpu(model), iter(range(good_runs))
        return SimpleNamespace(
            run=lambda *feed: _fail(how) if next(runs, None) is None else runtime.run(*feed)
        )

    sessions.gpu_providers = lambda: [Provider("Shaky", "1", open_model)]
    return tasks.check(source, options, on_progress=on_progress)


def take_a_moment(options, *, on_progress):
    on_progress(Progress(Stage.CHECKING))
    time.sleep(0.5)
    return options.device, os.getpid()


def crash_unless_on_cpu(options, *, on_progress):
    return "cpu" if options.device == "cpu" else _fail("crash")


def crash_on_any_device(options, *, on_progress):
    if options.device != "cpu":
        gpu_use.announce(gpu_use.ENCODER, "Shaky")
    _fail("crash")


def crash_while_asking(options, *, on_progress):
    """Both engines are on the GPU, and the language model is the one at work."""
    if options.device != "cpu":
        gpu_use.announce(gpu_use.LLM, "Vulkan")
        gpu_use.announce(gpu_use.ENCODER, "Shaky")
        on_progress(Progress(Stage.ASKING))
        _fail("crash")
    return "an answer"
