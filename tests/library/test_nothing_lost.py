import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest
from support import library_writer
from support.contract_texts import CONTRACT, FAIR_CONTRACT, LIABILITY
from support.error_codes import failing_with
from support.library_cases import judged, report_on, saved, source_of, verdicts

from tosguard.core.casework import CONFIRMED, Case
from tosguard.jobs.saving import save
from tosguard.library import cases, listing, schema
from tosguard.library.database import damaged_files, library_path, writing
from tosguard.library.importing import import_cases

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def _writer(*words):
    command = [sys.executable, "-m", library_writer.__name__, *map(str, words)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=Path(__file__).parents[1], text=True, **pipes)


def _sql(statement, path=None):
    with closing(sqlite3.connect(path or library_path(), isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def _assert_sound(reported):
    for case_id in reported:
        assert verdicts(cases.load_case(int(case_id))) == {LIABILITY: CONFIRMED}
    assert _sql("PRAGMA integrity_check") == [("ok",)]
    _sql("INSERT INTO search (search, rank) VALUES ('integrity-check', 1)")
    assert all(cases.original_source(case_id) for case_id in listing.list_ids())


def test_a_kill_at_any_moment_loses_nothing_that_was_reported_saved():
    reported = []
    for round_number in range(4):
        with _writer(round_number, 10_000) as writer:
            reported.append(writer.stdout.readline())
            time.sleep(0.013 * round_number)
            writer.kill()
            reported += writer.stdout.readlines()
        _assert_sound(reported)


def test_a_kill_inside_a_transaction_leaves_no_half_entry():
    judged(saved(), LIABILITY, CONFIRMED)
    assert _writer("a", 1, "dies").communicate()[0] == ""
    assert library_path().with_suffix(".sqlite3-wal").stat().st_size > 1_000_000
    assert listing.list_ids() == [1]
    _assert_sound([1])


def test_processes_that_make_the_library_and_write_at_once_lose_nothing():
    writers = [_writer(name, 20) for name in ("a", "b", "a")]
    reported = {line for writer in writers for line in writer.communicate()[0].split()}
    assert len(reported) == listing.count_entries() == 40
    _assert_sound(reported)


@posix_only
@pytest.mark.parametrize("room", [0, 250_000])
def test_a_full_disk_is_reported_and_the_library_can_still_be_read(room):
    judged(saved(), LIABILITY, CONFIRMED)
    *reported, code, readable = _writer("a", 1_000, room).communicate()[0].split()
    assert (code, bool(reported)) == ("cannot_write", bool(room))
    assert int(readable) == listing.count_entries() > len(reported)
    _assert_sound([1, *reported])
    assert saved(FAIR_CONTRACT).id


@posix_only
def test_a_read_only_folder_is_reported_and_the_library_can_still_be_read(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        monkeypatch.setenv("TOSGUARD_HOME", folder)
        writer = _writer("a", 1, "unprivileged")
        assert writer.stdout.readline() == "ready\n"
        before = library_path().read_bytes()
        for path in (Path(folder), *Path(folder).rglob("*")):
            if not os.geteuid():
                os.chown(path, 65534, 65534)
            path.chmod(0o500 if path.is_dir() else 0o600)
        assert writer.communicate("\n")[0].split() == ["cannot_write", "1"]
        assert library_path().read_bytes() == before


def test_a_migration_makes_a_backup_first_and_happens_whole_or_not_at_all(monkeypatch):
    case, released = saved(), schema.MIGRATIONS
    monkeypatch.setattr(
        schema, "MIGRATIONS", (*released, "DELETE FROM reviews; DROP TABLE tags; NO;")
    )
    with failing_with("library_unusable"):
        cases.load_case(1)
    assert _sql("PRAGMA user_version") == [(len(released),)]
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, "UPDATE cases SET notes = 'migrated';"))
    assert (cases.load_case(1).notes, cases.load_case(1).report) == ("migrated", case.report)
    backup = library_path().with_name(f"backup-format-{len(released)}.sqlite3")
    assert _sql("SELECT title, notes FROM cases", backup) == [(case.title, "")]


def test_a_newer_library_is_refused_untouched():
    saved()
    _sql("PRAGMA user_version = 999")
    before = {path: path.read_bytes() for path in library_path().parent.iterdir()}
    for act in (listing.list_entries, saved, lambda: cases.delete_cases([1])):
        with failing_with("newer_library"):
            act()
    assert {path: path.read_bytes() for path in library_path().parent.iterdir()} == before


@pytest.mark.parametrize("damage", [lambda b: b"junk" * 999, lambda b: b[:5000], lambda b: b[:40]])
def test_a_damaged_library_is_set_aside_and_saving_goes_on(damage):
    kept = []
    for _ in range(2):
        saved()
        kept.append(damage(library_path().read_bytes()))
        library_path().write_bytes(kept[-1])
        result = save(Case.of(report_on(source_of())), source_of())
        assert str(damaged_files()[-1]) in result.notice
    assert [path.read_bytes() for path in damaged_files()] == kept
    assert "may still hold a copy" in cases.delete_cases([result.case.id])


def test_what_can_be_read_of_a_damaged_library_is_rescued():
    for number in range(20):
        judged(saved(f"{CONTRACT} Number {number}."), LIABILITY, CONFIRMED)
    cut = library_path().read_bytes()[: -3 * 4096]
    library_path().write_bytes(cut)
    with failing_with("library_damaged"):
        listing.list_entries()
    rescued = import_cases(damaged_files()[0])
    assert rescued.added >= 17 and rescued.added + rescued.unreadable == 20
    assert damaged_files()[0].read_bytes() == cut
    _assert_sound(listing.list_ids())


def test_a_commit_waits_for_the_drive_on_every_system():
    with writing() as db:
        settings = [db.execute(f"PRAGMA {n}").fetchone()[0] for n in ("synchronous", "fullfsync")]
    assert settings == [2, 1]


def test_another_programs_database_is_not_taken_for_a_newer_library(tmp_path):
    other = tmp_path / "bookmarks.sqlite"
    _sql("CREATE TABLE places (x)", other)
    _sql("PRAGMA user_version = 77", other)
    with failing_with("bad_bundle"):
        import_cases(other)
