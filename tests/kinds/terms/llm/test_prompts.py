import pytest

from tosguard.core.categories import category_files
from tosguard.core.custom_categories import CustomCategory
from tosguard.core.options import MOST_PROMPTS, Options
from tosguard.core.progress import ignore_progress
from tosguard.engines.windows import ClauseText
from tosguard.kinds.llm_models import loaded_llm
from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects, custom_subject
from tosguard.kinds.terms.llm.strategies import Pair, judge

SUBJECTS = built_in_subjects()
ARBITRATION = SUBJECTS["arbitration"]


def test_every_category_has_its_examples_and_the_probe_shares_none():
    probe = {key: file["model_test"] for key, file in category_files().items()}
    for key, subject in SUBJECTS.items():
        assert [len(set(texts)) for texts in (subject.short, subject.long, subject.fair)] == [
            8,
            8,
            4,
        ]
        assert max(map(len, subject.short)) < min(map(len, subject.long))
        shown = {*subject.short, *subject.long, *subject.fair}
        assert not shown & {*probe[key]["unfair"], *probe[key]["fair"]}


@pytest.mark.parametrize(
    ("options", "kinds"),
    [
        ({}, {"short"}),
        ({"examples": "long"}, {"long"}),
        ({"examples": "none"}, set()),
        ({"counter_examples": True}, {"short", "fair"}),
    ],
)
def test_the_options_choose_the_examples(options, kinds):
    prompter = Prompter(Options(**options))
    for message in (prompter.unfairness(ARBITRATION), prompter.multi(ARBITRATION)):
        for kind in ("short", "long", "fair"):
            assert {text in message("") for text in getattr(ARBITRATION, kind)} == {kind in kinds}
    topic = prompter.topic(ARBITRATION)("")
    assert ARBITRATION.short[0] not in topic and ARBITRATION.condition not in topic


def test_the_single_prompt_has_examples_only_on_request():
    def single(**options):
        return Prompter(Options(**options)).single(list(SUBJECTS.values()))("")

    assert all(s.condition in single() and s.short[0] not in single() for s in SUBJECTS.values())
    assert all(s.long[0] in single(examples="long") for s in SUBJECTS.values())


def test_every_wording_differs_and_keeps_braces_as_text():
    own = custom_subject(CustomCategory("Odd", "Has {clause} and {0}."))
    messages = set()
    for wording in range(MOST_PROMPTS):
        prompter = Prompter(Options(), wording)
        assert "Has {clause} and {0}." in prompter.multi(own)("x")
        for ask in (prompter.topic, prompter.unfairness, prompter.multi):
            messages.add(ask(ARBITRATION)("{topic}"))
        messages |= {prompter.multi(own)("{topic}"), prompter.single([ARBITRATION])("{topic}")}
    assert len(messages) == 5 * MOST_PROMPTS
    assert all(message.count("\n{topic}\n") == 1 for message in messages)


@pytest.mark.slow
def test_the_single_prompt_reaches_every_category_even_with_the_longest_examples(tiny_gguf):
    model = loaded_llm(tiny_gguf, "cpu", ignore_progress)
    prompter = Prompter(Options(strategy="single", examples="long", counter_examples=True))
    pairs = [Pair(ClauseText("Fees are never refunded."), key) for key in SUBJECTS]
    assert [pair for pair, _ in judge(model, prompter, pairs, SUBJECTS)] == pairs
