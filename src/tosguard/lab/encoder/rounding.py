"""Writes a network with as much rounding as leaves its answers as they are in PyTorch."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tosguard.core.errors import ModelError
from tosguard.engines.blending import Matrix, sigmoid
from tosguard.engines.manifest import CPU_MODEL_FILE, MODEL_FILE
from tosguard.engines.network import feed_of
from tosguard.engines.onnx_providers import open_on_cpu
from tosguard.engines.sessions import Session
from tosguard.engines.windows import Window
from tosguard.lab.encoder.network import ClauseNetwork
from tosguard.lab.encoder.onnx_files import write_onnx
from tosguard.lab.encoder.packing import FULL_CODE, NARROW_CODE
from tosguard.lab.encoder.train import Say

# How far rounding the weights, and then rounding the arithmetic, may move any one probability.
_WEIGHTS_TOLERANCE, _ARITHMETIC_TOLERANCE = 0.05, 0.08


def _probabilities(model: Path, windows: Sequence[Window], narrow: bool) -> Matrix:
    return sigmoid(Session(open_on_cpu(model, narrow), "cpu").run(feed_of(windows)))


def write_rounded(
    network: ClauseNetwork, windows: Sequence[Window], four_bit_words: bool, folder: Path, say: Say
) -> bool:
    """Half of the windows set the scales, and the others are compared. True: narrow weights."""
    typical, compared = windows[::2], windows[1::2] or windows
    expected = sigmoid(network.predict(compared))
    for largest_code in (NARROW_CODE, FULL_CODE, 0):
        narrow = largest_code == NARROW_CODE
        write_onnx(network, typical, largest_code, four_bit_words, folder)
        written = _probabilities(folder / MODEL_FILE, compared, narrow)
        difference = np.abs(written - expected).max()
        if difference <= _WEIGHTS_TOLERANCE:
            break
        if not largest_code:
            raise ModelError(
                "export_mismatch",
                f"The probabilities of {MODEL_FILE} differ from those of PyTorch by "
                f"{difference:.2f}, so the model was not written; train another base model.",
            )
        wider = "8 bits, which is slower without VNNI" if narrow else "32 bits, which is larger"
        say(f"Rounded weights are off by {difference:.3f}, so they get {wider}.")
    say(f"{MODEL_FILE} is within {difference:.4f} of PyTorch on {len(compared)} sentences.")
    if largest_code:
        quick = _probabilities(folder / CPU_MODEL_FILE, compared, narrow)
        if (difference := np.abs(quick - written).max()) <= _ARITHMETIC_TOLERANCE:
            say(f"{CPU_MODEL_FILE} is within {difference:.4f} of {MODEL_FILE}.")
            return narrow
        say(f"8-bit arithmetic is off by {difference:.2f}, so it uses 32 bits, which is slower.")
    (folder / CPU_MODEL_FILE).unlink()
    return narrow
