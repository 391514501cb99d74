"""A trained network as an ONNX file with 8-bit weights."""

from __future__ import annotations

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from tosguard.lab.network import ClauseNetwork

_SMALLEST_PACKED = 50_000  # weights; the small tensors are the sensitive ones
_BLOCK = 32  # weights that share a scale


def _pack_weights(graph: onnx.GraphProto) -> None:
    """Store large matrices in 8 bits, with nodes that expand them once, when the model loads.

    The arithmetic stays in 32 bits. Dynamic quantisation would be faster, but it makes a
    sentence's score depend on the others in its batch.
    """
    expanding = []
    for tensor in list(graph.initializer):
        weights, name = numpy_helper.to_array(tensor), tensor.name
        if weights.dtype != np.float32 or weights.size < _SMALLEST_PACKED or weights.size % _BLOCK:
            continue
        blocks = weights.reshape(-1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=1, keepdims=True) / 127, 1e-12)
        graph.initializer.remove(tensor)
        graph.initializer.extend(
            [
                numpy_helper.from_array(np.round(blocks / scales).astype(np.int8), f"{name}.int8"),
                numpy_helper.from_array(scales.astype(np.float32), f"{name}.scales"),
                numpy_helper.from_array(np.array(weights.shape, np.int64), f"{name}.shape"),
            ]
        )
        expanding += [
            helper.make_node("Cast", [f"{name}.int8"], [f"{name}.cast"], to=onnx.TensorProto.FLOAT),
            helper.make_node("Mul", [f"{name}.cast", f"{name}.scales"], [f"{name}.blocks"]),
            helper.make_node("Reshape", [f"{name}.blocks", f"{name}.shape"], [name]),
        ]
    nodes = [*expanding, *graph.node]
    del graph.node[:]
    graph.node.extend(nodes)


def write_onnx(network: ClauseNetwork, path: Path) -> None:
    # Two lengths, so that the traced graph keeps its handling of padding.
    example = network.pad(network.tokenise(["We may end this contract at any time.", "Hello."]))
    axes = {0: "batch", 1: "tokens"}
    traced = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the result is compared with PyTorch's afterwards
        torch.onnx.export(
            network,
            example,
            traced,
            input_names=["input_ids", "attention_mask"],
            output_names=["logits"],
            dynamic_axes={"input_ids": axes, "attention_mask": axes, "logits": {0: "batch"}},
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(traced.getvalue())
    _pack_weights(model.graph)
    onnx.save(model, path)
