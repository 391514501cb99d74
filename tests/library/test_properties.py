"""Seeded property tests of the stored formats, and of reviews finding their words again."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cache
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.assessed_reports import agreement_report, both_report
from support.library_cases import report_on, source_of

from tosguard.core.anchoring import carried_over
from tosguard.core.casework import ADDED, Case, Review, added_review
from tosguard.core.document import Caution, Clause, Document
from tosguard.core.message import Message, joined, plural
from tosguard.core.plain import MALFORMED, as_json, from_json
from tosguard.core.translation import in_language, tr
from tosguard.export.formats import render
from tosguard.library import cases
from tosguard.library.bundle import export_bundle
from tosguard.library.database import library_path
from tosguard.library.importing import import_cases
from tosguard.library.stored import report_from, stored_report

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
any_text = st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("{}$\0\udcff"))
messages = st.recursive(
    any_text.map(Message)
    | st.integers(0, 10**6).map(lambda n: plural(n, "Added {n} document", "Added {n} documents")),
    lambda inner: (
        st.lists(inner | any_text, max_size=3).map(joined)
        | (inner | any_text | st.floats(0, 9)).map(lambda v: Message("page {numbers}", numbers=v))
    ),
    max_leaves=5,
)


@seeded
@given(messages)
def test_a_stored_message_reads_the_same_in_each_language(message):
    back = from_json(Caution, as_json(Caution("code", message))).message
    for code in ("en", "pl"):
        with in_language(code):
            assert (back, tr(back)) == (message, tr(message))


@pytest.mark.parametrize(
    "template", ["{a.__class__}", "{a[0]}", "{a:>999999999}", "{b}", "{a}" * 9]
)
def test_a_strangers_template_is_refused(template):
    with pytest.raises(MALFORMED):
        from_json(str, json.dumps({"$template": template, "values": {"a": "x" * 200_000}}))


@cache
def stored_samples():
    return [json.dumps(stored_report(make())) for make in (both_report, agreement_report)]


@settings(seeded, max_examples=200)
@given(st.data())
def test_a_changed_report_is_refused_or_can_be_shown(data):
    part = stored = json.loads(stored_samples()[data.draw(st.integers(0, 1))])
    while True:
        key = data.draw(st.sampled_from([*part] if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[key], dict | list) and part[key] and data.draw(st.integers(0, 5))):
            break
        part = part[key]
    part[key] = data.draw(st.sampled_from([None, True, -1, 10**30, 0.5, "", "x", [], [[]], {}]))
    report = None
    with suppress(*MALFORMED):
        report = report_from(stored)
    if report:
        assert all(report.text[f.start : f.end] == f.quote for f in report.findings)
        assert json.dumps(report.to_dict()) and render(Case(report), "text")


@settings(seeded, max_examples=15)
@given(
    any_text, st.lists(any_text, max_size=3), messages, st.lists(st.integers(0, 400), max_size=4)
)
def test_a_case_is_the_same_after_saving_exporting_and_importing(words, tags, warning, starts):
    source = source_of(name=f"{words}.txt")
    report = replace(report_on(source), warnings=(Caution("code", warning),))
    reviews = tuple(added_review(report, at, at + 20, "arbitration", words) for at in starts)
    case = Case(report, None, words, words, tuple(tags), words, reviews)
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOSGUARD_HOME", f"{folder}/first")
        kept = cases.save_case(case, source.content).case
        assert kept.report == report and {*kept.reviews} == {*reviews}
        export_bundle(bundle := library_path().parents[2] / "cases.tosguard")
        patch.setenv("TOSGUARD_HOME", f"{folder}/second")
        assert import_cases(bundle).added == 1
        assert cases.load_case(1) == kept


words = st.sampled_from(
    ["we", "may", "end", "your", "plan", "Żądanie", "fee", "50", "never", "pay"]
)
sentences = st.lists(st.lists(words, min_size=3, max_size=9), min_size=1, max_size=7)


def document_from(clause_texts, gap=" "):
    text, clauses = "", []
    for each in clause_texts:
        clauses.append(Clause(len(text), len(text) + len(each)))
        text += each + gap
    return Document("a", text, tuple(clauses))


def review_of(document, clause):
    return Review(clause.start, clause.end, document.quote(clause), "arbitration", ADDED)


@seeded
@given(sentences, st.sampled_from([" ", "  ", "\xa0", "- ", "\xad "]), st.booleans(), st.data())
def test_a_review_follows_its_clause_through_any_spacing(clauses, space, has_cover, data):
    old = document_from([" ".join(each) + "." for each in clauses])
    texts = [f"“{space.join(each).title()}”" for each in clauses]
    new = document_from(["Qqq qqq."] * has_cover + texts, "\n")
    chosen = data.draw(st.lists(st.sampled_from(range(len(clauses))), unique=True))
    moved = carried_over([review_of(old, old.clauses[i]) for i in chosen], old, new)
    assert list(moved) == [review_of(new, new.clauses[i + has_cover]) for i in chosen]


@seeded
@given(sentences, sentences)
def test_no_review_is_lost_or_merged_whatever_the_new_text(before, after):
    old, new = (document_from([" ".join(each) for each in text]) for text in (before, after))
    reviews = [replace(review_of(old, c), note=str(c.start)) for c in old.clauses]
    moved = carried_over(reviews, old, new)
    assert [review.note for review in moved] == [review.note for review in reviews]
    assert len({review.key for review in moved}) == len(reviews)
    assert all(
        m.stands_in(new.text) or m.quote == r.quote for m, r in zip(moved, reviews, strict=True)
    )
