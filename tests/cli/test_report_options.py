import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from support.contract_texts import CONTRACT, FAIR_CONTRACT
from support.library_cases import report_on, source_of

from tosguard.cli.main import main
from tosguard.core.casework import Case
from tosguard.core.document import STRUCK, LeftOut
from tosguard.core.report import document_of
from tosguard.library.cases import save_case
from tosguard.library.listing import count_entries


@pytest.fixture
def printed(tmp_path, monkeypatch, capsys):
    def run(command):
        assert main(command.split()) == 0
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TOSGUARD_LANGUAGE", "it")  # the window's
    return run


def test_a_report_is_english_unless_asked_and_json_always(printed):
    Path("a.txt").write_text("We may terminate your account at any time without notice.")
    english, german = "too short to be a whole contract", "zu kurz"
    assert english in printed("check a.txt --save")
    for command in ("check a.txt", "compare a.txt a.txt", "library show 1", "library report"):
        text = printed(f"{command} --report-language de")
        assert german in text and english not in text
    report = json.loads(printed("check a.txt --format json --report-language de"))
    assert english in report["warnings"][0]["message"]


def test_what_a_reader_left_out_is_counted_and_can_be_shown(printed):
    Path("a.txt").write_text(CONTRACT)
    assert "No part of this file" in printed("check a.txt --format left-out")
    report = report_on(source_of())
    document = replace(document_of(report), left_out=(LeftOut(STRUCK, "not\x1b[2J", 2),))
    save_case(Case.of(replace(report, _document=document)), None)
    assert "1 part of the file" in printed("library show 1")
    shown = printed("library show 1 --format left-out")
    assert "struck out (1)" in shown and "page 2 · not" in shown and "\x1b" not in shown
    (part,) = json.loads(printed("library show 1 --format json"))["left_out"]
    assert (part["kind"], part["page"]) == ("struck", 2)


def test_a_reader_who_stops_early_changes_neither_the_verdict_nor_what_is_saved(tmp_path):
    for name, text in (("a.txt", FAIR_CONTRACT), ("b.txt", CONTRACT)):
        (tmp_path / name).write_text(text)
    words = ["check", "a.txt", "b.txt", "--save", "--fail-on-findings"]
    command = [sys.executable, "-m", "tosguard", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=tmp_path) as process:
        process.stdout.close()
    assert (process.returncode, count_entries()) == (1, 2)
