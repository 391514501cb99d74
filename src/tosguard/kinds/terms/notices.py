"""The clauses that are "also worth knowing"."""

from __future__ import annotations

import numpy as np

from tosguard.kinds.terms.result import Notice
from tosguard.kinds.terms.scored import Scored
from tosguard.kinds.terms.topics import topics

MOST_PER_TOPIC = 2
LEAST_CONFIDENCE = 0.6


def notices_in(scored: Scored) -> tuple[Notice, ...]:
    """The likeliest few clauses of each topic, in reading order."""
    notices = []
    for topic, confidence in scored.scores.family("notice").items():
        likely = np.flatnonzero((confidence >= LEAST_CONFIDENCE) & (topic in topics()))
        # The items of one list, or a sentence that is repeated, make one point.
        best: dict[str, Notice] = {}
        for row in likely[np.argsort(-confidence[likely], kind="stable")]:
            clause, sureness = scored.clauses[row], round(float(confidence[row]), 3)
            quote = scored.document.quote(clause)
            notice = Notice(topic, clause.start, clause.end, clause.page, quote, sureness)
            best.setdefault(" ".join((clause.lead_in or quote).casefold().split()), notice)
        notices += list(best.values())[:MOST_PER_TOPIC]
    return tuple(sorted(notices, key=lambda notice: (notice.start, notice.topic)))
