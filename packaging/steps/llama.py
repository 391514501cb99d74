"""A wheel of llama.cpp for ordinary processors and any GPU, not for the machine that builds it."""

from __future__ import annotations

import os
import re
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

from steps.common import (
    IS_X86,
    OLDEST_MACOS,
    PROJECT,
    SYSTEM,
    WORK,
    Stop,
    fingerprint,
    from_conda_forge,
    run,
    say,
)

REQUIREMENT = next(r for r in PROJECT["optional-dependencies"]["llm"] if r.startswith("llama"))
X86_FEATURES = ("SSE42", "AVX", "AVX2", "FMA", "F16C", "BMI2")
_COMMON = "set(LLAMA_BUILD_COMMON ON"


def cmake_arguments() -> list[str]:
    off = ["GGML_NATIVE", "GGML_OPENMP", "LLAVA_BUILD"]
    on = [f"GGML_{feature}" for feature in X86_FEATURES] if IS_X86 else []
    if SYSTEM != "Darwin":  # which always gets Metal
        # As a plug-in, Vulkan can be left unloaded on a machine that has none.
        on += ["GGML_VULKAN", "GGML_BACKEND_DL"]
    return [*(f"-D{name}=OFF" for name in off), *(f"-D{name}=ON" for name in on)]


def vulkan_headers() -> Path:
    """Debian 12's are too old."""
    return from_conda_forge(WORK / "vulkan", "libvulkan-headers", "spirv-headers")


def _sdk() -> dict[str, str]:
    if SYSTEM == "Darwin":
        return {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    if os.environ.get("VULKAN_SDK"):
        return {}
    if SYSTEM != "Linux":
        raise Stop("The Vulkan SDK is missing; install it and set VULKAN_SDK to its folder.")
    return {"VULKAN_SDK": str(vulkan_headers())}


def unpacked_source(folder: Path) -> Path:
    source = folder / "source"
    if not source.is_dir():
        only_source = ("--no-deps", "--no-binary", "llama-cpp-python")
        run(sys.executable, "-m", "pip", "download", *only_source, "--dest", folder, REQUIREMENT)
        with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
            archive.extractall(folder / "unpacked", filter="data")
        next((folder / "unpacked").iterdir()).rename(source)
    # Half of the compile time, and an HTTP client, for a library that the binding never loads.
    recipe = source / "CMakeLists.txt"
    text = recipe.read_text(encoding="utf-8")
    recipe.write_text(text.replace(_COMMON, _COMMON.replace(" ON", " OFF")), encoding="utf-8")
    return source


def llama_wheel() -> Path:
    """Built once for each version and set of options."""
    arguments = cmake_arguments()
    folder = WORK / f"llama-{fingerprint(REQUIREMENT, arguments)}"
    if not any(folder.glob("*.whl")):
        say("Building llama.cpp; with Vulkan's shaders, this can take over an hour.")
        variables = {"CMAKE_ARGS": " ".join(arguments), **_sdk()}
        objects = folder / "o"  # kept after a failure, so that the next try goes on
        pip = (sys.executable, "-m", "pip", "wheel", "--verbose", "--no-deps")
        run(
            *pip, "-w", folder, unpacked_source(folder), SKBUILD_BUILD_DIR=str(objects), **variables
        )
        shutil.rmtree(objects)
    wheel = next(folder.glob("*.whl"))
    with zipfile.ZipFile(wheel) as built:
        if not any(re.search(r"llama_cpp/lib/.*ggml-(vulkan|metal)", n) for n in built.namelist()):
            raise Stop(f"{wheel} has no back end for a GPU; delete it, and see why it has none.")
    return wheel
