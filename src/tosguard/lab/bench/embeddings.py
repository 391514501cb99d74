"""The eight ways in which Akash and others (2024, Table 3) make a sentence's vector."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch

from tosguard.engines.windows import ClauseText, Window
from tosguard.lab.bench.store import Floats, Reader
from tosguard.lab.encoder.network import load_network

_BATCH = 16


def modes_of(states: Sequence[torch.Tensor], mask: torch.Tensor) -> Floats:
    """By text, mode and width. `states` are the embedding layer's, then each layer's.

    Modes 1 to 4 average the words, and 5 to 8 take the first token. Each four average the last
    layer, all of them, the top third and the top half: of twelve, layers 9 to 12 and 7 to 12.
    """
    stack, depth = torch.stack(list(states)), len(states) - 1
    words = (stack * mask[None, :, :, None]).sum(dim=2) / mask.sum(dim=1)[None, :, None]
    counts = (1, depth + 1, max(round(depth / 3), 1), max(round(depth / 2), 1))
    modes = [pooled[-count:].mean(dim=0) for pooled in (words, stack[:, :, 0]) for count in counts]
    vectors: Floats = torch.stack(modes, dim=1).numpy()
    return vectors


def embedding_reader(source: str) -> Reader:
    """All eight modes at once, since the network is the slow part."""
    network = load_network(source).eval()

    def read_batch(rows: Sequence[Window]) -> Floats:
        ids, mask, _ = network.feed(rows)
        with torch.no_grad():
            output = network.encoder(input_ids=ids, attention_mask=mask, output_hidden_states=True)
        return modes_of(output.hidden_states, mask)

    def read(texts: Sequence[str]) -> Floats:
        rows = network.first_windows([ClauseText(text) for text in texts])
        order = np.argsort([len(row.ids) for row in rows])  # so that little is padding
        batches = (order[start : start + _BATCH] for start in range(0, len(rows), _BATCH))
        vectors = np.concatenate([read_batch([rows[at] for at in batch]) for batch in batches])
        return vectors[np.argsort(order)]

    return Reader(read)
