"""Policies, agreements and the reader's country on the command line, with the shipped models."""

import pytest
from support.contract_texts import CONTRACT, json_lines, run_tosguard
from support.everyday_texts import PRIVACY, PROCESSING

COURTS = "Any dispute is subject to the exclusive jurisdiction of the courts of Dublin, Ireland."


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    for name, text in {"a.txt": CONTRACT, "b.txt": PRIVACY, "c.txt": PROCESSING}.items():
        (tmp_path / "in" / name).write_text(text)
    return tmp_path / "in"


def test_each_document_is_checked_saved_and_listed_as_what_it_is(folder):
    reports = json_lines(run_tosguard("check", folder, "--save", "--format", "json"))
    assert [
        (r["kinds"], len(r["answers"]), len(r["requirements"]), r["warnings"]) for r in reports
    ] == [(["terms"], 0, 0, []), (["privacy", "terms"], 12, 0, []), (["dpa", "terms"], 0, 47, [])]
    assert [any(f["status"] == "flagged" for f in r["findings"]) for r in reports] == [
        True,
        False,
        False,
    ]
    assert json_lines(run_tosguard("library", "show", 2, "--format", "json")) == reports[1:2]
    listed = run_tosguard("library", "list").stdout
    assert "Privacy score about" in listed and "mandatory requirements missing" in listed
    assert "0 findings" not in listed and "nothing flagged" not in listed


def test_a_missing_requirement_fails_and_the_named_parties_outlast_a_recheck(folder):
    (folder / "c.txt").write_text(f"{PROCESSING} Nimbus and the Shop have signed it.")
    names = ("--processor", "Nimbus", "--controller", "the Shop")
    result = run_tosguard("check", folder / "c.txt", "--fail-on-findings", "--save", *names)
    assert result.returncode == 1 and "Warning:" not in result.stdout
    assert run_tosguard("library", "recheck", 1).returncode == 0
    assert "Processor: Nimbus. Controller: the Shop." in run_tosguard("library", "show", 1).stdout


@pytest.mark.parametrize(("given", "name"), [("poland", "Poland"), ("UK", "United Kingdom")])
def test_the_country_is_the_readers(given, name):
    result = run_tosguard("check", "-", "--country", given, input=f"{CONTRACT}\n\n{COURTS}")
    assert f"outside your country ({name})" in " ".join(result.stdout.split())


def test_a_checklist_uses_its_language_model_in_any_mode(tmp_path):
    (tmp_path / "rules.toml").write_text('format = 1\n[[rule]]\ntext = "Pets are allowed."')
    options = ("--checklist", tmp_path / "rules.toml", "--llm", tmp_path / "absent.gguf")
    result = run_tosguard("check", "-", *options, input=CONTRACT)
    assert result.returncode == 4 and "does not use --llm" not in result.stderr


@pytest.mark.parametrize(
    ("option", "words"), [("--country", "is no country"), ("--checklist", "could not be opened")]
)
def test_a_slip_is_told_before_anything_is_checked(folder, option, words):
    result = run_tosguard("check", folder, option, "Atlantis")
    assert (result.returncode, result.stdout) == (2, "") and words in result.stderr
