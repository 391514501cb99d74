"""Quick's verdict on each rule, with its evidence and its reason."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from tosguard.core.document import Clause, Document
from tosguard.core.message import Message, joined, plural
from tosguard.core.passage import Passage, passage_at
from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.engines.blending import Matrix, sigmoid
from tosguard.kinds.agreement.checklists import Rule
from tosguard.kinds.agreement.cues import (
    asks_for_particulars,
    cites_standard_clauses,
    has_cue,
    lacking_parts,
)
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
FOUND, _MET_IN_OTHER_WORDS = 0.7, 0.8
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


def _with_referred(sentences: Sequence[Sentence], logits: Matrix, quoted: list[int]) -> list[int]:
    """After a sentence that points elsewhere comes the best one from there."""
    meant = [row for each in sentences[quoted[0]].references for row in each.rows]
    best = max(meant, key=lambda row: logits[row], default=None)
    if best is None or logits[best] < _NEAR_LOGIT:
        return quoted
    return list(dict.fromkeys([quoted[0], best, *quoted[1:]]))[:MOST_EVIDENCE]


def _absent_annex(rule: Rule, sentences: Sequence[Sentence], quoted: Sequence[int]) -> str:
    """A reason, where every quote leaves the particulars to annexes that the file lacks."""
    pointed = [sentences[row].references for row in quoted]
    absent = all(own and not any(each.rows for each in own) for own in pointed)
    if not (pointed and absent and asks_for_particulars(rule.id)):
        return ""
    return Message(
        "The agreement refers to “{annex}”, which was not found in this file.",
        annex=pointed[0][0].name,
    )


def _found_status(
    rule: Rule, chance: float, sentences: Sequence[Sentence], quoted: Sequence[int]
) -> tuple[str, str]:
    if absent := _absent_annex(rule, sentences, quoted):
        return PARTIAL, absent
    rows = [row for first in quoted for row in range(first, first + _FOLLOWING + 1)]
    rows += [row for first in quoted for each in sentences[first].references for row in each.rows]
    read = (sentences[row].wording for row in rows if row < len(sentences))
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
        quoted = _with_referred(sentences, logits, quoted)
        status, reason = _found_status(rule, chance, sentences, quoted)
    else:
        status, reason, chance = MISSING, _NOT_FOUND, max(1 - chance, 0.5)
        reason = (
            joined([reason, _absent_annex(rule, sentences, quoted) or _NEAREST])
            if quoted
            else reason
        )
    quotes, candidates = ([document.clauses[row] for row in rows] for rows in (quoted, ranked))
    evidence = [passage_at(document, c.start, c.end, c.page) for c in quotes]
    return Verdict(requirement_for(rule, status, chance, reason, evidence), tuple(candidates))


def _beside_standard_clauses(verdict: Verdict) -> Verdict:
    requirement = verdict.requirement
    if requirement.status != MISSING or not requirement.mandatory:
        return verdict
    explanation = joined([requirement.explanation, _STANDARD_CLAUSES])
    return replace(verdict, requirement=replace(requirement, explanation=explanation))


def quick_verdicts(
    document: Document,
    parties: Parties,
    rules: Sequence[Rule],
    model: AgreementModel,
    on_progress: OnProgress = ignore_progress,
) -> list[Verdict]:
    if not document.clauses:
        return [Verdict(unread(rule)) for rule in rules]
    sentences = sentences_of(document, parties)
    logits = model.sentence_logits(sentences, on_progress)
    chances = model.chances(logits).tolist()
    verdicts = [
        _verdict(document, sentences, rule, logits[:, column], chances[column])
        for rule in rules
        for column in [model.rules.index(rule.id)]
    ]
    cited = any(cites_standard_clauses(sentence.text) for sentence in sentences)
    return list(map(_beside_standard_clauses, verdicts)) if cited else verdicts
