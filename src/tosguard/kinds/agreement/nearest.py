"""A user's checklist without a language model: the nearest passages by meaning, and no verdict."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from tosguard.core.document import Caution, Document
from tosguard.core.message import Message
from tosguard.core.passage import passage_at
from tosguard.core.progress import OnProgress
from tosguard.engines.blending import Matrix
from tosguard.engines.meaning import similarities
from tosguard.engines.words import WORD
from tosguard.kinds.agreement.checklists import Rule
from tosguard.kinds.agreement.result import NOT_ASSESSED, Requirement
from tosguard.kinds.agreement.verdicts import MOST_EVIDENCE, requirement_for, unread

_STEM = 5  # letters, whatever the language
NOT_JUDGED = Caution(
    "checklist_not_judged",
    "Without a language model, ToSGuard only finds the passages nearest to each rule of your "
    "checklist; read them, and decide yourself whether the rule is met.",
)
_NEAREST = Message("The passages nearest in meaning are quoted; they may say something else.")


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in WORD.findall(text.lower())}


def shared_words(wanted: Sequence[str], passages: Sequence[str]) -> Matrix:
    """Cosines of their sets of words, in which a word weighs more the fewer passages have it."""
    own = list(map(_stems, passages))
    counts = Counter(stem for each in own for stem in each)
    weights = {stem: math.log(1 + len(own) / count) ** 2 for stem, count in counts.items()}

    def weight(stems: set[str]) -> float:
        return sum(weights.get(stem, 0) for stem in stems)

    asked = list(map(_stems, wanted))
    shared = np.array([[weight(a & b) for b in own] for a in asked])
    sizes = np.outer(list(map(weight, asked)), list(map(weight, own)))
    return np.asarray(shared / np.sqrt(sizes + 1), dtype=np.float32)


def nearest_passages(
    document: Document, rules: Sequence[Rule], device: str, on_progress: OnProgress
) -> tuple[Requirement, ...]:
    headings = set(document.headings)
    statements = [c for c in document.clauses if (c.start, c.end) not in headings]
    by_wording = {document.wording(clause): clause for clause in reversed(statements)}
    if not by_wording:
        return tuple(map(unread, rules))
    passages = [passage_at(document, c.start, c.end, c.page) for c in by_wording.values()]
    wanted, wordings = [rule.text for rule in rules], list(by_wording)
    nearness = similarities(wanted, wordings, device, on_progress) + shared_words(wanted, wordings)
    return tuple(
        requirement_for(rule, NOT_ASSESSED, 0, _NEAREST, [passages[row] for row in rows])
        for rule, rows in zip(rules, np.argsort(-nearness)[:, :MOST_EVIDENCE], strict=True)
    )
