"""The same passages of some policies in each language, against the volunteers' answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tosguard.kinds.privacy.policy import read_policy
from tosguard.lab.privacy.data import Labelled, as_document, privacy_folder
from tosguard.lab.privacy.evaluate import Figures, Results


def translated(data: Path, services: Sequence[Labelled]) -> list[Labelled]:
    """What the data has as translated/LANGUAGE/SLUG.txt, with the labels of the whole policy."""
    return [
        replace(each, policy=read_policy(as_document(path.read_text("utf-8"), path.parent.name)))
        for each in services
        for path in sorted(privacy_folder(data).glob(f"translated/*/{each.service.slug}.txt"))
    ]


def language_figures(results: Results, commonest: dict[str, str]) -> Figures:
    english = {
        (each.service.slug, answer.question): answer.answer
        for each, answers in results
        for answer in answers
        if each.policy.document.language == "en"
    }
    figures = {}
    for language in sorted({each.policy.document.language for each, _ in results}):
        own = [
            (each.service, answer)
            for each, answers in results
            for answer in answers
            if each.policy.document.language == language
        ]
        figures[f"translated_{language}"] = {
            "answers": len(own),
            "accuracy": fmean(a.answer == s.answers[a.question] for s, a in own),
            "commonest_answer_accuracy": fmean(
                commonest[a.question] == s.answers[a.question] for s, a in own
            ),
            "same_as_in_english": fmean(
                a.answer == english.get((s.slug, a.question)) for s, a in own
            ),
            "nearest_text_only": fmean(a.nearest for _, a in own),
        }
    return figures
