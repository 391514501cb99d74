"""The fine-tuned encoder on onnxruntime."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tosguard.core.errors import TosGuardError
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.engines.manifest import (
    MODEL_FILE,
    PHRASES_FILE,
    TOKENIZER_FILE,
    damaged_encoder,
    verify_encoder,
)
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.sessions import Feed, open_session

_BATCH_TOKENS = 384  # larger batches fall out of a processor's cache and get slower
_PROBE = (
    "We may close your account at any time and for any reason, without telling you first.",
    "Any dispute will be decided by binding arbitration, and you give up the right to a court.",
    "Our office is open on weekdays.",
)


@dataclass(frozen=True)
class Scores:
    """A row for each text, a column for each of the manifest's labels, from 0 to 1."""

    confidence: NDArray[np.float32]
    severity: NDArray[np.float32]


def sigmoid(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), dtype=np.float32)


def _batches(windows: Sequence[list[int]]) -> Iterator[list[int]]:
    """Indexes of windows of similar length, so that little is padding."""
    batch: list[int] = []
    for index in sorted(range(len(windows)), key=lambda index: len(windows[index])):
        if batch and (len(batch) + 1) * len(windows[index]) > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


class Encoder:
    def __init__(self, folder: Path, device: str = "auto") -> None:
        self.manifest = verify_encoder(folder)
        try:
            self._tokenizer = Tokenizer.from_str((folder / TOKENIZER_FILE).read_text("utf-8"))
            self._tokenizer.no_padding()
            self._tokenizer.no_truncation()
            # "[SEP]" in a contract is a word, not an instruction to the model.
            self._tokenizer.encode_special_tokens = True
            self._opening, self._closing = self._tokenizer.encode("").ids
            self._phrases = (
                PhraseModel.load(folder / PHRASES_FILE) if self.manifest.phrase_weight else None
            )
            probe = self._feed(self.windows(_PROBE)[0])
            self.session = open_session(folder / MODEL_FILE, device, probe)
        except (TosGuardError, MemoryError):
            raise
        except Exception as error:  # both libraries raise plain exceptions
            raise damaged_encoder(folder, MODEL_FILE) from error

    def windows(self, texts: Sequence[str]) -> tuple[list[list[int]], list[int]]:
        """Token windows that cover every text, overlapping by half, and the text each is from."""
        room = self.manifest.window_tokens - 2
        windows: list[list[int]] = []
        owners: list[int] = []
        for owner, text in enumerate(texts):
            ids = self._tokenizer.encode(text, add_special_tokens=False).ids
            last = max(len(ids) - room, 0)
            for start in (*range(0, last, room // 2), last):
                windows.append([self._opening, *ids[start : start + room], self._closing])
                owners.append(owner)
        return windows, owners

    def _feed(self, windows: Sequence[list[int]]) -> Feed:
        shape = (len(windows), max(map(len, windows)))
        ids = np.full(shape, self.manifest.pad_id, dtype=np.int64)
        mask = np.zeros(shape, dtype=np.int64)
        for row, window in enumerate(windows):
            ids[row, : len(window)] = window
            mask[row, : len(window)] = 1
        return {"input_ids": ids, "attention_mask": mask}

    def logits(
        self, windows: Sequence[list[int]], on_progress: OnProgress = ignore_progress
    ) -> NDArray[np.float32]:
        """The network's own output for each window."""
        logits = np.zeros((len(windows), 2 * len(self.manifest.labels)), dtype=np.float32)
        done, total = 0, sum(map(len, windows))
        for batch in _batches(windows):
            logits[batch] = self.session.run(self._feed([windows[index] for index in batch]))
            done += sum(len(windows[index]) for index in batch)
            on_progress(Progress(Stage.CHECKING, done, total))
        return logits

    def score(self, texts: Sequence[str], on_progress: OnProgress = ignore_progress) -> Scores:
        """A text scores as its worst window."""
        distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        windows, owners = self.windows(list(distinct))
        logits = self.logits(windows, on_progress)
        labels = len(self.manifest.labels)
        if self._phrases:
            for row, window in enumerate(windows):
                logits[row, :labels] += self.manifest.phrase_weight * self._phrases.margins(window)
        worst = worst_windows(logits, owners)[[distinct[text] for text in texts]]
        slope, intercept = self.manifest.calibration
        return Scores(sigmoid(slope * worst[:, :labels] + intercept), sigmoid(worst[:, labels:]))


def worst_windows(values: NDArray[np.float32], owners: Sequence[int]) -> NDArray[np.float32]:
    """For each text, the highest value in each column among its windows."""
    if not owners:
        return values
    return np.maximum.reduceat(values, np.flatnonzero(np.diff(owners, prepend=-1)))
