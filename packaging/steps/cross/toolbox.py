"""A Debian 13 with Wine 10, mingw-w64 and NSIS. Debian 12's own Wine is too old for the product."""

from __future__ import annotations

from pathlib import Path

from steps.clean_root import apt_install, bootstrap
from steps.common import ROOT, WORK, once, run

FOLDER = WORK / "windows"
MINGW = "x86_64-w64-mingw32ucrt"  # on the C library that Windows' Python uses too
DISPLAYS = Path("/tmp/.X11-unix")
_SYSTEM = FOLDER / "root"
_PACKAGES = (
    *("wine", "wine64", "libfreetype6", "libfontconfig1", "fonts-dejavu-core", "fonts-liberation"),
    *("wine32:i386", "libfreetype6:i386"),  # NSIS makes 32-bit installers
    *("g++-mingw-w64-ucrt64", "g++", "cmake", "ninja-build", "glslc", "nsis"),
)


def provide() -> None:
    def install() -> None:
        run("chroot", _SYSTEM, "dpkg", "--add-architecture", "i386")
        apt_install(_SYSTEM, *_PACKAGES)

    bootstrap("trixie", _SYSTEM)
    once(_SYSTEM / "installed", install, _PACKAGES)


def inside(*command: str | Path, **variables: str) -> list[str | Path]:
    """The command line that runs this in there: with no network, and without root's rights.

    The source and the build folder keep their paths.
    """
    mounts = ["--bind", _SYSTEM, "/", "--dev", "/dev", "--proc", "/proc"]
    for folder in ("/sys", DISPLAYS, ROOT, WORK):
        mounts += ["--bind-try", folder, folder]
    alone = ("--unshare-net", "--cap-drop", "ALL", "--die-with-parent")
    given = {"HOME": "/root", "PATH": "/usr/bin", "LANG": "C.UTF-8", **variables}
    environment = ("env", "-i", *(f"{name}={value}" for name, value in given.items()))
    return ["bwrap", *mounts, *alone, *environment, *command]
