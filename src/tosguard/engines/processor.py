"""Whether this processor can run the llama.cpp that the installers carry."""

from __future__ import annotations

import platform
from importlib import import_module

from tosguard.core.errors import ModelError
from tosguard.core.folders import application_folder
from tosguard.core.message import Message

_NEEDED = ("AVX2", "FMA3", "F16C", "BMI2")  # as NumPy names what packaging/steps/llama.py asks for


def _features() -> dict[str, bool]:
    """NumPy asks the processor itself, and whether the system lets programs use each feature."""
    found: dict[str, bool] = import_module("numpy._core._multiarray_umath").__cpu_features__
    return found


def processor_fault() -> str:
    """Empty where there is none. An installation from source builds for its own processor."""
    if not application_folder() or platform.machine().lower() not in ("x86_64", "amd64"):
        return ""
    if lacking := [name for name in _NEEDED if not _features().get(name, True)]:
        return Message(
            "This computer's processor can't run a language model (it lacks {detail}); use "
            "the Quick check, which works here, or a newer computer for Thorough.",
            detail=lacking[0],
        )
    return ""


def require_processor() -> None:
    if fault := processor_fault():
        raise ModelError("processor_too_old", fault)
