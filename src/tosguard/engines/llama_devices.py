"""How much of a language model goes onto the GPU."""

from __future__ import annotations

import ctypes
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tosguard.core.errors import ModelError
from tosguard.core.message import Message, joined
from tosguard.engines import device_memory, gpu_use
from tosguard.engines.gguf_header import read_header
from tosguard.engines.processor import require_processor

_BACK_ENDS = ("CUDA", "Metal", "Vulkan", "HIP", "SYCL")
# llama.cpp starts every driver that it was built for, even to run on the CPU, unless told not to.
# Only its own back end is told: the encoder's CUDA listens to the same variable.
_NO_DRIVER = {
    "CUDA": {"CUDA_VISIBLE_DEVICES": "-1"},
    "HIP": {"CUDA_VISIBLE_DEVICES": "-1"},
    "Metal": {"GGML_METAL_DEVICES": "0"},
    "Vulkan": {"GGML_DISABLE_VULKAN": "1"},
}
_DEDICATED, _INTEGRATED = 1, 2  # among ggml's types of device
_WORKING_BYTES = 768 * 2**20  # for intermediate results, and for the desktop to go on drawing
_CONTEXT_BYTES_A_LAYER = 32 * 2**20  # keys and values of a full context, in a wide model


@dataclass(frozen=True)
class Offload:
    layers: int  # llama.cpp's n_gpu_layers
    device: str  # "cpu", or "gpu (…)"
    note: str = ""  # why a GPU that is there is not used, or only in part


@dataclass(frozen=True)
class Gpu:
    name: str
    free_bytes: int


def _library_file(name: str) -> Path | None:
    spec = find_spec("llama_cpp")
    if not spec or not spec.origin:
        return None
    folder = Path(os.environ.get("LLAMA_CPP_LIB_PATH") or Path(spec.origin).with_name("lib"))
    files = (folder / form.format(name) for form in ("lib{}.so", "lib{}.dylib", "{}.dll"))
    return next((file for file in files if file.is_file()), None)


def built_back_end() -> str | None:
    """The kind of GPU that llama.cpp was built for. Loads nothing."""
    return next((name for name in _BACK_ENDS if _library_file(f"ggml-{name.lower()}")), None)


@cache
def _ggml(library: str, name: str, result: Any, *arguments: Any) -> Any:
    """llama-cpp-python has no bindings for ggml's list of devices."""
    # A wheel holds each library under several names, and each name would load a copy with a list
    # of its own. Asking libllama gives the copy that it uses; Windows has no copies, and can't.
    file = _library_file(library if sys.platform == "win32" else "llama")
    function = getattr(ctypes.CDLL(str(file)), f"ggml_backend_{name}")
    function.restype, function.argtypes = result, arguments
    return function


@cache
def _plug_in(back_end: str) -> None:
    """The installers carry back ends as plug-ins, so that Vulkan need not be there.

    Left to itself, llama.cpp would look for them in the current folder, which may hold anything.
    """
    plug_in = ctypes.CDLL(str(_library_file(f"ggml-{back_end.lower()}")))
    if hasattr(plug_in, "ggml_backend_init"):
        plug_in.ggml_backend_init.restype = ctypes.c_void_p
        if registration := plug_in.ggml_backend_init():
            _ggml("ggml", "register", None, ctypes.c_void_p)(registration)


def start_llama() -> None:
    require_processor()
    import llama_cpp

    if not _ggml("ggml", "reg_count", ctypes.c_size_t)():
        _plug_in("CPU")
    llama_cpp.llama_backend_init()


def _gpus() -> list[Gpu]:
    """Those that llama.cpp will use: integrated ones only where there is no other."""
    start_llama()
    if built_back_end() == "Vulkan":
        with suppress(OSError):  # the system has no Vulkan
            _plug_in("Vulkan")
    size, pointer = ctypes.c_size_t, ctypes.c_void_p
    by_type: dict[int, list[Gpu]] = {}
    for index in range(_ggml("ggml", "dev_count", size)()):
        device = _ggml("ggml", "dev_get", pointer, size)(index)
        name = _ggml("ggml-base", "dev_description", ctypes.c_char_p, pointer)(device)
        free, total = size(), size()
        memory = _ggml("ggml-base", "dev_memory", None, pointer, pointer, pointer)
        memory(device, ctypes.byref(free), ctypes.byref(total))
        kind = _ggml("ggml-base", "dev_type", ctypes.c_int, pointer)(device)
        by_type.setdefault(kind, []).append(Gpu(name.decode(errors="replace"), free.value))
    return by_type.get(_DEDICATED) or by_type.get(_INTEGRATED, [])


def usable_gpus(device: str) -> tuple[list[Gpu], str]:
    """The GPUs that llama.cpp can use under this choice of device, or why there is none."""
    back_end = built_back_end()
    if not back_end:
        return [], ""
    if device == "gpu":
        device_memory.forget_crash(gpu_use.LLM, back_end)
    if device == "cpu" or device_memory.has_crashed(gpu_use.LLM, back_end):
        os.environ.update(_NO_DRIVER.get(back_end, {}))
        return [], "" if device == "cpu" else joined([back_end, device_memory.CRASHED])
    gpu_use.announce(gpu_use.LLM, back_end)
    if gpus := _gpus():
        return gpus, ""
    gpu_use.announce(gpu_use.LLM, None)
    return [], Message(
        "{back_end} found no GPU; if there is one, install or update its driver.", back_end=back_end
    )


def device_name(gpus: list[Gpu]) -> str:
    return f"gpu ({built_back_end()}: {', '.join(gpu.name for gpu in gpus)})" if gpus else "cpu"


def layers_that_fit(model_bytes: int, layers: int, gpus: list[Gpu]) -> int:
    layer_bytes = model_bytes // layers + _CONTEXT_BYTES_A_LAYER
    return min(layers, sum(max(gpu.free_bytes - _WORKING_BYTES, 0) // layer_bytes for gpu in gpus))


def plan_offload(model: Path, device: str) -> Offload:
    """Call this before anything else of llama.cpp, and after freeing the previous model."""
    layers = read_header(model).layer_count + 1  # llama.cpp counts the output as a layer
    gpus, note = usable_gpus(device)
    fitting = layers_that_fit(model.stat().st_size, layers, gpus)
    if fitting:
        if fitting < layers:
            note = Message(
                "{fitting} of {layers} layers fit on the GPU; the rest run on the CPU.",
                fitting=fitting,
                layers=layers,
            )
        return Offload(fitting, device_name(gpus), note)
    gpu_use.announce(gpu_use.LLM, None)
    if gpus:
        note = Message(
            "The GPU has too little free memory; close other programs or use a smaller model."
        )
    if device == "gpu":
        reason = note or Message(
            "This llama.cpp was built for the CPU only; rebuild it with `python3 dev.py run "
            "--with-llm --with-gpu`."
        )
        raise ModelError(
            "no_gpu", joined([reason, Message("Or run the language model with --device auto.")])
        )
    return Offload(0, "cpu", note)
