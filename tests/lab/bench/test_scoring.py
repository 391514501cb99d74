from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from tosguard.engines.blending import sigmoid
from tosguard.lab.bench import scoring, svc
from tosguard.lab.bench.activations import small_network
from tosguard.lab.bench.exam import Answers, Exam, balanced_sample
from tosguard.lab.bench.heads import Examples
from tosguard.lab.bench.plots import calibration_points
from tosguard.lab.bench.prompting import held_out_weights, voted
from tosguard.lab.bench.second_judge import fused_answers
from tosguard.lab.bench.svc import searched_svc
from tosguard.lab.data import Sentence, unfair_matrix


def exam_of(truth, contracts, weights=None):
    truth, count = np.array(truth, dtype=bool)[:, None], len(truth)
    names = tuple(str(row * contracts // count) for row in range(count))
    weights = np.ones(count) if weights is None else weights
    measures = ("binary_macro_f1", "precision", "recall")
    shape = (("unfair",), ("",) * count, names, truth, np.ones_like(truth), weights)
    return Exam("terms", "", measures, "sentence", *shape)


def saying(predicted):
    predicted = np.array(predicted, dtype=bool)[:, None]
    return Answers("", predicted.astype(np.float32), predicted, 1.0)


def test_a_sample_is_weighted_back_to_the_real_rate():
    unfair = np.arange(1000) % 10 == 0
    rows, weights = balanced_sample(unfair, 40, seed=0)
    exam, always = exam_of(unfair[rows], 5, weights), saying([True] * 40)
    assert unfair[rows].mean() == 0.5 and exam.extent.startswith("40 of 1,000 sentences")
    assert scoring.figures_of(exam, always)[0]["precision"] == pytest.approx(0.1)
    assert next(scoring.confusions_of(exam, always)).counts == [[0, 900], [0, 100]]
    points = calibration_points(SimpleNamespace(exam=exam, answers=always))
    assert np.ravel(points) == pytest.approx([1, 0.1])
    assert set(rows) < set(balanced_sample(unfair, 300, seed=0)[0])


def test_auc_sees_the_ranking_of_a_model_that_always_says_yes():
    exam = replace(exam_of([True, False, False], 1, np.array([1.0, 1, 3])), measures=("auc",))
    scores = np.float32([[0.8], [0.9], [0.7]])
    assert scoring.figures_of(exam, Answers("", scores, scores > 0.5, 1.0))[0] == {"auc": 0.75}


def test_the_trivial_figure_is_that_of_the_best_answer_that_reads_nothing():
    exam = exam_of([1] + [0] * 9, 5)

    def trivial(measure, exam=exam):
        return scoring.trivial_figure(replace(exam, measures=(measure,)))

    assert trivial("binary_macro_f1") == pytest.approx(0.5)  # a guess; "fair" gets 0.47
    assert trivial("unfair_f1") == pytest.approx(2 / 11)  # always "unfair"
    truth = np.eye(3, dtype=bool)[[0] * 7 + [1, 1, 2]]
    choices = replace(exam, labels=("a", "b", "c"), truth=truth, judged=np.ones_like(truth))
    assert trivial("accuracy", choices) == pytest.approx(0.7)  # the commonest option


def test_the_paired_test_counts_contracts_and_not_sentences():
    truth = np.arange(240) % 2 == 0
    right, worse = saying(truth), saying(truth & (np.arange(240) % 4 == 0))
    many, five, two = (scoring.paired(exam_of(truth, n), right, "", worse) for n in (12, 5, 2))
    assert many.difference == pytest.approx(1 - (2 / 3 + 4 / 5) / 2)
    assert many.p_value < 0.01 and many.interval[0] > 0
    assert five.p_value == pytest.approx(2 / 2**5, abs=0.02)
    assert two.p_value is None
    assert scoring.paired(exam_of(truth, 12), worse, "", worse).p_value == 1


def test_an_interval_is_wide_where_contracts_differ():
    truth = np.arange(120) % 2 == 0
    exam = exam_of(truth, 6)
    spread, lumped = (truth ^ wrong for wrong in (np.arange(120) % 20 < 4, np.arange(120) < 24))
    even, uneven = (
        scoring.intervals_of(exam, saying(s))["binary_macro_f1"] for s in (spread, lumped)
    )
    assert even == pytest.approx([0.8, 0.8])
    assert uneven[0] < 0.6 and uneven[1] > 0.95


def test_a_voters_weight_comes_from_the_other_contracts():
    scored = [Sentence("", unfair=frozenset(["arbitration"] * (row % 2))) for row in range(4)]
    truth = unfair_matrix(scored).astype(np.float32)
    good_at_first = truth * np.array([[1], [1], [0], [0]], dtype=np.float32)
    task = SimpleNamespace(scored=scored, exam=exam_of([0, 1, 0, 1], 2))
    weights = held_out_weights(task, [good_at_first, truth])
    assert weights[:, 0] == pytest.approx([1 / 3, 1 / 3, 1, 1]) and (weights[:, 1] == 1).all()
    yes, no = np.ones((1, 1), np.float32), np.zeros((1, 1), np.float32)
    for voting, expected in (("weighted", True), ("majority", False)):
        assert voted([yes, no, no], ["a"], voting, np.array([[0.9, 0.2, 0.2]]))[1] == expected


def clusters(seed, count=50):
    truth = np.arange(count) % 5 == 0
    noise = np.random.default_rng(seed).normal(size=(count, 8))
    return Examples((noise + 4 * truth[:, None]).astype(np.float32), truth)


def test_smote_sees_only_the_training_part_of_each_fold(monkeypatch):
    sizes, resample = [], SMOTE.fit_resample

    def counting(self, vectors, truth):
        sizes.append(len(truth))
        return resample(self, vectors, truth)

    monkeypatch.setattr(SMOTE, "fit_resample", counting)
    head, new = searched_svc(clusters(0), "small", 0), clusters(1)
    assert sorted(sizes) == [40] * 5 + [50]
    assert ((head.score(new.vectors) >= head.threshold) == new.truth).mean() > 0.9


def test_the_small_network_learns():
    head, new = small_network(clusters(0), clusters(1), 0), clusters(2)
    assert ((head.score(new.vectors) >= head.threshold) == new.truth).mean() > 0.9


@pytest.mark.parametrize("most", [0, 1000])
@pytest.mark.parametrize("standardised", [False, True])
def test_the_grid_picks_and_fits_as_a_plain_pipeline_would(monkeypatch, most, standardised):
    monkeypatch.setattr(svc, "_MOST_AT_ONCE", most)
    monkeypatch.setitem(svc.GRIDS, "own", svc.Grid((standardised,), (1000, None, 2000), (10,)))
    train, new = clusters(0), clusters(1).vectors
    scaler = StandardScaler() if standardised else "passthrough"
    plain = make_pipeline(scaler, SMOTE(random_state=0), SVC(C=10, gamma="auto"))
    expected = sigmoid(plain.fit(train.vectors, train.truth).decision_function(new))
    assert searched_svc(train, "own", 0).score(new) == pytest.approx(expected, abs=0.002)


def test_a_second_judge_raises_only_shortlisted_sentences_and_removes_none():
    # In each contract: flagged wrongly, unfair and shortlisted, fair and shortlisted, unlisted.
    truth = np.tile([False, True, False, True], 10)
    scores = np.tile(np.float32([0.6, 0.2, 0.2, 0.0]), 10)[:, None]
    quick = Answers("", scores, scores > 0.5, 0.1)
    both = fused_answers(exam_of(truth, 5), quick, saying(truth))
    assert both.predicted[:, 0].tolist() == [True, True, False, False] * 10
    assert both.seconds_each == pytest.approx(0.1 + 0.75)


def test_a_second_judge_is_fitted_without_the_contract_that_it_is_scored_on():
    truth = np.tile([False, True], 10)
    scores = np.full((20, 1), 0.2, dtype=np.float32)
    right_in_one, quick = truth ^ (np.arange(20) < 10), Answers("", scores, scores > 0.5, 0.1)
    both = fused_answers(exam_of(truth, 2), quick, saying(right_in_one))
    assert both.predicted[:, 0].tolist() == (~truth).tolist()
