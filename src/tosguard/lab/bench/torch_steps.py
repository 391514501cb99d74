"""The training that `lab train` doesn't do: masked words, and labels other than the categories."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from tqdm import tqdm
from transformers import AutoModelForMaskedLM, DataCollatorForLanguageModeling

from tosguard.core.errors import ModelError
from tosguard.lab.network import ClauseNetwork
from tosguard.lab.scores import Matrix
from tosguard.lab.train import even_batches, usual_rate

_RATE, _HEAD_RATE = 4e-5, 2e-3
_RARITY = -3.5  # a new head's first logit


def _descend(
    groups: list[dict[str, object]],
    loss_of: Callable[[NDArray[np.int64]], torch.Tensor],
    tokens: Sequence[list[int]],
    epochs: int,
    seed: int,
) -> None:
    random, lengths = np.random.default_rng(seed), np.array(list(map(len, tokens)))
    every = np.arange(len(tokens))
    batches = [rows for _ in range(epochs) for rows in even_batches(every, lengths, random)]
    optimiser = torch.optim.AdamW(groups, lr=_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.1, len(batches))
    for rows in tqdm(batches, "training", leave=False, disable=None):
        loss = loss_of(rows)
        if loss.isfinite():  # a batch in which no word happened to be masked has no loss
            loss.backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()


def pretrain(base: str, texts: Sequence[str], epochs: int, seed: int, output: Path) -> None:
    """Goes on with masked-word training on these texts."""
    torch.manual_seed(seed)
    network = ClauseNetwork(base)
    try:
        model = AutoModelForMaskedLM.from_pretrained(base, dtype=torch.float32).train()
        masked = DataCollatorForLanguageModeling(network.tokenizer)
    except ValueError as error:
        raise ModelError(
            "model_unsuitable",
            f"The model {base} can't be trained on masked words; choose one of the BERT family.",
        ) from error
    tokens = network.tokenise(texts)

    def loss_of(rows: NDArray[np.int64]) -> torch.Tensor:
        batch = masked([{"input_ids": tokens[row]} for row in rows])
        labels = batch.pop("labels")
        asked = labels >= 0
        # Scoring the whole vocabulary is half the work, and only the masked words need it.
        with model.get_output_embeddings().register_forward_pre_hook(lambda _, x: x[0][asked]):
            return cross_entropy(model(**batch).logits, labels[asked])

    _descend([{"params": model.parameters()}], loss_of, tokens, epochs, seed)
    model.save_pretrained(output)
    network.tokenizer.save_pretrained(output)


def fine_tune(
    base: str, texts: Sequence[str], truth: Matrix, epochs: int, seed: int
) -> ClauseNetwork:
    torch.manual_seed(seed)
    network = ClauseNetwork(base)
    network.head = torch.nn.Linear(network.head.in_features, truth.shape[1])
    torch.nn.init.constant_(network.head.bias, _RARITY)
    network.train()
    tokens, targets = network.tokenise(texts), torch.from_numpy(truth).float()

    def loss_of(rows: NDArray[np.int64]) -> torch.Tensor:
        logits = network.logits([tokens[row] for row in rows])
        return binary_cross_entropy_with_logits(logits, targets[rows], reduction="sum") / len(rows)

    groups: list[dict[str, object]] = [
        {"params": network.encoder.parameters(), "lr": usual_rate(network)},
        {"params": network.head.parameters(), "lr": _HEAD_RATE},
    ]
    _descend(groups, loss_of, tokens, epochs, seed)
    return network
