"""A LoRA adapter in llama.cpp's GGUF form: for some weights, two thin matrices to add."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import gguf
import numpy as np
from numpy.typing import NDArray

from tosguard.catalogue.converter.checkpoint import damaged_source, weight_files
from tosguard.catalogue.disk import appearing_whole
from tosguard.core.errors import ModelError
from tosguard.core.files import sha256_of
from tosguard.engines.gguf_header import read_header
from tosguard.engines.tuning import HEADER_KEY, Tuning, tuning_of

Matrix = NDArray[np.float32]
_DOWN, _UP = ".lora_a", ".lora_b"


@dataclass(frozen=True)
class Adapter:
    tuning: Tuning
    # By a weight's name in the GGUF, and in its order of rows there. It changes by `up @ down`.
    factors: dict[str, tuple[Matrix, Matrix]]
    sha256: str = ""  # of its file, once it has one

    def require_base(self, folder: Path) -> None:
        if base_checksums(folder) != self.tuning.base_sha256:
            raise ModelError(
                "wrong_base",
                f"This adapter was tuned on other weights; use it with {self.tuning.base}.",
            )

    def require_shapes(self, shapes: dict[str, tuple[int, ...]]) -> None:
        """Factors for a weight that the model lacks would be left out unnoticed."""
        for name, (down, up) in self.factors.items():
            if shapes.get(name) != (len(up), *down.shape[1:]):
                raise ModelError(
                    "source_damaged",
                    f"The adapter is damaged: {name} does not fit the model; copy it again.",
                )


def base_checksums(folder: Path) -> list[str]:
    return [sha256_of(folder / name) for name in weight_files(folder)]


def _factors_in(path: Path) -> dict[str, tuple[Matrix, Matrix]]:
    tensors = {t.name: t.data.astype(np.float32) for t in gguf.GGUFReader(path).tensors}
    names = [name.removesuffix(_DOWN) for name in tensors if name.endswith(_DOWN)]
    factors = {name: (tensors[name + _DOWN], tensors[name + _UP]) for name in names}
    paired = all(up.shape[1:] == down.shape[:1] for down, up in factors.values())
    whole = paired and len(tensors) == 2 * len(factors)
    if not (whole and all(np.isfinite(tensor).all() for tensor in tensors.values())):
        raise ValueError
    return factors


def read_adapter(path: Path) -> Adapter:
    header = read_header(path)
    if header.values.get("adapter.type") != "lora" or not (tuning := tuning_of(header)):
        raise ModelError(
            "not_adapter",
            f"{path} is not an adapter of ToSGuard's; give a file from `tosguard lab tune-llm`.",
        )
    try:
        return Adapter(tuning, _factors_in(path), sha256_of(path))
    except (KeyError, ValueError) as error:
        raise damaged_source(path) from error


def write_adapter(adapter: Adapter, path: Path) -> None:
    writer = gguf.GGUFWriter(None, "llama")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, 0)  # llama.cpp then scales by one
    writer.add_string(HEADER_KEY, adapter.tuning.to_json())
    for name, (down, up) in adapter.factors.items():
        writer.add_tensor(name + _DOWN, down.astype(np.float16))
        writer.add_tensor(name + _UP, up.astype(np.float16))
    with appearing_whole(path) as partial, closing(writer):
        writer.write_header_to_file(partial)
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
