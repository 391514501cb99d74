"""The short test of a language model. Runs in the worker."""

from __future__ import annotations

import time
from dataclasses import replace

from tosguard.core.categories import category_files
from tosguard.core.llm_records import model_key, store
from tosguard.core.options import Options
from tosguard.core.probe import RELIABLE, UNRELIABLE, ProbeResult
from tosguard.core.progress import OnProgress, Progress, Stage
from tosguard.engines.tuning import damaged_tuning
from tosguard.engines.windows import ClauseText
from tosguard.kinds.llm_models import loaded_llm, usable_llm
from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects
from tosguard.kinds.terms.llm.strategies import Pair, judge, says_yes

# About what Thorough reads for 10,000 words: the whole shortlist, or only the encoder's findings.
# A general model reads a clause for each category, and about half of them a second time.
_GENERAL_TOKENS = {RELIABLE: 35_000, UNRELIABLE: 20_000}
_TUNED_TOKENS = {RELIABLE: 14_000, UNRELIABLE: 9_000}


def probe_model(name: str | None, options: Options, on_progress: OnProgress) -> ProbeResult:
    """Always with the usual prompts, so that results can be compared."""
    path = usable_llm(name)
    model = loaded_llm(path, options.device, on_progress)
    is_unfair = {
        Pair(ClauseText(text), category): kind == "unfair"
        for category, file in category_files().items()
        if not model.tuned or category in model.tuned.tuning.labels
        for kind, texts in file["model_test"].items()
        for text in texts
    }
    if not is_unfair:  # it knows none of our categories
        raise damaged_tuning()
    on_progress(Progress(Stage.ASKING, 0, len(is_unfair)))
    began, read_before = time.perf_counter(), model.context.tokens_read
    said_yes = []
    answers = judge(model, Prompter(Options()), list(is_unfair), built_in_subjects())
    for done, (pair, score) in enumerate(answers, 1):
        if says_yes(score):
            said_yes.append(is_unfair[pair])
        on_progress(Progress(Stage.ASKING, done, len(is_unfair)))
    seconds_a_token = (time.perf_counter() - began) / (model.context.tokens_read - read_before)
    unfair = sum(is_unfair.values())
    result = ProbeResult(
        model=model.name,
        unfair=unfair,
        caught=said_yes.count(True),
        fair=len(is_unfair) - unfair,
        false_alarms=said_yes.count(False),
        contract_seconds=0,
        device=model.offload.device,
        tuned=bool(model.tuned),
    )
    tokens = (_TUNED_TOKENS if model.tuned else _GENERAL_TOKENS)[result.reliability]
    result = replace(result, contract_seconds=round(seconds_a_token * tokens, 1))
    store(result, model_key(path))
    return result
