"""Quick: each question's passages, and the option that they point to."""

from __future__ import annotations

import numpy as np

from tosguard.core.passage import Passage
from tosguard.kinds.privacy import features
from tosguard.kinds.privacy.cues import objects_to
from tosguard.kinds.privacy.features import Floats, Table
from tosguard.kinds.privacy.model import Chooser, PolicyModel
from tosguard.kinds.privacy.passages import best_passages
from tosguard.kinds.privacy.policy import Policy
from tosguard.kinds.privacy.result import (
    GOOD_PERCENT,
    NOT_APPLICABLE,
    Chance,
    PolicyAnswer,
    Question,
    questions,
)

_SURE_FROM = 0.5  # the confidence is calibrated: below this, an answer is wrong more often than not


def _is_contradicted(
    policy: Policy, question: Question, option: str, evidence: tuple[Passage, ...]
) -> bool:
    document = policy.document
    quoted = (
        document.wording(clause)
        for clause in document.clauses
        if any(passage.start <= clause.start < passage.end for passage in evidence)
    )
    return question.option(option).percent >= GOOD_PERCENT and objects_to(question.id, quoted)


def _answer(
    table: Table, question: Question, chooser: Chooser, relevance: Floats, outline: Floats
) -> PolicyAnswer:
    passages = features.passage_features(table, question.id, features.attention(relevance))
    logits = np.concatenate([passages, outline, [1]]) @ chooser.weights
    probabilities = np.exp(logits - np.logaddexp.reduce(logits))
    chances = tuple(
        Chance(option.id, round(float(probability), 4))
        for option, probability in zip(question.options, probabilities, strict=True)
    )
    best = chances[int(probabilities.argmax())]
    is_denial = best.answer in (question.silence, NOT_APPLICABLE)
    silent = bool(relevance.max() < (chooser.silent_below if is_denial else chooser.absent_below))
    # Such an answer comes from what other policies say, and not from this one.
    unfounded = relevance.max() < chooser.absent_below and best.answer != question.silence
    evidence = best_passages(table.policy, relevance, chooser.absent_below)
    contradicted = _is_contradicted(table.policy, question, best.answer, evidence)
    return PolicyAnswer(
        question.id,
        best.answer,
        best.probability,
        evidence,
        chances,
        unsure=bool(best.probability < _SURE_FROM or unfounded or contradicted),
        silent=silent,
        contradicted=contradicted,
    )


def quick_answers(policy: Policy, model: PolicyModel) -> tuple[PolicyAnswer, ...]:
    """One for each question, in their order."""
    table = features.table_of(policy, model.finder)
    relevance = features.relevance_of(table, model.finder.weights)
    outline = features.outline_features(policy, relevance)
    return tuple(
        _answer(table, question, model.choosers[question.id], own, outline)
        for question, own in zip(questions().values(), relevance.T, strict=True)
    )
