"""Trains the model of notices, and counts its precision on documents that it never saw."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from tosguard.core.cues import lower_case
from tosguard.core.notices import all_topics
from tosguard.engines.word_classifier import WordClassifier
from tosguard.kinds.terms.notices import cued_words, notices_among
from tosguard.kinds.terms.result import Notice
from tosguard.lab.details import notice_sources
from tosguard.lab.details.fitting import Example, fit
from tosguard.lab.details.notice_sources import POLICY_TOPICS
from tosguard.lab.details.rows import own_rows, wording_id

_FREEDOM = 30.0
_THRESHOLD = 0.6
_WRITTEN_WEIGHT = 1.5
_VOLUNTEERS_WEIGHT = 0.5  # they filed a whole quote, of which this is one sentence


def _verdicts(name: str) -> dict[tuple[str, str], bool]:
    return {(row["wording"], row["topic"]): row["holds"] for row in own_rows(name)}


def notice_examples(data: Path) -> list[Example]:
    verdicts = _verdicts("notices_labels")
    sentences = notice_sources.training_sentences(data)
    rows = [(r["text"], r["topic"], r["holds"], _WRITTEN_WEIGHT) for r in own_rows("notices")]
    for source, texts in sentences.items():
        own = [
            topic for topic in all_topics() if (topic in POLICY_TOPICS) == (source == "policies")
        ]
        for text, filed_under in texts:
            wording = wording_id(text)
            for topic in own:
                if (wording, topic) in verdicts:
                    rows.append((text, topic, verdicts[wording, topic], 1.0))
                elif topic == filed_under:
                    rows.append((text, topic, True, _VOLUNTEERS_WEIGHT))
    return [
        Example(words, {topic: holds}, weight)
        for text, topic, holds, weight in rows
        if (words := cued_words(lower_case(text), all_topics()[topic]))
    ]


def train_notices(data: Path) -> WordClassifier:
    labels = list(all_topics())
    phrases = fit(notice_examples(data), labels, _FREEDOM)
    return WordClassifier(phrases, {"labels": labels, "threshold": _THRESHOLD})


def sampled_notices(data: Path, model: WordClassifier) -> Iterator[tuple[str, str, Notice]]:
    """Every notice raised on the sample, after the kind and the name of its document."""
    for name, document in notice_sources.sample_contracts(data):
        raised = notices_among(document, all_topics().values(), model)
        yield from (("contracts", name, notice) for notice in raised)
    for name, document in notice_sources.sample_policies(data):
        raised = notices_among(document, [all_topics()[key] for key in POLICY_TOPICS], model)
        yield from (("policies", name, notice) for notice in raised)


def score_notices(data: Path, model: WordClassifier) -> dict[str, dict[str, float]]:
    """A notice that has no verdict in notices_sample.jsonl yet counts as wrong."""
    verdicts = _verdicts("notices_sample")
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    documents = defaultdict(set)
    for kind, name, notice in sampled_notices(data, model):
        group = f"notices in {kind}, {notice.topic}"
        verdict = verdicts.get((wording_id(notice.quote), notice.topic))
        tallies[group].update(raised=1, right=bool(verdict), not_labelled=verdict is None)
        documents[group].add(name)
    return {
        group: {**t, "precision": t["right"] / t["raised"], "documents": len(documents[group])}
        for group, t in sorted(tallies.items())
    }
