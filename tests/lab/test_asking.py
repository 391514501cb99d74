import numpy as np
import pytest

from tosguard.core.document import Clause, Document
from tosguard.core.errors import InputError
from tosguard.kinds.terms.asking.search import Found
from tosguard.lab.asking.data import Contract, Question, contracts, written
from tosguard.lab.asking.evaluate import scores
from tosguard.lab.asking.meaning import like_teacher
from tosguard.lab.asking.ranker import Trial, cuts_for, fitted_ranker


def test_no_contract_is_both_learnt_from_and_measured():
    learnt = {row["document"] for name in ("train", "subject_rows") for row in written(name)}
    tuned, held = ({row["document"] for row in written(n)} for n in ("validation", "held_out"))
    assert not (learnt & tuned or learnt & held or tuned & held)


def test_every_labelled_subject_has_questions():
    subjects = {row["subject"] for row in written("common")}
    assert all(row["rows"].keys() <= subjects for row in written("subject_rows"))


def test_other_data_is_refused(tmp_path):
    with pytest.raises(InputError, match="everyday"):
        contracts(tmp_path, "train")


def test_a_refused_question_counts_as_missed():
    clauses = tuple(Clause(n, n + 1) for n in range(5))
    replies = {"third": clauses[2::-1], "fourth": clauses[3::-1], "refused": (), "none": ()}
    questions = [Question(text, "en", frozenset({0})) for text in ("third", "fourth")]
    questions += [Question("refused", "de", frozenset({0})), Question("none", "en", frozenset())]
    contract = Contract(Document("", "abcde", clauses), questions)
    found = scores([contract], lambda _, question: Found(replies[question]))
    assert found["first three"] == {"count": 1, "of": 3}
    assert found["first three, across languages"] == {"count": 0, "of": 1}
    assert found["no answer: said so"] == {"count": 1, "of": 1}
    assert found["right when it said so"] == {"count": 1, "of": 2}


def test_the_projection_finds_the_teachers_meaning_among_noise():
    random = np.random.default_rng(0)
    meanings, noise = random.normal(size=(2, 2000, 8)).astype(np.float32)
    space = like_teacher(np.hstack([meanings, 50 * noise]), meanings)
    rephrased = np.hstack([meanings[:20], 50 * noise[20:40]])
    first, second = (
        space.places(rows) for rows in (np.hstack([meanings, 50 * noise])[:20], rephrased)
    )
    assert np.linalg.norm(first - second) < 0.2 * np.linalg.norm(first)


def test_the_ranker_learns_which_signal_tells_and_when_none_does():
    random, trials = np.random.default_rng(0), []
    for number in range(120):
        signals, answers = random.normal(size=(20, 5)).astype(np.float32), np.zeros(20, np.float32)
        answers[number % 20] = number % 3 > 0
        signals[:, 3], signals[:, 4] = 3 * answers + signals[:, 3] / 4, 0
        trials.append(Trial(signals, answers, 1.0, common=False))
    ranker = fitted_ranker(trials[:90])
    nothing, unsure = cuts_for(ranker, trials[:90])
    assert nothing <= unsure
    for trial in trials[90:]:
        chances = ranker.chances(trial.signals)
        assert trial.answers[chances.argmax()] if trial.answers.any() else chances.sum() < nothing
