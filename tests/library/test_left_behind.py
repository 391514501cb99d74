"""A killed export or import, a damaged report, a deletion and a reader on a full disk."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from support.contract_texts import CONTRACT, FAIR_CONTRACT, LIABILITY
from support.error_codes import failing_with
from support.library_cases import files_holding, judged, saved, verdicts

from tosguard.cli.main import main
from tosguard.core.casework import CONFIRMED
from tosguard.core.unfinished import clear_abandoned
from tosguard.library import cases, database, listing
from tosguard.library.bundle import export_bundle
from tosguard.library.database import backup_files, damaged_files, library_path, reading, writing
from tosguard.library.importing import import_cases
from tosguard.library.merging import MINE, THEIRS, list_conflicts, resolve_conflict
from tosguard.library.similar import similar_clauses

FORMAT_1 = Path(__file__).parent / "format-1" / "library.sqlite3"
HELD_UP = """
import sys, pathlib
from tosguard.library.bundle import export_bundle
from tosguard.library.importing import import_cases
def wait(progress):
    if progress.done:
        print(flush=True), sys.stdin.read()
{"export": export_bundle, "import": import_cases}[sys.argv[1]](
    pathlib.Path(sys.argv[2]), on_progress=wait)
"""


def _unfinished(folder):
    return [p for p in folder.rglob("*") if p.suffix == ".part" or "unfinished-" in str(p)]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("action", ["export", "import"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stopped_exchange_leaves_no_copy(action, name, tmp_path):
    saved(), saved(FAIR_CONTRACT)
    file = shutil.copy(library_path(), tmp_path / "other")
    command = [sys.executable, "-c", HELD_UP, action, file]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        process.stdout.readline()
        at_work = _unfinished(tmp_path)
        clear_abandoned()
        assert _unfinished(tmp_path) == at_work != []
        process.send_signal(getattr(signal, name))
        assert process.wait() == -getattr(signal, name)
    if name == "SIGKILL":
        assert _unfinished(tmp_path) and main(["library", "list"]) == 0
    assert _unfinished(tmp_path) == []


@pytest.fixture
def damaged(tmp_path):
    """The first of two documents, after an export of both."""
    judged(saved(notes="Kept."), LIABILITY, CONFIRMED), saved(FAIR_CONTRACT)
    export_bundle(tmp_path / "before.tosguard")
    with writing() as db:
        db.execute("UPDATE contents SET report = '{' WHERE case_id = 1")


def test_a_damaged_report_costs_only_itself(damaged, tmp_path, monkeypatch, capsys):
    assert main(["library", "export", str(tmp_path / "rest.tosguard")]) == 3
    assert "document 1 is damaged" in capsys.readouterr().err
    assert main(["library", "report"]) == 3
    assert "document 1 is damaged" in " ".join(capsys.readouterr().out.split())
    assert similar_clauses(LIABILITY) == []
    with failing_with("case_damaged"):
        export_bundle(tmp_path / "before.tosguard", [1])
    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "colleague"))
    assert import_cases(tmp_path / "rest.tosguard").added == 1
    assert import_cases(tmp_path / "before.tosguard").added == 1


@pytest.mark.parametrize("way", ["save", "import", "recheck"])
def test_a_damaged_report_is_replaced_and_the_persons_work_stays(damaged, way, tmp_path):
    if way == "save":
        saved()
    elif way == "import":
        import_cases(tmp_path / "before.tosguard")
    else:
        assert main(["library", "recheck", "1"]) == 0
    case = cases.load_case(1)
    assert (case.notes, verdicts(case)) == ("Kept.", {LIABILITY: CONFIRMED})
    assert listing.list_ids(listing.Filter("arbitration")) == [1]


def test_deleting_takes_only_that_document_from_a_backup(tmp_path, monkeypatch, home):
    library_path().parent.mkdir(parents=True)
    shutil.copy(FORMAT_1, library_path())
    gone, other = cases.load_case(1), cases.load_case(2)
    (backup,) = backup_files()
    assert backup.name in files_holding(home, b"binding arbitration")
    assert cases.delete_cases([gone.id]) == ""
    assert files_holding(home, b"binding arbitration") == []
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
    monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / "colleague"))
    assert import_cases(backup).added == 1 and cases.load_case(1).report == other.report


def test_a_backup_that_cannot_be_cleared_is_named_and_kept():
    case = saved()
    (backup := library_path().with_name("backup-format-1.sqlite3")).write_text(CONTRACT)
    assert str(backup) in cases.delete_cases([case.id]) and backup.read_text() == CONTRACT


def test_conflicts_travel_and_can_be_decided_elsewhere(tmp_path, monkeypatch):
    def move_to(name):
        export_bundle(bundle := tmp_path / f"for-{name}.tosguard")
        monkeypatch.setenv("TOSGUARD_HOME", str(tmp_path / name))
        return bundle

    saved(title="First", company="One")
    bundle = move_to("second")
    saved(title="Second", company="Two")
    resolve_conflict(import_cases(bundle).conflicts[0].id, THEIRS)
    before = list_conflicts(resolved_too=True)
    bundle = move_to("third")
    import_cases(bundle), import_cases(bundle)
    assert list_conflicts(resolved_too=True) == before
    assert resolve_conflict(before[0].id, MINE).title == "Second"
    assert resolve_conflict(before[1].id, THEIRS).company == "One"


def test_a_library_that_only_seemed_damaged_to_a_reader_stays():
    saved()
    error = sqlite3.DatabaseError("database disk image is malformed")
    error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
    with failing_with("library_busy"), reading():
        raise error
    assert (damaged_files(), listing.list_ids()) == ([], [1])


def test_a_damaged_search_index_is_made_anew():
    saved()
    with writing() as db:
        db.execute("DELETE FROM search_data WHERE id > 10")
    with failing_with("library_busy"):
        listing.list_ids(listing.Filter("arbitration"))
    assert (damaged_files(), listing.list_ids(listing.Filter("arbitration"))) == ([], [1])


def test_a_reader_without_a_lock_gives_no_result_once_another_has_written(monkeypatch):
    def no_room_for_the_index(path, mode="mode=rw"):
        db = connect(path, mode)
        if mode == "mode=rw":
            db.set_authorizer(lambda *_: sqlite3.SQLITE_DENY)
        return db

    saved(), saved(FAIR_CONTRACT)
    connect = database.connect
    with failing_with("library_busy"), monkeypatch.context() as full_disk:
        full_disk.setattr(database, "connect", no_room_for_the_index)
        full_disk.setattr(database, "_UNWRITABLE", (sqlite3.SQLITE_AUTH,))
        assert listing.list_ids() == [1, 2]
        with reading():
            full_disk.undo()
            cases.delete_cases([1])
    assert (damaged_files(), listing.list_ids()) == ([], [2])
