"""Every method by its name, with its options."""

from __future__ import annotations

from tosguard.core.options import CHOICES, MOST_PROMPTS
from tosguard.lab.bench import (
    activations,
    agreements,
    encoders,
    linear,
    policies,
    prompting,
    second_judge,
    stages,
    styles,
    svc,
)
from tosguard.lab.bench.llm import EVERY_STRATEGY
from tosguard.lab.bench.settings import SHIPPED, Allowed, Method
from tosguard.lab.bench.terms_task import AMONG_UNFAIR, AT_RANDOM, BINARY, BY_CONTRACT, CATEGORIES

Table = dict[str, Allowed]


def _numbers(most: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(1, most + 1))


_ANY_TASK: Table = {"task": (CATEGORIES, BINARY, AMONG_UNFAIR)}
_BINARY_FIRST: Table = {"task": (BINARY, CATEGORIES, AMONG_UNFAIR)}
_LEARNS: Table = {"split": (BY_CONTRACT, AT_RANDOM)}
_QUICK: Table = {**_ANY_TASK, "sensitivity": ("auto", *CHOICES["sensitivity"])}
_BASE: Table = {"base": "", "epochs": 3}
_LLM: Table = {"llm": ""}
_PROMPTS: Table = {"prompts": _numbers(MOST_PROMPTS)}
_ACTIVATION: Table = {**_LLM, "prompt": ("yes", "no")}
_EXAMPLES = ("auto", "short", "long", "none")  # auto: short ones, or none for a tuned model
_CONTEXT: Table = {"context": ("paragraph", "sentence")}


def _prompted(strategies: tuple[str, ...], examples: tuple[str, ...], **more: Allowed) -> Method:
    own: Table = {"strategy": strategies, "examples": examples, "counter-examples": ("no", "yes")}
    return Method(prompting.prompted, {**_ANY_TASK, **_LLM, **_PROMPTS, **own, **more})


_TERMS = {
    SHIPPED: Method(encoders.shipped, _QUICK),
    "encoder": Method(encoders.encoder, {**_QUICK, "encoder": ""}),
    "svm": Method(linear.svm, {**_ANY_TASK, **_LEARNS}),
    "fine-tuned": Method(
        stages.fine_tuned, {**_QUICK, **_LEARNS, **_BASE, "stage": (stages.FINE_TUNED, stages.BOTH)}
    ),
    "single": _prompted(("single",), ("none", "short", "long")),
    "multi": _prompted(("multi",), _EXAMPLES),
    "pipeline": _prompted(("pipeline",), _EXAMPLES),
    "ensemble": _prompted(
        (*CHOICES["strategy"], EVERY_STRATEGY), _EXAMPLES, voting=CHOICES["voting"]
    ),
    "svc": Method(
        svc.svc,
        {
            **_BINARY_FIRST,
            **_LEARNS,
            **_BASE,
            "stage": (stages.AS_IT_COMES, stages.PRETRAINED, stages.FINE_TUNED, stages.BOTH),
            "mode": _numbers(svc.MODES),
            "grid": tuple(svc.GRIDS),
        },
    ),
    "ask": Method(
        styles.ask,
        {
            "task": (BINARY,),
            **_LLM,
            **_PROMPTS,
            "shots": ("0", "3"),
            "style": (styles.QUESTION, styles.COMPLETION, styles.REASONING),
        },
    ),
    "prompt": Method(styles.prompt, {"task": (BINARY,), **_LLM, "file": "prompt.txt"}),
    "activation": Method(activations.activation, {**_BINARY_FIRST, **_LEARNS, **_ACTIVATION}),
    "second-judge": Method(second_judge.second_judge, {**_QUICK, **_ACTIVATION, "task": (BINARY,)}),
}
METHODS = {
    "terms": _TERMS,
    "privacy": {
        SHIPPED: Method(policies.shipped, {}),
        "whole-policy": Method(policies.whole_policy, _LLM),
        "passages": Method(policies.passages, _LLM),
        "random": Method(policies.random_answers, {}),
        "commonest": Method(policies.commonest, {}),
    },
    "dpa": {
        SHIPPED: Method(agreements.shipped, {}),
        "llm": Method(agreements.llm, {**_LLM, **_CONTEXT}),
        "encoder": Method(agreements.encoder, {**_BASE, "context": ("sentence", "paragraph")}),
    },
}
