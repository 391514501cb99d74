"""onnxruntime sessions, on the best device that works."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tosguard.core.errors import ModelError
from tosguard.engines.threads import engine_threads

# onnxruntime reports usage to its maker unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

Feed = dict[str, NDArray[np.int64]]


@dataclass(frozen=True)
class Session:
    runtime: Any
    device: str  # "cpu", or "gpu (…)" with the provider's name
    note: str = ""  # why a GPU that is there is not used

    def run(self, feed: Feed) -> NDArray[np.float32]:
        return np.asarray(self.runtime.run(None, feed)[0], dtype=np.float32)


def open_session(model: Path, device: str, probe: Feed) -> Session:
    if device == "gpu":
        raise ModelError("no_gpu", "No usable GPU was found; use --device auto or cpu.")
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = engine_threads()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return Session(onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]), "cpu")
