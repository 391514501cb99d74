"""Slips on the command line that would otherwise pass unnoticed, or be told obscurely."""

from pathlib import Path

import pytest

from tosguard.cli.main import main
from tosguard.cli.outputs import format_for


def test_a_file_with_options_is_pointed_to_check(tmp_path, capsys):
    (path := tmp_path / "terms.txt").touch()
    assert main([str(path), "--format", "json"]) == 2
    assert f"tosguard check {path}" in capsys.readouterr().err


def test_a_folders_name_that_becomes_a_file_is_told(tmp_path, capsys):
    (path := tmp_path / "terms.txt").write_text("We may close your account at any time.")
    assert main(["check", str(path), "--output", f"{tmp_path}/reports/"]) == 0
    assert "--format html" in capsys.readouterr().err and (tmp_path / "reports").is_file()


@pytest.mark.parametrize(
    ("name", "chosen", "told"),
    [("a.doc", None, True), ("a.doc", "text", False), ("a.TXT", None, False), ("a", None, False)],
)
def test_plain_text_under_another_suffix_is_told(capsys, name, chosen, told):
    assert format_for(chosen, Path(name)) == "text"
    assert ("plain text" in capsys.readouterr().err) == told


def test_an_unknown_kind_is_told_why_it_matches_nothing(capsys):
    assert main(["library", "list", "--kind", "policy"]) == 0
    assert "privacy" in capsys.readouterr().err
