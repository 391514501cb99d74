"""A BERT-family encoder with named heads, in PyTorch."""

from __future__ import annotations

import copy
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging as transformers_logging

from tosguard.core.errors import ModelError
from tosguard.engines.network import feed_of
from tosguard.engines.windows import ClauseText, Window, WindowCutter

WINDOW_TOKENS = 160
_HEAD_FILE, _NAMES_FILE, _TOKENIZER_FILE = "head.safetensors", "heads.json", "tokenizer.json"
_BATCH_TOKENS = 1024
_MARK_SIZE = 0.4  # of a word vector's length


class ClauseNetwork(torch.nn.Module):  # type: ignore[misc]
    """Gives a logit for each head, from the mean of the judged tokens."""

    def __init__(self, encoder: Any, tokenizer: Tokenizer, heads: Sequence[str] = ()) -> None:
        super().__init__()
        self.encoder, self.heads = encoder, list(heads)
        self.cutter = WindowCutter(tokenizer, WINDOW_TOKENS)
        width = encoder.config.hidden_size
        self.head = torch.nn.Linear(width, max(len(heads), 1))
        # Added to the tokens that are only context, so that the network can tell them apart.
        mark = torch.nn.functional.normalize(torch.randn(width), dim=0)
        length = encoder.get_input_embeddings().weight.detach().norm(dim=1).mean()
        self.head.register_buffer("context_mark", _MARK_SIZE * length * mark)

    def copied(self) -> ClauseNetwork:
        """With weights of its own, and the same tokenizer."""
        return copy.deepcopy(self, {id(self.cutter): self.cutter})

    def add_heads(self, priors: dict[str, float]) -> None:
        """A new head starts at its label's rarity, which saves the first steps from learning it."""
        new = [name for name in priors if name not in self.heads]
        kept = len(self.heads)
        weight = 0.005 * torch.randn(len(new), self.head.in_features)
        bias = torch.logit(torch.tensor([priors[name] for name in new]), eps=1e-3)
        self.head.weight = torch.nn.Parameter(torch.cat([self.head.weight.data[:kept], weight]))
        self.head.bias = torch.nn.Parameter(torch.cat([self.head.bias.data[:kept], bias]))
        self.heads += new

    def forward(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor, judged: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """The logits, and for searching, the means after each third of the layers."""
        vectors = self.encoder.get_input_embeddings()(input_ids)
        share = judged.unsqueeze(-1).float()
        marked = vectors + ((1 - share) * self.head.context_mark).to(vectors.dtype)
        output = self.encoder(
            inputs_embeds=marked, attention_mask=attention_mask, output_hidden_states=True
        )
        depth = len(output.hidden_states) - 1
        lower = [output.hidden_states[depth * third // 3] for third in (1, 2)]
        weights = (share / share.sum(1, keepdim=True)).transpose(1, 2)
        means = [(weights @ each.float())[:, 0] for each in (*lower, output.last_hidden_state)]
        return self.head(means[-1]), torch.cat(means, dim=1)

    def logits(self, windows: Sequence[Window]) -> torch.Tensor:
        return self(*self.feed(windows))[0]

    def first_windows(self, clauses: Sequence[ClauseText]) -> list[Window]:
        return [self.cutter.of_clause(clause)[0] for clause in clauses]

    def feed(self, windows: Sequence[Window]) -> tuple[torch.Tensor, ...]:
        device = self.head.weight.device
        return tuple(torch.from_numpy(each).to(device) for each in feed_of(windows).values())

    def predict(self, windows: Sequence[Window]) -> NDArray[np.float32]:
        lengths = np.array([len(window.ids) for window in windows])
        logits = np.zeros((len(windows), len(self.heads)), dtype=np.float32)
        self.eval()
        with torch.no_grad():
            for rows in batches_of(np.argsort(lengths), lengths, _BATCH_TOKENS):
                logits[rows] = self.logits([windows[row] for row in rows]).cpu().numpy()
        return logits

    def save(self, folder: Path) -> None:
        transformers_logging.disable_progress_bar()
        self.encoder.save_pretrained(folder, state_dict=_on_cpu(self.encoder))
        self.cutter.tokenizer.save(str(folder / _TOKENIZER_FILE), pretty=False)
        save_file(_on_cpu(self.head), folder / _HEAD_FILE)
        (folder / _NAMES_FILE).write_text(json.dumps(self.heads), encoding="utf-8")


def _on_cpu(module: torch.nn.Module) -> dict[str, torch.Tensor]:
    return {name: weights.cpu() for name, weights in module.state_dict().items()}


def batches_of(
    rows: NDArray[np.intp], lengths: NDArray[np.intp], tokens: int
) -> list[NDArray[np.intp]]:
    """Consecutive rows, about `tokens` tokens at a time."""
    return np.split(rows, np.flatnonzero(np.diff(np.cumsum(lengths[rows]) // tokens)) + 1)


def is_run(folder: Path) -> bool:
    return (folder / _NAMES_FILE).is_file()


def load_network(model: str, layers: int | None = None, attention: str = "eager") -> ClauseNetwork:
    """From a hub's name, a folder with such a model, or a run. Keeps the lowest `layers`."""
    transformers_logging.set_verbosity(transformers_logging.ERROR)
    transformers_logging.disable_progress_bar()
    folder, depth = Path(model), {"num_hidden_layers": layers} if layers else {}
    try:
        encoder = AutoModel.from_pretrained(
            model, attn_implementation=attention, dtype=torch.float32, **depth
        )
        if not is_run(folder):
            return ClauseNetwork(encoder, AutoTokenizer.from_pretrained(model).backend_tokenizer)
    except (OSError, ValueError) as error:
        raise ModelError(
            "model_missing",
            f"The model {model} could not be loaded or downloaded; check its name and the "
            "connection, or give a folder that holds it.",
        ) from error
    names = json.loads((folder / _NAMES_FILE).read_text(encoding="utf-8"))
    network = ClauseNetwork(encoder, Tokenizer.from_file(str(folder / _TOKENIZER_FILE)), names)
    network.head.load_state_dict(load_file(folder / _HEAD_FILE))
    return network
