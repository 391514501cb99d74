import threading

import pytest
from support.contract_texts import CONTRACT, FAIR_CONTRACT, LIABILITY
from support.error_codes import failing_with
from support.library_cases import files_holding, finding_on, judged, report_on
from support.pdf_files import make_pdf

from tosguard.core.casework import DISMISSED
from tosguard.core.options import Options
from tosguard.jobs import folder_queue
from tosguard.jobs.folder_queue import FolderQueue, QueueProgress
from tosguard.jobs.saving import check_again
from tosguard.jobs.worker import Cancelled, Worker
from tosguard.library import batches, cases, listing


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "sector" / "more").mkdir(parents=True)
    for name, text in {
        "a.txt": CONTRACT,
        "b.pdf": "%PDF-1.4 cut",
        "more/c.txt": FAIR_CONTRACT,
    }.items():
        (tmp_path / "sector" / name).write_text(text)
    return tmp_path / "sector"


def _checked_by(queue):
    """The names of the files that the queue wanted checked."""
    names = []
    for source in queue.waiting:
        queue.take(source, lambda s=source: names.append(s.path.name) or report_on(s))
    return names


def test_a_cancelled_queue_resumes_and_a_bad_file_costs_only_itself(folder):
    cancelled, seen = threading.Event(), []
    queue = FolderQueue.start([str(folder)], Options(sensitivity="cautious"))
    with Worker() as worker:
        with pytest.raises(Cancelled):
            queue.run(worker, lambda progress: progress.done and cancelled.set(), cancelled)
        (batch,) = batches.list_batches()
        assert (batch.name, batch.saved, batch.waiting) == ("sector", 1, 2)
        assert batch.options.sensitivity == "cautious"
        FolderQueue.resume(batch.id).run(worker, seen.append)
    assert not any(progress.current.endswith("a.txt") for progress in seen)
    assert (seen[0].done, seen[-1].done, seen[-1].total, seen[-1].seconds_left) == (1, 3, 3, 0)
    files = batches.batch_files(batch.id)
    assert [f.case_id or f.error.code for f in files] == [1, "damaged", 2]
    assert listing.list_ids(listing.Filter(batch=batch.id)) == [1, 2]
    batches.retry_failed(batch.id)
    assert [source.path.name for source in FolderQueue.resume(batch.id).waiting] == ["b.pdf"]


def test_starting_again_checks_only_what_is_new_or_checked_otherwise(folder):
    (folder / "b.pdf").unlink()
    assert _checked_by(FolderQueue.start([str(folder)], Options())) == ["a.txt", "c.txt"]
    (folder / "a.txt").write_text(f"{CONTRACT} Changed.")
    (folder / "copy.txt").write_text(FAIR_CONTRACT)
    assert _checked_by(FolderQueue.start([str(folder)], Options())) == ["a.txt"]
    strict = FolderQueue.start([str(folder)], Options(sensitivity="strict"))
    assert _checked_by(strict) == ["a.txt", "copy.txt"]
    assert [(batch.id, batch.saved) for batch in batches.list_batches()] == [(1, 3)]


def test_a_changed_checklist_or_shipped_model_is_checked_anew(folder, tmp_path, monkeypatch):
    (folder / "b.pdf").unlink()
    (tmp_path / "models" / "privacy").mkdir(parents=True)
    monkeypatch.setattr(folder_queue, "shipped_encoder_folder", lambda: tmp_path / "models")
    monkeypatch.chdir(tmp_path)

    def checked(rule="Rent is named.", model="first", **options):
        (tmp_path / "own.toml").write_text(f'format = 1\n[[rule]]\ntext = "{rule}"')
        (tmp_path / "models" / "privacy" / "about.json").write_text(model)
        options = Options(checklist="own.toml", **options)
        return len(_checked_by(FolderQueue.start([str(folder)], options)))

    assert [checked(), checked(), checked("Pets are named."), checked()] == [2, 0, 2, 2]
    assert [checked(model="second"), checked(model="second", processor="Acme")] == [2, 2]
    assert batches.load_batch(1).options.checklist == str(tmp_path / "own.toml")


def test_a_missing_model_stops_the_queue_and_blames_no_file(folder):
    with Worker() as worker, failing_with("model_missing"):
        FolderQueue.start([str(folder)], Options(encoder="absent")).run(worker)
    assert batches.load_batch(1).waiting == 3


def test_a_locked_pdf_is_checked_again_without_its_file_and_no_password_is_kept(tmp_path, home):
    (tmp_path / "in").mkdir()
    make_pdf(tmp_path / "in" / "a.pdf", [CONTRACT.split("\n\n")], password="heron-7731")
    options = Options(password="heron-7731")
    with Worker() as worker:
        FolderQueue.start([str(tmp_path / "in")], options).run(worker)
        (tmp_path / "in" / "a.pdf").unlink()
        judged(cases.load_case(1), LIABILITY, DISMISSED)
        with failing_with("password_needed"):
            check_again(worker, 1, Options())
        case, _ = check_again(worker, 1, options)
    assert (case.id, finding_on(case, LIABILITY).verdict) == (1, DISMISSED)
    assert files_holding(home, b"heron-7731") == []


def test_the_time_left_in_words():
    assert QueueProgress(3, 40, 290).sentence == "3 of 40 files, about 5 minutes left"
    assert QueueProgress(0, 40, None).sentence == "0 of 40 files"


def test_an_empty_folder_is_listed_as_unread(tmp_path):
    (tmp_path / "empty").mkdir()
    with Worker() as worker:
        FolderQueue.start([str(tmp_path / "empty")], Options()).run(worker)
    assert [file.error.code for file in batches.batch_files(1)] == ["is_folder"]
