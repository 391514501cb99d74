"""`tosguard lab evaluate-llm`: encoder, language model and their fusion on a validation sample."""

from __future__ import annotations

import argparse
import json
import random
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from tosguard.core.errors import UsageError
from tosguard.core.files import make_folder, write_whole
from tosguard.core.llm_records import asking_key, digest, fusion_key, store
from tosguard.core.options import CHOICES, Options
from tosguard.core.progress import ignore_progress
from tosguard.lab.llm.judged_pair import JudgedPair

_CACHE_FORMAT = 2
_SAVED_EVERY = 40  # pairs


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "score the encoder, a language model and their fusion on a validation sample"
    parser = commands.add_parser("evaluate-llm", help=summary, description=summary)
    add = parser.add_argument
    add("--data", required=True, type=Path, metavar="DIR", help="holds terms/ and everyday/")
    add("--llm", metavar="MODEL", help="default: the chosen or the only one")
    add("--encoder", help="default: the built-in one")
    for name in ("strategy", "examples", "sensitivity", "device"):
        add(f"--{name}", choices=CHOICES[name], default=CHOICES[name][0])
    add("--counter-examples", action="store_true")
    add("--pairs", type=int, default=240, help="sampled from each set (default: %(default)s)")
    add("--seed", type=int, default=0)
    add("--cache", type=Path, default=Path("runs/llm"), help="a run resumes from here")
    add("--adopt", action="store_true", help="let Thorough use the fusion, if it wins")
    parser.set_defaults(run=run)


def _sample(shortlist: Sequence[JudgedPair], size: int, seed: int) -> list[JudgedPair]:
    """By clause, which a tuned model reads once. A larger sample holds the smaller one."""
    clauses = list(dict.fromkeys(case.clause for case in shortlist))
    random.Random(seed).shuffle(clauses)
    places = {clause: place for place, clause in enumerate(clauses)}
    return sorted(shortlist, key=lambda case: places[case.clause])[: max(size, 0)]


def _llm_scores(
    cases: Sequence[JudgedPair], model: Path, options: Options, cache: Path
) -> dict[JudgedPair, float]:
    """Without the categories that a tuned model has not learnt."""
    import msgspec

    from tosguard.kinds.llm_models import loaded_llm
    from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects
    from tosguard.kinds.terms.llm.strategies import Pair, judge

    stored = cache / f"votes-{digest(_CACHE_FORMAT, asking_key(model, options))}.json"
    rows = stored.read_bytes() if stored.is_file() else b"[]"
    scores = dict(msgspec.json.decode(rows, type=list[tuple[Pair, float]]))
    pairs = {case: Pair(case.clause, case.category) for case in cases}
    if missing := [pair for pair in pairs.values() if pair not in scores]:
        llm = loaded_llm(model, options.device, ignore_progress)
        answers = judge(llm, Prompter(options), missing, built_in_subjects())
        while some := dict(islice(answers, _SAVED_EVERY)):
            scores |= some
            write_whole(stored, msgspec.json.encode(list(scores.items())))
            done = sum(pair in scores for pair in missing)
            print(f"Asked about {done} of {len(missing)} pairs.", file=sys.stderr)
    return {case: scores[pair] for case, pair in pairs.items() if pair in scores}


def _figures(cases: Sequence[JudgedPair], scores: Sequence[float], seed: int) -> dict[str, Any]:
    from tosguard.lab.llm.second_opinions import Votes

    if any(len({c.contract for c in cases if c.unfair == side}) < 2 for side in (True, False)):
        raise UsageError(
            "bad_usage",
            "The sample needs fair and unfair pairs from at least two contracts each; raise "
            "--pairs, or give --data more contracts.",
        )
    votes = Votes(cases, scores, seed)
    sample = {
        "pairs": len(cases),
        "contracts": len({case.contract for case in cases}),
        "categories": len({case.category for case in cases}),
    }
    return {"sample": sample, "auc": votes.aucs(), "seconding": votes.seconding()}


def evaluate(
    data: Path, options: Options, pairs: int, seed: int, cache: Path, adopt: bool
) -> dict[str, Any]:
    from tosguard.kinds.llm_models import chosen_llms
    from tosguard.kinds.terms.encoders import loaded_encoder
    from tosguard.lab.llm.fusion import compare
    from tosguard.lab.llm.shortlists import EVERYDAY, shortlist_of, unfair_labels, validation_sets

    (model,) = chosen_llms(options)
    make_folder(cache)
    sets: dict[str, Any] = {}
    pooled: dict[JudgedPair, float] = {}
    for name, contracts in validation_sets(data).items():
        shortlist = shortlist_of(contracts, options, cache, partly_labelled=name == EVERYDAY)
        scores = _llm_scores(_sample(shortlist.pairs, pairs, seed), model, options, cache)
        figures = _figures(list(scores), list(scores.values()), seed)
        recall = len(shortlist.unfair_found) / len(unfair_labels(contracts))
        whole = {"pairs": len(shortlist.pairs), "recall": round(recall, 4)}
        sets[name] = {"shortlist": whole, **figures}
        pooled |= scores
    together = _figures(list(pooled), list(pooled.values()), seed)
    figures, fusion = compare(list(pooled), list(pooled.values()), seed)
    manifest = loaded_encoder(options, ignore_progress).manifest
    if fusion and adopt:
        store(fusion, fusion_key(model, manifest.sha256, options))
    return {
        "models": {"encoder": manifest.name, "llm": model.stem},
        "seed": seed,
        **sets,
        "all": together | figures,
        "fusion_beats_encoder": fusion is not None,
        "fusion_adopted": fusion is not None and adopt,
    }


def run(arguments: argparse.Namespace) -> int:
    names = ("llm", "encoder", "strategy", "examples", "counter_examples", "sensitivity", "device")
    options = Options(**{name: getattr(arguments, name) for name in names})
    result = evaluate(
        arguments.data, options, arguments.pairs, arguments.seed, arguments.cache, arguments.adopt
    )
    print(json.dumps(result, indent=2))
    return 0
