"""Low-rank adapters beside 8-bit weights: faster training where a processor has no bfloat16."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import torch

from tosguard.core.errors import UsageError
from tosguard.lab.encoder.network import ClauseNetwork
from tosguard.lab.encoder.packing import EVENING, NARROW_CODE

_ALPHA = 32  # divided by the rank, so that one learning rate suits every rank
_ZERO, _LARGEST_INPUT = 128, 127


class _Rounded:
    """A matrix in 8 bits, with a row for each output."""

    def __init__(self, weights: torch.Tensor) -> None:
        self._step = weights.abs().amax(dim=1).clamp(min=1e-12) / NARROW_CODE
        codes = (weights / self._step[:, None]).round().to(torch.int8).contiguous()
        self._packed = torch.ops.onednn.qlinear_prepack(codes, None)

    def times(self, rows: torch.Tensor) -> torch.Tensor:
        """Each token has its own scale, since a mistake's gradient dwarfs the others."""
        steps = _largest(rows, 1)[:, None] / _LARGEST_INPUT
        codes = torch.addcmul(torch.tensor(_ZERO + 0.5), rows, 1 / steps).to(torch.uint8)
        weights = (self._packed, self._step, torch.zeros(1, dtype=torch.long))
        return torch.ops.onednn.qlinear_pointwise(
            codes, 1.0, _ZERO, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        ).mul_(steps)


def _largest(rows: torch.Tensor, dim: int) -> torch.Tensor:
    return torch.maximum(rows.amax(dim), -rows.amin(dim)).clamp(min=1e-20)


class _Fixed:
    """The weights that don't learn. Copies of a network share them."""

    def __init__(self, weights: torch.Tensor) -> None:
        self.weights = weights
        self._forward: tuple[torch.Tensor, _Rounded] | None = None

    def __deepcopy__(self, _: object) -> _Fixed:
        return self

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        if not self._forward:  # the same few inputs are the large ones in every batch
            ranges = _largest(rows, 0)
            evening = (ranges / ranges.median()).clamp(min=1e-2) ** -EVENING
            self._forward = evening, _Rounded(self.weights / evening)
        evening, matrix = self._forward
        return matrix.times(rows * evening)

    @cached_property
    def turned(self) -> _Rounded:
        return _Rounded(self.weights.T)


class _Product(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, rows: torch.Tensor, fixed: _Fixed) -> torch.Tensor:
        context.fixed = fixed
        return fixed.forward(rows)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        return context.fixed.turned.times(gradient), None


class _Adapted(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, layer: torch.nn.Linear, rank: int) -> None:
        super().__init__()
        self._fixed, self._bias = _Fixed(layer.weight.detach()), layer.bias
        self._rank = rank if layer.weight.requires_grad else 0
        if self._rank:
            down = torch.empty(rank, layer.in_features).uniform_(-1, 1) / layer.in_features**0.5
            self.down = torch.nn.Parameter(down)
            self.up = torch.nn.Parameter(torch.zeros(layer.out_features, rank))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        rows = inputs.flatten(0, -2)
        outputs = _Product.apply(rows, self._fixed)
        if self._bias is not None:
            outputs += self._bias
        if self._rank:
            outputs.addmm_(rows @ self.down.T, self.up.T, alpha=_ALPHA / self._rank)
        return outputs.unflatten(0, inputs.shape[:-1])

    def merged(self) -> torch.nn.Linear:
        weights = self._fixed.weights
        if self._rank:
            weights = weights + _ALPHA / self._rank * (self.up @ self.down).detach()
        layer = torch.nn.Linear(*reversed(weights.shape), device="meta")
        layer.weight, layer.bias = torch.nn.Parameter(weights), self._bias
        return layer


def _layers_of(network: ClauseNetwork, kind: type) -> list[tuple[str, Any]]:
    return [each for each in network.encoder.named_modules() if isinstance(each[1], kind)]


def add_adapters(network: ClauseNetwork, rank: int) -> None:
    """Of the layers that are not frozen, only the adapters and the small tensors then learn."""
    if not network.head.weight.is_cpu or "x86" not in torch.backends.quantized.supported_engines:
        raise UsageError(
            "bad_usage", "--rank trains on an x86 processor; drop it, or use one with --device cpu."
        )
    for name, layer in _layers_of(network, torch.nn.Linear):
        network.encoder.set_submodule(name, _Adapted(layer, rank))


def has_adapters(network: ClauseNetwork) -> bool:
    return bool(_layers_of(network, _Adapted))


def without_adapters(network: ClauseNetwork) -> ClauseNetwork:
    """The same network in plain layers."""
    if not has_adapters(network):
        return network
    plain = network.copied()
    for name, layer in _layers_of(plain, _Adapted):
        plain.encoder.set_submodule(name, layer.merged())
    return plain
