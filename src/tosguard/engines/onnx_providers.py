"""The ways in which this installation of onnxruntime can run a model."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tosguard.engines.threads import engine_threads

# onnxruntime reports usage to its maker unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

onnxruntime.disable_telemetry_events()  # older builds for Windows don't read that variable

_CPU, _CUDA, _WEBGPU = "CPUExecutionProvider", "CUDAExecutionProvider", "WebGpuExecutionProvider"
# The best first. The settings keep the arithmetic in 32 bits, as it is on the CPU.
_BUILT_IN: dict[str, tuple[str, dict[str, str]]] = {
    _CUDA: ("CUDA", {"use_tf32": "0"}),
    "DmlExecutionProvider": ("DirectML", {}),
    "CoreMLExecutionProvider": (
        "Core ML",
        {"ModelFormat": "MLProgram", "MLComputeUnits": "CPUAndGPU"},
    ),
}


@dataclass(frozen=True)
class Provider:
    name: str
    version: str
    open: Callable[[Path], Any]  # a model's InferenceSession, or an exception
    finds_gpu: Callable[[], bool] = lambda: True  # most can only tell by opening a model


def _options() -> Any:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = engine_threads()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def open_on_cpu(model: Path, narrow_weights: bool = False) -> Any:
    options = _options()
    options.intra_op_num_threads = 1  # clauses run side by side, which is faster than sharing one
    options.enable_mem_pattern = False  # nearly every clause has another length
    if not narrow_weights:
        # Without VNNI, sums of 8-bit products could overflow; these slower kernels can't.
        options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(model, options, [_CPU])


def _open_on(provider: str, model: Path, options: Any, providers: object = None) -> Any:
    # Left to itself, onnxruntime quietly moves to the CPU, and the report would still say "gpu".
    runtime = onnxruntime.InferenceSession(model, options, providers, enable_fallback=False)
    runtime.disable_fallback()  # older versions ignore the argument
    if provider not in runtime.get_providers():
        raise RuntimeError(f"{provider} did not take the model")
    return runtime


def _open_built_in(provider: str, settings: dict[str, str], model: Path) -> Any:
    if provider == _CUDA and hasattr(onnxruntime, "preload_dlls"):
        onnxruntime.preload_dlls()  # finds CUDA where pip installed it
    options = _options()
    options.enable_mem_pattern = False  # DirectML refuses it
    return _open_on(provider, model, options, [(provider, settings), _CPU])


@cache
def _webgpu_devices() -> list[Any]:
    import onnxruntime_ep_webgpu as plugin

    onnxruntime.register_execution_provider_library("webgpu", plugin.get_library_path())
    return [device for device in onnxruntime.get_ep_devices() if device.ep_name == _WEBGPU]


def _open_webgpu(model: Path) -> Any:
    options = _options()
    options.add_provider_for_devices(_webgpu_devices()[:1], {})
    return _open_on(_WEBGPU, model, options)


def gpu_providers() -> list[Provider]:
    """Those that are installed, the best first. Touches no driver."""
    available, runtime_version = onnxruntime.get_available_providers(), onnxruntime.__version__
    providers = [
        Provider(name, runtime_version, partial(_open_built_in, provider, settings))
        for provider, (name, settings) in _BUILT_IN.items()
        if provider in available
    ]
    if find_spec("onnxruntime_ep_webgpu"):
        from importlib.metadata import version

        both = f"{runtime_version} {version('onnxruntime-ep-webgpu')}"
        providers.append(Provider("WebGPU", both, _open_webgpu, lambda: bool(_webgpu_devices())))
    return providers
