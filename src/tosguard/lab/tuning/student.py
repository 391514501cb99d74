"""A Llama model with trainable low-rank additions, and its answers to a batch of sheets."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModelForCausalLM

from tosguard.catalogue.converter.adapter import Adapter, Matrix
from tosguard.catalogue.converter.checkpoint import read_tensors
from tosguard.catalogue.converter.llama import Llama
from tosguard.engines.tuning import SINGLE, TOPIC, UNFAIRNESS
from tosguard.lab.tuning.sheets import Sheet, SheetMaker, inputs

QUESTIONS = (TOPIC, SINGLE, UNFAIRNESS)
_RANK, _SCALE = 16, 2.0
_FROZEN_SHARE = 1 / 3  # of the layers, from the bottom: no gradient is needed below the rest


class _Adapted(nn.Module):  # type: ignore[misc]
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.linear, bound = linear, linear.in_features**-0.5
        self.down = nn.Parameter(torch.empty(_RANK, linear.in_features).uniform_(-bound, bound))
        self.up = nn.Parameter(torch.zeros(linear.out_features, _RANK))

    def forward(self, states: Tensor) -> Tensor:
        flat = states.flatten(0, -2)
        out = self.linear(flat)
        out.addmm_((flat @ self.down.T).to(out.dtype), self.up.T.to(out.dtype), alpha=_SCALE)
        return out.unflatten(0, states.shape[:-1])


class Student(nn.Module):  # type: ignore[misc]
    def __init__(self, folder: Path, llama: Llama, maker: SheetMaker, device: torch.device) -> None:
        super().__init__()
        weights = llama.weights(read_tensors(folder))
        self.model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
        self.model.requires_grad_(False)
        self._adapted = [
            weight
            for weight in weights
            if len(weight.tensor.shape) == 2
            and weight.name.startswith("blk.")
            and int(weight.name.split(".")[1]) >= int(llama.layers * _FROZEN_SHARE)
        ]
        for weight in self._adapted:
            linear = self.model.get_submodule(weight.module)
            self.model.set_submodule(weight.module, _Adapted(linear))
        self.offsets = nn.Parameter(torch.zeros(len(QUESTIONS), len(maker.label_tokens)))
        words = self.model.lm_head.weight
        self._labels = (words[maker.label_tokens] - words[maker.none]).to(device)
        self._yes = (words[maker.yes] - words[maker.no]).to(device)
        self._device = device
        self.to(device).eval()

    def forward(self, sheets: Sequence[Sheet]) -> tuple[Tensor, Tensor]:
        """Log-odds by sheet, question and category, NaN if not asked; the explanations' loss."""
        fed = inputs(sheets, self._device)
        # Emulated bfloat16 is slower than 32 bits.
        halved = self._device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
        with torch.autocast(self._device.type, torch.bfloat16, enabled=halved):
            states = self.model.model(**fed, use_cache=False).last_hidden_state.float()
        rows = range(len(sheets))
        listed = states[
            [*rows, *rows], [s.topic_at for s in sheets] + [s.single_at for s in sheets]
        ]
        topic, single = (listed @ self._labels.T).chunk(2)
        unfairness = torch.full_like(topic, torch.nan)
        asked = [(row, *pair) for row in rows for pair in sheets[row].unfairness_at.items()]
        row, column, at = torch.tensor(asked).T
        unfairness[row, column] = states[row, at] @ self._yes
        written = [(row, at) for row in rows for at in sheets[row].written_at]
        row, at = torch.tensor(written, dtype=torch.long).reshape(-1, 2).T
        surprise = nn.functional.cross_entropy(
            self.model.lm_head(states[row, at]), fed["input_ids"][row, at + 1], reduction="sum"
        )
        return torch.stack([topic, single, unfairness], 1) + self.offsets, surprise

    def factors(self) -> dict[str, tuple[Matrix, Matrix]]:
        factors = {}
        for weight in self._adapted:
            module = self.model.get_submodule(weight.module)
            down, up = (each.detach().cpu().numpy() for each in (module.down, module.up))
            factors[weight.name] = down, _SCALE * up[weight.row_order]
        return factors

    def load(self, adapter: Adapter, categories: Sequence[str]) -> None:
        for weight in self._adapted:
            module = self.model.get_submodule(weight.module)
            down, up = adapter.factors[weight.name]
            module.down.data.copy_(torch.from_numpy(down))
            module.up.data.copy_(torch.from_numpy(up[np.argsort(weight.row_order)] / _SCALE))
        for row, question in enumerate(QUESTIONS):
            own = dict(zip(adapter.tuning.labels, adapter.tuning.offsets[question], strict=True))
            for column, category in enumerate(categories):
                if category in own:
                    self.offsets.data[row, column] = own[category]
