import csv
import io

import pytest
from pypdf import PdfReader
from support import gym_contract as gym
from support.report_files import text_of

from tosguard.core.casework import CONFIRMED, Case, reviewed_findings, with_review
from tosguard.export.formats import render
from tosguard.export.letter import draft_letter

TOP = (
    *("Gym membership", "£32.50 per month", "three months", "not found: ask", "£390"),
    *("What matters most", "costs you money: £150", "Section 2.2", "Not looked for"),
)


@pytest.mark.parametrize("format_name", ["text", "html", "docx"])
def test_a_report_begins_with_the_key_facts_and_the_worst_concerns(format_name):
    said = text_of(render(Case(gym.gym()), format_name), format_name)
    top = " ".join(said.partition("SHA-256")[0].split())
    assert [each for each in TOP if each not in top] == []


def test_they_fit_the_first_page_of_a_pdf():
    page = PdfReader(io.BytesIO(render(Case(gym.gym()), "pdf"))).pages[0].extract_text()
    assert [each for each in TOP if each not in " ".join(page.split())] == []


def test_a_table_has_each_finding_with_its_section_and_its_concern():
    table = render(Case(gym.gym()), "csv").decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(table)))
    flagged = [
        (r["concern"], r["section"], r["category"]) for r in rows if r["status"] == "flagged"
    ]
    assert len(flagged) == 8
    assert flagged[:3] == [("1", "2.2", each) for each in ("exit_cost", "penalty", "exit_cost")]
    facts = {row["item"]: row["result_text"] for row in rows if row["status"] == "key_fact"}
    assert facts["notice_period"] == "three months" and "deposit" not in facts
    assert [row["item"] for row in rows if row["status"] == "worth_knowing"] == ["no_refunds"]


def test_a_letter_quotes_a_passage_once_with_its_section():
    case = Case(gym.gym())
    for each in reviewed_findings(case):
        if each.open:
            case = with_review(case, None, each.reviewed(CONFIRMED))
    letter = draft_letter(case)
    assert letter.count(gym.LEAVING) == letter.count("We will charge you:") == 1
    assert f"{gym.LEAVING} {gym.NO_REFUND}” (Section 2.2)" in letter
