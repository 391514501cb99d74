"""A clean Wine prefix, with Wine's gaps mended in it and never in the product."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from steps.common import fresh, from_conda_forge, once, run, say, sha256
from steps.cross.toolbox import DISPLAYS, FOLDER, MINGW, inside

_CLEAN = FOLDER / "prefix"
_ICU = 78
_COLOUR_CALLS = (
    *("OpenColorProfileW", "CloseColorProfile"),
    *("GetColorProfileFromHandle", "WcsCreateIccProfile"),
)


@dataclass(frozen=True)
class Wine:
    prefix: Path
    display: str = ""

    @property
    def stick(self) -> Path:
        """The drive E:."""
        return self.prefix / "stick"

    def tool(self, *command: str | Path, **variables: str) -> list[str | Path]:
        overrides = "mscoree,mshtml,winemenubuilder.exe=;ucrtbase,mscms=n,b"
        own = {"WINEPREFIX": str(self.prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": overrides}
        own |= {"DISPLAY": self.display, "TOSGUARD_THREADS": os.environ.get("TOSGUARD_THREADS", "")}
        return inside(*command, **(own | variables))

    def command(self, *words: str | Path, **variables: str) -> list[str | Path]:
        """The command line for a Windows program, which gets each path with a drive letter."""
        named = (self.path(word) if isinstance(word, Path) else word for word in words)
        # `wine` would start it through a helper, and killing that would not end it.
        return self.tool("/usr/lib/wine/wine64", *named, **variables)

    def path(self, path: Path) -> str:
        if path.is_relative_to(drive := self.prefix / "drive_c"):
            return str(PureWindowsPath("C:/", path.relative_to(drive)))
        return str(PureWindowsPath("Z:/", path))


def _link(library: Path, exports: list[str], *code: Path) -> None:
    (names := FOLDER / "exports.def").write_text("\n".join(["EXPORTS", *exports]))
    library.unlink(missing_ok=True)
    run(*inside(f"{MINGW}-gcc", "-shared", "-nostdlib", "-Wl,-e,0", "-o", library, names, *code))


def _make_prefix(python: Path, qt: Path) -> None:
    say("Setting up Wine.")
    run(*Wine(fresh(_CLEAN)).tool("sh", "-c", "wineboot --init && wineserver --wait"))
    system = _CLEAN / "drive_c/windows/system32"
    # Wine takes its fonts from Debian, and leaves this folder empty.
    fonts = (f"/usr/share/fonts/truetype/dejavu/DejaVuSans{style}.ttf" for style in ("", "-Bold"))
    run(*inside("cp", *fonts, system.with_name("Fonts")))
    # NumPy calls crealf, which Wine's C library lacks.
    (system / "ucrtbase.dll").unlink()
    shutil.copy(python / "ucrtbase.dll", system)
    # Qt uses the ICU that is part of Windows, whose functions have no version in their names.
    icu = from_conda_forge(FOLDER / "icu", "--platform=win-64", "--no-deps", f"icu={_ICU}")
    for name in ("uc", "dt"):
        shutil.copy(icu / f"Library/bin/icu{name}{_ICU}.dll", system)
    calls = sorted({name.decode() for name in re.findall(rb"\bucnv_\w+", qt.read_bytes())})
    _link(system / "icuuc.dll", [f"{name} = icuuc{_ICU}.{name}_{_ICU}" for name in calls])
    # Qt asks for the screen's colour profile, and does without if that fails.
    (failure := FOLDER / "failure.c").write_text("int failure(void) { return 0; }")
    _link(system / "mscms.dll", [f"{name} = failure" for name in _COLOUR_CALLS], failure)


def provide(python: Path) -> None:
    """`python` is the folder of Windows' Python, with its libraries."""
    qt = python / "Lib/site-packages/PySide6/Qt6Core.dll"
    once(_CLEAN / "made", lambda: _make_prefix(python, qt), sha256(qt), _ICU, _COLOUR_CALLS)


@contextmanager
def running(name: str) -> Iterator[Wine]:
    """A copy of the clean prefix, on a virtual screen. Every program in it ends with the block."""
    prefix = fresh(FOLDER / f"prefix-{name}")
    run("cp", "--archive", f"{_CLEAN}/.", prefix)
    # Wine looks for drives only as it starts.
    (prefix / "dosdevices/e:").symlink_to(fresh(Wine(prefix).stick))
    DISPLAYS.mkdir(exist_ok=True)
    screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp")
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        wine = Wine(prefix, f":{server.stdout.readline().strip()}")
        try:
            # Started by a later program, Wine's services would keep that one's pipes open.
            run(*wine.tool("sh", "-c", "(wineserver --persistent && wineboot) >/dev/null 2>&1"))
            yield wine
        finally:
            subprocess.call(wine.tool("wineserver", "--kill"))
            server.terminate()
    shutil.rmtree(prefix)  # after a failure it stays, to be looked at
