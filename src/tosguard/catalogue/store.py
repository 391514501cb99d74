"""The folder of models that the user added. Every later release must open this layout:

    .layout.json       {"format": 1}
    NAME.gguf          a language model
    NAME.gguf.sha256   its checksum, as `sha256sum` writes it
    NAME/              an encoder, whose manifest holds its checksums

Any other name that starts with a dot is unfinished work, and never a model. An export has the
same shape, so one reader serves both.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tosguard.catalogue.disk import is_file
from tosguard.core.errors import ModelError, UsageError
from tosguard.core.files import cannot_write, make_folder, write_whole
from tosguard.core.folders import user_models_folder
from tosguard.core.message import Message
from tosguard.core.unfinished import delete
from tosguard.core.versioned import write_versioned
from tosguard.engines.gguf_header import cannot_read
from tosguard.engines.manifest import MANIFEST_FILE, MODEL_FILE

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT = 1
GGUF_SUFFIX = ".gguf"
_LAYOUT_FILE = ".layout.json"
_MAX_NAME_BYTES = 120
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|.*\.(gguf|sha256)", re.IGNORECASE)


def safe_name(text: str) -> str:
    """The nearest name that is one plain file name on every system."""
    name = re.sub(r"[^\w.+-]+", "-", text).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    name = name.strip(".-") or "model"
    return f"{name.replace('.', '-')}-model" if _RESERVED.fullmatch(name) else name


def require_safe(name: str) -> None:
    if name != safe_name(name):
        raise UsageError(
            "bad_model_name",
            Message(
                "{name} can't be a model's name; use letters, digits and hyphens, as in "
                "{other_name}.",
                name=repr(name),
                other_name=safe_name(name),
            ),
        )


def is_gguf_name(path: Path) -> bool:
    return path.suffix.lower() == GGUF_SUFFIX


def is_encoder(folder: Path) -> bool:
    # By either file, so that one which lost the other can still be verified and removed.
    return is_file(folder / MANIFEST_FILE) or is_file(folder / MODEL_FILE)


def visible_paths(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise cannot_read(folder, error) from error
    return sorted(paths, key=lambda path: path.name.casefold())


def models_folder() -> Path:
    """It may not exist yet. One that a newer release arranged is refused, not misread."""
    folder = user_models_folder()
    try:
        newer = json.loads((folder / _LAYOUT_FILE).read_bytes())["format"] > FORMAT
    except (OSError, ValueError, TypeError, KeyError):
        newer = False
    if newer:
        raise ModelError(
            "model_too_new",
            Message(
                "The models in {folder} were arranged by a newer ToSGuard; update ToSGuard to use "
                "them.",
                folder=folder,
            ),
        )
    return folder


def downloads_folder(name: str) -> Path:
    return models_folder() / ".downloads" / name


def _lock(folder: Path, name: str) -> BaseFileLock:
    from filelock import FileLock

    return FileLock(folder / ".locks" / name.casefold(), timeout=0)


def _clear_abandoned_copies(folder: Path) -> None:
    """A cancelled import leaves gigabytes that nobody can see. One still at work holds its lock."""
    for path in (
        *folder.glob(f".*{GGUF_SUFFIX}.part"),
        *filter(Path.is_dir, folder.glob(".*.part")),
    ):
        with suppress(OSError), _lock(folder, path.stem[1:].removesuffix(GGUF_SUFFIX)):
            delete(path)


@contextmanager
def changing(name: str) -> Iterator[Path]:
    """The models folder, while no other program adds or removes this model."""
    folder = models_folder()
    make_folder(folder / ".locks")
    if not (folder / _LAYOUT_FILE).exists():
        write_versioned(folder / _LAYOUT_FILE, FORMAT, {})
    _clear_abandoned_copies(folder)
    with ExitStack() as held:
        try:
            held.enter_context(_lock(folder, name))
        except TimeoutError as error:
            raise ModelError(
                "model_busy",
                Message(
                    "Another ToSGuard is adding or removing {name}; wait until it has finished.",
                    name=name,
                ),
            ) from error
        except OSError as error:
            raise cannot_write(folder, error) from error
        yield folder


def checksum_path(model: Path) -> Path:
    return model.with_name(f"{model.name}.sha256")


def write_checksum(model: Path, sha256: str) -> None:
    write_whole(checksum_path(model), f"{sha256}  {model.name}\n".encode())


def recorded_checksum(model: Path) -> str | None:
    path = checksum_path(model)
    try:
        with path.open("rb") as file:
            found = re.search(rb"\b[0-9a-f]{64}\b", file.read(1024).lower())
    except FileNotFoundError:
        return None
    except OSError as error:
        raise cannot_read(path, error) from error
    if not found:
        raise ModelError(
            "model_corrupt",
            Message(
                "The checksum file {path} is damaged; copy it again with its model.", path=path
            ),
        )
    return found[0].decode()


def require_checksum(model: Path, actual: str) -> None:
    if recorded_checksum(model) not in (None, actual):
        raise ModelError(
            "model_corrupt",
            Message(
                "{model} is damaged (it no longer matches its checksum); remove it, then download "
                "or copy it again.",
                model=model,
            ),
        )
