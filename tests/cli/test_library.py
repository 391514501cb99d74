import json
import zipfile

import pytest
from support.contract_texts import FAIR_CONTRACT, LIABILITY
from support.library_cases import judged, saved, verdicts

from tosguard.cli.main import main
from tosguard.core.casework import CONFIRMED
from tosguard.core.options import Options
from tosguard.jobs.folder_queue import FolderQueue
from tosguard.library.cases import load_case


@pytest.fixture
def library(capsys):
    def run(*words, status=0):
        assert main(["library", *map(str, words)]) == status
        out = capsys.readouterr().out
        return [json.loads(line) for line in out.splitlines()] if "json" in words else out

    return run


def test_an_empty_library_is_no_error_and_stays_absent(library, home):
    for words in (["list"], ["search", "court"], ["conflicts"], ["folders"], ["similar", "a b c"]):
        assert library(*words, "--format", "json") == []
    library("show", 1, status=3), library("delete", 1, status=3)
    library("list", "--category", "rude", status=2)
    assert not home.exists()


def test_list_search_show_edit_and_delete(library):
    case = saved(name="\x1b[31m.txt")
    saved(FAIR_CONTRACT)
    assert [line["id"] for line in library("list", "--format", "json")] == [2, 1]
    assert [line["id"] for line in library("list", "--limit", 1, "--format", "json")] == [2]
    (hit,) = library("search", "binding", "arbitration", "--format", "json")
    assert (hit["id"], hit["title"], hit["source"]) == (1, case.title, case.report.source)
    assert library("show", 1, "--format", "json") == [case.report.to_dict()]
    assert LIABILITY in library("show", 1)
    library("edit", 1, "--company", "Alder", "--tags", "food, gym")
    listed = library("list", "--tag", "gym")
    assert "Alder · 3 findings · unreviewed" in listed and "\x1b" not in listed
    library("delete", 1, 7, status=3), library("delete", 1)
    assert library("search", "arbitration") == ""


def test_export_import_and_resolve(library, tmp_path, monkeypatch):
    saved(company="Alder", notes="Theirs.", tags=("food",)), saved(FAIR_CONTRACT)
    library("export", tmp_path / "out", "--tag", "food")
    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "other"))
    saved(company="Birch", notes="Mine.")
    assert "mine:   Birch\n  theirs: Alder" in library("import", tmp_path / "out")
    library("resolve", "theirs", status=2), library("resolve", "theirs", "--all")
    (line,) = library("list", "--format", "json")
    assert (line["company"], line["notes"].split()) == ("Alder", ["Mine.", "Theirs."])


def test_reports_letters_and_reviews(library, tmp_path):
    case = saved()
    library("letter", 1, status=2)
    judged(case, LIABILITY, CONFIRMED)
    assert LIABILITY in library("letter", 1, "--to", "authority")
    assert json.loads(library("reviews"))["unfair"] == ["limitation_of_liability"]
    library("show", 1, "--output", tmp_path / "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    library("letter", 1, "--output", tmp_path / "a.docx")
    assert zipfile.is_zipfile(tmp_path / "a.docx")
    assert LIABILITY in library("report", "--format", "csv")
    library("show", 1, "--output", tmp_path / "a.xyz", status=2)


def test_a_folders_report_names_the_files_that_were_not_checked(library, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "later.txt").write_text(FAIR_CONTRACT)
    FolderQueue.start([str(tmp_path / "in")], Options())
    assert library("folders", "--format", "json")[0]["waiting"] == 1
    assert "later.txt" in library("report", "--folder", 1)


def test_recheck_uses_the_real_model_and_keeps_the_reviews(library):
    judged(saved(), LIABILITY, CONFIRMED)
    assert "potentially unfair" in library("recheck")
    assert load_case(1).report.engines[0].model != "test-encoder"
    assert verdicts(load_case(1)) == {LIABILITY: CONFIRMED}
