"""llama-cpp-python's wheel for Windows, compiled from its source with mingw-w64."""

from __future__ import annotations

import os
import re
import shutil
import sys
from pathlib import Path

from steps.common import fingerprint, fresh, output, run, say
from steps.cross.toolbox import FOLDER, MINGW, inside
from steps.llama import REQUIREMENT, cmake_arguments, unpacked_source, vulkan_headers

_LIBRARIES = ("libllama", "ggml", "ggml-base", "ggml-cpu", "ggml-vulkan")
_RUN_TIME = ("libstdc++-6", "libgcc_s_seh-1", "libwinpthread-1")
# GCC keeps AVX values on the stack as if it were aligned to 32 bytes; on Windows it is not.
_FLAGS = "-Wa,-muse-unaligned-vector-move"


def _vulkan_imports(headers: Path) -> Path:
    """Only names, for the linker. vulkan-1.dll itself comes with a graphics driver."""
    core = (headers / "include/vulkan/vulkan_core.h").read_text(encoding="utf-8")
    names, library = FOLDER / "vulkan-1.def", FOLDER / "libvulkan-1.a"
    names.write_text("\n".join(["EXPORTS", *re.findall(r"VKAPI_CALL (vk\w+)", core)]))
    run(*inside(f"{MINGW}-dlltool", "-d", names, "-D", "vulkan-1.dll", "-l", library))
    return library


def _compile(source: Path, objects: Path) -> None:
    headers = vulkan_headers()
    flags = f"{_FLAGS} -ffile-prefix-map={source}=."
    settings = {
        "CMAKE_SYSTEM_NAME": "Windows",
        "CMAKE_SYSTEM_PROCESSOR": "AMD64",
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_C_COMPILER": f"{MINGW}-gcc",
        "CMAKE_CXX_COMPILER": f"{MINGW}-g++",
        "CMAKE_C_FLAGS": flags,
        "CMAKE_CXX_FLAGS": flags,
        "CMAKE_PREFIX_PATH": headers,
        "Vulkan_LIBRARY": _vulkan_imports(headers),
        "SKBUILD_PLATLIB_DIR": "unused",
    }
    defined = (f"-D{name}={value}" for name, value in settings.items())
    run(*inside("cmake", "-GNinja", "-S", source, "-B", objects, *defined, *cmake_arguments()))
    run(*inside("ninja", "-C", objects, f"-j{len(os.sched_getaffinity(0))}"))


def _pack(source: Path, objects: Path, folder: Path) -> None:
    files = [str(objects / "bin" / f"{name}.dll") for name in _LIBRARIES]
    for name in _RUN_TIME:
        files.append(output(*inside(f"{MINGW}-g++", f"-print-file-name={name}.dll")).strip())
    libraries = fresh(source / "llama_cpp/lib")
    for file in files:
        run(*inside(f"{MINGW}-strip", "-o", libraries / Path(file).name, file))
    notices = "/usr/share/doc/mingw-w64-common/copyright"  # its start-up code and its threads
    run(*inside("cp", notices, libraries / "LICENSE-mingw-w64.txt"))
    only_packing = ("wheel.cmake=false", "sdist.include=llama_cpp/lib/*")
    options = (f"--config-settings={setting}" for setting in only_packing)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", *options, "-w", folder, source)


def llama_wheel() -> Path:
    """Built once for each version and set of options."""
    folder = FOLDER / f"llama-{fingerprint(REQUIREMENT, cmake_arguments(), _FLAGS)}"
    if not any(folder.glob("*.whl")):
        say("Building llama.cpp for Windows.")
        source, objects = unpacked_source(folder), folder / "o"  # kept after a failure
        _compile(source, objects)
        _pack(source, objects, folder)
        shutil.rmtree(objects)
    return next(folder.glob("*.whl"))
