#!/usr/bin/env python3
"""Tries the Windows installers under Wine, with no Python and no network. Run it as root."""

from __future__ import annotations

import argparse
import time
import zipfile
from pathlib import Path

from kit import KIT_NAME, make_kit
from smoke import (
    BAN,
    PDF,
    Application,
    expect,
    finds_arbitration,
    look_at_window,
    put_samples,
    try_everything,
    use_the_kit,
)
from steps.common import PACKAGING, Stop, fresh, run, say, sha256, start
from steps.cross import python
from steps.cross.toolbox import FOLDER
from steps.cross.wine import Wine, running
from steps.portable import FOLDER_NAME, ZIP
from steps.windows import SETUP

KIT = f"E:\\{KIT_NAME}"
SCREENSHOT = FOLDER / "window.png"
_LONG_PATH = "Verbraucherzentrale – Fälle 2026/Umowy i regulaminy klientów/Dossiers à vérifier"
_UNINSTALLING_SECONDS = 120


class Trial:
    def __init__(self, wine: Wine) -> None:
        self.wine = wine
        self.drive = wine.prefix / "drive_c"
        self.user = self.drive / "users/root"
        self.documents = self.user / "Documents"
        self.program = self.user / "AppData/Local/Programs/ToSGuard"
        self.data = self.user / "AppData/Local/ToSGuard"
        self.tosguard = self.application(self.program / "tosguard.exe")
        self.window = self.application(self.program / "tosguard-window.exe")
        self.setup = self.application(f"{KIT}\\{SETUP.name}")

    def application(self, program: str | Path, **variables: str) -> Application:
        return Application(self.wine.command(program, **variables), self.documents)

    def in_registry(self, key: str) -> bool:
        self.application("reg").run("export", key, "registry.txt", "/y")
        return "ToSGuard" in (self.documents / "registry.txt").read_text(encoding="utf-16")

    def traces(self) -> list[Path]:
        return [*self.drive.rglob("ToSGuard.lnk"), *self.drive.rglob("tosguard.exe")]

    def plug_in_kit(self, model: Path) -> None:
        run("chmod", "-R", "a-w", make_kit(self.wine.stick, model, [SETUP, ZIP]), self.wine.stick)

    def install(self) -> None:
        """Wine takes everyone for an administrator, so their folders are closed by hand."""
        theirs = ("Program Files", "Program Files (x86)", "ProgramData", "windows")
        run("chmod", "-R", "a-w", *(self.drive / name for name in theirs))
        with SETUP.open("rb") as file:
            expect(b'level="asInvoker"' in file.read(2**20), "the installer asks for no rights")
        self.setup.run("/S")
        own = [trace.is_relative_to(self.user) for trace in self.traces()]
        expect(own == [True, True], "the program and its menu entry are in the user's folders")
        expect(self.in_registry(r"HKCU\Software\Classes\.pdf"), "it is offered for PDF files")
        expect(not self.in_registry(r"HKLM\Software"), "the computer's registry is left alone")

    def check(self) -> None:
        expect(finds_arbitration(self.tosguard.json("check", PDF, "--save")[0]), "a PDF is checked")
        expect(finds_arbitration(self.tosguard.json("check", r"scans\*.png")[0]), "a scan is read")

    def open_window(self) -> None:
        camera = python.command(self.wine, PACKAGING / "steps/screenshot.py", SCREENSHOT)
        with self.window.window(PDF) as wait_until:
            look_at_window(wait_until, camera, SCREENSHOT)
            self.window.run("scans")
            wait_until(lambda: len(self.tosguard.json("library", "list")) > 1)
            say("ok: a second start hands its files to the open window")
            self.setup.run("/S", status=2)
            expect(self.tosguard.run("--version").stdout, "an open ToSGuard is not replaced")

    def ban_downloads(self) -> None:
        (fresh(self.drive / "ProgramData/ToSGuard") / "policy.json").write_text(BAN)
        evading = {"WIN_PD_OVERRIDE_COMMON_APPDATA": self.wine.path(self.documents)}
        listed = self.application(self.program / "tosguard.exe", **evading).run("models", "list")
        expect("switched downloads off" in listed.stdout, "no variable lifts the policy")

    def upgrade(self) -> None:
        saved = self.tosguard.json("library", "list")
        (obsolete := self.program / "_internal/obsolete.dll").touch()
        self.setup.run("/S")
        expect(not obsolete.exists(), "an upgrade leaves no old file")
        expect(self.tosguard.json("library", "list") == saved, "an upgrade keeps the library")

    def uninstall(self) -> None:
        before = sha256(library := self.data / "library/library.sqlite3")
        self.application(self.program / "uninstall.exe").run("/S")  # which goes on as a copy
        deadline = time.monotonic() + _UNINSTALLING_SECONDS
        while self.in_registry(r"HKCU\Software") and time.monotonic() < deadline:
            time.sleep(2)
        left = self.program.exists() or self.traces() or self.in_registry(r"HKCU\Software")
        expect(not left, "uninstalling removes the program and its entries")
        expect(sha256(library) == before, "uninstalling leaves the library")

    def run_portable(self) -> None:
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(self.documents / _LONG_PATH)
        executable = self.documents / _LONG_PATH / FOLDER_NAME / "tosguard.exe"
        # Wine has no such limit, so it can only be counted.
        longest = max(len(self.wine.path(file)) for file in executable.parent.rglob("*"))
        expect(longest < 260, f"the longest path, of {longest} characters, suits Windows")
        portable = self.application(executable)
        expect(not portable.json("library", "list"), "the portable zip starts with no library")
        try_everything(portable)
        expect(executable.with_name("data").joinpath("library").is_dir(), "its data is beside it")
        left_behind = self.application(executable, TOSGUARD_HOME=self.wine.path(self.data))
        [report] = left_behind.json("library", "show", "1")
        expect(finds_arbitration(report), "the library that was left behind still opens")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llm", type=Path, required=True, metavar="MODEL.gguf")
    model = parser.parse_args().llm
    if not (SETUP.exists() and ZIP.exists() and FOLDER.exists()):
        raise Stop("There is nothing to try; run packaging/build.py --windows first.")
    with running("trial") as wine:
        trial = Trial(wine)
        put_samples(trial.documents)
        trial.plug_in_kit(model)
        trial.install()
        trial.check()
        trial.open_window()
        use_the_kit(trial.tosguard, KIT)
        trial.ban_downloads()
        trial.upgrade()
        trial.uninstall()
        trial.run_portable()


if __name__ == "__main__":
    start(main)
