from dataclasses import replace

import pytest
from support.error_codes import failing_with
from support.random_llms import random_llm

from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.passage import Passage
from tosguard.core.progress import ignore_progress
from tosguard.engines.llama import LanguageModel
from tosguard.jobs.checking import check_source
from tosguard.kinds.privacy import asking
from tosguard.kinds.privacy.result import PolicyAnswer, questions

POLICY = "We show personalised advertising. You can delete your account in the settings. "


@pytest.fixture
def random_model(tmp_path):
    model = LanguageModel(random_llm(tmp_path / "random.gguf"), "cpu")
    yield model
    model.close()


def answer_quoting(question, quote):
    return PolicyAnswer(question, "no", 0.5, (Passage(0, len(quote), None, quote),))


def test_a_real_model_gives_each_option_a_share_that_depends_on_the_passage(tiny_gguf):
    model = LanguageModel(tiny_gguf, "cpu")
    first, second = (
        asking.choices_from_passages(model, [answer_quoting("history", quote)])["history"]
        for quote in ("Earlier versions are in our archive.", "Last changed in May 2020. {text}")
    )
    model.close()
    assert list(first) == ["no", "last-modified", "yes"]
    assert sum(first.values()) == pytest.approx(1) and first != pytest.approx(second, abs=0.001)


def test_a_passage_longer_than_the_context_is_cut(random_model):
    choices = asking.choices_from_passages(random_model, [answer_quoting("security", POLICY * 99)])
    assert sum(choices["security"].values()) == pytest.approx(1)


def test_a_policy_that_fits_is_not_summarised(random_model):
    assert asking.fitting_text(random_model, POLICY) == POLICY
    assert random_model.context.tokens_read == 0


@pytest.mark.parametrize("text", [POLICY * 60, "x" * 5000], ids=["words", "no spaces"])
def test_all_of_a_long_policy_is_read_and_summarised(random_model, monkeypatch, text):
    asked, write = [], random_model.write
    monkeypatch.setattr(random_model, "write", lambda m, *rest: asked.append(m) or write(m, *rest))
    assert list(asking.choices_from_policy(random_model, text)) == list(questions())
    assert "".join(message.split("\n\n")[1] for message in asked).startswith(text)


def test_a_tiny_context_is_refused(tmp_path):
    model = LanguageModel(random_llm(tmp_path / "short.gguf", context=256), "cpu")
    with failing_with("prompt_too_long"):
        asking.choices_from_policy(model, POLICY)
    model.close()


def test_several_models_add_their_shares():
    ballots = [{"history": {"no": 0.6, "yes": 0.4}}, {"history": {"no": 0.1, "yes": 0.9}}]
    assert asking.likeliest(ballots) == {"history": "yes"}


@pytest.mark.parametrize("mode", ["thorough", "llm"])
def test_a_language_model_never_overrules_quick(tmp_path, mode):
    source, llm = Source("policy", content=POLICY), str(random_llm(tmp_path / "random.gguf"))
    quick = check_source(source, Options(kind="privacy"), ignore_progress)
    asked = check_source(source, Options(kind="privacy", mode=mode, llm=llm), ignore_progress)
    assert [replace(answer, llm_answer=None) for answer in asked.answers] == list(quick.answers)
    assert all(questions()[each.question].option(each.llm_answer) for each in asked.answers)
    assert any(answer.llm_answer != answer.answer for answer in asked.answers)
    assert [run.engine for run in asked.engines] == ["privacy", "llm"]
