"""The whole recipe. Cross-validation calls it for each fold, so it sees only what it is given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from tosguard.engines.blending import Matrix
from tosguard.kinds.privacy import features
from tosguard.kinds.privacy.features import Floats, Table
from tosguard.kinds.privacy.model import Chooser, PolicyModel
from tosguard.kinds.privacy.result import Question, questions
from tosguard.lab.privacy import chooser
from tosguard.lab.privacy.calibration import absent_below, fit_sharpness
from tosguard.lab.privacy.chooser import Example, Fit
from tosguard.lab.privacy.data import Labelled
from tosguard.lab.privacy.finder import fit_finder
from tosguard.lab.privacy.space import fit_space
from tosguard.lab.privacy.written import translations, written

Tabled = Sequence[tuple[Labelled, Table]]


def _examples(
    question: Question, tabled: Tabled, relevance: dict[str, Floats], space: Matrix
) -> Iterator[Example]:
    column = list(questions()).index(question.id)
    options = [option.id for option in question.options]
    for each, table in tabled:
        service, found = each.service, relevance.get(each.service.slug)
        if (answer := service.answers.get(question.id)) not in options:
            continue
        option = options.index(str(answer))
        cited = features.passage_features(table, question.id, each.cited[:, column].astype(float))
        if found is None:
            yield Example(chooser.CITED_ONLY, option, cited)
            continue
        yield Example(chooser.CITED, option, cited, service.fold)
        read = features.passage_features(table, question.id, features.attention(found[:, column]))
        outline = features.outline_features(each.policy, found)
        yield Example(chooser.FOUND, option, read, service.fold, outline)
    for passage, share in written():
        if passage.question == question.id and passage.option:
            table = features.table_of(passage.policy, space)
            read = features.passage_features(table, question.id, np.ones(1))
            yield Example(chooser.WRITTEN, options.index(passage.option), read, share=share)


def _limit(question: Question, services: Sequence[Labelled], relevance: dict[str, Floats]) -> float:
    column = list(questions()).index(question.id)
    whole = [each.service for each in services if each.service.slug in relevance]
    return absent_below(
        np.array([relevance[service.slug][:, column].max() for service in whole]),
        np.array([bool(service.citations[question.id]) for service in whole]),
    )


def train(services: Sequence[Labelled]) -> PolicyModel:
    """The whole policies among them must be of at least two folds."""
    space = fit_space(np.concatenate([each.policy.vectors for each in services]), translations())
    tabled = [(each, features.table_of(each.policy, space)) for each in services]
    finder = fit_finder(tabled, space)
    relevance = {
        each.service.slug: features.relevance_of(table, finder)
        for each, table in tabled
        if each.service.text
    }
    fits: dict[str, Fit] = {}
    for key, question in questions().items():
        examples = list(_examples(question, tabled, relevance, space))
        fits[key] = chooser.fit_chooser(examples, question)
    sharpness, prior = fit_sharpness(fits.values())
    choosers = {}
    for key, fit in fits.items():
        weights = (sharpness * fit.weights).astype(np.float32)
        weights[-1] += prior * fit.log_prior
        choosers[key] = Chooser(weights, _limit(questions()[key], services, relevance))
    return PolicyModel(space, finder, choosers)
