"""A further kind needs nothing but its own classes and its place in the registry."""

import json
import pickle
import re
from dataclasses import dataclass, replace

import pytest
from support.assessed_reports import agreement_report, both_report
from support.error_codes import failing_with
from support.report_files import csv_rows, text_of
from support.reports import changed

from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.message import Message
from tosguard.core.passage import Passage, passage_at
from tosguard.core.point import MIXED, Point, PointList, Quote
from tosguard.core.progress import ignore_progress
from tosguard.core.report import Result, document_of
from tosguard.export.formats import FORMATS, render
from tosguard.jobs.checking import check_source
from tosguard.jobs.functions import options_from
from tosguard.jobs.saving import save
from tosguard.kinds import registry
from tosguard.kinds.kind import Kind
from tosguard.library.cases import load_case

GUARANTEE = Source("kettle.txt", content="Kettle guarantee\n\nIt does not cover limescale.")


@dataclass(frozen=True)
class GuaranteeResult(Result):
    kind = "guarantee"

    exclusions: tuple[Passage, ...] = ()


class Guarantee(Kind):
    result_type = GuaranteeResult
    label, name = Message("Guarantee"), Message("a guarantee")
    caveat = Message("Only plain exclusions are found.")

    def check(self, report, parts, options, on_progress):
        spans = (match.span() for match in re.finditer(r".*not cover.*", report.text))
        found = tuple(passage_at(document_of(report), *span, None) for span in spans)
        return GuaranteeResult(found).put_in(report)

    def summary(self, report):
        return f"Exclusions: {len(GuaranteeResult.of(report).exclusions)}."

    def point_lists(self, case, country):
        points = (
            Point((p.start,), "gap", "Gap", "Not covered", MIXED, "Gaps", quotes=(Quote.of(p),))
            for p in GuaranteeResult.of(case.report).exclusions
        )
        return [PointList("gaps", "Gaps", "Gaps", tuple(points))]


@pytest.fixture
def report(monkeypatch):
    monkeypatch.setitem(registry.KINDS, "guarantee", Guarantee())
    return check_source(GUARANTEE, options_from(kind="guarantee"), ignore_progress)


def test_its_result_is_an_attribute_and_in_the_json(report):
    plain = json.loads(json.dumps(report.to_dict()))
    assert plain["exclusions"][0]["quote"] == report.exclusions[0].quote == GUARANTEE.content[18:]
    assert (plain["kinds"], plain["answers"], report.parties) == (["guarantee"], [], None)


def test_it_is_stored_whole(report):
    assert load_case(save(Case.of(report), GUARANTEE).case.id).report == report


@pytest.mark.parametrize("format_name", FORMATS)
def test_it_is_in_every_report(report, format_name):
    for subject in (Case(report), [Case(report)]):
        text = text_of(render(subject, format_name), format_name)
        assert "It does not cover limescale." in text and "Only plain exclusions" in text


def test_a_report_keeps_its_attributes_in_another_process():
    report = pickle.loads(pickle.dumps(both_report()))
    assert len(report.answers) == 12 and report.privacy_score and report.requirements == ()
    assert "notices" in dir(report) and not hasattr(report, "answer")


def test_an_unknown_kind_is_refused():
    with failing_with("bad_option"):
        options_from(kind="recipe")


def test_no_format_says_that_a_model_is_certain():
    report = agreement_report()
    sure = tuple(replace(each, confidence=1.0) for each in report.requirements)
    case = Case(changed(report, requirements=sure))
    assert {row["confidence"] for row in csv_rows(render(case, "csv")) if row["item"]} == {"99%"}
    assert b"99% sure" in render(case, "text") and b"100%" not in render(case, "text")
