"""A tokenizer and a transformer on onnxruntime, which read text in windows."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tosguard.core.errors import TosGuardError
from tosguard.core.progress import OnProgress, Progress, Stage, ignore_progress
from tosguard.engines.manifest import (
    CPU_MODEL_FILE,
    MODEL_FILE,
    TOKENIZER_FILE,
    Manifest,
    damaged_encoder,
)
from tosguard.engines.sessions import Feed, ModelFiles, Session, open_session
from tosguard.engines.windows import ClauseText, Window, WindowCutter

LOGITS, LOGITS_AND_VECTORS = 1, 2  # how many of a network's outputs are wanted
_BATCH_TOKENS = 4096
_PROBE = (
    "We may close your account at any time and for any reason, without telling you first.",
    "Any dispute will be decided by binding arbitration, and you give up the right to a court.",
    "Our office is open on weekdays.",
)


def _batches(windows: Sequence[Window]) -> Iterator[list[Window]]:
    """Of similar length, so that little is padding; the longest first, to keep cores busy."""
    batch: list[Window] = []
    for window in sorted(dict.fromkeys(windows), key=lambda window: -len(window.ids)):
        if batch and (len(batch) + 1) * len(batch[0].ids) > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(window)
    if batch:
        yield batch


def feed_of(windows: Sequence[Window], pad_id: int = 0) -> Feed:
    shape = (len(windows), max(len(window.ids) for window in windows))
    ids = np.full(shape, pad_id, dtype=np.int64)
    mask, judged = np.zeros_like(ids), np.zeros_like(ids)
    for row, window in enumerate(windows):
        ids[row, : len(window.ids)] = window.ids
        mask[row, : len(window.ids)] = 1
        judged[row, window.start : window.end] = 1
    return {"input_ids": ids, "attention_mask": mask, "judged": judged}


class Network:
    def __init__(self, folder: Path, device: str, manifest: Manifest) -> None:
        self._folder, self._device, self._manifest = folder, device, manifest
        self._session: Session | None = None
        self._opening = threading.Lock()
        try:
            tokenizer = Tokenizer.from_str((folder / TOKENIZER_FILE).read_text("utf-8"))
            self.cutter = WindowCutter(tokenizer, manifest.window_tokens, manifest.reads_context)
        except MemoryError:
            raise
        except Exception as error:  # the library raises plain exceptions
            raise damaged_encoder(folder, TOKENIZER_FILE) from error

    def open(self) -> Session:
        """Left until it is first needed, since many checks never need some of the networks."""
        with self._opening:
            if not self._session:
                self._session = self._new_session()
            return self._session

    def _new_session(self) -> Session:
        for_cpu = CPU_MODEL_FILE if CPU_MODEL_FILE in self._manifest.sha256 else MODEL_FILE
        narrow = self._manifest.narrow_weights
        files = ModelFiles(self._folder / MODEL_FILE, self._folder / for_cpu, narrow)
        try:
            probe = self._feed(self.cutter.of_clauses([ClauseText(text) for text in _PROBE])[0])
            return open_session(files, self._device, probe)
        except (TosGuardError, MemoryError):
            raise
        except Exception as error:  # onnxruntime raises plain exceptions
            raise damaged_encoder(self._folder, MODEL_FILE) from error

    def _feed(self, windows: Sequence[Window]) -> Feed:
        feed = feed_of(windows, self._manifest.pad_id)
        if not self._manifest.reads_context:
            del feed["judged"]
        return feed

    def outputs(
        self,
        windows: Sequence[Window],
        on_progress: OnProgress = ignore_progress,
        wanted: int = LOGITS,
    ) -> NDArray[np.float32]:
        """The network's own output for each window, of which there is at least one."""
        outputs: dict[Window, NDArray[np.float32]] = {}
        done, total = 0, sum(len(window.ids) for window in set(windows))
        for batch in _batches(windows):
            outputs.update(zip(batch, self.open().run(self._feed(batch), wanted), strict=True))
            done += sum(len(window.ids) for window in batch)
            on_progress(Progress(Stage.CHECKING, done, total))
        return np.stack([outputs[window] for window in windows])
