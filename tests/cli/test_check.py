import csv
import hashlib
import io
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from pypdf import PdfReader
from support import contract_texts
from support.contract_texts import (
    FAIR_CONTRACT,
    LIABILITY,
    TERMINATION,
    flagged_pairs,
    json_lines,
    run_tosguard,
)
from support.pdf_files import make_pdf
from support.report_files import text_of

from tosguard import __version__, check_text
from tosguard.cli.outputs import destination_for, format_for
from tosguard.core.casework import Case
from tosguard.core.document import Source
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.own_output import refuse_library
from tosguard.export.folder_entry import Unread

# Without "never in a court", each of the three clauses has one category and no notice.
ARBITRATION = "Every dispute with us must be resolved by binding arbitration."
CONTRACT = contract_texts.CONTRACT.replace(contract_texts.ARBITRATION, ARBITRATION)
EXPECTED = {
    ("unilateral_termination", TERMINATION),
    ("limitation_of_liability", LIABILITY),
    ("arbitration", ARBITRATION),
}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal or signals")


@pytest.fixture
def contract(tmp_path):
    path = tmp_path / "zażółć terms.txt"
    path.write_text("🙂 " + CONTRACT, encoding="utf-8")
    return path


def test_json_has_the_promised_fields_and_exact_offsets(contract, home):
    result = run_tosguard("check", contract, "--format", "json")
    [report] = json_lines(result)
    assert (result.returncode, result.stderr) == (0, "")
    assert flagged_pairs(report) == EXPECTED
    assert (report["schema"], report["kind"], report["language"]) == (1, "terms", "en")
    assert report["source"] == str(contract)
    assert report["warnings"] == report["notices"] == report["answers"] == []
    assert report["engines"][0]["engine"] == "encoder"
    assert "MiniLM" in report["engines"][0]["model"]
    for finding in report["findings"]:
        assert report["text"][finding["start"] : finding["end"]] == finding["quote"]
        assert finding["page"] is None
        assert finding["law"] and finding["explanation"]
        assert finding["votes"][0]["score"] == finding["confidence"]
    assert not home.exists(), "a check stores nothing"


def test_text_is_utf8_whatever_the_locale_and_cannot_drive_the_terminal():
    hostile = TERMINATION.replace("your account", "your \x1b[2J café \u202eaccount")
    environment = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    result = run_tosguard(
        "check", "-", input=CONTRACT.replace(TERMINATION, hostile), env=environment
    )
    assert "Found 3 potentially unfair clauses" in result.stdout
    assert "café" in result.stdout and ARBITRATION in result.stdout
    assert "\x1b" not in result.stdout and "\u202e" not in result.stdout


def test_a_pdf_gives_pages_and_a_marked_copy(tmp_path):
    paragraphs = CONTRACT.split("\n\n")
    pdf, marked = tmp_path / "terms.pdf", tmp_path / "marked.pdf"
    make_pdf(pdf, [paragraphs[:3], paragraphs[3:]])
    [report] = json_lines(run_tosguard("check", pdf, "--format", "json"))
    pages = {finding["quote"]: finding["page"] for finding in report["findings"]}
    assert (pages[TERMINATION], pages[ARBITRATION]) == (1, 2)
    assert run_tosguard("check", pdf, "--format", "marked-pdf", "--output", marked).returncode == 0
    kinds = [note.get_object()["/Subtype"] for note in PdfReader(marked).pages[1]["/Annots"]]
    assert kinds.count("/Highlight") >= 2


def test_a_bad_file_costs_only_itself(tmp_path, contract):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)) * 40)
    make_pdf(tmp_path / "locked.pdf", [[TERMINATION]], password="secret")
    (tmp_path / "cut.pdf").write_bytes((tmp_path / "locked.pdf").read_bytes()[:400])
    names = ["empty.txt", "binary.txt", "missing.txt", "locked.pdf", "cut.pdf"]
    result = run_tosguard("check", *names, contract, "--format", "json", cwd=tmp_path)
    *failures, report = json_lines(result)
    assert result.returncode == 3
    assert [failure["source"] for failure in failures] == names
    assert len({failure["error"]["code"] for failure in failures}) == len(names)
    assert len(result.stderr.splitlines()) == len(names)
    assert flagged_pairs(report) == EXPECTED


def test_a_folder_is_searched_without_its_clutter(tmp_path):
    folder = tmp_path / "contracts"
    names = ["a/terms.txt", "b/terms.txt", ".hidden", "~$lock.docx", "p.html", "p_files/x.css"]
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(CONTRACT)
    assert run_tosguard("check", folder, "--format", "html").returncode == 2
    result = run_tosguard("check", folder, "--format", "html", "--output", tmp_path / "out")
    assert result.returncode == 0
    written = {path.name for path in (tmp_path / "out").iterdir()}
    assert written == {f"{stem}.report.html" for stem in ("terms", "terms-2", "p", "_overview")}


@pytest.fixture
def sector(tmp_path):
    """Two contracts, and a file that can't be read."""
    folder = tmp_path / "sector"
    folder.mkdir()
    for name, text in {"a.txt": CONTRACT, "b.txt": "", "c.txt": CONTRACT}.items():
        (folder / name).write_text(text)
    return folder


def test_several_documents_give_one_csv_with_one_header(sector):
    result = run_tosguard("check", ".", "--format", "csv", cwd=sector)
    assert result.returncode == 3 and result.stdout.count("\ufeff") == 1
    rows = csv.DictReader(io.StringIO(result.stdout.removeprefix("\ufeff")))
    found = {(row["source"][2:], row["status"], row["category"], row["quote"]) for row in rows}
    assert {row for row in found if row[1] != "borderline"} == {
        ("b.txt", "not_checked", "", ""),
        *((name, "flagged", *pair) for name in ("a.txt", "c.txt") for pair in EXPECTED),
    }


def test_a_folder_gives_a_word_file_each_and_an_overview_that_names_the_unread(sector, tmp_path):
    out = tmp_path / "out"
    assert run_tosguard("check", sector, "--format", "docx", "--output", out).returncode == 3
    texts = {path.name: text_of(path.read_bytes(), "docx") for path in out.iterdir()}
    assert set(texts) == {"a.report.docx", "c.report.docx", "_overview.report.docx"}
    assert ARBITRATION in texts["c.report.docx"]
    assert hashlib.sha256((sector / "c.txt").read_bytes()).hexdigest() in texts["c.report.docx"]
    assert "Not checked: b.txt" in texts["_overview.report.docx"]
    assert not any(str(sector) in text for text in texts.values())


def test_a_folder_goes_into_one_pdf_where_the_output_names_one(sector, tmp_path):
    assert run_tosguard("check", sector, "--output", tmp_path / "all.pdf").returncode == 3
    text = text_of((tmp_path / "all.pdf").read_bytes(), "pdf")
    assert "Overview of 3 documents" in text and text.count(ARBITRATION) >= 2


def test_a_stopped_run_names_the_documents_that_it_did_not_reach(tmp_path):
    sources = [Source(name) for name in ("first.txt", "second.txt")]
    destination = destination_for("csv", tmp_path / "all.csv", sources, True, refuse_library)
    destination.add(Unread("first.txt", "empty", "It is empty."))
    destination.finish()
    last = (tmp_path / "all.csv").read_text(encoding="utf-8").splitlines()[-1]
    assert last.startswith('"second.txt"') and "The check ended before this document" in last


def test_the_longest_file_name_still_gets_a_report(tmp_path):
    source = Source("long", path=tmp_path / ("ż" * 125 + ".txt"))
    destination_for("html", tmp_path, [source], True, refuse_library).add(
        Case.of(check_text(CONTRACT))
    )
    assert (tmp_path / ("ż" * 115 + ".report.html")).is_file()


@pytest.mark.parametrize("suffix", ["csv", "pdf", "docx", "html", "json"])
def test_a_suffix_names_its_format(suffix):
    assert format_for(None, Path(f"report.{suffix.upper()}")) == suffix
    assert format_for("marked-pdf", Path(f"report.{suffix}")) == "marked-pdf"


def test_a_quick_check_imports_no_library_for_documents(contract):
    environment = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    imports = run_tosguard("check", contract, env=environment).stderr
    packages = {line.split("|")[-1].strip().split(".")[0] for line in imports.splitlines()}
    assert "tosguard" in packages
    assert not packages & {"reportlab", "docx", "lxml", "PIL", "pypdf", "PySide6"}


def test_an_empty_folder_is_no_success(tmp_path):
    (tmp_path / "none").mkdir()
    assert run_tosguard("check", tmp_path / "none").returncode == 3


@pytest.mark.parametrize(
    ("text", "status"),
    [(CONTRACT, 1), (FAIR_CONTRACT, 0), ("Whisk two eggs and bake for an hour.", 1)],
    ids=["unfair", "fair", "no contract"],
)
def test_fail_on_findings(text, status):
    assert run_tosguard("check", "-", "--fail-on-findings", input=text).returncode == status


def test_the_output_suffix_chooses_the_format(contract, tmp_path):
    result = run_tosguard("check", contract, "--output", tmp_path / "report.json")
    assert (result.returncode, result.stdout) == (0, "")
    assert flagged_pairs(json.loads((tmp_path / "report.json").read_text())) == EXPECTED


def test_the_output_never_replaces_the_input(contract):
    before = contract.read_bytes()
    assert run_tosguard("check", contract, "--output", contract).returncode == 2
    assert contract.read_bytes() == before


def test_an_unwritable_output_exits_with_5(contract, tmp_path):
    result = run_tosguard("check", contract, "--output", tmp_path / "absent" / "report.html")
    assert result.returncode == 5 and "absent" in result.stderr


@pytest.mark.parametrize("damaged", ["model.onnx", "tokenizer.json", "manifest.json", None])
def test_a_missing_or_corrupt_encoder_exits_with_4(contract, tmp_path, damaged):
    folder = tmp_path / "encoder"
    if damaged:
        shutil.copytree(shipped_encoder_folder(), folder)
        with (folder / damaged).open("r+b") as file:
            file.seek((folder / damaged).stat().st_size // 2)
            file.write(b"\0\1\2\3")
    result = run_tosguard("check", contract, "--encoder", folder)
    assert (result.returncode, result.stdout) == (4, "")
    assert len(result.stderr.splitlines()) == 1 and (damaged or "encoder") in result.stderr


@pytest.mark.parametrize("words", [["check"], ["check", "x", "--mode", "fast"], ["chekc", "x"]])
def test_wrong_usage_exits_with_2(words):
    result = run_tosguard(*words)
    assert result.returncode == 2 and "Traceback" not in result.stderr


def test_version_and_help():
    assert run_tosguard("--version").stdout == f"tosguard {__version__}\n"
    assert "doctor" in run_tosguard("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_check_command_is_shown():
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    result = run_tosguard(env={k: v for k, v in os.environ.items() if k not in displays})
    assert result.returncode == 2 and "tosguard check FILE" in result.stderr


def read_until(terminal, wanted):
    seen = b""
    while wanted not in seen:
        seen += os.read(terminal, 4096)
    return seen


@pytest.fixture
def at_terminal():
    """Starts the command with a terminal as its input and error stream."""
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))

    def start(*words):
        command = [sys.executable, "-m", "tosguard", *map(str, words)]
        streams = {"stdin": theirs, "stderr": theirs, "stdout": subprocess.PIPE}
        process = subprocess.Popen(command, start_new_session=True, **streams)
        os.close(theirs)
        return process, ours

    yield start
    os.close(ours)


@posix_only
def test_a_terminal_is_asked_for_the_password(tmp_path, at_terminal):
    make_pdf(tmp_path / "locked.pdf", [CONTRACT.split("\n\n")], password="secret")
    process, terminal = at_terminal("check", tmp_path / "locked.pdf")
    read_until(terminal, b"Password for")
    os.write(terminal, b"secret\n")
    assert ARBITRATION.encode() in process.communicate()[0]


@posix_only
def test_ctrl_c_under_the_progress_bar_exits_with_130_and_stops_the_worker(tmp_path, at_terminal):
    path = tmp_path / "long.txt"
    path.write_text("\n\n".join(f"Rule {n} says this. {LIABILITY[:-1]} {n}." for n in range(9000)))
    process, terminal = at_terminal("check", path)
    read_until(terminal, b"Checking the clauses")
    [worker] = psutil.Process(process.pid).children()
    process.send_signal(signal.SIGINT)
    assert b"Traceback" not in read_until(terminal, b"Interrupted.")
    assert process.communicate()[0] == b"" and process.returncode == 130
    assert not worker.is_running()


def test_save_keeps_a_folder_and_goes_on_where_it_stopped(tmp_path):
    folder = tmp_path / "sector"
    folder.mkdir()
    (folder / "a.txt").write_text(CONTRACT)
    (folder / "empty.txt").touch()
    first = run_tosguard("check", folder, "--save", "--format", "json")
    (folder / "fair.txt").write_text(FAIR_CONTRACT)
    second = run_tosguard("check", folder, "--save", "--format", "json")
    assert (first.returncode, second.returncode) == (3, 3)
    assert json_lines(second)[:2] == json_lines(first), "even the timing: it was not checked again"
    assert "The library already has" in second.stderr and "3 of 3 files" in second.stderr
    listed = json_lines(run_tosguard("library", "list", "--format", "json"))
    assert [entry["source"] for entry in listed] == [str(folder / n) for n in ("fair.txt", "a.txt")]
    shown = run_tosguard("library", "show", listed[1]["id"], "--format", "json")
    assert json_lines(shown) == json_lines(first)[:1]


def test_a_language_model_is_not_passed_over_in_silence(contract):
    result = run_tosguard("check", contract, "--llm", "some.gguf")
    assert result.returncode == 0 and "--mode thorough" in result.stderr


def test_an_output_that_ends_in_a_slash_is_a_folder(contract, tmp_path):
    run_tosguard("check", contract, "--format", "html", "--output", f"{tmp_path}/new/")
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["zażółć terms.report.html"]


def test_an_empty_folder_is_called_empty(tmp_path):
    (tmp_path / "in").mkdir()
    result = run_tosguard("check", tmp_path / "in")
    assert result.returncode == 3 and "holds no documents" in result.stderr
