"""A teacher's logits. A run keeps those of its last epoch, which saves reading them again."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tosguard.engines.blending import Matrix
from tosguard.lab.encoder.examples import Example

Opinions = dict[int, Matrix]  # by `key_of`, a logit for each head
_FILE = "opinions.npz"


def key_of(example: Example) -> int:
    return int.from_bytes(hashlib.sha256(repr(example.clause).encode()).digest()[:7])


def save_opinions(run: Path, opinions: Opinions) -> None:
    logits = np.array(list(opinions.values()), dtype=np.float16)
    np.savez(run / _FILE, keys=np.array(list(opinions)), logits=logits)


def kept_opinions(run: Path) -> Opinions:
    if not (run / _FILE).is_file():
        return {}
    with np.load(run / _FILE) as stored:
        return dict(zip(stored["keys"].tolist(), stored["logits"].astype(np.float32), strict=True))


def keyed(examples: Sequence[Example], logits: Matrix) -> Opinions:
    return dict(zip(map(key_of, examples), logits, strict=True))
