"""Score the heads of reasons and notices on the sentences that were labelled for them."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

import numpy as np

from tosguard.core.categories import categories
from tosguard.core.errors import InputError
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.engines import heads
from tosguard.kinds.terms.encoders import loaded_encoder
from tosguard.kinds.terms.notices import LEAST_CONFIDENCE
from tosguard.kinds.terms.reasons import reasons_for
from tosguard.kinds.terms.topics import topics
from tosguard.lab.encoder.examples import split_examples
from tosguard.lab.scores import precision_and_recall


def evaluate_details(data: Path, split: str, model: Path | None) -> dict[str, dict[str, float]]:
    encoder = loaded_encoder(Options(encoder=str(model) if model else None), ignore_progress)
    examples = split_examples(data, split, encoder.manifest.languages)
    if not (examples := [example for example in examples if example.added]):
        raise InputError(
            "bad_data", f"No sentence of the {split} split has reasons or notices; use validation."
        )
    scores = encoder.score([example.clause for example in examples])
    figures: dict[str, dict[str, float]] = defaultdict(dict)
    for topic in topics():
        head = heads.notice(topic)
        judged = [row for row, example in enumerate(examples) if head in example.added]
        truth = np.array([examples[row].added[head] > 0 for row in judged], dtype=bool)
        said = scores.by_head[head][judged] >= LEAST_CONFIDENCE
        precision, recall = precision_and_recall(truth, said)
        figures[topic] = {"sentences": int(truth.sum()), "precision": precision, "recall": recall}

    firsts, shown = [], []
    for row, example in enumerate(examples):
        for category in categories().keys() & set(example.row["unfair"]):
            wording = f"{example.clause.lead_in} {example.clause.text}"
            reasons = reasons_for(scores, [row], category, wording)
            given = [heads.reason(category, reason.id) for reason in reasons]
            own = {
                h: v for h, v in example.added.items() if h.startswith(heads.reason(category, ""))
            }
            if any(own.values()):
                firsts.append(bool(given and own.get(given[0])))
                shown += [own[head] for head in given if head in own]
    figures["reasons"] = {
        "clauses": len(firsts),
        "first_reason_right": float(np.mean(firsts)),
        "shown_reasons_right": float(np.mean(shown)),
    }
    return figures
