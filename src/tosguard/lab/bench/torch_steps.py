"""The training that `lab train` doesn't do: masked words, and labels other than the categories."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from tqdm import tqdm
from transformers import AutoModelForMaskedLM, AutoTokenizer, DataCollatorForLanguageModeling

from tosguard.core.errors import ModelError
from tosguard.engines.blending import sigmoid
from tosguard.engines.windows import ClauseText
from tosguard.lab.bench.store import Floats
from tosguard.lab.encoder.network import load_network
from tosguard.lab.encoder.steps import usual_rate
from tosguard.lab.scores import Matrix

_RATE, _HEAD_RATE = 4e-5, 2e-3
_RARITY = 0.03  # a new head's first probability
_BATCH, _MOST_TOKENS = 16, 128


def _even_batches(
    lengths: NDArray[np.int64], random: np.random.Generator
) -> list[NDArray[np.int64]]:
    """Batches of similar length waste little on padding; the noise varies their members."""
    rows = np.argsort(lengths * random.uniform(0.92, 1.08, len(lengths)))
    batches = [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]
    return [batches[index] for index in random.permutation(len(batches))]


def _descend(
    groups: list[dict[str, object]],
    loss_of: Callable[[NDArray[np.int64]], torch.Tensor],
    tokens: Sequence[Sequence[int]],
    epochs: int,
    seed: int,
) -> None:
    random, lengths = np.random.default_rng(seed), np.array(list(map(len, tokens)))
    batches = [rows for _ in range(epochs) for rows in _even_batches(lengths, random)]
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
    load_network(base)  # says in our words if there is no such model
    try:
        tokenizer = AutoTokenizer.from_pretrained(base)
        model = AutoModelForMaskedLM.from_pretrained(base, dtype=torch.float32).train()
        masked = DataCollatorForLanguageModeling(tokenizer)
    except ValueError as error:
        raise ModelError(
            "model_unsuitable",
            f"The model {base} can't be trained on masked words; choose one of the BERT family.",
        ) from error
    tokens = tokenizer(list(texts), truncation=True, max_length=_MOST_TOKENS)["input_ids"]

    def loss_of(rows: NDArray[np.int64]) -> torch.Tensor:
        batch = masked([{"input_ids": tokens[row]} for row in rows])
        labels = batch.pop("labels")
        asked = labels >= 0
        # Scoring the whole vocabulary is half the work, and only the masked words need it.
        with model.get_output_embeddings().register_forward_pre_hook(lambda _, x: x[0][asked]):
            return cross_entropy(model(**batch).logits, labels[asked])

    _descend([{"params": model.parameters()}], loss_of, tokens, epochs, seed)
    model.save_pretrained(output)
    tokenizer.save_pretrained(output)


def fine_tune(
    base: str, texts: Sequence[str], truth: Matrix, epochs: int, seed: int
) -> Callable[[Sequence[str]], Floats]:
    """Gives what turns texts into a probability for each column of `truth`."""
    torch.manual_seed(seed)
    network = load_network(base)
    network.add_heads(dict.fromkeys(map(str, range(truth.shape[1])), _RARITY))
    network.train()
    windows = network.first_windows([ClauseText(text) for text in texts])
    targets = torch.from_numpy(truth).float()

    def loss_of(rows: NDArray[np.int64]) -> torch.Tensor:
        logits = network.logits([windows[row] for row in rows])
        return binary_cross_entropy_with_logits(logits, targets[rows], reduction="sum") / len(rows)

    groups: list[dict[str, object]] = [
        {"params": network.encoder.parameters(), "lr": usual_rate(network)},
        {"params": network.head.parameters(), "lr": _HEAD_RATE},
    ]
    _descend(groups, loss_of, [window.ids for window in windows], epochs, seed)
    return lambda some: sigmoid(network.predict(network.first_windows([*map(ClauseText, some)])))
