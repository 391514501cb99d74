"""What the bench adds to the engine, on SmolLM2-135M. It reads a few hundred tokens."""

from contextlib import closing

import numpy as np
import pytest
from support.random_llms import random_llm

from tosguard.engines.llama import LanguageModel
from tosguard.lab.bench.activations import last_states
from tosguard.lab.bench.styles import reasoned


@pytest.fixture(scope="module")
def model(tiny_gguf):
    with closing(LanguageModel(tiny_gguf, "cpu")) as model:
        yield model


def likeness(first, second):
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


def test_a_hidden_state_follows_the_meaning_and_not_what_was_read_before(model):
    texts = ["We may close your account", "We may terminate your account", "Bananas grow in"]
    close, end, fruit, again = last_states(model, None, [*texts, texts[0]])
    assert close.shape == (576,)
    assert likeness(close, again) > 0.999 > likeness(close, end) > likeness(close, fruit)


def test_a_reply_goes_on_from_its_opening_also_after_a_hidden_state(model):
    next(last_states(model, "Clause: {}".format, ["We owe nothing."]))
    openings = ("Yes, yes, yes, yes,", "No, no, no, no,")
    yes, no = (next(model.yes_probabilities(str, ["Repeat a word."], each)) for each in openings)
    assert yes > 0.5 > no


def test_the_answer_is_read_after_the_models_own_thoughts(model, monkeypatch):
    read, answer = [], model.yes_probabilities
    monkeypatch.setattr(model, "yes_probabilities", lambda *a: read.append(a[2]) or answer(*a))
    [score] = reasoned(model, "Is this unfair? {}".format, ["We may end it."])
    thought = read[0].removeprefix("Taking it one step at a time:").partition("So is it unfair")
    assert 0 < score < 1 and len(thought[0].split()) > 3 and thought[1]


def test_a_recurrent_model_has_hidden_states_and_an_overlong_text_is_cut(tmp_path):
    path = random_llm(tmp_path / "random.gguf", "mamba", context=256)
    with closing(LanguageModel(path, "cpu")) as model:
        first, long, again = last_states(model, None, ["We may", "We end it " * 100, "We may"])
    assert again == pytest.approx(first, abs=1e-4) and long != pytest.approx(first, abs=1e-2)
