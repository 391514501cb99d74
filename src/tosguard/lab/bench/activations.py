"""Activation fine-tuning (Hakimi Parizi and others, 2023): a small network on a hidden state."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from tosguard.core.llm_records import model_key
from tosguard.kinds.llm_models import tuning_in
from tosguard.lab.bench.exam import Answers
from tosguard.lab.bench.heads import Examples, Head, headed_answers
from tosguard.lab.bench.llm import asked, leak_notes, llms_of, model_name
from tosguard.lab.bench.settings import Chosen
from tosguard.lab.bench.store import Floats, Kept
from tosguard.lab.bench.styles import any_unfairness, binary_prompter
from tosguard.lab.bench.terms_task import TermsTask
from tosguard.lab.bench.tuned import tuned_states
from tosguard.lab.scores import best_threshold

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

# The paper's Appendix B. scikit-learn has an L2 penalty in place of its weight decay.
_HIDDEN, _BATCH, _RATE, _PENALTY, _PATIENCE = 128, 16, 1e-4, 0.01, 3
_MOST_EPOCHS = 100


def small_network(train: Examples, tuning: Examples, seed: int) -> Head:
    """The best epoch on the tuning examples, at their best threshold."""
    if not len(tuning.truth):
        tuning = train  # nobody judged this label there
    scaler = StandardScaler().fit(train.vectors)
    vectors, tuning_vectors = scaler.transform(train.vectors), scaler.transform(tuning.vectors)
    network = MLPClassifier(
        (_HIDDEN,),
        alpha=_PENALTY,
        batch_size=min(_BATCH, len(vectors)),
        learning_rate_init=_RATE,
        random_state=np.random.RandomState(seed),  # a number would shuffle every epoch alike
    )
    best, least, best_epoch = network, math.inf, 0
    for epoch in range(1, _MOST_EPOCHS + 1):
        network.partial_fit(vectors, train.truth, classes=[False, True])
        loss = log_loss(tuning.truth, network.predict_proba(tuning_vectors)[:, 1], labels=[0, 1])
        if loss < least:
            best, least, best_epoch = deepcopy(network), loss, epoch
        elif epoch - best_epoch >= _PATIENCE:
            break

    def score(states: Floats) -> Floats:
        return np.asarray(best.predict_proba(scaler.transform(states))[:, 1], dtype=np.float32)

    threshold = best_threshold(tuning.truth, score(tuning.vectors)) if tuning.truth.any() else 0.5
    return Head(score, threshold, f"epoch {best_epoch}, threshold {threshold:.3f}")


def last_states(
    model: LanguageModel, message: Callable[[str], str] | None, texts: Sequence[str]
) -> Iterator[Floats]:
    """After the prompt, or after the bare text. Of a text too long, the first part is read."""
    for text in texts:
        if message:
            tokens = model.prompts(message, text)[0]
        else:
            tokens = [*model.vocabulary.start, *model.vocabulary.plain(text)][: model.context.size]
        yield model.context.last_state(tokens)


def activation(task: TermsTask, chosen: Chosen) -> Answers:
    [path], seed = llms_of(task.settings, chosen), task.settings.seed
    prompted, tuning = chosen["prompt"] == "yes", tuning_in(path)
    message = binary_prompter(few_shot=True).multi(any_unfairness()) if prompted else None
    recipe = ["hidden states", message("") if message else None]

    def read(model: LanguageModel, texts: Sequence[str]) -> Iterator[Floats]:
        return last_states(model, message, texts)

    def embed(texts: Sequence[str]) -> Kept:
        if tuning:
            return tuned_states(task, path, prompted, texts)
        return asked(task.store, task.settings, path, recipe, texts, read)

    answers = headed_answers(
        task,
        f"{model_name(path)} with a small network",
        ["activation", model_key(path), *recipe],
        embed,
        lambda train, held: small_network(train, held(), seed),
    )
    return replace(answers, notes=(*leak_notes([path]), *answers.notes))
