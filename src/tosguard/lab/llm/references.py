"""What Thorough is timed against: plain chat calls, llama-server and llama-bench, on the CPU."""

from __future__ import annotations

import http.client
import json
import shutil
import socket
import subprocess
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from tosguard.core.errors import ModelError
from tosguard.core.options import Options
from tosguard.engines.threads import engine_threads
from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects

BENCH_TOKENS = 512
_CONTEXT_TOKENS = 2048
_LOOPBACK = "127.0.0.1"
_PATIENCE_SECONDS = 300


def find_program(folder: Path, name: str) -> str:
    if program := shutil.which(name, path=folder):
        return program
    raise ModelError(
        "benchmark_failed",
        f"There is no {name} in {folder}; install conda-forge's llama.cpp and give its bin folder.",
    )


def _failed(program: str) -> ModelError:
    return ModelError(
        "benchmark_failed", f"{program} could not run this model; try it by hand to see why."
    )


def plain_chat_seconds(model: Path, clauses: Sequence[str]) -> tuple[float, int]:
    """The pipeline on every category, a clause and a call at a time. Also counts the calls."""
    from llama_cpp import Llama

    threads, prompter, calls = engine_threads(), Prompter(Options()), 0
    llm = Llama(
        str(model), n_ctx=_CONTEXT_TOKENS, n_threads=threads, n_threads_batch=threads, verbose=False
    )

    def says_yes(message: str) -> bool:
        nonlocal calls
        calls += 1
        reply: Any = llm.create_chat_completion(
            [{"role": "user", "content": message}], temperature=0, max_tokens=1
        )
        return str(reply["choices"][0]["message"]["content"]).strip().lower() == "yes"

    with closing(llm):
        began = time.perf_counter()
        for clause in clauses:
            for subject in built_in_subjects().values():
                if says_yes(prompter.topic(subject)(clause)):
                    says_yes(prompter.unfairness(subject)(clause))
        return time.perf_counter() - began, calls


def bench_tokens_a_second(program: str, model: Path) -> float:
    command = [program, "-m", str(model), "-t", str(engine_threads()), "-ngl", "0", "-o", "json"]
    command += ["-p", str(BENCH_TOKENS), "-n", "0", "-r", "2", "--no-warmup"]
    result = subprocess.run(command, capture_output=True, check=False)
    if result.returncode:
        raise _failed(program)
    return float(max(json.loads(result.stdout)[0]["samples_ts"]))  # the first is its warm-up


def _request(port: int, path: str, body: dict[str, Any] | None = None) -> Any:
    with closing(http.client.HTTPConnection(_LOOPBACK, port, _PATIENCE_SECONDS)) as connection:
        connection.request("POST" if body else "GET", path, json.dumps(body) if body else None)
        response = connection.getresponse()
        if response.status != http.HTTPStatus.OK:
            raise ConnectionError(response.status)
        return json.loads(response.read())


def _wait_until_ready(server: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            _request(port, "/health")
            return
        time.sleep(0.2)
    raise ConnectionError


def server_seconds(program: str, model: Path, prompts: Sequence[list[int]]) -> tuple[float, int]:
    """The time for these prompts, and the tokens read: few, if the prompt cache was at work."""
    with socket.create_server((_LOOPBACK, 0)) as placeholder:
        port = placeholder.getsockname()[1]
    command = [program, "-m", str(model), "-t", str(engine_threads()), "-ngl", "0", "-np", "1"]
    command += ["-c", str(_CONTEXT_TOKENS), "--host", _LOOPBACK, "--port", str(port), "--offline"]
    settings = {"n_predict": 1, "temperature": 0, "cache_prompt": True}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_until_ready(server, port)
            began = time.perf_counter()
            replies = [_request(port, "/completion", {"prompt": p, **settings}) for p in prompts]
            return time.perf_counter() - began, sum(r["timings"]["prompt_n"] for r in replies)
        except OSError as error:
            raise _failed(program) from error
        finally:
            server.kill()
