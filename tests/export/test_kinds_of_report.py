"""A finding's details, notices, policies and agreements, in every format."""

import io
from dataclasses import replace

import docx
import pytest
from pypdf import PdfReader
from support.assessed_reports import (
    ADVERTS,
    AGREEMENT,
    COURTS,
    DELETION,
    DETAILED,
    HELP,
    MISSING_RULE,
    PARTIAL_RULE,
    POLICY,
    SECRECY,
    TOPIC,
    agreement_report,
    both_report,
    detailed_report,
    policy_report,
)
from support.contract_texts import HARMLESS, LIABILITY, TERMINATION
from support.error_codes import failing_with
from support.pdf_files import make_pdf
from support.report_files import Page, csv_rows, text_of
from support.reports import changed

from tosguard.core import wording
from tosguard.core.casework import CHANGED, Case, reviewed_findings
from tosguard.core.document import Caution
from tosguard.core.progress import ignore_progress
from tosguard.core.settings import save_setting
from tosguard.export.formats import FORMATS, render
from tosguard.export.letter import draft_letter
from tosguard.export.marked_pdf import mark_pdf
from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.kinds.privacy.result import policy_score, questions
from tosguard.versions.changes import compare_versions

DOCUMENT_FORMATS = ["html", "pdf", "docx", "text"]
RULES = {rule.id: rule for rule in gdpr_rules().rules}
FALSE_COMFORT = ("Nothing was flagged", "not found:", "No finding", "0 finding", "unfair clause")
MARKUP = '<img src="x"></para> &amp; {0}'


def shown(report, format_name, home=None):
    subject = [*map(Case, report)] if isinstance(report, list) else Case(report)
    return text_of(render(subject, format_name, home), format_name)


def in_order(text, *parts):
    return [text.index(part) for part in parts] == sorted(text.index(part) for part in parts)


def warned(report):
    return replace(report, warnings=(Caution("unknown_language", "It is in German."),))


@pytest.mark.parametrize("format_name", FORMATS)
def test_findings_come_worst_first_with_their_reasons_and_places(format_name):
    text = shown(detailed_report(), format_name, "PL")
    assert in_order(text, LIABILITY, COURTS, TERMINATION, HARMLESS)
    assert "Even when they were careless." in text and wording.EU_LAW in text
    assert "Dublin (Ireland). That is outside your country (Poland)." in text


def test_the_country_of_the_settings_is_the_default():
    save_setting("country", "IE")
    assert "That is in your country" in shown(detailed_report(), "text")
    assert "outside your country (Italy)" in shown(detailed_report(), "text", "IT")


def test_key_words_are_underlined_and_the_quote_stays_whole():
    report = detailed_report()
    ((start, end),) = (span for finding in report.findings for span in finding.key_words)
    words = report.text[start:end]
    assert f"<u>{words}</u>" in render(Case(report), "html").decode()
    paragraphs = docx.Document(io.BytesIO(render(Case(report), "docx"))).paragraphs
    assert [run.text for each in paragraphs for run in each.runs if run.underline] == [words]
    assert f'"{LIABILITY}" Key words: "{words}"' in shown(report, "text")
    assert csv_rows(render(Case(report), "csv"))[0]["key_words"] == words


def test_the_models_reasons_go_when_a_person_chooses_another_category():
    case = Case(detailed_report())
    each = next(each for each in reviewed_findings(case) if each.quote == LIABILITY)
    text = render(replace(case, reviews=(each.reviewed(CHANGED, "arbitration"),)), "text").decode()
    assert "careless" not in text and "Key words" not in text


@pytest.mark.parametrize("format_name", DOCUMENT_FORMATS)
def test_notices_are_kept_apart_and_not_counted(format_name):
    text = shown(detailed_report(), format_name)
    assert "Found 3 potentially unfair clauses." in text
    assert in_order(text, TERMINATION, "Also worth knowing", TOPIC.explanation, HARMLESS)


@pytest.mark.parametrize("format_name", FORMATS)
@pytest.mark.parametrize("make", [policy_report, both_report])
def test_a_policy_has_twelve_answers_with_evidence_and_doubts(make, format_name):
    text, score = shown(make(), format_name), policy_score(make().answers)
    assert all(question.text in text for question in questions().values())
    assert in_order(text, ADVERTS, DELETION)
    assert "rests on the policy's silence" in text and text.count("Unsure. Best guess") == 9
    assert f"probably {score.low:.1f} to {score.high:.1f}" in text


def test_the_score_is_drawn_where_it_lies():
    report = policy_report()
    score = policy_score(report.answers)
    bar = shown(report, "text").split("0 [")[1].split("] 10")[0]
    drawn = [place / 4 for place in (bar.index("="), bar.index("#"), bar.rindex("="))]
    assert drawn == pytest.approx([score.low, score.value, score.high], abs=0.25)
    paragraphs = docx.Document(io.BytesIO(render(Case(report), "docx"))).paragraphs
    assert "0\t10" in [paragraph.text for paragraph in paragraphs]
    assert f'<b style="left:{score.value / 10:.1%}">' in render(Case(report), "html").decode()


def test_a_policy_that_says_nothing_gets_no_score():
    report = policy_report()
    report = changed(report, answers=tuple(replace(a, silent=True) for a in report.answers))
    for subject in (report, [report]):
        assert "No score" in shown(subject, "text") and "probably" not in shown(subject, "text")
    assert report.to_dict()["privacy_score"] is None


@pytest.mark.parametrize("format_name", FORMATS)
def test_an_agreement_begins_with_what_to_ask_for(format_name):
    text = shown(agreement_report(), format_name)
    asked = (RULES[key].request for key in (MISSING_RULE, PARTIAL_RULE))
    assert in_order(text, "Processor: Nimbus. Controller: the Shop.", *asked, RULES["R1"].title)
    assert all(rule.title in text and rule.group in text for rule in RULES.values())
    assert HELP in text and SECRECY in text and RULES["R1"].request not in text


@pytest.mark.parametrize("format_name", FORMATS)
@pytest.mark.parametrize("make", [policy_report, agreement_report])
def test_neither_is_ever_shown_as_harmless_terms(make, format_name):
    same = text_of(render(compare_versions(make(), make()), format_name), format_name)
    for text in (shown(make(), format_name), shown([make()], format_name), same):
        assert not [words for words in FALSE_COMFORT if words in text]


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_checklists_words_stay_text(format_name):
    report = agreement_report()
    words = dict.fromkeys(("rule", "title", "group", "request", "explanation"), MARKUP)
    own = replace(report.requirements[0], status="partial", **words)
    content = render(Case(changed(report, requirements=(own,), checklist=MARKUP)), format_name)
    assert text_of(content, format_name).count(MARKUP) >= 5
    assert format_name != "html" or "img" not in Page(content).tags


def test_html_leads_from_each_card_to_its_evidence():
    for report in (both_report(), agreement_report()):
        for subject in (Case(report), [Case(report)]):
            page = Page(render(subject, "html"))
            assert page.links and page.links <= {f"#{name}" for name in page.ids}
    assert Page(render(Case(policy_report()), "html")).marked == [ADVERTS, DELETION]


def test_csv_rows_that_are_no_findings_have_no_category():
    rows = csv_rows(render([Case(both_report()), Case(warned(agreement_report()))], "csv"))
    assert [row["status"] for row in rows if row["category"]] == ["flagged"] * 3
    by_item = {row["item"]: row for row in rows}
    missing, silent = by_item[MISSING_RULE], by_item["data-breaches"]
    assert (missing["result"], missing["mandatory"]) == ("missing", "yes")
    assert missing["warnings"] == "It is in German." and silent["quote"] == ""
    assert by_item[TOPIC.id]["status"] == "worth_knowing"


def test_a_folder_has_a_table_for_each_kind():
    reports = [detailed_report(), policy_report(), warned(policy_report()), agreement_report()]
    content = render([*map(Case, reports)], "docx")
    terms, policies, agreements = (
        [[cell.text for cell in row.cells][1:] for row in table.rows[1:]]
        for table in docx.Document(io.BytesIO(content)).tables
        if table.cell(0, 0).text == "Company" and len(table.columns) > 2
    )
    assert len(terms) == 1 and agreements == [["1", "1", "0", "27"]]
    assert policies[0][-1] == f"{policy_score(reports[1].answers).value:.1f}"
    assert set(policies[1]) == {"?"}
    assert "3 findings in 1 of 1 document checked as terms" in text_of(content, "docx")


def _marked(tmp_path, make, text):
    make_pdf(tmp_path / "a.pdf", [text.split("\n\n")])
    data = (tmp_path / "a.pdf").read_bytes()
    copy = PdfReader(io.BytesIO(mark_pdf(data, None, Case(make(data)), ignore_progress, "PL")))
    note, *marks = (each.get_object() for each in copy.pages[0]["/Annots"])
    return note["/Contents"], {
        (mark["/Subtype"], mark["/Subj"]): mark["/Contents"] for mark in marks
    }


def test_a_marked_pdf_of_terms(tmp_path):
    note, marks = _marked(tmp_path, detailed_report, DETAILED)
    assert in_order(note, "Limitation of liability", "Jurisdiction", wording.EU_LAW)
    assert "careless" in marks["/Highlight", "Serious: Limitation of liability"]
    assert "outside your country (Poland)" in marks["/Highlight", "Jurisdiction"]
    assert {("/Underline", "Key words"), ("/Highlight", f"Worth knowing: {TOPIC.name}")} < {*marks}


def test_a_marked_pdf_lists_what_has_no_place_in_it(tmp_path):
    note, marks = _marked(tmp_path, agreement_report, AGREEMENT)
    assert (
        RULES[MISSING_RULE].request in note
        and ("/Highlight", f"Partly met: {PARTIAL_RULE}") in marks
    )
    note, marks = _marked(tmp_path, policy_report, POLICY)
    assert "silence" in note and "] 10" in note and len(marks) == 2


def test_a_letter_asks_for_what_an_agreement_lacks():
    letter = draft_letter(Case(agreement_report()))
    assert in_order(letter, RULES[MISSING_RULE].request, HELP, RULES[PARTIAL_RULE].request)
    assert "\n3. " not in letter and "can be wrong" in letter and "unfair" not in letter
    for report, addressee in ((policy_report(), "company"), (agreement_report(), "authority")):
        with failing_with("no_letter"):
            draft_letter(Case(report), addressee)


def test_a_report_on_terms_names_what_was_not_looked_for():
    english = detailed_report()
    german = replace(english, _document=replace(english._document, language="de"))
    assert "yourself: Cancellation fee, Sale of personal data" in shown(english, "text")
    assert "yourself: Automatic renewal, No refunds" in shown(german, "text")
    assert "Not looked for" not in shown(policy_report(), "text")
