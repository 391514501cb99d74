"""A trained network as two ONNX graphs over one file of 8-bit weights, and back again."""

from __future__ import annotations

import io
import json
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx.external_data_helper import set_external_data
from onnx.helper import make_opsetid, set_model_props
from onnx.numpy_helper import from_array, to_array
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel

from tosguard.engines.manifest import (
    CPU_MODEL_FILE,
    MODEL_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    verify_encoder,
)
from tosguard.engines.windows import ClauseText, Window
from tosguard.lab.encoder.network import ClauseNetwork
from tosguard.lab.encoder.packing import Arrays, Nodes, Packed, pack_matrix, pack_table, unpacked

_SMALLEST_PACKED = 50_000  # weights; the small tensors are the sensitive ones
_SMALLEST_SHARED = 1024  # bytes; smaller tensors stand in each graph
_PAGE, _VECTOR = 4096, 64  # alignments, which let onnxruntime use the weights in place
_INPUTS = ["input_ids", "attention_mask", "judged"]
_OUTPUTS = ["logits", "vectors"]


def _traced(network: ClauseNetwork) -> onnx.ModelProto:
    # Two lengths, so that the traced graph keeps its handling of padding.
    clauses = [ClauseText("We may end this contract at any time.", "Ending"), ClauseText("Hello.")]
    example = network.feed(network.cutter.of_clauses(clauses)[0])
    axes = {name: {0: "batch", 1: "tokens"} for name in _INPUTS} | {
        n: {0: "batch"} for n in _OUTPUTS
    }
    traced = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the result is compared with PyTorch's afterwards
        torch.onnx.export(
            network.eval(),
            example,
            traced,
            input_names=_INPUTS,
            output_names=_OUTPUTS,
            dynamic_axes=axes,
            opset_version=17,
            do_constant_folding=False,  # so that the weights keep their names
            dynamo=False,
        )
    return onnx.load_from_string(traced.getvalue())


def _input_ranges(network: ClauseNetwork, windows: Sequence[Window]) -> Arrays:
    """By a linear layer's weights, the largest value that each of its inputs takes."""
    ranges: Arrays = {}

    def watch(name: str, layer: torch.nn.Module) -> torch.utils.hooks.RemovableHandle:
        def note(_: object, inputs: tuple[torch.Tensor]) -> None:
            largest = inputs[0].abs().flatten(0, -2).amax(dim=0).numpy()
            ranges[name] = np.maximum(ranges.get(name, largest), largest)

        return layer.register_forward_pre_hook(note)

    linear = (item for item in network.named_modules() if isinstance(item[1], torch.nn.Linear))
    hooks = [watch(f"{name}.weight", layer) for name, layer in linear]
    network.predict(windows)
    for hook in hooks:
        hook.remove()
    return ranges


def _packed_graph(
    graph: onnx.GraphProto, ranges: Arrays, four_bit_words: bool, largest_code: int
) -> tuple[Nodes, Nodes, Arrays]:
    """The nodes for 32-bit arithmetic, those for 8-bit, and the weights of both."""
    arrays = {tensor.name: to_array(tensor) for tensor in graph.initializer}
    large = {
        name for name, weights in arrays.items() if ranges and weights.size >= _SMALLEST_PACKED
    }
    turned = {
        node.output[0]: node.input[0]
        for node in graph.node
        if node.op_type == "Transpose" and node.input[0] in large
    }
    exact: Nodes = []
    quick: Nodes = []
    shared: set[str] = set()  # the inputs that are already scaled
    for node in graph.node:
        if node.output[0] in turned:
            continue
        packed = Packed([node], [node], {})
        if node.op_type == "MatMul" and (name := turned.get(node.input[1])):
            first = node.input[0] not in shared
            shared.add(node.input[0])
            packed = pack_matrix(node, name, arrays.pop(name).T, ranges[name], first, largest_code)
        elif node.op_type == "Gather" and (table := node.input[0]) in large:
            words = node.input[1] == _INPUTS[0]
            packed = pack_table(node, table, arrays.pop(table), words and four_bit_words)
        exact += packed.exact
        quick += packed.quick
        arrays |= packed.arrays
    return exact, quick, arrays


def _stored(arrays: Arrays, path: Path) -> list[onnx.TensorProto]:
    tensors = [from_array(array, name) for name, array in arrays.items()]
    with path.open("wb") as file:
        for tensor in tensors:
            if len(tensor.raw_data) >= _SMALLEST_SHARED:
                large = len(tensor.raw_data) >= _SMALLEST_PACKED
                file.write(bytes(-file.tell() % (_PAGE if large else _VECTOR)))
                set_external_data(tensor, path.name, file.tell(), len(tensor.raw_data))
                file.write(tensor.raw_data)
                tensor.ClearField("raw_data")
    return tensors


def _drop_names(graph: onnx.GraphProto) -> None:
    """The exporter's names are most of a graph's size, and its notes name this computer's files."""
    short: dict[str, str] = {}
    for node in graph.node:
        node.ClearField("doc_string")
        node.ClearField("name")
        if node.op_type != "Identity":  # its output may be named after a weight
            short |= {name: f"v{len(short) + n}" for n, name in enumerate(node.output)}
    for name in _OUTPUTS:
        short.pop(name, None)
    for node in graph.node:
        for names in (node.input, node.output):
            names[:] = [short.get(name, name) for name in names]


def write_onnx(
    network: ClauseNetwork,
    typical: Sequence[Window],
    largest_code: int,
    four_bit_words: bool,
    folder: Path,
) -> None:
    """`typical` windows set the scales. With a `largest_code` of 0, the weights keep 32 bits."""
    model = _traced(network)
    ranges = _input_ranges(network, typical) if largest_code else {}
    exact, quick, arrays = _packed_graph(model.graph, ranges, four_bit_words, largest_code)
    del model.graph.initializer[:]
    model.graph.initializer.extend(_stored(arrays, folder / WEIGHTS_FILE))
    model.opset_import.append(make_opsetid("com.microsoft", 1))
    set_model_props(model, {"config": network.encoder.config.to_json_string()})
    for name, nodes in ((MODEL_FILE, exact), (CPU_MODEL_FILE, quick)):
        written = onnx.ModelProto()
        written.CopyFrom(model)
        del written.graph.node[:]
        written.graph.node.extend(nodes)
        _drop_names(written.graph)
        (folder / name).write_bytes(written.SerializeToString())


def read_onnx(folder: Path) -> ClauseNetwork:
    """An exported encoder as a network that can be trained further."""
    manifest = verify_encoder(folder)
    model = onnx.load(folder / MODEL_FILE)
    config = json.loads({entry.key: entry.value for entry in model.metadata_props}["config"])
    encoder = AutoModel.from_config(AutoConfig.for_model(**config), attn_implementation="eager")
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    network = ClauseNetwork(encoder, tokenizer, manifest.heads)
    arrays: dict[str, NDArray[np.generic]] = {t.name: to_array(t) for t in model.graph.initializer}
    # The exporter keeps one of several equal tensors, and copies it to the others.
    copies = (node for node in model.graph.node if node.op_type == "Identity")
    arrays |= {n.output[0]: arrays[n.input[0]] for n in copies if n.input[0] in arrays}
    weights = {name: unpacked(name, arrays) for name in network.state_dict()}
    found = {name: torch.tensor(each) for name, each in weights.items() if each is not None}
    network.load_state_dict(found, strict=False)  # layers that give no output are not exported
    return network
