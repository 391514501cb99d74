"""JSON, cards, reports and letters say the same about the law."""

import json
from dataclasses import replace

import pytest
from support.judged import report_on

import tosguard
from tosguard.cli.main import main
from tosguard.core.casework import ADDED, CONFIRMED, Case, Review
from tosguard.export.formats import render
from tosguard.export.letter import draft_letter
from tosguard.kinds import registry
from tosguard.library.cases import save_case
from tosguard.library.stored import report_from, stored_report

EXEMPTION = "Section 1 does not apply to consumers in the EU."
TEXT = f"""1. We are not liable for any injury during a trial visit.

2. Our liability is limited to 50 euros.

3. We are not liable for your death or injury at the club.

4. {EXEMPTION}
"""
BLACK = "BGB § 309 Nr. 7 a"


@pytest.fixture
def case():
    report = report_on(TEXT, "limitation_of_liability", at=("trial", "50 euros", "your death"))
    reviews = (Review(f.start, f.end, f.quote, f.category, CONFIRMED) for f in report.findings)
    return Case(report, reviews=tuple(reviews))


def test_cards_name_the_list_and_its_date_and_rank_the_exempted_last(case):
    serious, cap, exempted = registry.points_of(case, "DE")
    assert "your death" in serious.quotes[0].quote
    assert (serious.standing, cap.standing) == ("Serious", "")
    assert dict(serious.lines)["National law"] == (
        f"It appears to be on the black list of terms that are never binding: {BLACK}.\n"
        "Germany, as of 23 July 2026."
    )
    assert dict(exempted.lines)["May not apply to you"] == f"“4. {EXEMPTION}”"
    assert not exempted.folded


def test_the_readers_own_courts_are_not_the_worst_concern():
    text = "The courts of Berlin decide every dispute.\n\nThe courts of Ireland decide otherwise."
    report = report_on(text, "jurisdiction", at=("Berlin", "Ireland"), harm="high")
    first = [registry.points_of(Case(report), code)[0].quotes[0].quote for code in ("DE", "IE")]
    assert ["Ireland" in first[0], "Berlin" in first[1]] == [True, True]


@pytest.mark.parametrize("format_name", ["text", "html", "csv"])
def test_a_report_has_the_law_of_the_country_that_it_is_for(case, format_name):
    assert BLACK in render(case, format_name, "DE").decode()
    assert "BGB" not in render(case, format_name, "FR").decode()


def test_a_report_dates_the_laws(case):
    text = " ".join(render(case, "text", "DE").decode().split())
    assert "Directive 93/13/EEC (28 May 2022); BGB (23 July 2026)" in text


def test_a_letter_cites_for_each_clause_and_owns_up_to_the_exemption(case):
    _, *parts = draft_letter(case, "company", "DE").split(". Limitation of liability\n")
    by_words = {words: next(p for p in parts if words in p) for words in ("trial", "50", "death")}
    assert [BLACK in part and "1(a)" in part for part in by_words.values()] == [True, False, True]
    assert [EXEMPTION in part for part in by_words.values()] == [True, False, False]
    assert "black list" in by_words["death"]


def test_a_clause_that_a_reviewer_added_gets_the_law_of_its_wording(case):
    review = replace(case.reviews[2], verdict=ADDED)
    (point,) = registry.points_of(Case(replace(case.report, findings=()), reviews=(review,)), "DE")
    assert BLACK in point.law


def test_a_finding_that_an_earlier_release_held_serious_stays_so_away_from_home():
    report = report_on("The courts of Ireland decide every dispute.", "jurisdiction")
    stored = json.loads(json.dumps(stored_report(report))) | {"format": 2, "warnings": []}
    stored["findings"][0].pop("harm", None)
    stored["findings"][0]["severity"] = "clearly_unfair"
    old = report_from(stored)
    severities = [registry.for_country(old, c).findings[0].severity for c in (None, "DE", "IE")]
    assert severities == ["clearly_unfair", "clearly_unfair", "potentially_unfair"]


def test_python_takes_a_country_by_code_or_name():
    text = "We are not liable for any damages, death or personal injury, however caused."
    (finding, *_) = tosguard.check_text(text, country="Germany", kind="terms").flagged
    assert (BLACK in finding.law, finding.severity) == (True, "clearly_unfair")
    with pytest.raises(tosguard.TosGuardError, match="'Atlantis' is no country"):
        tosguard.check_text(text, country="Atlantis")


def test_the_library_shows_a_saved_report_for_another_country(case, capsys):
    number = str(save_case(case, TEXT).case.id)
    for command in (["show", number, "--format", "json"], ["letter", number], ["report", number]):
        assert main(["library", *command, "--country", "DE"]) == 0
        assert "309 Nr. 7 a" in " ".join(capsys.readouterr().out.split())
