"""The loss over the heads that were judged, and a teacher's share in the targets."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits, logsigmoid

from tosguard.engines import heads
from tosguard.engines.blending import Matrix
from tosguard.lab.encoder.examples import Example
from tosguard.lab.encoder.targets import target_matrix

_WEIGHTS = {
    heads.ANY: 2.0,
    heads.HARM: 0.7,
    heads.PLATFORMS: 0.25,
    "platform": 1.5,
    "topic": 0.3,
    "clearly": 0.3,
    "reason": 0.4,
    "notice": 0.6,
    "sector": 0.1,
}
_ONE_OF_WEIGHT = 0.5
_TEACHER_SHARE = 0.5
# These mean something for any sentence, so a teacher's answer counts where nobody judged them.
_ALWAYS_ASKED = ("category", "platform", "topic", "fact", "notice", heads.ANY)


class Loss:
    def __init__(self, examples: Sequence[Example], names: Sequence[str]) -> None:
        self._names = list(names)
        self._targets = target_matrix([example.targets for example in examples], names)
        self._weights = np.array([_WEIGHTS.get(heads.family(n), 1.0) for n in names], np.float32)
        self._one_of = torch.zeros(self._targets.shape, dtype=torch.bool)
        for row, example in enumerate(examples):
            if example.one_of:
                self._one_of[row] = torch.tensor([name in example.one_of for name in names])

    def add_teacher(self, rows: NDArray[np.intp], names: Sequence[str], opinions: Matrix) -> None:
        for name, opinion in zip(names, opinions.T, strict=True):
            if name in self._names:
                column = self._targets[:, self._names.index(name)]
                mixed = column[rows] + _TEACHER_SHARE * (opinion - column[rows])
                asked = heads.family(name) in _ALWAYS_ASKED
                column[rows] = np.where(np.isnan(mixed) & asked, opinion, mixed)

    def by_example(self, logits: torch.Tensor, rows: NDArray[np.intp]) -> torch.Tensor:
        targets = self._targets[rows]
        truth, weights, group = (
            torch.as_tensor(each, device=logits.device)
            for each in (
                np.nan_to_num(targets),
                ~np.isnan(targets) * self._weights,
                self._one_of[rows],
            )
        )
        by_head = binary_cross_entropy_with_logits(logits, truth, weights, reduction="none")
        any_of_group = logsigmoid(logits.masked_fill(~group, -1e4).logsumexp(dim=1))
        return by_head.sum(dim=1) - _ONE_OF_WEIGHT * any_of_group * group.any(dim=1)
