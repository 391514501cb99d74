"""Quick: each question's likeliest option, and the passages that state it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tosguard.kinds.privacy import features
from tosguard.kinds.privacy.cues import AGAINST, cues, saying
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
    option_of,
    questions,
)

_SURE_FROM = 0.5  # the confidence is calibrated: below this, an answer is wrong more often than not
_LEEWAY = 0.5  # logits: the limit was measured on each policy's very best clause
_OBJECTION_WITHIN = 1.5  # logits below the question's best clause
_BLUNT_SHARE = 0.25  # of a policy's clauses that speak against the reader


def _chances(
    table: Table, question: Question, chooser: Chooser, relevance: Floats, outline: Floats
) -> tuple[Chance, ...]:
    passages = features.passage_features(table, question.id, features.attention(relevance))
    logits = np.concatenate([passages, outline, [1]]) @ chooser.weights
    probabilities = np.exp(logits - np.logaddexp.reduce(logits))
    return tuple(
        Chance(option.id, round(float(probability), 4))
        for option, probability in zip(question.options, probabilities, strict=True)
    )


def _answer(
    table: Table, question: Question, chooser: Chooser, relevance: Floats, outline: Floats
) -> PolicyAnswer:
    policy, chances = table.policy, _chances(table, question, chooser, relevance, outline)
    best = max(chances, key=lambda chance: chance.probability)
    on_topic = relevance >= chooser.absent_below - _LEEWAY
    stating = {
        option.id: saying(policy.cues, question.id, option.id) & on_topic & ~policy.is_heading
        for option in question.options
    }
    objecting = saying(policy.cues, question.id, AGAINST)
    is_denial = best.answer in (question.silence, NOT_APPLICABLE)
    if stating[best.answer].any() or not is_denial:  # against silence, the faintest one counts
        objecting &= on_topic | (relevance >= relevance.max() - _OBJECTION_WITHIN)
    contradicted = question.option(best.answer).percent >= GOOD_PERCENT and bool(objecting.any())
    quotable = objecting if contradicted else stating[best.answer]
    nearest = not quotable.any()
    states_nothing = not any(rows.any() for rows in stating.values())
    # Such an answer comes from what other policies say, and not from this one.
    unfounded = nearest and not (best.answer == question.silence and states_nothing)
    return PolicyAnswer(
        question.id,
        best.answer,
        best.probability,
        best_passages(policy, relevance, None if nearest else quotable),
        chances,
        unsure=best.probability < _SURE_FROM or unfounded or contradicted,
        silent=nearest and (is_denial or not on_topic.any()),
        contradicted=contradicted,
        nearest=nearest,
    )


def _distrusted(answer: PolicyAnswer) -> PolicyAnswer:
    """The model has learnt from polite policies, and takes a short, blunt one for a modest one."""
    favourable = option_of(answer).percent >= GOOD_PERCENT
    unsure = answer.unsure or favourable
    return replace(answer, unsure=unsure, silent=answer.nearest, distrusted=favourable)


def quick_answers(policy: Policy, model: PolicyModel) -> tuple[PolicyAnswer, ...]:
    """One for each question, in their order."""
    table = features.table_of(policy, model.space)
    relevance = features.relevance_of(table, model.finder)
    outline = features.outline_features(policy, relevance)
    answers = tuple(
        _answer(table, question, model.choosers[question.id], own, outline)
        for question, own in zip(questions().values(), relevance.T, strict=True)
    )
    objecting = policy.cues[:, [cue.says == AGAINST for cue in cues()]].any(axis=1)
    return tuple(map(_distrusted, answers)) if objecting.mean() >= _BLUNT_SHARE else answers


def answers_to_review(policy: Policy, model: PolicyModel) -> tuple[PolicyAnswer, ...]:
    """With each question's best passages, whichever option they state, for a second opinion."""
    relevance = features.relevance_of(features.table_of(policy, model.space), model.finder)
    return tuple(
        replace(answer, evidence=best_passages(policy, own))
        for answer, own in zip(quick_answers(policy, model), relevance.T, strict=True)
    )
