"""No command replaces a file that is the user's."""

import os
import shutil
from pathlib import Path

import docx
import pytest
from support.contract_texts import CONTRACT, FAIR_CONTRACT, LIABILITY
from support.library_cases import judged, report_on, saved, source_of
from support.pdf_files import make_pdf

from tosguard.cli.main import main
from tosguard.core.casework import CONFIRMED, Case
from tosguard.core.own_output import is_own_report
from tosguard.core.progress import ignore_progress
from tosguard.core.translation import in_language
from tosguard.export.formats import FORMATS, render
from tosguard.export.marked_pdf import mark_pdf
from tosguard.library.database import library_path


@pytest.fixture(autouse=True)
def contracts(tmp_path, monkeypatch):
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    Path("a.txt").write_text(CONTRACT)
    Path("b.txt").write_text(FAIR_CONTRACT)
    make_pdf(Path("a.pdf"), [CONTRACT.split("\n\n")])
    judged(saved(), LIABILITY, CONFIRMED)


def run(command):
    return main(command.split())


def contents():
    return {path: path.read_bytes() for path in (*Path().glob("*.*"), library_path())}


WRITERS = [
    "check b.txt --output {}",
    "compare b.txt b.txt --output {}",
    "library export {}",
    "library show 1 --format text --output {}",
    "library report --format text --output {}",
    "library letter 1 --format text --output {}",
    "library reviews --output {}",
]


@pytest.mark.parametrize("command", WRITERS)
def test_a_contract_and_the_library_are_left_as_they_are(command, capsys):
    os.link(library_path(), "linked.txt")
    before = contents()
    for name in ("a.txt", "a.pdf"):
        assert run(command.format(name)) == 5
        assert "--overwrite" in capsys.readouterr().err
    for name in (library_path(), "linked.txt"):
        assert run(command.format(f"{name} --overwrite")) == 5
    assert contents() == before


@pytest.mark.parametrize("command", WRITERS)
def test_an_empty_file_its_own_output_and_with_overwrite_any_file_is_replaced(command):
    Path("empty.txt").touch()
    for name in ("empty.txt", "empty.txt", "a.txt --overwrite"):
        assert run(command.format(name)) == 0
    assert Path("empty.txt").read_bytes() and Path("a.txt").read_bytes() != CONTRACT.encode()


@pytest.mark.parametrize(
    "command",
    [
        "check a.txt --output a.txt",
        "check a.txt --output linked.txt",
        "check . --output a.txt",
        "compare b.txt a.txt --output a.txt",
    ],
)
def test_an_input_is_never_replaced(command):
    os.link("a.txt", "linked.txt")
    assert run(f"{command} --overwrite") == 2
    assert Path("a.txt").read_text() == CONTRACT


def test_a_report_does_not_replace_an_export_and_an_empty_export_replaces_nothing():
    assert run("library export cases.tosguard") == 0
    before = contents()
    assert run("library show 1 --format text --output cases.tosguard") == 5
    assert run("library export cases.tosguard --tag misspelt") == 5
    assert contents() == before


@pytest.mark.parametrize("code", ["en", "de"])
@pytest.mark.parametrize("format_name", FORMATS)
def test_every_report_is_known_again(format_name, code):
    case = Case.of(report_on(source_of()))
    for subject in (case, [case, case]):
        with in_language(code):
            Path("report").write_bytes(render(subject, format_name))
        assert is_own_report(Path("report"))


def test_a_marked_pdf_is_known_again_and_a_word_file_that_was_edited_is_the_users():
    pdf = Path("a.pdf").read_bytes()
    marked = mark_pdf(pdf, None, Case(report_on(source_of(pdf, "a.pdf"))), ignore_progress)
    Path("marked.pdf").write_bytes(marked)
    assert is_own_report(Path("marked.pdf"))
    assert run("library letter 1 --output letter.docx") == 0 and is_own_report(Path("letter.docx"))
    edited = docx.Document("letter.docx")
    edited.core_properties.last_modified_by = "A caseworker"
    edited.save("letter.docx")
    assert run("library letter 1 --output letter.docx") == 5


def test_a_folder_of_reports_passes_over_only_its_own_files(capsys):
    Path("all/out").mkdir(parents=True)
    shutil.copy("a.txt", "all")
    shutil.copy("b.txt", "all/out/a.report.html")
    for _ in range(2):
        assert run("check all --format html --output all/out") == 0
    names = {path.name for path in Path("all/out").iterdir()}
    written = {"a-2.report.html", "a.report.report.html", "_overview.report.html"}
    assert names == {"a.report.html", *written}
    assert Path("all/out/a.report.html").read_text() == FAIR_CONTRACT
