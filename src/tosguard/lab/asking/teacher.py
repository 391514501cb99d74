"""Sentence embeddings of the public model that the small network began as, kept between runs."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from tosguard.engines.blending import Matrix

TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_BATCH, _TOKENS = 16, 80


@torch.no_grad()  # type: ignore[untyped-decorator]
def _embedded(texts: Sequence[str]) -> Matrix:
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    model = AutoModel.from_pretrained(TEACHER).eval()
    ids = tokenizer(list(texts), truncation=True, max_length=_TOKENS)["input_ids"]
    order, means = np.argsort([len(each) for each in ids]), []  # so that little is padding
    for start in range(0, len(order), _BATCH):
        batch = {"input_ids": [ids[row] for row in order[start : start + _BATCH]]}
        feed = tokenizer.pad(batch, return_tensors="pt")
        mask = feed["attention_mask"].unsqueeze(-1)
        means.append((model(**feed).last_hidden_state * mask).sum(1) / mask.sum(1))
    return np.asarray(torch.nn.functional.normalize(torch.cat(means)))[np.argsort(order)]


def teacher_vectors(texts: Sequence[str], folder: Path) -> Matrix:
    path = folder / "teacher.npz"
    known = dict(zip(*np.load(path).values(), strict=True)) if path.is_file() else {}
    keys = {text: hashlib.sha256(text.encode()).hexdigest()[:16] for text in texts}
    if new := [text for text in keys if keys[text] not in known]:
        known |= zip(map(keys.get, new), _embedded(new).astype(np.float16), strict=True)
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(path, keys=list(known), vectors=list(known.values()))
    return np.array([known[keys[text]] for text in texts], dtype=np.float32)
