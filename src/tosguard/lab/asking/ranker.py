"""Learning how to weigh the signals, and when to say that nothing answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import pad

from tosguard.engines.blending import Matrix
from tosguard.kinds.terms.asking.model import Ranker
from tosguard.lab.asking.meaning import listwise_loss

_STEPS, _RATE, _DECAY = 120, 0.06, 0.01
_RULED_OUT = -6.0  # the last signal's weight; too few training questions meet that case
_RIVALS = 32  # for each question; the other sentences are too far off to teach anything
# The shares of answerable questions that may be told "nothing answers", and "unsure".
_WRONGLY_NOTHING, _WRONGLY_UNSURE = 0.01, 0.15


@dataclass(frozen=True)
class Trial:
    """A question, with signals from maps that were fitted without it and without its contract."""

    signals: Matrix
    answers: Matrix  # 1 for each sentence that is one
    weight: float
    common: bool


def _with_rivals(trial: Trial) -> tuple[Matrix, Matrix, Matrix]:
    first_guess = trial.signals[:, :2] @ [4, 1]  # meaning, and pieces of words
    rows = np.argsort(-(first_guess + 1e3 * trial.answers))[:_RIVALS]
    lacking = (0, _RIVALS - len(rows))
    return (
        np.pad(trial.signals[rows], (lacking, (0, 0))),
        np.pad(trial.answers[rows], lacking),
        np.pad(np.zeros(len(rows), dtype=np.float32), lacking, constant_values=-1e4),
    )


def fitted_ranker(trials: Sequence[Trial]) -> Ranker:
    """One softmax over a question's sentences and "none of them", whose score is 0."""
    every = np.vstack([trial.signals for trial in trials[:: max(len(trials) // 500, 1)]])
    centre, spread = every.mean(axis=0), every.std(axis=0) + 0.01
    chosen = zip(*(_with_rivals(trial) for trial in trials), strict=True)
    signals, answers, absent = (torch.from_numpy(np.stack(part)) for part in chosen)
    signals = (signals - torch.from_numpy(centre)) / torch.from_numpy(spread)
    answers = torch.column_stack([answers, answers.sum(1) == 0])
    shares = torch.tensor([trial.weight for trial in trials])
    weights, bias = (torch.zeros(size, requires_grad=True) for size in (len(spread), 1))
    optimizer = torch.optim.Adam([weights, bias], _RATE)
    for _ in range(_STEPS):
        # The bias has much further to go than any weight.
        losses = listwise_loss(pad(signals @ weights + 5 * bias + absent, (0, 1)), answers)
        optimizer.zero_grad()
        torch.autograd.backward(losses @ shares / shares.sum() + _DECAY * weights.square().sum())
        optimizer.step()
    scaled = np.asarray(weights.detach()) / spread
    offset = 5 * np.asarray(bias.detach()) - centre @ scaled
    scaled[-1] = _RULED_OUT
    return Ranker(scaled, offset)


def cuts_for(ranker: Ranker, trials: Sequence[Trial]) -> tuple[float, float]:
    """By the questions that were written for one contract, which are the harder ones."""
    answerable = [trial for trial in trials if trial.answers.any() and not trial.common]
    chances = [ranker.chances(trial.signals).sum() for trial in answerable]
    nothing, unsure = np.quantile(chances, [_WRONGLY_NOTHING, _WRONGLY_UNSURE])
    return round(float(nothing), 4), round(float(unsure), 4)
