import numpy as np
import pytest
from sklearn.metrics import f1_score, precision_score, recall_score

from tosguard.lab.scores import f1, macro_f1, precision_and_recall


@pytest.mark.parametrize("rate", [0, 0.1, 0.6])
def test_the_figures_are_those_of_scikit_learn(rate):
    random = np.random.default_rng(1)
    truth, said = random.random((2, 200, 4)) < rate
    weights = random.random(200) / 500
    micro = {"average": "micro", "sample_weight": weights, "zero_division": 0}
    assert f1(truth, said, weights) == pytest.approx(f1_score(truth, said, **micro))
    expected = precision_score(truth, said, **micro), recall_score(truth, said, **micro)
    assert precision_and_recall(truth, said, weights) == pytest.approx(expected)


def test_the_mean_takes_in_a_class_that_is_only_predicted():
    assert macro_f1(["yes", "yes", "no"], ["yes", "unsure", "no"]) == pytest.approx(5 / 9)
