import pytest

from tosguard.kinds.terms.llm.voting import Ballot, opinion


def ballots(*scores, weights=None):
    weights = weights or [1] * len(scores)
    return [Ballot({"arbitration": s}, w) for s, w in zip(scores, weights, strict=True)]


def agrees(cast, voting):
    return opinion(cast, "arbitration", voting).agrees


@pytest.mark.parametrize("voting", ["majority", "weighted", "softmax"])
def test_a_lone_voter_decides_and_silence_is_no_opinion(voting):
    assert agrees(ballots(0.51), voting) and not agrees(ballots(0.49), voting)
    assert opinion(ballots(0.9), "jurisdiction", voting) is None


def test_a_majority_is_more_than_half_however_sure_the_others_are():
    assert agrees(ballots(0.6, 0.6, 0.0), "majority")
    assert not agrees(ballots(1.0, 0.4), "majority")
    assert opinion(ballots(0.6, 0.6, 0.0), "arbitration", "majority").score == pytest.approx(0.4)


def test_a_good_model_outweighs_two_poor_ones_only_in_weighted_voting():
    cast = ballots(0.9, 0.1, 0.1, weights=[0.9, 0.4, 0.4])
    assert agrees(cast, "weighted") and not agrees(cast, "majority")


def test_in_softmax_voting_categories_compete():
    assert agrees(ballots(0.9, 0.9, 0.1), "softmax")
    assert not agrees(ballots(0.9, 0.1, 0.1), "softmax")
    rivals = [Ballot({"arbitration": score, "jurisdiction": 0.9}) for score in (0.9, 0.9, 0.1)]
    assert agrees(rivals, "majority") and not agrees(rivals, "softmax")
    assert opinion(rivals, "jurisdiction", "softmax").agrees
