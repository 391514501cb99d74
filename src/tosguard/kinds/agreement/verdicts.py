"""Quick's verdict on each rule, with its evidence and its reason."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from tosguard.core.document import Clause, Document
from tosguard.core.message import Message, joined, plural
from tosguard.core.passage import Passage, passage_at
from tosguard.engines.blending import Matrix, sigmoid
from tosguard.kinds.agreement.checklists import Rule
from tosguard.kinds.agreement.cues import cites_standard_clauses, has_cue, lacking_parts
from tosguard.kinds.agreement.model import NO_EVIDENCE, AgreementModel
from tosguard.kinds.agreement.result import (
    MET,
    MISSING,
    NOT_ASSESSED,
    PARTIAL,
    Parties,
    Requirement,
)
from tosguard.kinds.agreement.sentences import Sentence, sentences_of

MOST_EVIDENCE = 3
# The probability that the agreement meets a rule. Even odds would give false comfort too often.
FOUND, _MET_IN_OTHER_WORDS = 0.6, 0.7
SENTENCE_FOUND = 0.3  # the probability that one sentence does
_NEAR_LOGIT, _CLOSE_SECOND = -3.0, 1.5  # of a sentence worth quoting; behind the best one
_FOLLOWING = 4  # sentences after a quote that may supply a part of the rule

_NOT_FOUND = Message("Nothing was found that clearly says this.")
_NEAREST = Message("The nearest wording is quoted; see whether it is enough.")
_STANDARD_CLAUSES = Message(
    "The agreement mentions standard contractual clauses, which may supply it where they apply."
)


@dataclass(frozen=True)
class Verdict:
    requirement: Requirement
    candidates: tuple[Clause, ...] = ()  # the likeliest first, for a language model to read


def requirement_for(
    rule: Rule, status: str, confidence: float, reason: str, evidence: Sequence[Passage] = ()
) -> Requirement:
    looked_for = Message("Looked for: “{sentence}”", sentence=Message(rule.text))
    return Requirement(
        rule.id,
        status,
        rule.mandatory,
        round(confidence, 3),
        joined([looked_for, reason]) if rule.text != rule.title else reason,
        tuple(evidence),
        rule.title,
        rule.group,
        rule.law,
        rule.request,
    )


def unread(rule: Rule) -> Requirement:
    return requirement_for(rule, NOT_ASSESSED, 0, Message("There was no text to check."))


def _ranked(rule: Rule, sentences: Sequence[Sentence], logits: Matrix) -> list[int]:
    """The best sentences, each once: an annex often repeats the body word for word."""
    best = [row for row in np.argsort(-logits, kind="stable").tolist() if logits[row] > NO_EVIDENCE]
    # The labels mark every safeguard in an annex alike, but a reader looks for the promise itself.
    if best and logits[best[0]] >= _NEAR_LOGIT:
        lowest = max(logits[best[0]] - _CLOSE_SECOND, _NEAR_LOGIT)
        best.sort(
            key=lambda r: not (logits[r] >= lowest and has_cue(rule.id, sentences[r].wording))
        )
    rows: dict[str, int] = {}
    for row in best:
        rows.setdefault(sentences[row].text, row)
    return list(rows.values())[:MOST_EVIDENCE]


def _found_status(
    rule: Rule, chance: float, sentences: Sequence[Sentence], quoted: Sequence[int]
) -> tuple[str, str]:
    read = (each.wording for row in quoted for each in sentences[row : row + _FOLLOWING + 1])
    if lacking := lacking_parts(rule.id, " ".join(read)):
        parts = reduce(
            lambda a, b: Message("{first}, or {last}", first=a, last=b), map(Message, lacking)
        )
        said = Message("The agreement covers this, but doesn't seem to say {parts}.", parts=parts)
        return PARTIAL, said
    usual_words = any(has_cue(rule.id, sentences[row].wording) for row in quoted)
    if chance < _MET_IN_OTHER_WORDS and not usual_words:
        return PARTIAL, Message("The quoted wording comes close, but may not say all of this.")
    return MET, plural(
        len(quoted),
        "Wording to this effect was found in {n} passage.",
        "Wording to this effect was found in {n} passages.",
    )


def _verdict(
    document: Document, sentences: Sequence[Sentence], rule: Rule, logits: Matrix, chance: float
) -> Verdict:
    likely, ranked = sigmoid(logits), _ranked(rule, sentences, logits)
    quoted = [row for row in ranked[:1] if logits[row] >= _NEAR_LOGIT]
    if quoted and chance >= FOUND:
        quoted += [row for row in ranked[1:] if likely[row] >= SENTENCE_FOUND]
        status, reason = _found_status(rule, chance, sentences, quoted)
    else:
        status, reason, chance = MISSING, _NOT_FOUND, max(1 - chance, 0.5)
        reason = joined([reason, _NEAREST]) if quoted else reason
    quotes, candidates = ([document.clauses[row] for row in rows] for rows in (quoted, ranked))
    evidence = [passage_at(document, c.start, c.end, c.page) for c in quotes]
    return Verdict(requirement_for(rule, status, chance, reason, evidence), tuple(candidates))


def _beside_standard_clauses(verdict: Verdict) -> Verdict:
    requirement = verdict.requirement
    if requirement.status != MISSING or not requirement.mandatory:
        return verdict
    explanation = joined([requirement.explanation, _STANDARD_CLAUSES])
    return replace(verdict, requirement=replace(requirement, explanation=explanation))


def _unassessed(document: Document, sentences: Sequence[Sentence], rule: Rule) -> Verdict:
    reason = Message("Quick was trained on too few examples to judge this; look for it yourself.")
    cued = [
        clause
        for clause, sentence in zip(document.clauses, sentences, strict=True)
        if not sentence.is_heading and has_cue(rule.id, sentence.wording)
    ]
    return Verdict(requirement_for(rule, NOT_ASSESSED, 0, reason), tuple(cued[:MOST_EVIDENCE]))


def quick_verdicts(
    document: Document, parties: Parties, rules: Sequence[Rule], model: AgreementModel
) -> list[Verdict]:
    if not document.clauses:
        return [Verdict(unread(rule)) for rule in rules]
    sentences = sentences_of(document, parties)
    logits = model.sentence_logits(sentences)
    chances, columns = model.chances(logits).tolist(), {r: n for n, r in enumerate(model.rules)}
    verdicts = [
        _unassessed(document, sentences, rule)
        if (column := columns.get(rule.id)) is None
        else _verdict(document, sentences, rule, logits[:, column], chances[column])
        for rule in rules
    ]
    cited = cites_standard_clauses(document.text)
    return list(map(_beside_standard_clauses, verdicts)) if cited else verdicts
