"""A tuned model reads a sentence once, and that reading serves every method that can ask it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tosguard.core.categories import EXPERTS_NINE
from tosguard.engines.blending import sigmoid
from tosguard.engines.tuning import SINGLE, TOPIC, UNFAIRNESS, step_odds
from tosguard.engines.windows import ClauseText
from tosguard.kinds.llm_models import tuning_in
from tosguard.lab.bench.llm import asked
from tosguard.lab.bench.store import Floats, Kept
from tosguard.lab.bench.terms_task import TermsTask

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

_QUESTIONS = (TOPIC, SINGLE, UNFAIRNESS)
_ODDS = len(_QUESTIONS) * len(EXPERTS_NINE)  # a whole reading: these, and then its two states


def _states(model: LanguageModel, text: str) -> Floats:
    """Before the first question, and after it. Of a text too long, the first part is read."""
    assert model.tuned
    tokens = model.tuned.passages(ClauseText(text))[0]
    question = model.vocabulary.plain(model.tuned.tuning.wording.topic)
    ends = (len(tokens) - len(question), len(tokens))
    return np.concatenate([model.context.last_state(tokens[:end]) for end in ends])


def _only_states(model: LanguageModel, texts: Sequence[str]) -> Iterator[Floats]:
    return (_states(model, text) for text in texts)


def _whole_readings(model: LanguageModel, texts: Sequence[str]) -> Iterator[Floats]:
    """One sentence at a time, so that the questions find it still in the context."""
    assert model.tuned
    for text in texts:
        states = _states(model, text)
        [odds] = model.tuned.log_odds([(ClauseText(text), EXPERTS_NINE)], _QUESTIONS)
        flat = [odds[question][key] for question in _QUESTIONS for key in EXPERTS_NINE]
        yield np.concatenate([np.array(flat, np.float32), states])


def _exam_readings(task: TermsTask, path: Path) -> Kept:
    recipe = ["reading", tuning_in(path)]
    return asked(task.store, task.settings, path, recipe, task.exam.texts, _whole_readings)


def tuned_scores(task: TermsTask, path: Path, strategy: str) -> Kept:
    """For each sentence of the exam, a score for each of the nine categories."""
    kept = _exam_readings(task, path)
    odds = kept.matrix[:, :_ODDS].reshape(len(kept.vectors), len(_QUESTIONS), -1)
    weakest = np.min(
        step_odds(strategy, dict(zip(_QUESTIONS, odds.swapaxes(0, 1), strict=True))), 0
    )
    return replace(kept, vectors=list(sigmoid(weakest)))


def tuned_states(task: TermsTask, path: Path, prompted: bool, texts: Sequence[str]) -> Kept:
    """Sentences that are only learnt from are asked nothing, which saves a third of the time."""
    if texts == task.exam.texts:
        kept = _exam_readings(task, path)
        pairs = kept.matrix[:, _ODDS:]
    else:
        recipe = ["states", tuning_in(path)]
        kept = asked(task.store, task.settings, path, recipe, texts, _only_states)
        pairs = kept.matrix
    return replace(kept, vectors=list(np.hsplit(pairs, 2)[int(prompted)]))
