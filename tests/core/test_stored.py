import json
from dataclasses import replace

import pytest
from contract_texts import CONTRACT, LIABILITY
from library_cases import report_on, source_of
from pdf_files import make_pdf

from tosguard.core.report import document_of
from tosguard.core.stored import MALFORMED, NewerFormat, report_from, stored_report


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
    stored["answers"], stored["findings"][0]["reasons"] = [{"question": "x"}], []
    del stored["findings"][0]["explained_by"]
    assert report_from(stored) == report
    with pytest.raises(NewerFormat):
        report_from({**stored, "format": 2})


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


def test_every_real_document_can_be_stored(shared_data):
    for name in ("pdf/mozilla-subscription-terms.pdf", "docx/beauty-god-shop-terms.docx"):
        report = report_on(source_of((shared_data / "documents" / name).read_bytes(), name))
        assert report_from(_through_json(replace(report, kind="privacy"))).text == report.text
