"""Questions that were put into a report."""

from dataclasses import replace
from datetime import timedelta

import pytest
from support.contract_texts import CONTRACT, TERMINATION
from support.library_cases import report_on, source_of

from tosguard.core.answer import Answer, Citation
from tosguard.core.casework import Case
from tosguard.core.questions import with_answer, with_questions_of, without_question
from tosguard.jobs.saving import save
from tosguard.library.cases import load_case
from tosguard.library.stored import report_from, stored_report

QUESTION = "Can they throw me out?"


def asked(report, shift=0):
    start = report.text.index(TERMINATION) + shift
    cited = Citation(start, start + len(TERMINATION), None, TERMINATION)
    return with_answer(report, Answer(QUESTION, (cited,)))


def test_they_outlast_a_new_check_until_they_are_taken_out():
    source = source_of()
    first = save(Case.of(asked(report_on(source))), source).case
    again = replace(Case.of(report_on(source)), checked=first.checked + timedelta(days=1))
    kept = load_case(save(again, source).case.id)
    assert kept.report.questions == first.report.questions != ()
    save(replace(kept, report=without_question(kept.report, QUESTION)), source)
    assert load_case(kept.id).report.questions == ()


def test_asking_again_replaces_the_answer():
    assert len(asked(asked(report_on(source_of()))).questions) == 1


def test_they_follow_their_words_but_not_into_another_file():
    report = report_on(source_of())
    assert with_questions_of(asked(report, shift=3), report) == asked(report)
    other = report_on(source_of(f"{CONTRACT}\n\nOne more sentence."))
    assert with_questions_of(asked(report), other).questions == ()


def test_a_stored_answer_must_quote_the_document():
    with pytest.raises(ValueError, match="does not fit"):
        report_from(stored_report(asked(report_on(source_of()), shift=3)))
