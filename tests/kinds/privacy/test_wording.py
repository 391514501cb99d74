import json
from dataclasses import replace

import pytest
from support.assessed_reports import policy_report
from support.reports import changed

from tosguard.core.document import Caution
from tosguard.kinds.privacy import wording
from tosguard.kinds.privacy.result import Chance, PolicyAnswer, PolicyScore, policy_score, questions


def answers_by(pick):
    return [
        PolicyAnswer(q.id, pick(q.options, key=lambda option: option.percent).id, 0.9, ())
        for q in questions().values()
    ]


def summary_of(answers, **changes):
    return wording.summary(changed(policy_report(), answers=tuple(answers), **changes))


def test_ids_and_points_are_the_rubrics(shared_data):
    rubric = json.loads((shared_data / "privacy" / "rubric.json").read_text(encoding="utf-8"))
    assert {
        key: (entry["points"], {option["id"]: option["percent"] for option in entry["options"]})
        for key, entry in rubric.items()
    } == {q.id: (q.points, {o.id: o.percent for o in q.options}) for q in questions().values()}


def test_the_score_runs_from_nought_to_ten():
    assert policy_score(answers_by(min)) == PolicyScore(0, 0, 0)
    assert policy_score(answers_by(max)) == PolicyScore(10, 10, 10)


def test_a_toss_up_earns_half_its_points_and_widens_the_range():
    first, *others = answers_by(max)
    score = policy_score([replace(first, chances=(Chance("no", 0.5), Chance("yes", 0.5))), *others])
    assert score.value == pytest.approx(10 * 85 / 90, abs=0.05)
    assert score.low < score.value < score.high == 10


def test_silence_earns_nothing_at_the_low_end():
    first, *others = answers_by(max)
    score = policy_score([replace(first, silent=True), *others])
    assert (score.low, score.value) == (8.9, 10)


def test_a_policy_cannot_do_well_by_saying_little():
    *others, last = answers_by(max)
    answers = [*(replace(answer, silent=True) for answer in others), last]
    assert policy_score(answers).value == 0.3
    assert "silent on most" in summary_of(answers)


def test_neither_silence_nor_a_guess_is_among_the_best():
    silent, unsure, good, *_ = answers_by(max)
    silent, unsure, bad = (
        replace(silent, silent=True),
        replace(unsure, unsure=True),
        answers_by(min)[5],
    )
    assert wording.ranked([unsure, silent, good, bad]) == ((bad,), (good,), (silent, unsure))
    assert "Silence is no promise" in wording.answer_note(silent)
    assert wording.answer_text(unsure).startswith("Unsure. Best guess: No sharing")


def test_a_guess_without_a_passage_is_not_spelt_out():
    answer = PolicyAnswer("list-collected", "exhaustively", 0.7, (), unsure=True, silent=True)
    assert wording.answer_text(answer) == "Unsure: no clear passage about this was found"


def test_the_language_models_view_is_given():
    answer = PolicyAnswer("history", "no", 0.7, ())
    assert wording.answer_note(answer) == ""
    assert "agrees" in wording.answer_note(replace(answer, llm_answer="no"))
    assert "Earlier versions" in wording.answer_note(replace(answer, llm_answer="yes"))


def test_the_summary_withholds_comfort():
    best = answers_by(max)
    assert summary_of(best).endswith("10.0 out of 10 (probably 10.0 to 10.0).")
    assert "don't rely" in summary_of(best, warnings=(Caution("unread_pages", "…"),))
    assert summary_of([]).startswith("No score")
    assert summary_of(replace(answer, silent=True) for answer in best).startswith("No score")
