"""What a report leaves out, and what a ranking rests on."""

import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader
from support import gym_contract as gym
from support.contract_texts import ARBITRATION, CONTRACT, LIABILITY, TERMINATION
from support.library_cases import finding_on, judged, next_version, report_on, saved, source_of
from support.pdf_files import column, drawn_pdf, placed
from support.report_files import csv_rows, pdf_pages, text_of

from tosguard.cli.main import main
from tosguard.core.casework import Case, added_review, reviewed_findings, with_reviews
from tosguard.core.categories import categories
from tosguard.core.document import Caution
from tosguard.core.progress import ignore_progress
from tosguard.core.report import document_of
from tosguard.core.sensitivity import at_sensitivity
from tosguard.core.translation import in_language
from tosguard.export.contents import CONTENTS, Scope
from tosguard.export.folder_entry import Unread
from tosguard.export.formats import render
from tosguard.export.marked_pdf import mark_pdf
from tosguard.jobs.export_tasks import report_on as report_from_library
from tosguard.jobs.superseding import supersede
from tosguard.library.cases import load_case, update_case
from tosguard.library.listing import list_entries
from tosguard.versions.changes import compare_versions

PRIVATE = ("weak point", "Ola's view", "lawsuit", "secret")


def decided(case, verdict, *quotes, note=""):
    chosen = (each for each in reviewed_findings(case) if each.quote.endswith(quotes) and each.open)
    return with_reviews(case, [each.reviewed(verdict, note=note) for each in chosen])


def from_file(case, source):
    document = replace(document_of(case.report), source=source)
    return replace(case, report=replace(case.report, _document=document))


def shown(subject, contents=None, format_name="text", with_notes=False):
    content = render(subject, format_name, scope=Scope(contents, with_notes))
    return text_of(content, format_name)


@pytest.fixture
def case():
    case = Case(gym.gym(), title="Terms", company="Ironbark", notes=PRIVATE[1], tags=("lawsuit",))
    case = decided(case, "confirmed", gym.INJURY, note="INTERNAL: weak point")
    return from_file(decided(case, "dismissed", gym.FORM), r"C:\Users\ola\secret\gym.txt")


@pytest.mark.parametrize("format_name", ["text", "html", "pdf", "docx"])
def test_notes_tags_and_paths_are_printed_only_on_request(case, format_name):
    locked = Unread("/home/ola/secret/a.pdf", "locked", "/home/ola/secret/a.pdf is locked.")
    for subject in (case, [case, locked], compare_versions(case.report, case.report)):
        text = shown(subject, None, format_name)
        assert "gym.txt" in text and not [words for words in PRIVATE if words in text]
    asked = shown(case, None, format_name, with_notes=True)
    assert all(words in asked for words in PRIVATE)


@pytest.mark.parametrize("contents", CONTENTS)
def test_no_choice_of_contents_lets_a_note_out(case, contents):
    for subject in (case, [case]):
        assert not [words for words in PRIVATE if words in shown(subject, contents)]


def test_csv_keeps_its_fields_and_its_rows(case):
    rows = {
        row["quote"].lstrip("0123456789. "): row
        for row in csv_rows(render(case, "csv"))
        if row["category"]
    }
    assert "weak point" in rows[gym.INJURY]["note"] and "secret" in rows[gym.INJURY]["source"]
    assert gym.CHANGE in rows and gym.FORM in rows


@pytest.mark.parametrize(
    ("contents", "quoted", "admission"),
    [
        (None, {gym.INJURY, gym.KEY}, "Not shown in this report: 1 borderline passage"),
        ("confirmed", {gym.INJURY}, "3 flagged passages that nobody has reviewed"),
        ("everything", {gym.INJURY, gym.KEY, gym.FORM, gym.CHANGE}, ""),
    ],
)
def test_each_choice_shows_its_findings_and_admits_the_rest(case, contents, quoted, admission):
    for subject in (case, [case]):
        text = shown(subject, contents)
        assert {q for q in (gym.INJURY, gym.KEY, gym.FORM, gym.CHANGE) if q in text} == quoted
        assert admission in text


def test_the_reviewers_tally_is_of_passages_like_the_models(case):
    assert "Reviewer: 1 confirmed, 3 not reviewed." in shown(case)


def test_a_ranking_has_one_sensitivity_and_says_what_is_unreviewed(case):
    eager = replace(case, company="Eager", report=at_sensitivity(case.report, "cautious"))
    for contents in (None, "summary"):
        text = shown([case, eager], contents)
        assert "8 findings in 2 of 2" in text and "Unreviewed: 6 of 8." in text
        assert "sensitivity “Balanced”" in text


def test_another_sensitivity_leaves_the_librarys_counts_alone(case):
    case_id = saved().id
    update_case(case_id, lambda old: replace(old, report=case.report, reviews=case.reviews))
    (before,) = list_entries()
    update_case(case_id, lambda old: replace(old, report=at_sensitivity(old.report, "cautious")))
    (after,) = list_entries()
    assert (after.concerns, after.unreviewed, after.counts) == (4, 3, before.counts)


def test_a_summary_counts_companies_and_prefers_a_confirmed_quotation(case):
    clean = Case(gym.report_with(gym.read(gym.TEXT)), company="Clean")
    other = decided(Case(gym.gym(), company="Other"), "confirmed", gym.TOWEL)
    text = shown([case, case, other, clean], "summary")
    card = text.split("Penalty · confirmed for 1 of them")[1].split("From")[0:2]
    assert "2 of 3 companies do this" in card[0] and gym.TOWEL in card[0]
    assert card[1].startswith(": Other ·")
    assert gym.CHANGE not in text and gym.FORM not in text


def test_a_summary_tells_of_a_new_version_and_counts_only_that():
    old = judged(saved(company="Fernway"), ARBITRATION, "confirmed")
    supersede(next_version().id, old.id)
    both = [load_case(1), load_case(2)]
    text = text_of(report_from_library(both, "text", Scope("summary")), "text")
    assert "1 finding in 1 of 1 checked document" in text and ARBITRATION not in text
    assert "gone" in text.split("Changes since the last versions")[1]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_fullest_summary_of_15_companies_has_six_pages_at_most(language):
    """Every practice with a long quotation, and a warning and a new version for everyone."""
    sentences = [f"Rule {n} says that {'members shall always ' * 12}pay." for n in range(19)]
    text = "Membership terms\n\n" + "\n\n".join(sentences)
    old, new = gym.read(text.replace("pay.", "ask.")), gym.read(text)
    findings = [gym.finding(new, *each) for each in zip(sentences, categories(), strict=True)]
    report = replace(gym.report_with(new, findings), warnings=(Caution("unread", "Scanned."),))
    companies = [Case(report, company=f"Fitness and Leisure Company {n}") for n in range(15)]
    since = {companies[0].sha256: compare_versions(gym.report_with(old), report)}
    with in_language(language):
        pages = pdf_pages(render(companies, "pdf", "DE", Scope("summary"), since))
    assert len(pages) <= 6 and "".join(pages).count("Company 14") >= 2


def test_the_marked_pdf_follows_the_reviews():
    added = "The sauna is closed on Sundays."
    lines = (
        line
        for n, words in enumerate((TERMINATION, LIABILITY, ARBITRATION, added))
        for line in column(words, top=700 - 100 * n)
    )
    data = drawn_pdf(placed(*lines))
    case = Case(report_on(source_of(data, "a.pdf")))
    start = case.report.text.index(added)
    reviews = (
        finding_on(case, LIABILITY).reviewed("dismissed"),
        finding_on(case, TERMINATION).reviewed("changed", "penalty", "weak point"),
        added_review(case.report, start, start + len(added), "other"),
    )

    def marks(*scope):
        copy = mark_pdf(data, None, with_reviews(case, reviews), ignore_progress, "", Scope(*scope))
        found = (each.get_object() for each in PdfReader(io.BytesIO(copy)).pages[0].annotations)
        return {mark["/Subj"]: mark["/Contents"] for mark in found}

    assert set(marks()) == {"Result", "Penalty", "Arbitration", "Other"}
    assert set(marks("confirmed")) == {"Result", "Penalty", "Other"}
    assert len(marks("everything")) == 5
    assert "weak point" not in str(marks()) and "weak point" in marks(None, True)["Penalty"]


@pytest.mark.parametrize("command", ["show 1", "report"])
def test_the_librarys_commands_take_both_options(command, capsys):
    judged(saved(), LIABILITY, "confirmed", note="weak point")
    for options, noted in (([], False), (["--with-notes"], True)):
        assert main(["library", *command.split(), "--contents", "confirmed", *options]) == 0
        out = capsys.readouterr().out
        assert LIABILITY in out and ARBITRATION not in out and ("weak point" in out) == noted


@pytest.mark.slow
def test_check_writes_a_summary_of_a_folder_without_its_path(tmp_path):
    (folder := tmp_path / "secret").mkdir()
    for name in ("Alder", "Birch"):
        (folder / f"{name}.txt").write_text(CONTRACT.replace("Fernway", name))
    output = tmp_path / "brief.pdf"
    assert main(["check", str(folder), "--contents", "summary", "--output", str(output)]) == 0
    text = text_of(output.read_bytes(), "pdf")
    assert "2 of 2 companies do this" in text and "secret" not in text


@pytest.mark.parametrize("format_name", ["text", "html", "docx", "pdf"])
@pytest.mark.parametrize("language", ["fr", "es"])
def test_a_report_has_its_languages_quotation_marks(language, format_name):
    with in_language(language):
        text = shown(Case(gym.gym()), "everything", format_name)
    assert re.search(r"caused\.\s?»", text) and not re.search("[“”]", text)
    assert format_name == "html" or '"' not in text
