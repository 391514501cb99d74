"""Training only a network's upper layers, which a slow processor can afford."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from tosguard.core.errors import UsageError
from tosguard.lab.network import ClauseNetwork

_PLAIN_STACKS = ("bert", "roberta", "xlm-roberta")  # their layers need nothing but the mask


def _through(layers: Any, hidden: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    for layer in layers:
        hidden = layer(hidden, attention_mask=mask.bool()[:, None, None, :])
    return hidden


class FrozenLayers:
    """Reads each sentence once with the lower layers, and remembers what they made of it."""

    def __init__(self, network: ClauseNetwork, count: int) -> None:
        config = network.encoder.config
        if config.model_type not in _PLAIN_STACKS or count >= config.num_hidden_layers:
            raise UsageError(
                "bad_usage",
                "--frozen-layers needs a BERT or RoBERTa model with more layers than that; lower "
                "it or leave it out.",
            )
        self._embeddings = network.encoder.embeddings.requires_grad_(False)
        self._lower = network.encoder.encoder.layer[:count].requires_grad_(False)
        self._states: dict[tuple[int, ...], torch.Tensor] = {}
        for layer in network.encoder.encoder.layer:
            layer.attention.self.dropout.p = 0.0  # it rules out PyTorch's fast kernel on a CPU

    def _remember(self, network: ClauseNetwork, rows: Sequence[list[int]]) -> None:
        ids, mask = network.pad(rows)
        with torch.no_grad():
            hidden = _through(self._lower.eval(), self._embeddings.eval()(input_ids=ids), mask)
        for row, states in zip(rows, hidden, strict=True):
            self._states[tuple(row)] = states[: len(row)].half()

    def logits(self, network: ClauseNetwork, rows: Sequence[list[int]]) -> torch.Tensor:
        if new := [row for row in rows if tuple(row) not in self._states]:
            self._remember(network, new)
        hidden = pad_sequence([self._states[tuple(row)] for row in rows], batch_first=True).float()
        mask = network.pad(rows)[1]
        upper = network.encoder.encoder.layer[len(self._lower) :]
        return network.pooled_logits(_through(upper, hidden, mask), mask)
