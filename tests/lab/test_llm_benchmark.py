import shutil
from itertools import islice
from pathlib import Path

import pytest
from support.error_codes import failing_with
from support.random_llms import random_llm, random_tuned_llm

from tosguard.core.categories import categories
from tosguard.core.llm_records import stored_probe
from tosguard.lab.llm import references
from tosguard.lab.llm.benchmark import benchmark
from tosguard.lab.llm.references import plain_chat_seconds

CLAUSES = [
    "We may terminate your account at any time for any reason without notice.",
    "We may suspend or terminate the service at our sole discretion.",
]


@pytest.fixture
def model(tmp_path):
    return random_llm(tmp_path / "noise.gguf", template="{{ messages[0].content }} A:")


def test_the_plain_calls_put_every_category_to_every_clause(model):
    topics = len(CLAUSES) * len(categories())  # each Yes brings one more question
    assert topics <= plain_chat_seconds(model, CLAUSES)[1] <= 2 * topics


def test_missing_programs_are_reported_before_any_timing(model, tmp_path):
    with failing_with("benchmark_failed", match="llama-server"):
        next(benchmark(" ".join(CLAUSES), str(model), tmp_path, 1))


def test_thorough_is_timed_on_the_whole_shortlist_and_leaves_no_test_result(tmp_path, monkeypatch):
    monkeypatch.setattr(references, "find_program", lambda folder, name: name)
    path = random_tuned_llm(tmp_path / "tuned.gguf")
    contract = " ".join([*CLAUSES, "We may change these terms or remove posts."])
    figures = dict(islice(benchmark(contract, str(path), tmp_path, 1), 4))
    thorough = figures["thorough"]
    assert thorough["pairs"] > thorough["pairs_that_are_findings"] > 0
    assert thorough["times_quick"] == thorough["seconds"] / thorough["quick_seconds"]
    assert figures["explanation"]["written_together"] == thorough["pairs_that_are_findings"]
    assert stored_probe(path) is None


@pytest.mark.skipif(not shutil.which("llama-server"), reason="llama-server is not on the PATH")
def test_the_server_gets_the_same_prompts_and_uses_its_cache(tiny_gguf):
    binaries = Path(shutil.which("llama-server")).parent
    figures = dict(benchmark(" ".join(CLAUSES), str(tiny_gguf), binaries, 1))
    server = figures["llama_server"]
    assert server["server_tokens_read"] == pytest.approx(server["tosguard_tokens_read"], rel=0.1)
    assert figures["plain_chat"]["clauses"] == 2
    assert figures["llama_bench"]["tokens_a_second"] > 0
