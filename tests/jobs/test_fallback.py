from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import failing_gpus
from support.contract_texts import CONTRACT, TERMINATION

from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.engines.device_memory import has_crashed
from tosguard.jobs.fallback import run_with_cpu_fallback
from tosguard.jobs.worker import Worker, WorkerDied


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(failing_gpus.__file__).parents[1]))
    with Worker() as worker:
        yield worker


def check(worker, device, how, good_runs, **keywords):
    source, options = Source("terms", content=CONTRACT), Options(device=device)
    report = run_with_cpu_fallback(
        worker, failing_gpus.check, source, options, how, good_runs, **keywords
    )
    assert TERMINATION in {finding.quote for finding in report.flagged}
    return report.engines[0]


def test_a_crashed_provider_is_replaced_by_the_cpu_and_left_alone_until_asked_for(worker):
    shown = []
    run = check(worker, "auto", "crash", None, on_progress=shown.append)
    assert run.device == "cpu"
    assert run.note == "The GPU (Shaky) crashed, so the work was done again on the CPU."
    assert {progress.partial for progress in shown} == {None}

    run = check(worker, "auto", "crash", None)
    assert (run.device, run.note[:21]) == ("cpu", "Shaky crashed earlier")

    run = check(worker, "gpu", "crash", 1000)
    assert (run.device, run.note) == ("gpu (Shaky)", "")
    assert not has_crashed("encoder", "Shaky")


@pytest.mark.parametrize("how", ["memory", "lost"])
def test_a_gpu_that_fails_after_its_probe_is_replaced_but_not_given_up(worker, how):
    run = check(worker, "gpu", how, 1)
    assert run.device == "cpu"
    assert "(Shaky) failed or ran out of memory" in run.note
    assert not has_crashed("encoder", "Shaky")


def test_a_model_that_an_earlier_task_loaded_is_still_known_to_be_on_the_gpu(worker):
    check(worker, "gpu", "crash", 1000)
    task = failing_gpus.crash_unless_on_cpu
    assert run_with_cpu_fallback(worker, task, Options(device="gpu")) == "cpu"
    assert has_crashed("encoder", "Shaky")


def test_a_crash_that_the_cpu_repeats_is_not_held_against_the_gpu(worker, home):
    with pytest.raises(WorkerDied):
        run_with_cpu_fallback(worker, failing_gpus.crash_on_any_device, Options())
    assert not home.exists()


def test_only_the_engine_at_work_is_blamed(worker):
    assert run_with_cpu_fallback(worker, failing_gpus.crash_while_asking, Options()) == "an answer"
    assert has_crashed("llm", "Vulkan")
    assert not has_crashed("encoder", "Shaky")


def test_another_threads_choice_of_device_waits_for_the_running_task(worker):
    task, later = failing_gpus.take_a_moment, []
    with ThreadPoolExecutor() as threads:

        def meanwhile(progress):
            later.append(threads.submit(run_with_cpu_fallback, worker, task, Options(device="cpu")))

        first = run_with_cpu_fallback(worker, task, Options(), on_progress=meanwhile)
        second = later[0].result()
    assert (first[0], second[0]) == ("auto", "cpu")
    assert first[1] != second[1]


def test_a_crash_with_no_gpu_in_use_is_not_tried_again(worker):
    with pytest.raises(WorkerDied):
        run_with_cpu_fallback(worker, failing_gpus.crash_unless_on_cpu, Options())
