#!/usr/bin/env python3
"""Makes ToSGuard's environment, then runs the program or its tests.

  python3 dev.py run [--with-llm] [--with-gpu] [--with-ocr] [ARGUMENTS OF tosguard]
  python3 dev.py test [--quick] [ARGUMENTS OF pytest]

  --with-llm  adds llama.cpp, for Thorough mode; needs a C++ compiler
  --with-gpu  puts the encoder on the GPU, and with --with-llm builds llama.cpp for it
  --with-ocr  adds text recognition, for scans and photos
  --quick     leaves out mypy and the slow tests, such as those of language models and training

What was added once stays. The environment is .venv, or the folder in TOSGUARD_VENV.
TOSGUARD_LLAMA_BACKEND (cpu, vulkan or cuda) overrides the choice of llama.cpp's build.
"""

# Standard library only, and no syntax newer than Python 3.6, which must get as far as this check.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"ToSGuard needs Python 3.11 or newer, and this is {sys.version.split()[0]}; install a "
        "newer Python and run dev.py with it."
    )

import contextlib
import ctypes
import hashlib
import json
import os
import platform
import re
import shutil
import signal
import subprocess
import time
import tomllib
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
SYSTEM = platform.system()
RECORD_FORMAT = 1
FLAGS = {"--with-llm": "llm", "--with-gpu": "gpu", "--with-ocr": "ocr"}
TEST_EXTRAS = {"llm", "ocr", "lab", "dev"}
TESTED_TORCH = "torch==2.13.0"
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
FAST_TESTS = ["pytest", "-m", "not slow", "--numprocesses=auto", "--dist=loadfile"]
GPU_BACK_ENDS = ("cuda", "vulkan", "metal")
OLDEST_VULKAN_HEADERS = 272  # with older ones, the build fails only after several minutes

# What wheels expect a Linux system to have: each library, and its package on Debian and Ubuntu.
WEBGPU_LIBRARIES = {"libvulkan.so.1": "libvulkan1"}
QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libEGL.so.1": "libegl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
COMPILERS = {
    "Darwin": "Apple's command line tools (xcode-select --install)",
    "Windows": "Visual Studio Build Tools, with 'Desktop development with C++'",
}


class Stop(Exception):
    """One sentence for the user: the cause, then the remedy."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def require(missing: Sequence[str]) -> None:
    names = list(dict.fromkeys(missing))
    if names and SYSTEM == "Linux":
        raise Stop(
            "System packages are missing; on Debian or Ubuntu, run: "
            f"sudo apt-get install {' '.join(names)}"
        )
    if names:
        raise Stop(f"This needs {' and '.join(names)}; install that and try again.")


def missing_libraries(libraries: dict[str, str]) -> list[str]:
    missing = []
    for library, package in libraries.items() if SYSTEM == "Linux" else ():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def missing_fonts() -> list[str]:
    found = SYSTEM != "Linux" or any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]"))
    return [] if found else ["fonts-dejavu-core"]


def missing_for_window() -> list[str]:
    default = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    on_x11 = (os.environ.get("QT_QPA_PLATFORM") or default).startswith("xcb")
    return missing_libraries({**QT_LIBRARIES, **(X11_LIBRARIES if on_x11 else {})})


def has_compiler() -> bool:
    if SYSTEM == "Darwin":  # its c++ is there even when it is only an offer to install one
        return subprocess.run(["xcode-select", "-p"], capture_output=True).returncode == 0
    if any(map(shutil.which, (os.environ.get("CXX", "c++"), "g++", "clang++", "cl"))):
        return True
    folders = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
    return any(any(Path(f).glob("Microsoft Visual Studio/*/*/VC/Tools/MSVC")) for f in folders)


def missing_for_vulkan() -> list[str]:
    sdk = Path(os.environ.get("VULKAN_SDK") or "/usr")
    if SYSTEM != "Linux":
        return [] if os.environ.get("VULKAN_SDK") else ["the Vulkan SDK"]
    header = sdk / "include/vulkan/vulkan_core.h"
    version = header.is_file() and re.search(rb"VK_HEADER_VERSION (\d+)", header.read_bytes())
    if version and int(version[1]) < OLDEST_VULKAN_HEADERS:
        raise Stop(
            f"The Vulkan headers in {sdk} are too old for llama.cpp; install the Vulkan SDK "
            f"1.3.{OLDEST_VULKAN_HEADERS} or newer and set VULKAN_SDK to its folder."
        )
    found = {
        "libvulkan-dev": version,
        "spirv-headers": any(Path(folder, "include/spirv").is_dir() for folder in (sdk, "/usr")),
        "glslc": shutil.which("glslc") or (sdk / "bin/glslc").is_file(),
    }
    return [package for package, is_there in found.items() if not is_there]


def missing_for_llama(back_end: str) -> list[str]:
    missing = [] if has_compiler() else [COMPILERS.get(SYSTEM, "build-essential")]
    if back_end == "cuda" and not shutil.which("nvcc"):
        missing.append("nvidia-cuda-toolkit" if SYSTEM == "Linux" else "NVIDIA's CUDA Toolkit")
    return missing + (missing_for_vulkan() if back_end == "vulkan" else [])


def wanted_back_end(gpu: bool, built: str | None) -> str:
    chosen = os.environ.get("TOSGUARD_LLAMA_BACKEND", "").lower()
    if chosen not in ("", "cpu", "vulkan", "cuda"):
        raise Stop(f"TOSGUARD_LLAMA_BACKEND is {chosen!r}; set it to cpu, vulkan or cuda.")
    if SYSTEM == "Darwin":
        return built or "metal"  # llama-cpp-python builds nothing else there
    if chosen or built in GPU_BACK_ENDS or not gpu:
        return chosen or built or "cpu"
    return "cuda" if shutil.which("nvcc") and shutil.which("nvidia-smi") else "vulkan"


class Environment:
    """A virtual environment, with a record of what was completely installed in it."""

    def __init__(self) -> None:
        self.folder = Path(os.environ.get("TOSGUARD_VENV") or ROOT / ".venv").resolve()
        self.programs = self.folder / ("Scripts" if SYSTEM == "Windows" else "bin")
        self._record = self.folder / "tosguard-dev.json"

    def program(self, name: str) -> Path:
        return self.programs / (f"{name}.exe" if SYSTEM == "Windows" else name)

    def installed(self, pattern: str) -> list[Path]:
        libraries = "Lib" if SYSTEM == "Windows" else "lib/python*"
        return list(self.folder.glob(f"{libraries}/site-packages/{pattern}"))

    def record(self) -> dict[str, Any]:
        try:
            record: dict[str, Any] = json.loads(self._record.read_text(encoding="utf-8"))
            return record if record["format"] == RECORD_FORMAT else {}
        except (OSError, ValueError, TypeError, KeyError):
            return {}

    def write_record(self, extras: set[str], project: str | None) -> None:
        record = {"folder": str(self.folder), "extras": sorted(extras), "project": project}
        self._record.write_text(json.dumps({"format": RECORD_FORMAT, **record}), encoding="utf-8")

    def llama_back_end(self) -> str | None:
        """What is really there, whatever was asked for."""
        if not self.installed("llama_cpp_python-*.dist-info/INSTALLER"):
            return None
        built = (name for name in GPU_BACK_ENDS if self.installed(f"llama_cpp/lib/*ggml-{name}*"))
        return next(built, "cpu")

    def works(self) -> bool:
        # Its programs hold its path, so they break when it is moved.
        moved = self.record().get("folder", str(self.folder)) != str(self.folder)
        return not moved and self.program("python").exists() and self.program("pip").exists()

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """One installation at a time. The system lifts the lock when its holder ends."""
        names = {path.name for path in self.folder.glob("*")}
        if names and not names & {"pyvenv.cfg", "tosguard-dev.lock"}:
            raise Stop(f"{self.folder} holds other files; set TOSGUARD_VENV to an empty folder.")
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "tosguard-dev.lock").open("w") as file:
            if not try_lock(file.fileno()):
                say("Waiting for another dev.py to finish installing.")
                while not try_lock(file.fileno()):
                    time.sleep(0.5)
            yield

    def create(self) -> None:
        require([] if find_spec("ensurepip") else ["python3-venv"])
        say(f"Making the environment in {self.folder}.")
        if (self.folder / "pyvenv.cfg").exists():
            for old in (self.programs, *self.installed("")):
                shutil.rmtree(old, ignore_errors=True)
        if quietly([sys.executable, "-m", "venv", str(self.folder)]):
            raise Stop(f"The environment could not be made in {self.folder}; see above.")

    def pip(self, *arguments: str, **variables: str) -> bool:
        command = [str(self.program("python")), "-m", "pip", "--disable-pip-version-check"]
        return quietly([*command, "install", *arguments], **variables) == 0


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def quietly(command: Sequence[str], **variables: str) -> int:
    """Standard input and output belong to the program that runs afterwards."""
    env = {**os.environ, **variables}
    return subprocess.call(command, cwd=ROOT, env=env, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def install_llama(environment: Environment, back_end: str) -> bool:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = next(r for r in project["optional-dependencies"]["llm"] if r.startswith("llama"))
    built, arguments, cmake = environment.llama_back_end(), ["--no-deps"], ["-DLLAVA_BUILD=OFF"]
    if back_end != built:
        say(f"Building llama.cpp ({back_end}); this can take a quarter of an hour.")
        arguments.append("--force-reinstall")
    if back_end in ("cuda", "vulkan"):
        cmake.append(f"-DGGML_{back_end.upper()}=ON")
    if cmake[1:] or built not in (None, back_end):
        # pip's cache can't tell one build of a version from another.
        arguments += ["--no-cache-dir", "--no-binary", "llama-cpp-python"]
    cmake.append(os.environ.get("CMAKE_ARGS", ""))
    return environment.pip(*arguments, needed, CMAKE_ARGS=" ".join(cmake).strip())


def install(environment: Environment, extras: set[str], back_end: str | None) -> bool:
    for package in environment.installed("*.dist-info"):
        if not (package / "INSTALLER").exists():  # unpacked in part, yet pip would trust it
            shutil.rmtree(package)
    if "lab" in extras and not environment.installed("torch-*.dist-info"):
        environment.pip(TESTED_TORCH)  # where that has no wheel, the last step finds another
    if back_end and not install_llama(environment, back_end):
        return False
    return environment.pip("--editable", f".[{','.join(sorted(extras))}]" if extras else ".")


def prepare(asked: set[str], missing: Sequence[str]) -> Environment:
    """An environment that has these extras. Nothing is installed while a package is missing."""
    environment = Environment()
    project = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()

    def back_end() -> str | None:
        built = environment.llama_back_end()
        return wanted_back_end("gpu" in asked, built) if "llm" in asked else built

    def is_current() -> bool:
        record = environment.record()
        return (
            record.get("project") == project
            and asked <= set(record["extras"])
            and back_end() == environment.llama_back_end()
            and environment.works()
            and environment.program("tosguard").exists()
        )

    to_build = back_end() != environment.llama_back_end()
    require([*missing, *(missing_for_llama(str(back_end())) if to_build else [])])
    if is_current():
        return environment
    with environment.locked():
        if is_current():
            return environment
        before, wanted = environment.record(), back_end()
        had = set(before.get("extras", ()))
        if not environment.works():
            environment.create()
            before = {}
        environment.write_record(had, None)  # so it stays if this is interrupted
        if not install(environment, had | asked, wanted):
            environment.write_record(had, before.get("project"))  # pip undoes a failed step
            raise Stop("The installation failed for the reason above; mend that and try again.")
        environment.write_record(had | asked, project)
    return environment


def run(words: Sequence[str]) -> int:
    ours = words.index("--") if "--" in words else len(words)
    extras = {FLAGS[word] for word in words[:ours] if word in FLAGS}
    arguments = [word for word in words[:ours] if word not in FLAGS] + list(words[ours:])
    missing = missing_libraries(WEBGPU_LIBRARIES) if "gpu" in extras else []
    if all(Path(word).suffix and Path(word).is_file() for word in arguments):
        displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        if SYSTEM not in ("Windows", "Darwin") and not any(map(os.environ.get, displays)):
            say(
                "There is no display to open the window on; check a contract in the terminal "
                "with: python3 dev.py run check FILE"
            )
            return 2
        missing += missing_for_window()
    command = [str(prepare(extras, missing).program("tosguard")), *arguments]
    if SYSTEM != "Windows":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches tosguard too, which answers it
    return subprocess.call(command)


def steps_of_test(arguments: Sequence[str]) -> list[list[str]]:
    if "--quick" in arguments:
        others = [word for word in arguments if word != "--quick"]
        return [*(check for check in CHECKS if check != ["mypy"]), [*FAST_TESTS, *others]]
    if arguments:
        return [*CHECKS, ["pytest", *arguments]]
    # The slow tests run one at a time, as each may use every core and much memory.
    return [*CHECKS, FAST_TESTS, ["pytest", "-m", "slow"]]


def test(arguments: Sequence[str]) -> int:
    environment = prepare(TEST_EXTRAS, missing_libraries(QT_LIBRARIES) + missing_fonts())
    env = {**os.environ, "PATH": f"{environment.programs}{os.pathsep}{os.environ.get('PATH', '')}"}
    failed = []
    for name, *words in steps_of_test(arguments):
        say(f"== {' '.join([name, *words])}")
        if subprocess.call([environment.program(name), *words], cwd=ROOT, env=env):
            failed.append(" ".join([name, *words]))
    say(f"Failed: {', '.join(failed)}." if failed else "Everything passed.")
    return 1 if failed else 0


def main(words: Sequence[str]) -> int:
    command = {"run": run, "test": test}.get(words[0] if words else "")
    if not command:
        asked_for_help = list(words) in (["-h"], ["--help"])
        print(__doc__, file=sys.stdout if asked_for_help else sys.stderr)
        return 0 if asked_for_help else 2
    try:
        return command(words[1:])
    except Stop as stop:
        say(str(stop))
    except OSError as error:
        say(f"The environment can't be set up ({error}); set TOSGUARD_VENV to another folder.")
    except KeyboardInterrupt:
        say("Interrupted; the same command takes it up again.")
        return 130
    return 4  # what tosguard gives for a missing part; 1 would read as "clauses were flagged"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
