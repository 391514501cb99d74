"""A network's outputs, kept on disk, so that fitting the same weights again costs nothing."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tosguard.core.files import make_folder
from tosguard.engines.encoder import Encoder
from tosguard.engines.manifest import MODEL_FILE

_CHECKPOINT = 200  # windows


def cached_outputs(
    encoder: Encoder, windows: Sequence[list[int]], folder: Path
) -> NDArray[np.float32]:
    make_folder(folder)
    path = folder / f"outputs-1-{encoder.manifest.sha256[MODEL_FILE][:16]}.sqlite"
    keys = [np.array(window, dtype="<i4").tobytes() for window in windows]
    with closing(sqlite3.connect(path)) as store:
        store.execute("CREATE TABLE IF NOT EXISTS outputs (window BLOB PRIMARY KEY, logits BLOB)")
        known = dict(store.execute("SELECT window, logits FROM outputs"))
        new = {key: window for key, window in zip(keys, windows, strict=True) if key not in known}
        order = sorted(new, key=len)
        for start in range(0, len(order), _CHECKPOINT):
            batch = order[start : start + _CHECKPOINT]
            outputs = encoder.network.outputs([new[key] for key in batch])
            rows = {
                key: row.astype("<f4").tobytes() for key, row in zip(batch, outputs, strict=True)
            }
            with store:
                store.executemany("INSERT OR REPLACE INTO outputs VALUES (?, ?)", rows.items())
            known |= rows
    return np.array([np.frombuffer(known[key], dtype="<f4") for key in keys])
