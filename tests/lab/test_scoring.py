from dataclasses import replace

import numpy as np
import pytest
from contract_texts import ARBITRATION, CONTRACT, HARMLESS, LIABILITY, TERMINATION

import tosguard
from tosguard.lab.contracts import Contract
from tosguard.lab.data import Sentence, without_duplicates
from tosguard.lab.matching import match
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
