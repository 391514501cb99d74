#!/usr/bin/env python3
"""Tries every part of a frozen ToSGuard once. The same on each system."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from steps.common import PACKAGING, Stop, output, say, start

PDF = "Umowa – żółć & Größe.pdf"
_POLISH = "Możemy w każdej chwili zamknąć Twoje konto i nie ponosimy żadnej odpowiedzialności."
BAN = '{"format": 1, "downloads": false}'
_PATIENCE_SECONDS = 600
_HIGHLIGHT_PIXELS = 10_000  # far more than the icon has
Waiting = Callable[[Callable[[], object]], None]


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Stop(f"FAILED: {what}")
    say(f"ok: {what}")


@dataclass(frozen=True)
class Application:
    command: Sequence[str | Path]
    folder: Path  # where it runs; every file is named from here

    def run(self, *words: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(
            [*self.command, *words],
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            timeout=_PATIENCE_SECONDS,
        )
        if done.returncode != status:
            said = f"{done.stderr}{done.stdout[-3000:]}"
            raise Stop(f"FAILED: tosguard {' '.join(words)} gave {done.returncode}:\n{said}")
        return done

    def json(self, *words: str) -> list[dict[str, Any]]:
        return [*map(json.loads, self.run(*words, "--format=json").stdout.splitlines())]

    @contextmanager
    def window(self, *paths: str) -> Iterator[Waiting]:
        """Gives a function that waits for a condition, as long as the window stays open."""
        process = subprocess.Popen([*self.command, *paths], cwd=self.folder)

        def wait_until(condition: Callable[[], object]) -> None:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while not condition():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise Stop("FAILED: the window closed, or showed no result.")
                time.sleep(4)

        try:
            yield wait_until
        finally:
            process.kill()
            process.wait()


def put_samples(folder: Path) -> None:
    shutil.copyfile(PACKAGING / "samples/terms.pdf", folder / PDF)
    (folder / "scans").mkdir(exist_ok=True)
    shutil.copyfile(PACKAGING / "samples/scan.png", folder / "scans/scan.png")


def finds_arbitration(report: dict[str, Any]) -> bool:
    return any(f["category"] == "arbitration" for f in report["findings"])


def try_thorough(application: Application, *options: str) -> None:
    [report] = application.json("check", PDF, "--mode=thorough", *options)
    votes = {vote["engine"] for finding in report["findings"] for vote in finding["votes"]}
    expect("llm" in votes, f"Thorough asks the language model: {report['engines'][-1]}")


def use_the_kit(application: Application, kit: str) -> None:
    expect(kit in application.run("models", "list").stdout, "the stick's model is found")
    application.run("models", "import", kit)
    try_thorough(application)


def look_at_window(wait_until: Waiting, camera: Sequence[str | Path], picture: Path) -> None:
    """`camera` is the command that runs steps/screenshot.py."""
    wait_until(lambda: int(output(*camera) or 0) > _HIGHLIGHT_PIXELS)
    say(f"ok: the window highlights clauses of a PDF; look at {picture}")


def try_everything(application: Application) -> None:
    [doctor] = application.json("doctor")
    extras = {"llm": True, "ocr": True, "gpu": True, "lab": False}
    expect(doctor["extras"] == extras, "the self-test passes, with llama.cpp, OCR and no torch")
    back_ends = {name: engine["back_ends"] for name, engine in doctor["engines"].items()}
    expect(back_ends["encoder"], f"there are back ends for a GPU: {back_ends}")
    expect(application.run("lab", status=4).stderr.count("\n") == 1, "lab says one sentence")
    expect(finds_arbitration(application.json("check", PDF)[0]), f"{PDF} is checked")
    for suffix in ("pdf", "docx", "html"):
        application.run("check", PDF, f"--output=report.{suffix}")
        [report] = application.json("check", f"report.{suffix}")
        expect("arbitration" in report["text"], f"a report is written and read as {suffix}")
    (application.folder / "old.txt").write_text(_POLISH, encoding="cp1250")
    expect(application.json("check", "old.txt")[0]["text"] == _POLISH, "a code page is recognised")
    in_german = application.run("check", PDF, "--report-language=de").stdout
    expect("Schieds" in in_german, "a report is translated")

    def saved_scans() -> list[dict[str, Any]]:
        return [case for case in application.json("library", "list") if "scan" in case["source"]]

    with application.window("scans") as wait_until:
        wait_until(saved_scans)
    [report] = application.json("library", "show", str(saved_scans()[0]["id"]))
    expect(finds_arbitration(report), "the window reads a scan, and keeps it in the library")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    parser.add_argument("--llm", type=Path, metavar="MODEL.gguf", help="also try Thorough")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(" żółć", ignore_cleanup_errors=True) as name:
        os.environ["TOSGUARD_HOME"] = str(Path(name, "home"))
        application = Application([arguments.executable.absolute()], Path(name))
        put_samples(application.folder)
        try_everything(application)
        if arguments.llm:
            application.run("models", "import", str(arguments.llm.absolute()))
            try_thorough(application)


if __name__ == "__main__":
    start(main)
