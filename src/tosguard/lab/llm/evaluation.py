"""`tosguard lab evaluate-llm`: encoder, language model and their fusion on a validation sample."""

from __future__ import annotations

import argparse
import json
import random
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.errors import UsageError
from tosguard.core.files import make_folder, write_whole
from tosguard.core.llm_records import asking_key, digest, fusion_key, store
from tosguard.core.options import CHOICES, Options
from tosguard.core.progress import ignore_progress
from tosguard.lab.llm.judged_pair import JudgedPair

_CACHE_FORMAT = 1


def add_parser(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "score the encoder, a language model and their fusion on a validation sample"
    parser = commands.add_parser("evaluate-llm", help=summary, description=summary)
    add = parser.add_argument
    add("--data", required=True, type=Path, metavar="DIR", help="the folder of validation.jsonl")
    add("--llm", metavar="MODEL", help="default: the chosen or the only one")
    add("--encoder", help="default: the built-in one")
    for name in ("strategy", "examples", "sensitivity", "device"):
        add(f"--{name}", choices=CHOICES[name], default=CHOICES[name][0])
    add("--counter-examples", action="store_true")
    add("--pairs", type=int, default=240, help="the sample's size (default: %(default)s)")
    add("--seed", type=int, default=0)
    add("--cache", type=Path, default=Path("runs/llm"), help="a run resumes from here")
    add("--adopt", action="store_true", help="let Thorough use the fusion, if it wins")
    parser.set_defaults(run=run)


def _shortlisted(data: Path, options: Options, cache: Path) -> tuple[list[JudgedPair], int]:
    """Through the product's own shortlist. Also counts the experts' unfair pairs."""
    from tosguard.core.document import Clause, Document
    from tosguard.kinds.terms.encoders import loaded_encoder
    from tosguard.kinds.terms.quick import shortlist
    from tosguard.kinds.terms.scored import judgeable_clauses, scored_by
    from tosguard.lab.data import read_split, without_duplicates

    sentences = without_duplicates(read_split(data, "validation"))
    unfair = sum(len(sentence.unfair - sentence.unlabelled) for sentence in sentences)
    encoder = loaded_encoder(options, ignore_progress)
    labels = [(s.text, sorted(s.unfair), sorted(s.unlabelled)) for s in sentences]
    key = digest(_CACHE_FORMAT, encoder.manifest, options.sensitivity, labels)
    stored = cache / f"shortlist-{key}.json"
    if not stored.is_file():
        by_clause, start = {}, 0
        for sentence in sentences:
            by_clause[Clause(start, start + len(sentence.text))] = sentence
            start += len(sentence.text) + 1
        document = Document("validation", "\n".join(s.text for s in sentences), tuple(by_clause))
        cases = [
            JudgedPair(
                sentence.service or sentence.document,
                document.wording(found.clause),
                found.category.id,
                found.category.id in sentence.unfair,
                found.vote.score,
                found.vote.agrees,
            )
            for found in shortlist(
                scored_by(encoder, document, judgeable_clauses(document)), options.sensitivity
            )
            if found.category.id in EXPERTS_NINE
            and found.category.id not in (sentence := by_clause[found.clause]).unlabelled
        ]
        write_whole(stored, json.dumps([asdict(case) for case in cases]).encode())
    return [JudgedPair(**row) for row in json.loads(stored.read_bytes())], unfair


def _llm_scores(
    cases: Sequence[JudgedPair], model: Path, options: Options, cache: Path
) -> list[float]:
    from tosguard.kinds.llm_models import loaded_llm
    from tosguard.kinds.terms.llm.prompts import Prompter, built_in_subjects
    from tosguard.kinds.terms.llm.strategies import Pair, judge

    stored = cache / f"votes-{digest(_CACHE_FORMAT, asking_key(model, options))}.json"
    rows = json.loads(stored.read_bytes()) if stored.is_file() else []
    scores: dict[Pair, float] = {Pair(*pair): score for pair, score in rows}
    pairs = [Pair(case.wording, case.category) for case in cases]
    if missing := [pair for pair in pairs if pair not in scores]:
        llm = loaded_llm(model, options.device, ignore_progress)
        answers = judge(llm, Prompter(options), missing, built_in_subjects())
        for done, (pair, score) in enumerate(answers, 1):
            scores[pair] = score
            write_whole(stored, json.dumps(list(scores.items())).encode())
            if done % 20 == 0:
                print(f"Asked about {done} of {len(missing)} pairs.", file=sys.stderr)
    return [scores[pair] for pair in pairs]


def evaluate(
    data: Path, options: Options, pairs: int, seed: int, cache: Path, adopt: bool
) -> dict[str, Any]:
    from tosguard.kinds.llm_models import usable_llm
    from tosguard.kinds.terms.encoders import loaded_encoder
    from tosguard.lab.llm.fusion import compare

    model = usable_llm(options.llm)
    make_folder(cache)
    shortlist, unfair = _shortlisted(data, options, cache)
    # Shuffled, so that a larger sample holds the smaller one and reuses its scores.
    sample = random.Random(seed).sample(shortlist, len(shortlist))[: max(pairs, 0)]
    if any(len({c.contract for c in sample if c.unfair == side}) < 2 for side in (True, False)):
        raise UsageError(
            "bad_usage",
            "The sample needs fair and unfair pairs from at least two contracts each; raise "
            "--pairs, or give --data more contracts.",
        )
    figures, fusion = compare(sample, _llm_scores(sample, model, options, cache), seed)
    manifest = loaded_encoder(options, ignore_progress).manifest
    if fusion and adopt:
        store(fusion, fusion_key(model, manifest.sha256, options))
    return {
        "models": {"encoder": manifest.name, "llm": model.stem},
        "shortlist": {
            "pairs": len(shortlist),
            "experts_unfair_pairs": unfair,
            "recall": round(sum(case.unfair for case in shortlist) / unfair, 4),
        },
        "sample": {
            "seed": seed,
            "pairs": len(sample),
            "unfair_pairs": sum(case.unfair for case in sample),
            "contracts": len({case.contract for case in sample}),
        },
        **figures,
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
