"""Writes the GGUF, a few rows of weights at a time."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Precision
from numpy.typing import NDArray

from tosguard.catalogue.converter.adapter import Adapter
from tosguard.catalogue.converter.checkpoint import (
    CONFIG_FILE,
    damaged_source,
    read_json,
    read_tensors,
)
from tosguard.catalogue.converter.llama import Llama, Weight
from tosguard.catalogue.converter.vocabulary import add_vocabulary
from tosguard.catalogue.disk import appearing_whole, require_room
from tosguard.catalogue.tuned import ADAPTER_KEY
from tosguard.core.own_output import MAKER
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.engines.tuning import HEADER_KEY

_SMALL_MODEL_WEIGHTS = 1_000_000_000  # below this, four bits change a model's answers too much
_VALUES_AT_ONCE = 2_000_000


@contextmanager
def understanding(folder: Path) -> Iterator[None]:
    """Valid JSON with a field missing, or of the wrong type, is a damaged source too."""
    try:
        yield
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
        struct.error,
    ) as error:
        raise damaged_source(folder) from error


def described(folder: Path) -> tuple[Llama, gguf.GGUFWriter]:
    """All but the weights: it refuses what can't be converted before those are downloaded."""
    config = read_json(folder / CONFIG_FILE)
    llama = Llama.from_config(config)
    writer = gguf.GGUFWriter(None, "llama")
    llama.describe(writer)
    add_vocabulary(writer, folder, config)
    return llama, writer


def _precision(weight: Weight, wanted: Precision) -> Precision:
    if len(weight.tensor.shape) == 1:
        return Precision.F32
    if weight.tensor.shape[1] % gguf.GGML_QUANT_SIZES[wanted][0]:
        return Precision.F16  # its rows don't divide into blocks
    # Every answer is read off these two, so they keep eight bits.
    if wanted == Precision.Q4_0 and weight.name in ("token_embd.weight", "output.weight"):
        return Precision.Q8_0
    return wanted


def _stored_size(weight: Weight, precision: Precision) -> int:
    return math.prod(gguf.quant_shape_to_byte_shape(weight.tensor.shape, precision))


def _quantised(weight: Weight, precision: Precision, adapter: Adapter | None) -> NDArray[np.uint8]:
    def piece(rows: NDArray[np.intp]) -> NDArray[np.uint8]:
        values = weight.tensor.rows(weight.row_order[rows])
        if adapter and weight.name in adapter.factors:
            down, up = adapter.factors[weight.name]
            values = values + up[rows] @ down
        return gguf.quantize(values, precision).view(np.uint8)

    pieces = math.ceil(math.prod(weight.tensor.shape) / _VALUES_AT_ONCE)
    rows = np.arange(len(weight.row_order))
    return np.concatenate([piece(some) for some in np.array_split(rows, pieces)])


def convert(
    folder: Path,
    output: Path,
    name: str,
    quantisation: str,
    on_progress: OnProgress,
    adapter: Adapter | None = None,
) -> None:
    """`quantisation` is "auto", or the name of a GGUF precision such as "q8_0".

    An adapter is added before the weights are rounded, so it costs no time when the model runs.
    """
    on_progress(Progress(Stage.CONVERTING))
    with understanding(folder):
        llama, writer = described(folder)
        weights = llama.weights(read_tensors(folder))
        divisors = llama.rope_divisors()
    if adapter:
        adapter.require_base(folder)
        adapter.require_shapes({weight.name: weight.tensor.shape for weight in weights})
        writer.add_string(HEADER_KEY, adapter.tuning.to_json())
        writer.add_string(ADAPTER_KEY, adapter.sha256)
        # First in the file, which is always among the samples that tell two models apart.
        writer.kv_data[0] = {HEADER_KEY: writer.kv_data[0][HEADER_KEY]} | writer.kv_data[0]
    if quantisation == "auto":
        count = sum(math.prod(weight.tensor.shape) for weight in weights)
        quantisation = "q8_0" if count < _SMALL_MODEL_WEIGHTS else "q4_0"
    wanted = Precision[quantisation.upper()]
    writer.add_name(name)
    writer.add_quantized_by(MAKER)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{wanted.name}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    plan = [(weight, _precision(weight, wanted)) for weight in weights]
    for weight, precision in plan:
        size = _stored_size(weight, precision)
        writer.add_tensor_info(weight.name, weight.tensor.shape, np.dtype("f4"), size, precision)
    if divisors is not None:
        writer.add_tensor_info("rope_freqs.weight", divisors.shape, divisors.dtype, divisors.nbytes)

    done, total = 0, sum(_stored_size(*step) for step in plan)
    with appearing_whole(output) as partial, closing(writer):
        require_room(output.parent, total)
        writer.write_header_to_file(partial)
        with understanding(folder):
            writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for step in plan:
            writer.write_tensor_data(_quantised(*step, adapter))
            done += _stored_size(*step)
            on_progress(Progress(Stage.CONVERTING, done, total))
        if divisors is not None:
            writer.write_tensor_data(divisors)
