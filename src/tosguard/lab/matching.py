"""Setting a report's findings against the experts' sentences."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.errors import InputError
from tosguard.core.report import FLAGGED, Finding, Report
from tosguard.lab import data
from tosguard.lab.contracts import Contract
from tosguard.lab.scores import Matrix


@dataclass(frozen=True)
class Verdict:
    """What the experts say of the sentences under one finding."""

    finding: Finding
    right: bool


@dataclass(frozen=True)
class Outcome:
    """A row for each expert sentence, then one for each finding that matches none."""

    truth: Matrix
    predicted: Matrix
    judged: Matrix
    verdicts: tuple[Verdict, ...] = ()  # on borderline findings too


def _letters(text: str) -> str:
    return "".join(character.lower()[0] for character in text if character.isalpha())


def sentence_spans(contract: Contract, text: str, anywhere: bool = False) -> list[tuple[int, int]]:
    """Counted in letters, since reading may change spaces, hyphens and list markers.

    `anywhere`: the sentences are only some of the text's, and may be far apart.
    """
    letters, position, spans = _letters(text), 0, []
    for sentence in contract.sentences:
        wanted = _letters(sentence.text)
        start = letters.find(wanted, position)
        # A short sentence that reading dropped could match far ahead, and derail the rest.
        if start < 0 or (len(wanted) < (15 if anywhere else 40) and start > position + 400):
            spans.append((0, 0))  # lost in reading: no finding can match it
        else:
            position = start + len(wanted)
            spans.append((start, position))
    if contract.sentences and not any(end for _, end in spans):
        raise InputError(
            "bad_data", f"The sentences of {contract.name} are not in its text; correct the data."
        )
    return spans


class SentencePlaces:
    """Where a contract's labelled sentences stand in the text that the product has read."""

    def __init__(self, contract: Contract, text: str, anywhere: bool = False) -> None:
        self._starts, self._ends = np.array(sentence_spans(contract, text, anywhere)).T
        self._letters = [0, *accumulate(character.isalpha() for character in text)]

    def under(self, start: int, end: int) -> list[int]:
        """The sentences that the passage overlaps by more than half of the shorter."""
        start, end = self._letters[start], self._letters[end]
        overlap = np.minimum(self._ends, end) - np.maximum(self._starts, start)
        shorter = np.minimum(self._ends - self._starts, end - start)
        return [int(row) for row in np.flatnonzero(2 * overlap > shorter)]


def match(contract: Contract, report: Report) -> Outcome:
    """A finding counts for each sentence that it overlaps by over half of the shorter one."""
    places = SentencePlaces(contract, report.text)
    predicted: list[set[str]] = [set() for _ in contract.sentences]
    verdicts = []
    for finding in report.findings:
        if finding.category not in EXPERTS_NINE:
            continue
        rows = places.under(finding.start, finding.end)
        under, category = [contract.sentences[row] for row in rows], finding.category
        if not any(category in sentence.unlabelled for sentence in under):
            verdicts.append(Verdict(finding, any(category in s.unfair for s in under)))
        if finding.status != FLAGGED:
            continue
        for row in rows:
            predicted[row].add(finding.category)
        if not rows:
            predicted.append({finding.category})
    strays = ((0, len(predicted) - len(contract.sentences)), (0, 0))
    judged = data.judged_matrix(contract.sentences)
    return Outcome(
        truth=np.pad(data.unfair_matrix(contract.sentences), strays),
        predicted=data.category_matrix(predicted),
        judged=np.pad(judged, strays, mode="maximum"),
        verdicts=tuple(verdicts),
    )
