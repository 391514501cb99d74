#!/usr/bin/env python3
"""Puts installers, a language model and checksums in a folder for a USB stick."""

from __future__ import annotations

import argparse
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from steps.common import DIST, PACKAGING, VERSION, Stop, say, sha256, start

KIT_NAME = "ToSGuard-kit"  # as tosguard.catalogue.kits looks for it


def _model_checksum(model: Path) -> str:
    with model.open("rb") as file:
        if file.read(4) != b"GGUF" or model.suffix.lower() != ".gguf":
            raise Stop(f"{model} is no language model; choose a .gguf file.")
        if b"adapter.type" in file.read(1024):
            raise Stop(f"{model} is only an adapter; choose what `tosguard models export` wrote.")
    actual, recorded = sha256(model), model.with_name(f"{model.name}.sha256")
    if recorded.exists() and actual.encode() not in recorded.read_bytes().lower():
        raise Stop(f"{model} no longer matches its checksum; download or copy it again.")
    return actual


def _copy(source: Path, target: Path, checksum: str) -> None:
    shutil.copyfile(source, target)
    with target.open("r+b") as file:
        os.fsync(file.fileno())  # the stick is pulled out as soon as we say "done"
    if sha256(target) != checksum:
        raise Stop(f"{target} differs from {source}; try another stick.")


def make_kit(folder: Path, model: Path, installers: Sequence[Path]) -> Path:
    """The kit gets its name only once it is whole."""
    kit, partial = folder / KIT_NAME, folder / f".{KIT_NAME}.part"
    if kit.exists():  # a portable ToSGuard inside it may hold someone's library
        raise Stop(f"{kit} already exists and was left as it is; remove it, or choose a folder.")
    if not installers:
        raise Stop(f"{DIST} holds no installer of version {VERSION}; run packaging/build.py.")
    try:
        model_name = f"models/{model.name}"
        sources = {path.name: path for path in installers} | {model_name: model}
        sums = {path.name: sha256(path) for path in installers}
        sums[model_name] = _model_checksum(model)
        (partial / "models").mkdir(parents=True, exist_ok=True)
        for name, source in sources.items():
            _copy(source, partial / name, sums[name])
        texts = {
            f"{model_name}.sha256": f"{sums[model_name]}  {model.name}\n",
            "SHA256SUMS": "".join(f"{checksum}  {name}\n" for name, checksum in sums.items()),
            "README.txt": (PACKAGING / "kit-readme.txt").read_text(encoding="utf-8"),
            f"{KIT_NAME}.json": '{"format": 1}\n',
        }
        for name, text in texts.items():
            (partial / name).write_bytes(text.encode())
        return partial.rename(kit)
    except OSError as error:
        raise Stop(
            f"The kit could not be made ({error.strerror}: {error.filename or folder}); check the "
            "names and the free room. A model over 4 GB needs a stick formatted as exFAT."
        ) from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=f"where {KIT_NAME} is made: the stick itself")
    parser.add_argument("--llm", type=Path, required=True, metavar="MODEL.gguf")
    parser.add_argument("--installer", type=Path, action="append", help="default: all in dist/")
    arguments = parser.parse_args()
    installers = arguments.installer or sorted(DIST.glob(f"tosguard[-_]{VERSION}[-_]*"))
    say(f"The kit is in {make_kit(arguments.folder, arguments.llm, installers)}.")


if __name__ == "__main__":
    start(main)
