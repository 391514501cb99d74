"""The files of a Hugging Face model: JSON descriptions, and weights as safetensors."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tosguard.core.errors import ModelError

CONFIG_FILE = "config.json"
SHARD_INDEX_FILE = "model.safetensors.index.json"
# NumPy has no bfloat16, which is the upper half of a float32.
_STORED_AS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_MAX_HEADER_BYTES = 100_000_000


def cannot_convert(reason: str) -> ModelError:
    return ModelError(
        "cannot_convert",
        f"This model can't be converted, because {reason}; import a ready-made .gguf file of it "
        "instead.",
    )


def damaged_source(path: Path) -> ModelError:
    return ModelError(
        "source_damaged", f"{path} is missing, incomplete or damaged; download or copy it again."
    )


def read_json(path: Path) -> dict[str, Any]:
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise damaged_source(path) from error
    if not isinstance(stored, dict):
        raise damaged_source(path)
    return stored


def weight_files(folder: Path) -> list[str]:
    index = folder / SHARD_INDEX_FILE
    if not index.exists():
        return ["model.safetensors"]
    names = set(read_json(index)["weight_map"].values())
    if any(Path(name).name != name for name in names):
        raise damaged_source(index)
    return sorted(names)


@dataclass(frozen=True)
class Tensor:
    path: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    def rows(self, numbers: NDArray[np.intp]) -> NDArray[np.float32]:
        # The map ends with this call, so the pages that it touched don't add up in memory.
        stored = np.memmap(self.path, _STORED_AS[self.dtype], "r", self.offset, self.shape)
        values = np.asarray(stored[numbers])
        if self.dtype == "BF16":
            values = (values.astype(np.uint32) << 16).view(np.float32)
        if not np.isfinite(values).all():
            raise damaged_source(self.path)
        return values.astype(np.float32, copy=False)


def _tensors_in(path: Path) -> dict[str, Tensor]:
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(min(length, _MAX_HEADER_BYTES)))
    header.pop("__metadata__", None)
    tensors = {}
    for name, entry in header.items():
        if entry["dtype"] not in _STORED_AS:
            raise cannot_convert(f"its weights are already quantised ({entry['dtype']})")
        start, end = (8 + length + offset for offset in entry["data_offsets"])
        size = math.prod(entry["shape"]) * np.dtype(_STORED_AS[entry["dtype"]]).itemsize
        if end - start != size or end > path.stat().st_size:
            raise damaged_source(path)
        tensors[name] = Tensor(path, start, entry["dtype"], tuple(entry["shape"]))
    return tensors


def read_tensors(folder: Path) -> dict[str, Tensor]:
    tensors: dict[str, Tensor] = {}
    for name in weight_files(folder):
        if not (folder / name).exists() and any(folder.glob("pytorch_model*.bin")):
            raise cannot_convert("its weights are not in the safetensors format")
        try:
            tensors |= _tensors_in(folder / name)
        except (OSError, ValueError) as error:
            raise damaged_source(folder / name) from error
    return tensors
