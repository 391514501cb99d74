"""Slips on the command line that would otherwise pass unnoticed, or be told obscurely."""

from pathlib import Path

import pytest

from tosguard.cli.main import main
from tosguard.cli.outputs import format_for


def test_a_file_with_options_is_pointed_to_check(tmp_path, capsys):
    (path := tmp_path / "terms.txt").touch()
    assert main([str(path), "--format", "json"]) == 2
    assert f"tosguard check {path}" in capsys.readouterr().err


def test_a_folders_name_does_not_become_a_file(tmp_path, capsys):
    assert main(["check", "terms.txt", "--output", f"{tmp_path}/reports/"]) == 5
    assert "--format html" in capsys.readouterr().err and not (tmp_path / "reports").exists()


@pytest.mark.parametrize(
    ("name", "chosen", "told"),
    [("a.doc", None, True), ("a.doc", "text", False), ("a.TXT", None, False), ("a", None, False)],
)
def test_plain_text_under_another_suffix_is_told(capsys, name, chosen, told):
    assert format_for(chosen, Path(name)) == "text"
    assert ("plain text" in capsys.readouterr().err) == told


def test_an_unknown_kind_is_refused_rather_than_matching_nothing(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["library", "list", "--kind", "policy"])
    assert "privacy" in capsys.readouterr().err
