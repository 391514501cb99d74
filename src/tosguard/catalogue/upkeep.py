"""Verifying and removing installed models."""

from __future__ import annotations

from dataclasses import dataclass

from tosguard.catalogue import store
from tosguard.catalogue.disk import checksum
from tosguard.catalogue.entries import entry_named
from tosguard.catalogue.fitness import require_language_model
from tosguard.catalogue.installed import (
    ENCODER,
    InstalledModel,
    installed_as,
    installed_models,
    require_installed,
)
from tosguard.core.errors import ModelError, UsageError
from tosguard.core.files import cannot_write
from tosguard.core.message import Message, joined
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.core.settings import save_setting, setting
from tosguard.core.unfinished import delete
from tosguard.engines.manifest import verify_encoder
from tosguard.engines.shipped import verify_shipped


@dataclass(frozen=True)
class Verdict:
    name: str
    sound: bool
    message: str  # a whole sentence, which names the model


def require_sound(model: InstalledModel, on_progress: OnProgress) -> bool:
    """Returns whether there was a checksum to compare with."""
    on_progress(Progress(Stage.VERIFYING))
    if model.kind == ENCODER:
        verify_encoder(model.path)
        if model.built_in:
            verify_shipped()
        return True
    require_language_model(model.path)
    if store.recorded_checksum(model.path) is None:
        return False
    store.require_checksum(model.path, checksum(model.path, on_progress))
    return True


def _verdict(model: InstalledModel, on_progress: OnProgress) -> Verdict:
    try:
        compared = require_sound(model, on_progress)
    except ModelError as error:
        return Verdict(model.name, False, joined([model.name, error.message], ": "))
    if compared:
        return Verdict(model.name, True, Message("{model}: intact.", model=model.name))
    found = Message(
        "{model}: complete, but there is no checksum to compare it with.", model=model.name
    )
    return Verdict(model.name, True, found)


def verify(name: str | None, on_progress: OnProgress) -> list[Verdict]:
    models = [require_installed(name)] if name else installed_models()
    return [_verdict(model, on_progress) for model in models]


def _delete_installed(model: InstalledModel) -> None:
    # Renamed first: an encoder that is half deleted must not look installed.
    doomed = model.path.with_name(f".{model.path.name}.part")
    delete(doomed)
    model.path.rename(doomed)
    delete(doomed)
    delete(store.checksum_path(model.path))
    chosen = setting(model.kind) or ""
    if chosen == str(model.path) or chosen.casefold() == model.name.casefold():
        save_setting(model.kind, None)


def remove(name: str) -> None:
    """An installed model, or the unfinished download of one."""
    entry = entry_named(name)
    unfinished = store.downloads_folder(entry.name) if entry else None
    model = installed_as(name) if unfinished and unfinished.exists() else require_installed(name)
    if model and model.built_in:
        raise UsageError(
            "model_built_in",
            "The built-in encoder is part of ToSGuard and can't be removed; choose a model that "
            "you added.",
        )
    with store.changing(name) as folder:
        try:
            if unfinished:
                delete(unfinished)
            if model:
                _delete_installed(model)
        except OSError as error:
            raise cannot_write(model.path if model else folder, error) from error
