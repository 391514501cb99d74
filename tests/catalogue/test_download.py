import shutil
import threading
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
from support.error_codes import failing_with
from support.gguf_files import write_gguf
from support.loopback_hub import SENT_BEFORE_A_BREAK, serving

from tosguard.catalogue import download, entries, store
from tosguard.catalogue.getting import get
from tosguard.catalogue.installed import find_llm, installed_as
from tosguard.core.progress import Stage, ignore_progress
from tosguard.jobs.model_tasks import remove_model, verify_models
from tosguard.jobs.worker import Cancelled, Worker


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(download, "_PAUSE_SECONDS", 0)
    with serving(monkeypatch) as hub:
        yield hub


@pytest.fixture
def content(tmp_path):
    return write_gguf(tmp_path / "served.gguf", rows=96).read_bytes()


@pytest.fixture
def entry(hub, content):
    return hub.offer({"pocket-q8.gguf": content})


@pytest.fixture
def partial():
    return store.downloads_folder("pocket") / "pocket-q8.gguf"


def test_a_download_is_installed_with_progress_and_only_once(hub, entry, content, partial):
    seen = []
    model = get(entry, seen.append)
    assert find_llm(None).read_bytes() == content
    downloading = [(p.done, p.total) for p in seen if p.stage == Stage.DOWNLOADING]
    assert (downloading[0], downloading[-1]) == ((0, len(content)), (len(content), len(content)))
    assert verify_models("pocket", on_progress=ignore_progress)[0].message == "pocket: intact."
    assert not partial.parent.exists()
    assert get(entry, ignore_progress) == model
    assert hub.asked_from == [0]


@pytest.mark.parametrize(
    ("faults", "asked_from"),
    [
        (["drop"] * 5, [0, 10_000, 20_000, 30_000, 40_000, 50_000]),
        (["stall", "silent"], [0, 10_000, 10_000]),
        (["drop", "whole"], [0, 10_000]),
        (["drop", "drop", "whole drop"], [0, 10_000, 20_000, 10_000]),
        (["503", "429"], [0, 0, 0]),
        (["drop", "416"], [0, 10_000, 0]),
        (["drop", "whole unsized"], [0, 10_000]),
        (["drop", "308 Location:../moved/pocket-q8.gguf"], [0, 10_000, 10_000]),
    ],
)
def test_it_gets_past_a_bad_line(hub, entry, content, monkeypatch, faults, asked_from):
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "2")
    hub.faults = list(faults)
    assert get(entry, ignore_progress).path.read_bytes() == content
    assert hub.asked_from == asked_from


@pytest.mark.parametrize(
    ("faults", "code", "words"),
    [
        (["whole drop"] * 3, "download_failed", "the line broke"),
        (["500"] * 3, "download_failed", "status 500"),
        (["404"], "download_refused", "status 404"),
        (["sign-in"], "download_corrupt", "another network"),
        (["sign-in unsized"], "download_corrupt", "another network"),
        (["429"] * 3, "download_failed", "in a few minutes"),
        (['429 RateLimit:"resolvers";r=0;t=240'], "download_failed", "in a few minutes"),
        (["503 Retry_After:3600"], "download_failed", "in a few minutes"),
        (["302 Location:http://[nowhere"], "download_failed", "not a web address"),
    ],
)
def test_a_failure_keeps_what_had_arrived(hub, entry, content, faults, code, words):
    hub.faults = ["drop", *faults]
    with failing_with(code, words):
        get(entry, ignore_progress)
    assert installed_as("pocket") is None
    assert get(entry, ignore_progress).path.read_bytes() == content
    assert hub.asked_from[-1] == SENT_BEFORE_A_BREAK


def test_a_short_wait_that_the_server_asks_for_is_kept(hub, entry, content, monkeypatch):
    waits = []
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=waits.append, monotonic=float))
    hub.faults = ["429 Retry_After:7", '429 RateLimit:"resolvers";r=0;t=12']
    assert get(entry, ignore_progress).path.read_bytes() == content
    assert waits == [7, 12]


def test_the_range_follows_a_redirect_to_another_server(hub, entry, content):
    with pytest.MonkeyPatch.context() as for_a_while, serving(for_a_while) as storage:
        for_a_while.undo()  # the first server stays the hub
        hub.storage = f"http://127.0.0.1:{storage.server_port}/signed"
        storage.files, storage.faults = hub.files, ["drop"]
        assert get(entry, ignore_progress).path.read_bytes() == content
    assert (hub.asked_from, storage.asked_from) == ([], [0, SENT_BEFORE_A_BREAK])


def test_a_proxy_that_refuses_is_named(hub, entry, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"https://127.0.0.1:{hub.server_port}")
    monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{hub.server_port}")
    monkeypatch.setenv("no_proxy", "")
    with failing_with("download_refused", "proxy"):
        get(entry, ignore_progress)


@pytest.mark.parametrize("endpoint", ["127.0.0.1", "https://", "http://[::1", "http://127.0.0.1:x"])
def test_a_mistyped_mirror_is_named(entry, monkeypatch, endpoint):
    monkeypatch.setenv("HF_ENDPOINT", endpoint)
    monkeypatch.setenv("no_proxy", "*")
    with failing_with("download_failed", "HF_ENDPOINT"):
        get(entry, ignore_progress)


def test_a_server_that_never_answers_is_given_up(hub, entry, monkeypatch):
    monkeypatch.delenv("HF_HUB_DOWNLOAD_TIMEOUT", raising=False)
    monkeypatch.setattr(download, "_STALL_SECONDS", 0.2)
    hub.faults = ["silent"] * 3
    with failing_with("download_failed", "stopped answering"):
        get(entry, ignore_progress)


def test_being_offline_is_said_plainly(hub, entry):
    hub.shutdown()
    hub.socket.close()
    with failing_with("download_failed", "there is no connection"):
        get(entry, ignore_progress)


@pytest.mark.parametrize("faults", [["wrong"], ["wrong drop"], ["drop", "wrong"]])
def test_wrong_bytes_are_discarded(hub, entry, content, partial, faults):
    hub.faults = list(faults)
    with failing_with("download_corrupt"):
        get(entry, ignore_progress)
    assert installed_as("pocket") is None
    assert not partial.exists()
    assert get(entry, ignore_progress).path.read_bytes() == content


def test_a_killed_download_is_no_model_and_resumes(hub, entry, content, partial):
    hub.faults = ["stall"]
    cancelled = threading.Event()

    def cancel_once_bytes_arrive():
        while download.bytes_in(partial) < SENT_BEFORE_A_BREAK and not hub.closing.is_set():
            time.sleep(0.02)
        cancelled.set()

    threading.Thread(target=cancel_once_bytes_arrive).start()
    with Worker() as worker:
        with pytest.raises(Cancelled):
            worker.run(get, entry, cancelled=cancelled)
        with failing_with("no_llm"):
            find_llm(None)
        assert worker.run(get, entry).path.read_bytes() == content
    assert hub.asked_from == [0, SENT_BEFORE_A_BREAK]


def test_an_unfinished_download_can_be_removed(hub, entry, partial, monkeypatch):
    monkeypatch.setattr(entries, "entries", lambda: (entry,))
    hub.faults = ["drop", "404"]
    with failing_with("download_refused"):
        get(entry, ignore_progress)
    assert partial.exists()
    remove_model("pocket", on_progress=ignore_progress)
    assert not partial.parent.exists()


def test_room_and_memory_are_checked_before_any_request(hub, entry, monkeypatch):
    with failing_with("model_too_large"):
        get(replace(entry, size=10**14), ignore_progress)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1_000_000))
    with failing_with("no_space"):
        get(entry, ignore_progress)
    assert hub.asked_from == []
