"""Where PyTorch trains."""

from __future__ import annotations

import torch

from tosguard.core.errors import ModelError


def training_device(choice: str) -> torch.device:
    """`auto` takes a GPU where PyTorch has one, such as CUDA or Apple's MPS; `gpu` insists."""
    if choice != "cpu" and (gpu := torch.accelerator.current_accelerator(check_available=True)):
        return gpu
    if choice == "gpu":
        raise ModelError(
            "no_gpu",
            "PyTorch finds no GPU; install the build of PyTorch that is made for yours, or use "
            "--device auto.",
        )
    return torch.device("cpu")
