"""What a GGUF file says about itself, read quickly and without trusting it."""

from __future__ import annotations

import io
import math
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tosguard.core.errors import ModelError
from tosguard.core.files import cause_of
from tosguard.core.message import Message

_VERSIONS = (2, 3)
_STRING, _ARRAY = 8, 9
_NUMBER_FORMATS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))
# Far above any real model's: they keep a damaged count from costing minutes or gigabytes.
_MAX_ENTRIES = 100_000
_MAX_STRINGS = 5_000_000
_MAX_STRING_BYTES = 64 * 1024 * 1024
# By tensor type: the weights in a block, and the block's bytes.
BLOCK_SIZES = {
    0: (1, 4), 1: (1, 2), 2: (32, 18), 3: (32, 20), 6: (32, 22), 7: (32, 24), 8: (32, 34),
    10: (256, 84), 11: (256, 110), 12: (256, 144), 13: (256, 176), 14: (256, 210),
    16: (256, 66), 17: (256, 74), 18: (256, 98), 19: (256, 50), 20: (32, 18), 21: (256, 110),
    22: (256, 82), 23: (256, 136), 29: (256, 56), 30: (1, 2), 34: (256, 54), 35: (256, 66),
    39: (32, 17),
}  # fmt: skip


@dataclass(frozen=True)
class GgufHeader:
    architecture: str
    name: str  # "" where the file gives none; likewise 0 for the numbers
    layer_count: int
    context_length: int
    tensor_count: int
    file_bytes: int
    values: dict[str, Any]  # every entry of the header that is not a list, by its GGUF key

    def number(self, key: str) -> int:
        """One of the architecture's own, such as "attention.head_count_kv"."""
        return _whole_number(self.values, f"{self.architecture}.{key}")


def cannot_read(path: Path, error: OSError) -> ModelError:
    cause = cause_of(error)
    return ModelError(
        "model_unreadable",
        Message(
            "{path} could not be read ({cause}); check that its drive is connected and that you "
            "may read it.",
            path=path,
            cause=cause,
        ),
    )


def _whole_number(values: dict[str, Any], key: str) -> int:
    value = values.get(key)
    return value if isinstance(value, int) else 0


class _Cursor:
    """Raises EOFError past the file's end, and ValueError or KeyError at nonsense."""

    def __init__(self, file: io.BufferedReader, size: int) -> None:
        self._file, self._size = file, size

    def require(self, more_bytes: int) -> None:
        if self._file.tell() + more_bytes > self._size:
            raise EOFError

    def number(self, code: str) -> Any:
        size = struct.calcsize(code)
        self.require(size)
        return struct.unpack(f"<{code}", self._file.read(size))[0]

    def count(self, most: int, code: str = "Q") -> int:
        count: int = self.number(code)
        if count > most:
            raise ValueError
        return count

    def string(self) -> str:
        length = self.count(_MAX_STRING_BYTES)
        self.require(length)
        return self._file.read(length).decode(errors="replace")

    def value(self) -> Any:
        """None for a list, which is skipped: a vocabulary has hundreds of thousands of items."""
        kind = self.number("I")
        if kind != _ARRAY:
            return self.string() if kind == _STRING else self.number(_NUMBER_FORMATS[kind])
        kind, count = self.number("I"), self.count(_MAX_STRINGS)
        read, seek = self._file.read, self._file.seek
        if kind != _STRING:
            seek(count * struct.calcsize(_NUMBER_FORMATS[kind]), io.SEEK_CUR)
            return None
        for _ in range(count):
            length = int.from_bytes(read(8), "little")
            if length > _MAX_STRING_BYTES:
                raise ValueError
            seek(length, io.SEEK_CUR)
        return None

    def tensor_end(self) -> int:
        """Where the next tensor ends, from the start of the weights."""
        self.string()
        weights: int = math.prod(self.number("Q") for _ in range(self.count(4, "I")))
        # Of a type newer than the table, only the start is known.
        block_weights, block_bytes = BLOCK_SIZES.get(self.number("I"), (1, 0))
        return int(self.number("Q")) + weights // block_weights * block_bytes


def _parse(path: Path, file: io.BufferedReader, size: int) -> GgufHeader:
    if not size:
        raise ModelError(
            "not_gguf",
            Message(
                "{path} is empty; choose a language model's .gguf file, or download it again.",
                path=path,
            ),
        )
    if file.read(4) != b"GGUF":
        raise ModelError(
            "not_gguf",
            Message(
                "{path} is not a GGUF model; choose a language model's .gguf file, or download it "
                "again.",
                path=path,
            ),
        )
    cursor = _Cursor(file, size)
    if cursor.number("I") not in _VERSIONS:
        raise ModelError(
            "gguf_version",
            Message(
                "{path} is damaged, or in a version of the GGUF format that ToSGuard can't read; "
                "download a current file of the model.",
                path=path,
            ),
        )
    tensor_count, entry_count = cursor.count(_MAX_ENTRIES), cursor.count(_MAX_ENTRIES)
    entries = {cursor.string(): cursor.value() for _ in range(entry_count)}
    values = {key: value for key, value in entries.items() if value is not None}
    ends = [cursor.tensor_end() for _ in range(tensor_count)]
    padding = -file.tell() % (_whole_number(values, "general.alignment") or 32)
    cursor.require(padding + max(ends) if ends else 0)
    architecture = str(values.get("general.architecture", ""))
    return GgufHeader(
        architecture,
        name=str(values.get("general.name", "")),
        layer_count=_whole_number(values, f"{architecture}.block_count"),
        context_length=_whole_number(values, f"{architecture}.context_length"),
        tensor_count=tensor_count,
        file_bytes=size,
        values=values,
    )


def read_header(path: Path) -> GgufHeader:
    """Also makes sure that the file is long enough for the weights that it announces."""
    try:
        with path.open("rb") as file:
            return _parse(path, file, path.stat().st_size)
    except OSError as error:
        raise cannot_read(path, error) from error
    except EOFError as error:
        raise ModelError(
            "model_truncated",
            Message(
                "{path} is incomplete, as after a download or a copy that was cut short; download "
                "or copy it again.",
                path=path,
            ),
        ) from error
    except (ValueError, KeyError) as error:
        raise ModelError(
            "model_corrupt", Message("{path} is damaged; download or copy it again.", path=path)
        ) from error
