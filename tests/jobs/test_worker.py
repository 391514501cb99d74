import sys
import threading
from pathlib import Path

import psutil
import pytest
from support import worker_tasks

from tosguard import TosGuardError
from tosguard.core import limits
from tosguard.core.progress import Stage
from tosguard.jobs.worker import Cancelled, Worker


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(worker_tasks.__file__).parents[1]))
    with Worker() as worker:
        yield worker


def test_one_process_serves_many_tasks_whatever_they_print(worker):
    assert worker.run(worker_tasks.chatter) == worker.run(worker_tasks.chatter)


@pytest.mark.parametrize(
    ("task", "stage", "code", "status"),
    [
        (worker_tasks.crash, Stage.READING, "reader_crashed", 3),
        (worker_tasks.crash, Stage.CHECKING, "worker_died", 4),
        (worker_tasks.hang, Stage.READING, "reader_hung", 3),
        (worker_tasks.fail, Stage.READING, "damaged", 3),
        (worker_tasks.fail, Stage.CHECKING, "internal_error", 4),
    ],
)
def test_a_fault_costs_one_task(worker, monkeypatch, task, stage, code, status):
    if task is worker_tasks.hang:
        monkeypatch.setattr(limits, "READER_SILENCE_SECONDS", 0.2)
    with pytest.raises(TosGuardError) as caught:
        worker.run(task, stage)
    assert (caught.value.code, caught.value.exit_status) == (code, status)
    assert "words of the contract" not in caught.value.message
    assert worker.run(worker_tasks.chatter) > 0


def test_a_process_that_cannot_start_is_a_plain_error(worker, monkeypatch, tmp_path):
    with monkeypatch.context() as changed, pytest.raises(TosGuardError, match="not be started"):
        changed.setattr(sys, "executable", str(tmp_path / "in quarantine"))
        worker.run(worker_tasks.chatter)
    assert worker.run(worker_tasks.chatter) > 0


def test_cancelling_kills_the_process(worker):
    process = psutil.Process(worker.run(worker_tasks.chatter))
    stop = threading.Event()
    with pytest.raises(Cancelled):
        worker.run(
            worker_tasks.hang, Stage.ASKING, on_progress=lambda _: stop.set(), cancelled=stop
        )
    assert not process.is_running()
    assert worker.run(worker_tasks.chatter) != process.pid
