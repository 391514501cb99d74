import json

import pytest
from support.assessed_reports import agreement_report, both_report, detailed_report, policy_report
from support.contract_texts import CONTRACT, LIABILITY
from support.library_cases import report_on, source_of
from support.pdf_files import make_pdf
from support.reports import changed

from tosguard.core.casework import Case
from tosguard.core.plain import MALFORMED
from tosguard.core.report import document_of
from tosguard.kinds.registry import point_lists
from tosguard.library.stored import NewerFormat, report_from, stored_report


@pytest.fixture
def report(tmp_path):
    paragraphs = CONTRACT.split("\n\n")
    listed = ["You must not:", "(a) sell your account;", "(b) copy our recipes."]
    make_pdf(tmp_path / "a.pdf", [paragraphs[:3], [*paragraphs[3:], *listed]])
    return report_on(source_of((tmp_path / "a.pdf").read_bytes(), "ż\udcff.pdf"))


def _through_json(report):
    return json.loads(json.dumps(stored_report(report)))


def test_a_report_comes_back_whole(report):
    back = report_from(_through_json(report))
    assert back == report
    assert any(clause.lead_in for clause in back.clauses)
    geometry, start = document_of(back).pages.geometry, back.text.index(LIABILITY)
    assert geometry == document_of(report).pages.geometry
    assert geometry.rectangles(start, start + 9)[0].page == 2


def test_later_fields_are_passed_over_and_missing_ones_get_their_default(report):
    stored = _through_json(report)
    stored["ratings"], stored["findings"][0]["remedies"] = [{"question": "x"}], []
    del stored["findings"][0]["explained_by"]
    assert report_from(stored) == report
    assert report_from(stored).to_dict() == report.to_dict()
    with pytest.raises(NewerFormat):
        report_from({**stored, "format": 4})


@pytest.mark.parametrize(
    "change",
    [
        {"quote": "Other words."},
        {"start": "7"},
        {"end": 10**9},
        {"page": 3},
        {"category": "unheard_of"},
        {"confidence": float("nan")},
        {"law": "one"},
    ],
)
def test_a_finding_that_does_not_fit_is_refused(report, change):
    stored = _through_json(report)
    stored["findings"][0] |= change
    with pytest.raises(MALFORMED):
        report_from(stored)


@pytest.mark.parametrize("make", [detailed_report, both_report, policy_report, agreement_report])
def test_every_kind_comes_back_whole(make):
    assert report_from(_through_json(make())) == make()


@pytest.mark.parametrize(
    ("make", "path", "change"),
    [
        (both_report, (), {"kinds": ["recipe"]}),
        (both_report, (), {"kinds": ["terms", "terms"]}),
        (both_report, (), {"sensitivity": "wild"}),
        (both_report, ("findings", 0), {"tier": "top"}),
        (both_report, ("findings", 0), {"key_words": [[0, 4]]}),
        (both_report, ("reserve", 0), {"quote": "Other words."}),
        (both_report, ("reserve", 0), {"category": "unheard_of"}),
        (both_report, ("results", "terms", "notices", 0), {"end": 10**9}),
        (policy_report, ("results", "privacy", "answers", 0), {"question": "unheard-of"}),
        (policy_report, ("results", "privacy", "answers", 0), {"answer": "perhaps"}),
        (policy_report, ("results", "privacy", "answers", 0), {"llm_answer": "perhaps"}),
        (policy_report, ("results", "privacy", "answers", 0, "evidence", 0), {"page": 1}),
        (policy_report, ("results", "privacy", "answers", 1, "chances", 0), {"probability": -1}),
        (agreement_report, ("results", "dpa", "requirements", 0), {"status": "fine"}),
        (agreement_report, ("results", "dpa", "requirements", 0, "evidence", 0), {"start": 0}),
    ],
)
def test_any_other_part_that_does_not_fit_is_refused(make, path, change):
    part = stored = _through_json(make())
    for key in path:
        part = part[key]
    part |= change
    with pytest.raises(MALFORMED):
        report_from(stored)


def test_a_notice_on_a_later_topic_is_passed_over():
    stored = _through_json(detailed_report())
    stored["results"]["terms"]["notices"][0]["topic"] = "unheard_of"
    assert [each.id for each in point_lists(Case(report_from(stored)))] == ["findings"]


def test_every_real_document_can_be_stored(shared_data):
    for name in ("pdf/mozilla-subscription-terms.pdf", "docx/beauty-god-shop-terms.docx"):
        report = report_on(source_of((shared_data / "documents" / name).read_bytes(), name))
        assert report_from(_through_json(changed(report, kinds=("privacy",)))).text == report.text
