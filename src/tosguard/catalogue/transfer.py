"""Importing and exporting models, for computers that are never online."""

from __future__ import annotations

import os.path
from contextlib import suppress
from pathlib import Path

from tosguard.catalogue import store
from tosguard.catalogue.disk import (
    appearing_whole,
    checksum,
    copy_with_checksum,
    is_file,
    require_room,
)
from tosguard.catalogue.fitness import require_language_model, require_memory
from tosguard.catalogue.installed import InstalledModel, installed_as, require_installed
from tosguard.core.errors import ModelError, OutputError
from tosguard.core.files import make_folder
from tosguard.core.message import Message
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.engines.manifest import MANIFEST_FILE, MODEL_FILE, verify_encoder

_SEARCH_DEPTH = 3  # finds a folder of exports on a stick, without crawling a whole disk


def _search(folder: Path, depth: int) -> list[Path]:
    # Both files: much else on a stick has a manifest.json.
    if all(is_file(folder / name) for name in (MANIFEST_FILE, MODEL_FILE)):
        return [folder]
    found = []
    for path in store.visible_paths(folder) if depth else []:
        if not is_file(path):
            with suppress(ModelError):  # such as the system's own folders on a stick
                found += _search(path, depth - 1)
        elif store.is_gguf_name(path):
            found.append(path)
    return found


def models_at(path: Path) -> list[Path]:
    """The .gguf files and encoder folders that the user may mean by `path`; at least one."""
    if is_file(path):
        return [path.parent if path.name in (MANIFEST_FILE, MODEL_FILE) else path]
    if found := _search(path, _SEARCH_DEPTH):
        return found
    if store.is_encoder(path):
        return [path]  # importing it will name the file that it lacks
    if not os.path.lexists(path):
        raise ModelError(
            "model_missing",
            Message(
                "{path} does not exist; choose a .gguf file, an exported encoder, or a folder "
                "with one of them in it.",
                path=path,
            ),
        )
    raise ModelError(
        "model_missing",
        Message(
            "{path} holds no model; choose a .gguf file, an exported encoder, or a folder with "
            "one of them in it.",
            path=path,
        ),
    )


def _same_model(source: Path, other: Path, on_progress: OnProgress) -> bool:
    """Compares the bytes themselves, since either copy may have been damaged."""
    if source.is_file():
        sha256 = checksum(source, on_progress)
        store.require_checksum(source, sha256)
        return other.is_file() and checksum(other, on_progress) == sha256
    manifest = verify_encoder(source)
    with suppress(ModelError):
        return verify_encoder(other) == manifest
    return False


def _copy_gguf(source: Path, target: Path, on_progress: OnProgress) -> None:
    with appearing_whole(target) as partial:
        require_room(target.parent, source.stat().st_size)
        sha256 = copy_with_checksum(source, partial, on_progress)
        store.require_checksum(source, sha256)
        store.write_checksum(target, sha256)


def _copy_encoder(source: Path, target: Path, on_progress: OnProgress) -> None:
    on_progress(Progress(Stage.VERIFYING))
    files = [source / name for name in (MANIFEST_FILE, *verify_encoder(source).sha256)]
    model_cards = [path for path in source.glob("*.md") if path.is_file() and not path.is_symlink()]
    files += model_cards
    with appearing_whole(target) as partial:
        require_room(target.parent, sum(path.stat().st_size for path in files))
        partial.mkdir()
        for path in files:
            copy_with_checksum(path, partial / path.name, on_progress)
        verify_encoder(partial)


def _copy(source: Path, target: Path, on_progress: OnProgress) -> None:
    (_copy_gguf if source.is_file() else _copy_encoder)(source, target, on_progress)


def import_model(path: Path, name: str | None, on_progress: OnProgress) -> InstalledModel:
    source, *others = models_at(path)
    if others:
        raise ModelError(
            "several_models",
            Message(
                "{path} holds several models ({names}); choose one of them.",
                path=path,
                names=", ".join(p.name for p in (source, *others)),
            ),
        )
    if name is None:
        name = store.safe_name(source.stem if source.is_file() else source.resolve().name)
    store.require_safe(name)
    if source.is_file():
        require_memory(source, require_language_model(source).file_bytes)
    with store.changing(name) as folder:
        if not (taken := installed_as(name)):
            suffix = store.GGUF_SUFFIX if source.is_file() else ""
            _copy(source, folder / f"{name}{suffix}", on_progress)
        elif not _same_model(source, taken.path, on_progress):
            raise OutputError(
                "model_exists",
                Message(
                    "A different model called {name} is already installed and was left as it is; "
                    "remove it first, or import this one under another name.",
                    name=taken.name,
                ),
            )
        return require_installed(name)


def export_model(name: str, folder: Path, on_progress: OnProgress) -> Path:
    model = require_installed(name)
    target = folder / (model.name if model.built_in else model.path.name)
    if model.path.is_file():
        require_language_model(model.path)
    make_folder(folder)
    if not os.path.lexists(target):
        _copy(model.path, target, on_progress)
    elif not _same_model(model.path, target, on_progress):
        raise OutputError(
            "model_exists",
            Message(
                "{target} already exists with other content and was left as it is; delete it, or "
                "choose another folder.",
                target=target,
            ),
        )
    elif model.path.is_file() and (sha256 := store.recorded_checksum(model.path)):
        store.write_checksum(target, sha256)
    return target
