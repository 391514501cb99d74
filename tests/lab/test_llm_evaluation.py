import json
import random

from support.random_llms import random_llm

from tosguard.core.options import Options
from tosguard.kinds.llm_models import loaded_llm
from tosguard.lab.llm.evaluation import evaluate
from tosguard.lab.llm.fusion import compare
from tosguard.lab.llm.judged_pair import JudgedPair


def cases_that_the_encoder_half_misses():
    draw = random.Random(0)
    scores = [
        (n % 2 == 0, draw.uniform(0.2, 0.9) if n % 2 == 0 else draw.uniform(0, 0.55))
        for n in range(200)
    ]
    return [
        JudgedPair(f"contract {n // 25}", "", "arbitration", unfair, score, score > 0.5)
        for n, (unfair, score) in enumerate(scores)
    ]


def test_a_model_that_knows_more_earns_a_fusion():
    cases = cases_that_the_encoder_half_misses()
    figures, fusion = compare(cases, [0.9 if case.unfair else 0.2 for case in cases], seed=0)
    assert figures["llm"]["auc"] == 1 and figures["fusion"]["f1"] > figures["encoder"]["f1"] + 0.1
    assert fusion.llm_weight > 0


def test_a_model_that_guesses_earns_none_beside_a_well_set_encoder():
    draw = random.Random(1)
    cases = [
        JudgedPair(f"contract {n // 25}", "", "", draw.random() < score, score, score > 0.38)
        for n, score in enumerate(draw.random() for _ in range(200))
    ]
    assert compare(cases, [draw.random() for _ in cases], seed=0)[1] is None


def test_an_evaluation_counts_the_shortlists_recall_and_resumes(tmp_path):
    rows = []
    for service in ("Ash", "Birch", "Cedar"):
        ending = f"{service} may terminate your account at any time for any reason."
        rows += [
            {"service": service, "text": ending, "unfair": ["unilateral_termination"]},
            {"service": service, "text": f"{service} is not liable for any damages.", "unfair": []},
        ]
    rows.append({"service": "Ash", "text": "Too short.", "unfair": ["arbitration"]})
    (tmp_path / "validation.jsonl").write_text("\n".join(map(json.dumps, rows)))
    path = random_llm(tmp_path / "noise.gguf")

    def run():
        return evaluate(tmp_path, Options(llm=str(path)), 50, 0, tmp_path / "cache", adopt=True)

    result = run()
    assert result["shortlist"]["recall"] == 0.75 and result["sample"]["unfair_pairs"] == 3
    assert not result["fusion_adopted"]
    context = loaded_llm(path, "auto", print).context
    read = context.tokens_read
    assert run() == result and context.tokens_read == read > 0
