"""The models on this computer, and finding one by name or by path."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tosguard.catalogue import store
from tosguard.catalogue.disk import is_file
from tosguard.catalogue.fitness import memory_needed, require_language_model, require_memory
from tosguard.catalogue.kits import kit_models, models_around_application
from tosguard.core.errors import ModelError
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.message import Message
from tosguard.core.settings import setting
from tosguard.engines.manifest import read_manifest
from tosguard.engines.processor import require_processor

LLM, ENCODER = "llm", "encoder"  # also the settings that name the chosen model of each kind
BUILT_IN = "built-in"


@dataclass(frozen=True)
class InstalledModel:
    name: str  # what `--llm`, `--encoder` and `tosguard models` take
    kind: str  # LLM or ENCODER
    path: Path  # a .gguf file, or an encoder's folder
    size: int  # bytes on disk
    description: str = ""  # what an encoder's manifest calls it
    built_in: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "kind": self.kind,
            "installed": True,
            "built_in": self.built_in,
            "path": str(self.path),
            "bytes": self.size,
            "memory_bytes": memory_needed(self.size) if self.kind == LLM else None,
            "description": self.description,
        }


def _encoder(name: str, folder: Path, *, built_in: bool = False) -> InstalledModel:
    size = 0
    description: str = Message("damaged")
    with suppress(ModelError, OSError):
        size = sum(path.stat().st_size for path in store.visible_paths(folder))
        description = str(read_manifest(folder).name)
    return InstalledModel(name, ENCODER, folder, size, description, built_in)


def installed_models() -> list[InstalledModel]:
    """The built-in encoder first, then the user's models by name. Opens no weights."""
    models = [_encoder(BUILT_IN, shipped_encoder_folder(), built_in=True)]
    for path in store.visible_paths(store.models_folder()):
        if store.is_encoder(path):
            models.append(_encoder(path.name, path))
        elif store.is_gguf_name(path) and is_file(path):
            models.append(InstalledModel(path.stem, LLM, path, path.stat().st_size))
    return models


def installed_as(name: str) -> InstalledModel | None:
    """A name is only compared with the list, never made into a path, so it can't lead elsewhere.
    Its case doesn't count, as on the disks of Windows and macOS."""
    models = [model for model in installed_models() if model.name.casefold() == name.casefold()]
    return min(models, key=lambda model: model.name != name, default=None)


def require_installed(name: str) -> InstalledModel:
    if model := installed_as(name):
        return model
    raise ModelError(
        "model_missing",
        Message("No model called {name} is installed; see `tosguard models list`.", name=name),
    )


def find_encoder(name_or_folder: str | None) -> Path:
    """None is the built-in one. Loading it checks its files."""
    if not name_or_folder:
        return shipped_encoder_folder()
    folder = Path(name_or_folder)
    if store.is_encoder(folder):
        return folder.absolute()
    if (model := installed_as(name_or_folder)) and model.kind == ENCODER:
        return model.path
    raise ModelError(
        "model_missing",
        Message(
            "{name_or_folder} is neither an installed encoder nor a folder that holds one; see "
            "`tosguard models list`, or choose a folder that `tosguard lab export` wrote.",
            name_or_folder=name_or_folder,
        ),
    )


def _only_llm() -> Path:
    models = [model for model in installed_models() if model.kind == LLM]
    if len(models) == 1:
        return models[0].path
    if models:
        raise ModelError(
            "llm_not_chosen",
            Message(
                "Several language models are installed ({names}); choose one in the window or "
                "with --llm NAME.",
                names=", ".join(m.name for m in models),
            ),
        )
    if with_portable := models_around_application():
        return with_portable[0]
    if in_kit := kit_models():
        raise ModelError(
            "no_llm",
            Message(
                "No language model is installed, but the offline kit has one; add it in the "
                'window, or with `tosguard models import "{in_kit}"`.',
                in_kit=in_kit[0],
            ),
        )
    raise ModelError(
        "no_llm",
        "No language model is installed; add one in the window, with `tosguard models get NAME` "
        "(`tosguard models list` has the names) or with `tosguard models import FILE.gguf`.",
    )


def named_llm(name_or_path: str) -> Path:
    path = Path(name_or_path)
    if is_file(path):
        return path.absolute()
    model = installed_as(name_or_path.removesuffix(store.GGUF_SUFFIX))
    if model and model.kind == LLM:
        return model.path
    raise ModelError(
        "model_missing",
        Message(
            "{name_or_path} is neither an installed language model nor an existing .gguf file; "
            "check the name against `tosguard models list`, or choose another model.",
            name_or_path=name_or_path,
        ),
    )


def find_llm(name_or_path: str | None) -> Path:
    """A whole language model that fits in memory. None is the chosen one, or the only one."""
    require_processor()
    wanted = name_or_path or setting(LLM)
    path = named_llm(wanted) if wanted else _only_llm()
    require_memory(path, require_language_model(path).file_bytes)
    return path
