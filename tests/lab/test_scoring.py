from dataclasses import replace

import numpy as np
import pytest
from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, LIABILITY, TERMINATION

import tosguard
from tosguard.lab.contracts import Contract
from tosguard.lab.data import Sentence, without_duplicates
from tosguard.lab.finding_quality import finding_quality
from tosguard.lab.intervals import intervals
from tosguard.lab.matching import Verdict, match
from tosguard.lab.scores import best_threshold, score


def scores(*sentences):
    outcome = match(Contract("c", CONTRACT, sentences), tosguard.check_text(CONTRACT))
    return score(outcome.truth, outcome.predicted, outcome.judged)


def unfair(text, category):
    return Sentence(text, unfair=frozenset([category]))


def test_hits_misses_and_findings_that_match_no_sentence_are_counted():
    result = scores(
        unfair(HARMLESS, "jurisdiction"),
        unfair(TERMINATION.lower(), "unilateral_termination"),
        unfair("A sentence that the reader lost on its way from the file.", "choice_of_law"),
        unfair(ARBITRATION, "arbitration"),
    )
    assert (result.precision, result.recall) == (pytest.approx(2 / 3), 0.5)
    assert result.f1_by_category["limitation_of_liability"] == 0
    assert result.macro_f1 == pytest.approx(2 / 6)


def test_a_category_that_nobody_judged_counts_neither_way():
    sentences = [
        unfair(TERMINATION, "unilateral_termination"),
        unfair(LIABILITY, "limitation_of_liability"),
        Sentence(ARBITRATION),
    ]
    assert scores(*sentences).precision < 1
    masked = [replace(sentence, unlabelled=frozenset(["arbitration"])) for sentence in sentences]
    assert scores(*masked).precision == 1


def test_copies_of_a_sentence_pool_their_labels():
    coarse = Sentence("We may stop.", unlabelled=frozenset("ab"), one_of=frozenset("ab"))
    [merged] = without_duplicates([coarse, unfair("we may stop .", "a")])
    assert (merged.unfair, merged.unlabelled, merged.one_of) == ({"a"}, set(), set())


def test_a_threshold_lies_in_the_gap_between_fair_and_unfair():
    truth, values = np.array([False, False, True, True]), np.array([0.1, 0.2, 0.8, 0.9])
    assert best_threshold(truth, values) == 0.5


def test_an_interval_runs_from_the_worst_contract_to_the_best():
    report = tosguard.check_text(CONTRACT)
    labels = {
        TERMINATION: "unilateral_termination",
        LIABILITY: "limitation_of_liability",
        ARBITRATION: "arbitration",
    }
    in_order = sorted(labels, key=CONTRACT.index)
    right = match(Contract("c", CONTRACT, tuple(unfair(t, labels[t]) for t in in_order)), report)
    wrong = match(Contract("c", CONTRACT, (unfair(HARMLESS, "jurisdiction"),)), report)
    assert intervals([right, right])["unfair_f1"] == [1, 1]
    assert intervals([right, wrong])["unfair_f1"] == [0, 1]


def test_confidence_is_set_against_the_experts():
    finding = replace(tosguard.check_text(CONTRACT).flagged[0], confidence=0.95)
    verdicts = [Verdict(finding, right) for right in (True, True, True, False)]
    quality = finding_quality(verdicts)
    assert quality.calibration_error == pytest.approx(0.95 - 3 / 4)
