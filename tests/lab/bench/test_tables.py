"""`lab tabulate`, the rule for what is not shown, and the page that the project keeps."""

import json
import shutil

import pytest

from tosguard.cli.main import main
from tosguard.core.folders import manual_folder
from tosguard.lab.bench import plan, tables
from tosguard.lab.bench.evidence import why_not_shown

PLAN = """format = 1
[[group]]
title = "Mine"
kind = "terms"
measure = "macro_f1"
against = "none"
rows = [{ name = "First", method = "svm" }, { name = "Second", method = "svm:task=categories" }]
"""


def lab(*words):
    return main(["lab", *map(str, words)])


@pytest.fixture
def page(tmp_path):
    (tmp_path / "plan.toml").write_text(PLAN)
    (page := tmp_path / "page.md").write_text(f"A\n{tables.TABLE_START}\n{tables.TABLE_END}\nZ\n")
    return page


def tabulate(page, results):
    return lab("tabulate", page, "--plan", page.parent / "plan.toml", "--results", results)


def test_a_partial_run_updates_its_rows_and_keeps_the_others(data, page, tmp_path):
    def run(folder, *more):
        words = ["--plan", tmp_path / "plan.toml", "--data", data, "--output", tmp_path / folder]
        assert lab("reproduce", *words, *more) == 0
        assert tabulate(page, tmp_path / folder) == 0
        return page.read_text()

    text = run("first", "--only", "First", "--train-sample", 40)
    assert "| Second: `svm:task=categories` | none | not run |" in text
    shutil.rmtree(tmp_path / "first")
    text = run("second", "--only", "Second", "--set", "task=among-unfair")
    assert "| First: `svm` | none | macro-F1 " in text and "not run" not in text
    assert "trained on 40 sentences" in text.partition("\n[1] ")[2].partition("\n")[0]
    assert "| Second: `svm:task=among-unfair` |" in text
    assert text.startswith("A\n") and text.endswith("\nZ\n")

    # An older result, left in some folder, doesn't come back.
    [path] = (tmp_path / "second" / "results").iterdir()
    stale = {"date": "2020-01-01T00:00:00+00:00", "model": "stale"}
    path.write_text(json.dumps(json.loads(path.read_bytes()) | stale))
    assert tabulate(page, tmp_path / "second") == 0
    assert page.read_text() == text


@pytest.mark.parametrize("content", ["{", '{"format": 1, "rows": {"Mine | First": {"a": 1}}}'])
def test_damaged_rows_are_explained_and_change_nothing(page, tmp_path, capsys, content):
    tables.rows_file(page).write_text(content)
    before = page.read_text()
    assert tabulate(page, tmp_path) == 3
    assert "page.rows.json" in capsys.readouterr().err
    assert (page.read_text(), tables.rows_file(page).read_text()) == (before, content)


@pytest.mark.parametrize(
    ("interval", "seconds", "reason"),
    [
        ([0.51, 0.70], 1, ""),
        ([0.60, 0.81], 1, "an interval wider than 0.2"),
        ([0.49, 0.60], 1, "not clearly above the trivial 0.500"),
        ([0.10, 0.20], 1, "not clearly above the trivial 0.500"),
        ([0.10, 0.20], 0, ""),
        (None, 1, "fewer than 5 documents"),
    ],
)
def test_what_is_not_shown(interval, seconds, reason):
    record = {"figures": {"macro_f1": 0.6, "auc": 0.9}, "trivial": 0.5, "seconds_each": seconds}
    assert why_not_shown(record | {"intervals": {"macro_f1": interval}}) == reason


def test_the_projects_page_is_what_its_kept_rows_give(tmp_path):
    page = manual_folder().parent / "developing" / "papers.md"
    for path in (page, tables.rows_file(page)):
        shutil.copy(path, tmp_path)
    assert lab("tabulate", tmp_path / page.name, "--results", tmp_path) == 0
    assert (tmp_path / page.name).read_text("utf-8") == page.read_text("utf-8")
    planned = {tables.key_of(group, row) for group in plan.read_plan(None) for row in group.rows}
    assert set(json.loads(tables.rows_file(page).read_bytes())["rows"]) <= planned
