"""Files that a reader or a check could pass over in silence, each with its right result."""

import json
from pathlib import Path

import pytest

import tosguard

FOLDER = Path(__file__).parent / "faults"
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(autouse=True)
def home(shared_home, monkeypatch):
    """One for all cases, since the worker would start again for each new one."""
    monkeypatch.setenv("TOSGUARD_HOME", str(shared_home))


def faults_of_report(report, expect):
    text = " ".join(report.text.split())
    yield from (f"lacks {words!r}" for words in expect.get("text_has", ()) if words not in text)
    yield from (f"holds {words!r}" for words in expect.get("text_lacks", ()) if words in text)
    for wanted in expect.get("flagged", ()):
        quotes = [each.quote for each in report.flagged if each.category == wanted["category"]]
        if not any(wanted["quote_has"] in quote for quote in quotes):
            yield f"does not flag {wanted}"
    if expect.get("kind", report.kind) != report.kind:
        yield f"is taken for {report.kind}"
    if expect.get("warning", bool(report.warnings)) != bool(report.warnings):
        yield f"has the warnings {report.warnings}"


def faults_of_comparison(comparison, expect):
    if expect.get("changes", len(comparison.changes)) != len(comparison.changes):
        yield f"has the changes {comparison.changes}"
    if expect.get("no_effect") in {change.effect for change in comparison.changes}:
        yield f"calls a change {expect['no_effect']}"


@pytest.mark.parametrize(
    "case", CASES, ids=lambda case: case.get("file") or f"{case['old']} to {case['new']}"
)
def test_the_result_is_right(case):
    expect = case["expect"]
    result = report = tosguard.check(FOLDER / (case.get("file") or case["new"]))
    faults = list(faults_of_report(report, expect))
    if "old" in case:
        result = tosguard.compare(FOLDER / case["old"], report)
        faults += faults_of_comparison(result, expect)
    # That a short sample is no whole contract says nothing of what was missed in it.
    warned = any(warning.code != "not_a_contract" for warning in result.warnings)
    assert not faults or (expect.get("or_warning") and warned), (case["fault"], faults)
