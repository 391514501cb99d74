"""What a language model's vote is worth without a fusion: as a ranking, and as a seconder."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from tosguard.core.report import BORDERLINE
from tosguard.kinds.terms.llm.strategies import says_yes
from tosguard.lab.llm.judged_pair import JudgedPair

Rows = NDArray[np.intp]
_RESAMPLES = 1_000


def _share(part: float, whole: float) -> float | None:
    return round(float(part / whole), 3) if whole else None


class Votes:
    def __init__(self, cases: Sequence[JudgedPair], llm_scores: Sequence[float], seed: int) -> None:
        self._truth = np.array([case.unfair for case in cases])
        self._status = np.array([case.status or "" for case in cases])
        self._contracts = np.array([case.contract for case in cases])
        self._encoder = np.array([case.encoder_score for case in cases])
        self._llm, self._yes = np.array(llm_scores), np.array(list(map(says_yes, llm_scores)))
        self._seed = seed

    def _resampled(self, rows: Rows) -> Iterator[Rows]:
        """By whole contracts: their clauses are not independent."""
        own = [rows[self._contracts[rows] == name] for name in np.unique(self._contracts)]
        draws = np.random.default_rng(self._seed).integers(len(own), size=(_RESAMPLES, len(own)))
        return (np.concatenate([own[index] for index in draw]) for draw in draws)

    def _auc(self, scores: NDArray[np.float64], rows: Rows) -> float | None:
        """From ranks, which is fast enough to resample."""
        truth = self._truth[rows]
        unfair = int(truth.sum())
        wins = rankdata(scores[rows])[truth].sum() - unfair * (unfair + 1) / 2
        return _share(wins, unfair * (len(rows) - unfair))

    def _ranking(self, rows: Rows) -> dict[str, Any]:
        drawn = [self._auc(self._llm, draw) for draw in self._resampled(rows)]
        known = [auc for auc in drawn if auc is not None]
        return {
            "pairs": len(rows),
            "unfair_pairs": int(self._truth[rows].sum()),
            "encoder": self._auc(self._encoder, rows),
            "llm": self._auc(self._llm, rows),
            "llm_90_percent": known and np.quantile(known, [0.05, 0.95]).round(3).tolist(),
            "llm_yes_to_unfair": self._among(self._yes, rows[self._truth[rows]]),
            "llm_yes_to_fair": self._among(self._yes, rows[~self._truth[rows]]),
        }

    @staticmethod
    def _among(holds: NDArray[np.bool_], rows: Rows) -> float | None:
        return _share(holds[rows].sum(), len(rows))

    def aucs(self) -> dict[str, Any]:
        """Shown findings are the flagged and the borderline ones."""
        parts = {"shortlist": np.arange(len(self._truth)), "shown": np.flatnonzero(self._status)}
        return {name: self._ranking(rows) for name, rows in parts.items()}

    def _unfair_among_picks(self, rows: Rows) -> tuple[float, float, float]:
        """Of those that the model seconds, of as many by the encoder's score, and by chance."""
        truth, count = self._truth[rows], int(self._yes[rows].sum())
        next_best = np.argsort(-self._encoder[rows], kind="stable")[:count]
        by_chance = count * truth.sum() / max(len(rows), 1)
        return truth[self._yes[rows]].sum(), truth[next_best].sum(), by_chance

    def seconding(self) -> dict[str, Any]:
        """On the pairs that Quick does not show. A lead must hold in 95% of the resamplings."""
        rows = np.flatnonzero(self._status == "")
        count, (seconded, next_best, _) = int(self._yes[rows].sum()), self._unfair_among_picks(rows)
        drawn = np.array([self._unfair_among_picks(draw) for draw in self._resampled(rows)])
        over_encoder, over_chance = np.quantile(drawn[:, :1] - drawn[:, 1:], 0.05, axis=0) > 0
        verdict = "no_better_than_a_lower_threshold" if over_chance else "no_better_than_chance"
        return {
            "unshown_pairs": len(rows),
            "seconded": count,
            "seconded_and_unfair": int(seconded),
            "unfair_share": {
                "unshown": self._among(self._truth, rows),
                "seconded": _share(seconded, count),
                "encoders_next_best": _share(next_best, count),
                "borderline": self._among(self._truth, np.flatnonzero(self._status == BORDERLINE)),
            },
            "verdict": "helps" if over_encoder and over_chance else verdict,
        }
