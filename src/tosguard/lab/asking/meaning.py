"""The linear maps: first towards a teacher's embeddings, then from questions to answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch.nn.functional import normalize

from tosguard.engines.blending import Matrix
from tosguard.engines.meaning import Space, unit
from tosguard.kinds.terms.asking.signals import Meaning, asking, offering
from tosguard.kinds.terms.asking.texts import Sentences, Texts

DIMENSIONS = 256
_RIDGE = 2000.0
_STEPS, _BATCHES, _RATE, _SHARPNESS, _PULL = 150, 5, 0.002, 12.0, 0.015
# The word lists were written with the training questions at hand, and know fewer words of others.
_FORGOTTEN_IDEAS = 0.35


@dataclass(frozen=True)
class Lesson:
    """A contract, and questions about it."""

    sentences: Sentences
    questions: Texts
    answers: Matrix  # 1 where the sentence of this column answers the question of this row
    weights: Matrix  # for each question, its chance of being drawn in a step

    def weighted(self, factors: Matrix) -> Lesson:
        return replace(self, weights=self.weights * factors)


def with_fewer_ideas(questions: Texts, random: np.random.Generator) -> Texts:
    kept = random.random(questions.ideas.shape, dtype=np.float32) > _FORGOTTEN_IDEAS
    return replace(questions, ideas=questions.ideas * kept)


def like_teacher(vectors: Matrix, embeddings: Matrix) -> Space:
    """By ridge regression to the embeddings' main directions, with the strongest ones damped."""
    centre, spread = vectors.mean(axis=0), vectors.std(axis=0) + 1e-6
    centred, inputs = embeddings - embeddings.mean(axis=0), (vectors - centre) / spread
    strengths, directions = (e[..., -DIMENSIONS:] for e in np.linalg.eigh(centred.T @ centred))
    targets = unit(centred @ (directions / strengths.clip(1e-6) ** 0.25))
    gram = inputs.T @ inputs + _RIDGE * np.eye(len(spread), dtype=np.float32)
    return Space(centre, np.linalg.solve(gram, inputs.T @ targets) / spread[:, None])


def listwise_loss(scores: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    """For each row: how unlikely it is that the first choice is any one of its answers."""
    return scores.logsumexp(-1) - scores.masked_fill(answers == 0, -1e4).logsumexp(-1)


def taught(space: Space, lessons: Sequence[Lesson]) -> Meaning:
    """The other sentences of the same contract are the wrong answers, and the hardest ones."""
    random = np.random.default_rng(0)
    offered = [torch.from_numpy(offering(space, lesson.sentences)) for lesson in lessons]
    shared = space.projection.shape[1] + lessons[0].questions.ideas.shape[1]
    start = torch.zeros(asking(space, lessons[0].questions).shape[1], offered[0].shape[1])
    start[:shared, :shared] = torch.eye(shared)
    change = torch.zeros_like(start, requires_grad=True)
    optimizer = torch.optim.Adam([change], _RATE)
    for step in range(_STEPS):
        to_answer, losses = start + change, []
        for number in range(step % _BATCHES, len(lessons), _BATCHES):
            lesson = lessons[number]
            drawn = random.random(len(lesson.weights)) < lesson.weights
            rows = np.flatnonzero(drawn & lesson.answers.any(axis=1))
            asked = asking(space, with_fewer_ideas(lesson.questions.only(rows), random))
            scores = _SHARPNESS * normalize(torch.from_numpy(asked) @ to_answer) @ offered[number].T
            losses.append(listwise_loss(scores, torch.from_numpy(lesson.answers[rows])))
        optimizer.zero_grad()
        torch.autograd.backward(torch.cat(losses).mean() + _PULL * change.square().sum())
        optimizer.step()
    return Meaning(space, np.asarray((start + change).detach()))
