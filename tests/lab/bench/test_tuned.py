"""A tuned model on the bench. Its weights are random; what matters is how it is asked."""

import json
from contextlib import closing

import numpy as np
import pytest
from support.bench_data import COMPANIES, terms_rows
from support.random_llms import random_tuned_llm

from tosguard.cli.main import main
from tosguard.core.categories import EXPERTS_NINE
from tosguard.engines.llama import LanguageModel
from tosguard.engines.windows import ClauseText
from tosguard.lab.bench import store
from tosguard.lab.bench.settings import Settings
from tosguard.lab.bench.terms_task import BY_CONTRACT, CATEGORIES, TermsTask
from tosguard.lab.bench.tuned import _whole_readings, tuned_scores, tuned_states


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    return random_tuned_llm(tmp_path_factory.mktemp("tuned") / "taught.gguf")


@pytest.fixture
def task(data, tmp_path):
    settings = Settings(data, split="test", sample=4, device="cpu")
    return TermsTask(settings, store.Store(tmp_path, print), CATEGORIES, BY_CONTRACT)


def test_one_reading_serves_every_method(bench, tuned, monkeypatch):
    passes, timed = [], store._timed
    monkeypatch.setattr(store, "_timed", lambda *given: passes.append(given[3]) or timed(*given))
    methods = ("single", "multi", "pipeline", "ensemble:strategy=all", "ask", "activation")
    records = bench(*methods, "activation:prompt=no", options=["--llm", tuned, "--sample", 4])
    assert passes.count("reading") == 1 and set(passes) == {"reading", "states", "activation"}
    assert all("taught (tuned from noise)" in each["model"] for each in records.values())
    assert all("training contracts" in each["notes"][0] for each in records.values())
    assert records["ensemble:strategy=all"]["seconds_each"] == pytest.approx(
        records["single"]["seconds_each"]
    )


@pytest.mark.parametrize("strategy", ["single", "multi", "pipeline"])
def test_the_verdicts_are_the_products(task, tuned, strategy):
    asked = [(ClauseText(text), EXPERTS_NINE) for text in task.exam.texts]
    with closing(LanguageModel(tuned, "cpu")) as model:
        own = np.array([list(each.values()) for each in model.tuned.scores(asked, strategy)])
    scores = tuned_scores(task, tuned, strategy).matrix
    assert ((scores > 0.5) == (own > 0.5)).all() and (own > 0.5).any()
    assert scores[own > 0.5] == pytest.approx(own[own > 0.5], abs=0.01)


def test_a_state_is_the_same_for_learning_and_for_scoring(task, tuned):
    texts = task.exam.texts
    scored, learnt = (
        np.array([tuned_states(task, tuned, prompted, some).vectors[0] for prompted in (0, 1)])
        for some in (texts, texts[:1])
    )
    assert scored == pytest.approx(learnt, abs=0.01)
    assert scored[0] != pytest.approx(scored[1], abs=0.1)


def test_the_questions_do_not_read_the_sentence_again(tuned):
    def cost(text):
        with closing(LanguageModel(tuned, "cpu")) as model:
            list(_whole_readings(model, [text]))
            return model.context.tokens_read - len(model.tuned.passages(ClauseText(text))[0])

    assert cost("we owe nothing") == cost(terms_rows(*COMPANIES["test"])[0]["text"])


@pytest.mark.parametrize(
    ("method", "more", "words"),
    [
        ("pipeline:examples=long", [], "examples=long"),
        ("multi:prompts=3", [], "prompts=3"),
        ("ask:shots=3", [], "shots=3"),
        ("ask:style=chain-of-thought", [], "style=chain-of-thought"),
        ("prompt", [], "file=prompt.txt"),
        ("passages", ["--kind", "privacy"], "--kind privacy"),
        ("single", ["--languages", "en", "de"], "the language de"),
    ],
)
def test_what_it_was_not_taught_is_refused_at_once(bench, tuned, tmp_path, method, more, words):
    assert words in bench(method, options=["--llm", tuned, *more], status=4)
    assert not (tmp_path / "out").exists()


def test_a_plan_leaves_those_rows_out(data, tuned, tmp_path, capsys):
    words = ["--data", data, "--llm", tuned, "--output", tmp_path, "--only", "Multi-prompt"]
    assert main(["lab", "reproduce", *map(str, words), "--sample", "4"]) == 0
    [result] = (json.loads(path.read_bytes()) for path in (tmp_path / "results").iterdir())
    assert result["method"] == "multi:examples=none"
    assert result["against"]["method"] == "pipeline:examples=none"
    assert "Left out: multi:examples=short" in capsys.readouterr().err
