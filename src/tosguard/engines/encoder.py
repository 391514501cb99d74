"""The fine-tuned encoder: a linear first pass, a network, and a larger one for what is doubtful."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.engines import heads
from tosguard.engines.blending import (
    SKIPPED_LOGIT,
    Columns,
    Evidence,
    Matrix,
    Scores,
    doubts,
    scores_of,
)
from tosguard.engines.detail_heads import DetailHeads
from tosguard.engines.manifest import DETAILS_FILE, PHRASES_FILE, verify_encoder
from tosguard.engines.network import LOGITS_AND_VECTORS, Network
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.windows import ClauseText, Window


class Encoder:
    def __init__(self, folder: Path, device: str = "auto", partner: Encoder | None = None) -> None:
        """`partner` gives a second opinion on doubtful texts, if it is the one that was fitted."""
        self.manifest = manifest = verify_encoder(folder)
        self.network = Network(folder, device, manifest)
        has_phrases = PHRASES_FILE in manifest.sha256
        self.phrases = PhraseModel.load(folder / PHRASES_FILE) if has_phrases else None
        self.details = DetailHeads.load(folder / DETAILS_FILE) if manifest.detail_heads else None
        fitted = partner and partner.manifest.weights_sha256 == manifest.partner
        self.partner = partner if fitted else None

    @property
    def name(self) -> str:
        return self.manifest.name + (f" with {self.partner.name}" if self.partner else "")

    def _passing(self, margins: Matrix) -> NDArray[np.bool_]:
        names, cut = self.manifest.phrase_heads, self.manifest.first_pass
        if cut is None:
            return np.ones(len(margins), dtype=bool)
        telling = [names.index(heads.TELLING)] if heads.TELLING in names else slice(None)
        return np.asarray(margins[:, telling].max(axis=1) >= cut)

    def _logits(self, windows: Sequence[Window], on_progress: OnProgress) -> Matrix:
        if not self.details:
            return self.network.outputs(windows, on_progress)
        logits, vectors = self._both(windows, on_progress)
        columns = [self.manifest.heads.index(name) for name in self.manifest.detail_heads]
        logits[:, columns] = self.details.logits(windows, vectors)
        return logits

    def _both(self, windows: Sequence[Window], on_progress: OnProgress) -> tuple[Matrix, Matrix]:
        both = self.network.outputs(windows, on_progress, LOGITS_AND_VECTORS)
        return both[:, : len(self.manifest.heads)], both[:, len(self.manifest.heads) :]

    def evidence(
        self, clauses: Sequence[ClauseText], on_progress: OnProgress = ignore_progress
    ) -> Evidence:
        """Without a second opinion. A long clause scores as its worst window."""
        windows, owners = self.network.cutter.of_clauses(clauses)
        margins = np.zeros((len(windows), len(self.manifest.phrase_heads)), dtype=np.float32)
        if self.phrases:
            for row, window in enumerate(windows):
                margins[row] = self.phrases.margins(window.ids[: window.end])
        read = self._passing(margins)
        logits = np.full((len(windows), len(self.manifest.heads)), SKIPPED_LOGIT, dtype=np.float32)
        if passing := [windows[row] for row in np.flatnonzero(read)]:
            logits[read] = self._logits(passing, on_progress)
        return Evidence(
            _by_head(self.manifest.heads, logits, owners),
            _by_head(self.manifest.phrase_heads, margins, owners),
            np.bincount(owners, read, len(clauses)) > 0,
        )

    def score(
        self, clauses: Sequence[ClauseText], on_progress: OnProgress = ignore_progress
    ) -> Scores:
        evidence = self.evidence(clauses, on_progress)
        scores = scores_of(evidence, self.manifest)
        if not self.partner:
            return scores
        weights = doubts(scores, self.manifest.doubt)
        rows = np.flatnonzero(weights)
        second = self.partner.evidence([clauses[row] for row in rows.tolist()], on_progress).network
        return scores_of(evidence.with_opinion(second, rows, weights[rows]), self.manifest)

    def logits_and_vectors(
        self, clauses: Sequence[ClauseText], on_progress: OnProgress = ignore_progress
    ) -> tuple[Matrix, Matrix]:
        """Of each clause's beginning. A vector is the mean states of three layers, side by side."""
        windows = [self.network.cutter.of_clause(clause)[0] for clause in clauses]
        return self._both(windows, on_progress)

    def token_weights(self, text: str, names: Sequence[str]) -> list[tuple[int, float]]:
        """Where each token ends, and what it weighs for these heads in the phrase model."""
        columns = [at for at, name in enumerate(self.manifest.phrase_heads) if name in names]
        if not self.phrases:
            return []
        tokens = self.network.cutter.tokenizer.encode(text, add_special_tokens=False)
        shares = self.phrases.shares(tokens.ids, columns).tolist()
        return [(end, share) for (_, end), share in zip(tokens.offsets, shares, strict=True)]


def _by_head(names: Sequence[str], values: Matrix, owners: Sequence[int]) -> Columns:
    """For each clause, the highest value among its windows."""
    if owners:
        values = np.maximum.reduceat(values, np.flatnonzero(np.diff(owners, prepend=-1)))
    return dict(zip(names, values.T, strict=True))
