"""A user's checklist without a language model: the nearest passages by meaning, and no verdict."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tosguard.core.document import Caution, Document
from tosguard.core.message import Message
from tosguard.core.passage import passage_at
from tosguard.core.progress import OnProgress
from tosguard.engines.meaning import similarities
from tosguard.kinds.agreement.checklists import Rule
from tosguard.kinds.agreement.result import NOT_ASSESSED, Requirement
from tosguard.kinds.agreement.verdicts import MOST_EVIDENCE, requirement_for, unread

NOT_JUDGED = Caution(
    "checklist_not_judged",
    "Without a language model, ToSGuard only finds the passages nearest to each rule of your "
    "checklist; read them, and decide yourself whether the rule is met.",
)
_NEAREST = Message("The passages nearest in meaning are quoted; they may say something else.")


def nearest_passages(
    document: Document, rules: Sequence[Rule], device: str, on_progress: OnProgress
) -> tuple[Requirement, ...]:
    headings = set(document.headings)
    statements = [c for c in document.clauses if (c.start, c.end) not in headings]
    by_wording = {document.wording(clause): clause for clause in reversed(statements)}
    if not by_wording:
        return tuple(map(unread, rules))
    passages = [passage_at(document, c.start, c.end, c.page) for c in by_wording.values()]
    nearness = similarities([rule.text for rule in rules], list(by_wording), device, on_progress)
    return tuple(
        requirement_for(rule, NOT_ASSESSED, 0, _NEAREST, [passages[row] for row in rows])
        for rule, rows in zip(rules, np.argsort(-nearness)[:, :MOST_EVIDENCE], strict=True)
    )
