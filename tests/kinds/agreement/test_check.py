import json
from dataclasses import replace

import pytest
from support.agreement_texts import CLAUSES, agreement
from support.error_codes import failing_with

from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.passage import Passage
from tosguard.core.progress import ignore_progress
from tosguard.core.report import document_of
from tosguard.jobs.checking import check_source
from tosguard.kinds.agreement import asking, opinions
from tosguard.kinds.agreement import check as dpa_checking
from tosguard.kinds.agreement.checklists import Rule, gdpr_rules
from tosguard.kinds.agreement.excerpts import Excerpt, paragraph_excerpts, sentence_excerpt
from tosguard.kinds.agreement.result import Parties
from tosguard.kinds.llm_models import loaded_llm

SHORT = "\n\n".join(CLAUSES[rule] for rule in ("R12", "R23")).format(p="Nimbus", c="Customer")


def checked(text, **options):
    return check_source(Source("dpa", content=text), Options("dpa", **options), ignore_progress)


def codes(report):
    return [warning.code for warning in report.warnings]


def assert_real_quotes(report):
    for each in json.loads(json.dumps(report.to_dict()))["requirements"]:
        assert each["evidence"] or each["status"] not in ("met", "partial")
        assert all(report.text[e["start"] : e["end"]] == e["quote"] for e in each["evidence"])


@pytest.fixture
def two_rules(monkeypatch):
    """The prompts for all the rules would take minutes."""
    rules = tuple(rule for rule in gdpr_rules().rules if rule.id in ("R23", "R44"))
    monkeypatch.setattr(dpa_checking, "gdpr_rules", lambda: replace(gdpr_rules(), rules=rules))


@pytest.fixture
def checklist(tmp_path):
    path = tmp_path / "exit.toml"
    path.write_text('format = 1\nname = "Exit"\n[[rule]]\ntext = "Data is {deleted} at the end."')
    return str(path)


def test_quick_reports_every_rule_and_the_parties():
    report = checked(agreement())
    assert (len(report.requirements), codes(report)) == (47, [])
    assert report.parties == Parties(("Nimbus",), ("Customer",))
    assert_real_quotes(report)


def test_a_name_that_is_not_in_the_text_is_warned_of():
    assert codes(checked(agreement(), processor="Nimbos")) == ["unknown_processor"]


@pytest.mark.parametrize(
    ("file", "processor", "met", "missing"),
    [
        ("pdf/37signals-dpa-2023-word.pdf", "37signals", "R11 R15 R22 R23 R24", "R13 R21 R28"),
        ("pdf/sonichub-dpa-headers-footers.pdf", "Processor", "R13 R14 R20 R21 R26 R28", ""),
        ("text/commonpaper-dpa.md", "Provider", "R11 R22 R25 R26 R28", "R1 R15 R21 R29"),
    ],
)
def test_real_agreements(shared_data, file, processor, met, missing):
    source = Source(file, shared_data / "documents" / file)
    report = check_source(source, Options(), ignore_progress)
    statuses = {each.rule: each.status for each in report.requirements}
    expected = dict.fromkeys(met.split(), "met") | dict.fromkeys(missing.split(), "missing")
    assert {rule: statuses[rule] for rule in expected} == expected
    assert report.parties.processor[0] == processor
    assert_real_quotes(report)


def test_thorough_adds_a_verdict_and_overrules_none(tiny_gguf, two_rules):
    quick, thorough = checked(SHORT), checked(SHORT, mode="thorough", llm=str(tiny_gguf))
    assert [r.status for r in thorough.requirements] == [r.status for r in quick.requirements]
    assert [bool(each.llm_status) for each in thorough.requirements] == [True, False]
    assert [run.engine for run in thorough.engines] == ["encoder", "llm"]
    assert_real_quotes(thorough)


def test_the_language_model_alone_judges_every_rule_and_is_doubted(tiny_gguf, two_rules):
    report = checked(SHORT, mode="llm", llm=str(tiny_gguf))
    assert all(each.status == each.llm_status for each in report.requirements)
    assert "unproven_model" in codes(report)
    assert [run.engine for run in report.engines] == ["llm"]
    assert_real_quotes(report)


def test_a_checklist_takes_the_place_of_the_rules(tiny_gguf, checklist):
    report = checked(SHORT, checklist=checklist, llm=str(tiny_gguf))
    assert (report.checklist, report.parties) == ("Exit", None)
    assert [each.rule for each in report.requirements] == ["C1"]
    assert "unproven_model" in codes(report)
    assert_real_quotes(report)


@pytest.mark.parametrize(
    "wanted", ["Everything is erased when the contract ends.", "Am Ende werden die Daten gelöscht."]
)
def test_without_a_language_model_a_checklist_finds_passages_and_judges_none(tmp_path, wanted):
    path = tmp_path / "exit.toml"
    path.write_text(f'format = 1\n[[rule]]\ntext = "{wanted}"', encoding="utf-8")
    report = checked(agreement(R3=""), checklist=str(path))
    [found] = report.requirements
    assert (found.status, codes(report)) == ("not_assessed", ["checklist_not_judged"])
    assert CLAUSES["R23"].format(p="Nimbus", c="Customer") in [e.quote for e in found.evidence]
    assert_real_quotes(report)


def test_a_checklist_does_not_do_without_a_language_model_that_was_asked_for(checklist):
    with failing_with("no_llm", "No language model is"):
        checked(SHORT, checklist=checklist, mode="thorough")


def test_every_page_of_rules_leaves_room_for_a_long_paragraph(tiny_gguf):
    model = loaded_llm(tiny_gguf, "cpu", ignore_progress)
    longest = [Rule(f"C{n}", "", "word " * 120) for n in range(100)]
    for rules in (gdpr_rules().rules, longest):
        pages = asking.rule_pages(rules)
        assert [rule for page in pages for rule in page] == list(rules)
        assert all(model.fits(asking.matching_prompt(p, None, SHORT * 8), 140) for p in pages)


def test_a_sentence_is_shown_alone_or_in_its_paragraph():
    document = document_of(checked("# Audits\n\nVisits are free. They are yearly.\n\nThe end."))
    clause = document.clauses[2]
    assert sentence_excerpt(document, clause, "sentence").context == ""
    assert sentence_excerpt(document, clause).context == "Audits\nVisits are free. (the text)"
    quotes = [each.passage.quote for each in paragraph_excerpts(document)]
    assert quotes == ["Visits are free. They are yearly.", "The end."]


def test_scores_become_verdicts_with_the_best_excerpt_as_evidence():
    rule = Rule("C1", "Exit", "Data is deleted.")
    low, high = (opinions.Opinion(Excerpt(Passage(n, n + 1, None, "x")), n / 10) for n in (2, 9))
    met, missing = opinions.alone(rule, [low, high]), opinions.alone(rule, [low])
    assert (met.status, met.confidence, met.evidence) == ("met", 0.9, (high.excerpt.passage,))
    assert (missing.status, missing.confidence, missing.evidence) == ("missing", 0.8, ())
    disputed = opinions.beside_quick(missing, [low, high])
    assert (disputed.status, disputed.llm_status) == ("missing", "met")
    assert disputed.evidence == met.evidence
