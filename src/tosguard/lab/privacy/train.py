"""The whole recipe. Cross-validation calls it for each fold, so it sees only what it is given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from tosguard.core.resources import resource
from tosguard.engines.phrases import PhraseModel
from tosguard.kinds.privacy import features
from tosguard.kinds.privacy.features import Floats, Table
from tosguard.kinds.privacy.model import Chooser, PolicyModel
from tosguard.kinds.privacy.policy import read_policy
from tosguard.kinds.privacy.result import NOT_APPLICABLE, Question, questions
from tosguard.lab.phrase_features import unfitted_phrases
from tosguard.lab.privacy import chooser
from tosguard.lab.privacy.calibration import fit_sharpness, silence_limits
from tosguard.lab.privacy.chooser import Example, Fit
from tosguard.lab.privacy.data import Labelled, as_document
from tosguard.lab.privacy.finder import fit_finder

Tabled = Sequence[tuple[Labelled, Table]]

_FEWEST_CLAUSES = 15  # that hold a phrase, for it to be known


def _held_out_relevance(tabled: Tabled) -> dict[str, Floats]:
    """Of each whole policy, by a finder without its fold: as it will be for a new policy."""
    relevance = {}
    for fold in {each.service.fold for each, _ in tabled} - {None}:
        weights = fit_finder([pair for pair in tabled if pair[0].service.fold != fold])
        for each, table in tabled:
            if each.service.fold == fold:
                relevance[each.service.slug] = features.relevance_of(table, weights)
    return relevance


def _examples(
    question: Question, tabled: Tabled, relevance: dict[str, Floats], vocabulary: PhraseModel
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
    for answer, texts in resource("privacy/examples")[question.id].items():
        for text in texts:
            table = features.table_of(read_policy(as_document(text)), vocabulary)
            read = features.passage_features(table, question.id, np.ones(len(table.policy.words)))
            yield Example(chooser.WRITTEN, options.index(answer), read)


def _limits(
    question: Question, services: Sequence[Labelled], relevance: dict[str, Floats]
) -> tuple[float, float]:
    column = list(questions()).index(question.id)
    whole = [each.service for each in services if each.service.slug in relevance]
    denials = (question.silence, NOT_APPLICABLE)
    return silence_limits(
        np.array([relevance[service.slug][:, column].max() for service in whole]),
        np.array([bool(service.citations[question.id]) for service in whole]),
        np.array([service.answers.get(question.id) in denials for service in whole]),
    )


def train(services: Sequence[Labelled]) -> PolicyModel:
    """The whole policies among them must be of at least two folds."""
    clauses = [words for each in services for words in each.policy.words]
    vocabulary = unfitted_phrases(clauses, _FEWEST_CLAUSES)
    tabled = [(each, features.table_of(each.policy, vocabulary)) for each in services]
    relevance = _held_out_relevance(tabled)
    fits: dict[str, Fit] = {}
    for key, question in questions().items():
        examples = list(_examples(question, tabled, relevance, vocabulary))
        fits[key] = chooser.fit_chooser(examples, len(question.options))
    sharpness, prior = fit_sharpness(fits.values())
    choosers = {}
    for key, fit in fits.items():
        weights = (sharpness * fit.weights).astype(np.float32)
        weights[-1] += prior * fit.log_prior
        choosers[key] = Chooser(weights, *_limits(questions()[key], services, relevance))
    return PolicyModel(replace(vocabulary, weights=fit_finder(tabled)), choosers)
