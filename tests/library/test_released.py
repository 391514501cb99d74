"""What the first release stored opens whole. The files in format-2/released/ are never made anew:
reports.json.gz is what that release printed for the four documents."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from tosguard.cli.main import main
from tosguard.core.concerns import counts_after_review
from tosguard.core.custom_categories import list_categories
from tosguard.core.report import categories_of, document_of
from tosguard.core.settings import save_setting, setting
from tosguard.core.translation import in_language, tr
from tosguard.library import cases, listing
from tosguard.library.importing import import_cases
from tosguard.library.merging import THEIRS, list_conflicts, resolve_conflict

RELEASED = Path(__file__).parent / "format-2" / "released"
REPORTS = json.loads(gzip.decompress((RELEASED / "reports.json.gz").read_bytes()))


def as_far_as(old, new):
    """`new` without the keys that were added since."""
    if isinstance(old, dict):
        return {key: as_far_as(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.fixture
def opened(home):
    shutil.copytree(RELEASED, home)


@pytest.mark.parametrize("way", ["opened", "cases.tosguard", "library/library.sqlite3"])
def test_every_report_review_and_file_is_there(way, request):
    if way == "opened":
        request.getfixturevalue(way)
    else:
        assert import_cases(RELEASED / way).added == 4
    loaded = [cases.load_case(number) for number in (1, 2, 3, 4)]
    assert as_far_as(REPORTS, [case.report.to_dict() for case in loaded]) == REPORTS
    terms = loaded[0]
    assert (terms.company, terms.tags) == ("Larkwhistle", ("2026", "music"))
    assert {(review.verdict, review.note) for review in terms.reviews} == {
        ("confirmed", "Żądanie zwrotu."),
        ("dismissed", ""),
        ("changed", ""),
        ("noted", "Ask."),
        ("added", ""),
    }
    last = terms.report.findings[-1]
    assert document_of(terms.report).pages.geometry.rectangles(last.start, last.end)[0].page == 3
    assert cases.original_source(1).content.startswith(b"%PDF")
    entries = listing.list_entries()[::-1]
    for entry, case in zip(entries, loaded, strict=True):
        assert (entry.kinds, entry.searched) == (case.report.kinds, {*categories_of(case.report)})
        assert entry.counts == counts_after_review(case)
    assert [len(entry.searched) for entry in entries] == [9, 0, 0, 9]
    assert entries[1].result == "Privacy score about 4.9 of 10"
    assert [entry.to_dict()["also_kind"] for entry in entries] == [None, None, None, "privacy"]
    assert listing.list_ids(listing.Filter(kind="privacy")) == [2, 4]
    assert listing.list_kinds() == ["dpa", "privacy", "terms"]


def test_its_warnings_are_shown_in_any_language(opened, capsys):
    for number, report in enumerate(REPORTS, 1):
        assert main(["library", "show", str(number)]) == 0
        shown = capsys.readouterr().out
        assert all(warning["message"] in shown for warning in report["warnings"])
    blank, short = (cases.load_case(number).report.warnings[0].message for number in (1, 4))
    with in_language("de"):
        assert "2" in tr(blank) and tr(short) != short


def test_its_conflicts_can_be_decided(opened):
    notes, report = list_conflicts()
    assert resolve_conflict(notes.id, THEIRS).notes == "Seen by a colleague."
    assert resolve_conflict(report.id, THEIRS).report.kinds == ("terms",)


def test_its_settings_and_categories_hold(opened):
    save_setting("device", "auto")
    kept = [setting(key) for key in ("window_language", "country", "sensitivity", "device")]
    assert kept == ["de", "PL", "cautious", "auto"]
    assert [(c.id, c.examples) for c in list_categories()] == [
        ("custom_fees", ("We charge for paper bills.",))
    ]
