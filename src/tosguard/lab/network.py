"""A BERT-family encoder with a classification head, in PyTorch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging as transformers_logging

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.errors import ModelError

WINDOW_TOKENS = 128
_HEAD_FILE = "head.safetensors"
Reader = Callable[["ClauseNetwork", Sequence[list[int]]], torch.Tensor]


class ClauseNetwork(torch.nn.Module):  # type: ignore[misc]
    """Gives two logits for each category: all the "unfair" ones, then the "clearly unfair" ones."""

    def __init__(self, model: str, attention: str | None = None) -> None:
        super().__init__()
        transformers_logging.set_verbosity(transformers_logging.ERROR)
        transformers_logging.disable_progress_bar()
        try:
            self.tokenizer: Any = AutoTokenizer.from_pretrained(model)
            self.encoder: Any = AutoModel.from_pretrained(
                model, attn_implementation=attention, dtype=torch.float32
            )
        except (OSError, ValueError) as error:
            raise ModelError(
                "model_missing",
                f"The model {model} could not be loaded or downloaded; check its name and the "
                "connection, or give a folder that holds it.",
            ) from error
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, 2 * len(EXPERTS_NINE))
        # Starting at the real rarity of unfair clauses saves the first steps from learning it.
        torch.nn.init.constant_(self.head.bias[: len(EXPERTS_NINE)], -3.5)

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        hidden = self.encoder(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        return self.pooled_logits(hidden, attention_mask)

    def pooled_logits(self, hidden: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        mask = attention_mask.unsqueeze(-1).float()
        with torch.autocast("cpu", enabled=False):
            logits: torch.Tensor = self.head((hidden.float() * mask).sum(1) / mask.sum(1))
        return logits

    def tokenise(self, texts: Sequence[str]) -> list[list[int]]:
        encoded = self.tokenizer(list(texts), truncation=True, max_length=WINDOW_TOKENS)
        return list(encoded["input_ids"])

    def pad(self, rows: Sequence[list[int]]) -> tuple[torch.Tensor, torch.Tensor]:
        batch = self.tokenizer.pad({"input_ids": list(rows)}, return_tensors="pt")
        device = self.encoder.device
        return batch["input_ids"].to(device), batch["attention_mask"].to(device)

    def logits(self, rows: Sequence[list[int]]) -> torch.Tensor:
        logits: torch.Tensor = self(*self.pad(rows))
        return logits

    def predict(
        self, texts: Sequence[str], exact: bool = False, read: Reader | None = None
    ) -> NDArray[np.float32]:
        read = read or ClauseNetwork.logits
        rows = self.tokenise(texts)
        order = np.argsort([len(row) for row in rows])
        logits = np.zeros((len(rows), self.head.out_features), dtype=np.float32)
        self.eval()
        with torch.no_grad(), mixed_precision(enabled=not exact):
            for start in range(0, len(order), 32):
                batch = order[start : start + 32]
                logits[batch] = read(self, [rows[index] for index in batch]).cpu().numpy()
        return logits

    def save(self, folder: Path) -> None:
        self.encoder.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        save_file(self.head.state_dict(), folder / _HEAD_FILE)


def load_network(run: Path, attention: str | None = None) -> ClauseNetwork:
    if not (run / _HEAD_FILE).is_file():
        raise ModelError(
            "model_missing",
            f"{run} holds no trained model; give the folder that `tosguard lab train` wrote.",
        )
    network = ClauseNetwork(str(run), attention)
    network.head.load_state_dict(load_file(run / _HEAD_FILE))
    network.eval()
    return network


def mixed_precision(enabled: bool = True) -> torch.autocast:
    """bfloat16 only where the processor has instructions for it: emulated, it is slower."""
    native = bool(torch.cpu._is_avx512_bf16_supported())
    return torch.autocast("cpu", dtype=torch.bfloat16, enabled=enabled and native)
