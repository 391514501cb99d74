import json
import re

import pytest
from support.bench_data import write_data
from support.random_llms import random_llm

from tosguard.cli.main import main
from tosguard.core.folders import resources_folder


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    return write_data(tmp_path_factory.mktemp("labelled"))


@pytest.fixture(scope="session")
def llms(tmp_path_factory):
    """Random weights, which are quick, with whole words as tokens, so that the prompts fit."""
    folder = tmp_path_factory.mktemp("llms")
    text = " ".join(path.read_text("utf-8") for path in resources_folder().glob("*/*.toml"))
    words = set(re.findall(r"[A-Za-z]+", text))
    return [random_llm(folder / f"random{seed}.gguf", seed=seed, words=words) for seed in (0, 1)]


@pytest.fixture
def bench(data, tmp_path, capsys):
    """Runs `lab evaluate`. Gives the records by method or, if it is to fail, the message."""

    def run(*methods, options=(), data=data, against="none", status=0):
        words = ["--data", data, "--split", "test", "--output", tmp_path / "out", *options]
        words += ["--against", against, "--format", "json"]
        words += [word for method in methods for word in ("--method", method)]
        ended = main(["lab", "evaluate", *map(str, words)])
        out, err = capsys.readouterr()
        assert ended == status, err
        records = {each["method"]: each for each in map(json.loads, out.splitlines())}
        return err.splitlines()[-1] if status else records

    return run
