"""Weights in 8 or 4 bits, and the ONNX nodes that compute with them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx.helper import make_node

Arrays = dict[str, NDArray[Any]]
Nodes = list[onnx.NodeProto]
Floats = NDArray[np.float32]
_BLOCK = 64  # numbers of a word vector that share a scale
_FLOAT = onnx.TensorProto.FLOAT
# A few of a layer's inputs are far larger than the others, and would leave those only a bit or
# two. This much of the difference moves into the weights, which have a scale for each column.
EVENING = 0.5
# Without VNNI, a processor adds two products of 8-bit numbers in 16 bits. Up to here they fit.
NARROW_CODE, FULL_CODE = 64, 127


@dataclass(frozen=True)
class Packed:
    exact: Nodes  # for 32-bit arithmetic
    quick: Nodes  # for 8-bit arithmetic
    arrays: Arrays


def _in_eight_bits(
    weights: Floats, axis: int, largest: int = FULL_CODE
) -> tuple[NDArray[np.int8], Floats]:
    step = np.maximum(np.abs(weights).max(axis=axis, keepdims=True) / largest, 1e-12)
    return np.round(weights / step).astype(np.int8), step.astype(np.float32)


def in_four_bits(
    vectors: Floats,
) -> tuple[NDArray[np.uint8], NDArray[np.float16], NDArray[np.float16]]:
    """Codes from 0 to 15 by vector and block, and the lowest value and the step of each block."""
    blocks = vectors.reshape(len(vectors), -1, np.gcd(_BLOCK, vectors.shape[1]))
    lowest = blocks.min(axis=2, keepdims=True).astype(np.float16)
    step = np.maximum((blocks.max(axis=2, keepdims=True) - lowest) / 15, 1e-7).astype(np.float16)
    return np.round((blocks - lowest) / step).clip(0, 15).astype(np.uint8), lowest, step


def from_four_bits(
    codes: NDArray[np.uint8], lowest: NDArray[np.float16], step: NDArray[np.float16]
) -> Floats:
    return np.asarray((codes.astype(np.float32) * step + lowest).reshape(len(codes), -1))


def pack_matrix(
    node: onnx.NodeProto, name: str, weights: Floats, ranges: Floats, first: bool, largest: int
) -> Packed:
    """`first`: no earlier matrix was multiplied with the same input."""
    source, result = node.input[0], node.output[0]
    evening = np.maximum(ranges / np.median(ranges), 1e-2).astype(np.float32) ** -EVENING
    codes, step = _in_eight_bits(weights / evening[:, None], axis=0, largest=largest)
    arrays: Arrays = {f"{name}.codes": codes, f"{name}.step": step[0], f"{name}.evening": evening}
    even, rounded = f"{source}.even", [f"{source}.{part}" for part in ("codes", "step", "zero")]
    scaling = make_node("Mul", [source, f"{name}.evening"], [even])
    exact = [
        make_node("Cast", [f"{name}.codes"], [f"{name}.cast"], to=_FLOAT),
        make_node("Mul", [f"{name}.cast", f"{name}.step"], [f"{name}.float"]),
        make_node("MatMul", [even, f"{name}.float"], [result]),
    ]
    operands = [rounded[0], f"{name}.codes", rounded[1], f"{name}.step", rounded[2]]
    quick = [make_node("MatMulIntegerToFloat", operands, [result], domain="com.microsoft")]
    if first:
        rounding = make_node("DynamicQuantizeLinear", [even], rounded)
        return Packed([scaling, *exact], [scaling, rounding, *quick], arrays)
    return Packed(exact, quick, arrays)


def pack_table(node: onnx.NodeProto, name: str, vectors: Floats, four_bits: bool) -> Packed:
    """A table stays packed: only the rows that are looked up are expanded."""
    result = node.output[0]
    if four_bits:
        codes, lowest, step = in_four_bits(vectors)
        low, high = np.split(codes, 2, axis=2)
        parts: Arrays = {"codes": 16 * high + low, "step": step, "lowest": lowest}
    else:
        parts = dict(zip(("codes", "step"), _in_eight_bits(vectors, axis=1), strict=True))
    arrays = {f"{name}.{part}": array for part, array in parts.items()}
    nodes: Nodes = []

    def add(operation: str, *inputs: str, **attributes: Any) -> str:
        nodes.append(make_node(operation, inputs, [f"{name}.{len(nodes)}"], **attributes))
        return f"{name}.{len(nodes) - 1}"

    rows = {p: add("Cast", add("Gather", f"{name}.{p}", node.input[1]), to=_FLOAT) for p in parts}
    if four_bits:
        arrays |= {"sixteen": np.array(16, np.float32), "by_token": np.array([0, 0, -1])}
        upper = add("Floor", add("Div", rows["codes"], "sixteen"))
        both = add("Concat", add("Sub", rows["codes"], add("Mul", upper, "sixteen")), upper, axis=3)
        add("Reshape", add("Add", add("Mul", both, rows["step"]), rows["lowest"]), "by_token")
    else:
        add("Mul", rows["codes"], rows["step"])
    nodes[-1].output[0] = result
    return Packed(nodes, nodes, arrays)


def unpacked(name: str, arrays: Arrays) -> Floats | None:
    """The weights as PyTorch holds them."""
    if (codes := arrays.get(f"{name}.codes")) is None:
        return arrays.get(name)
    step = arrays[f"{name}.step"]
    if (lowest := arrays.get(f"{name}.lowest")) is not None:
        return from_four_bits(np.concatenate([codes % 16, codes // 16], axis=2), lowest, step)
    if (evening := arrays.get(f"{name}.evening")) is not None:
        return np.asarray((codes * step * evening[:, None]).T)
    return np.asarray(codes * step)
