import json
import random

import pytest
from sklearn.metrics import roc_auc_score
from support.random_llms import random_llm, random_tuned_llm

from tosguard.cli.main import main
from tosguard.core.options import Options
from tosguard.engines.windows import ClauseText
from tosguard.kinds.llm_models import loaded_llm
from tosguard.lab.llm.evaluation import evaluate
from tosguard.lab.llm.fusion import compare
from tosguard.lab.llm.judged_pair import JudgedPair
from tosguard.lab.llm.second_opinions import Votes

NO_TEXT = ClauseText("")


def flagged(score, threshold):
    return "flagged" if score > threshold else None


def cases_that_the_encoder_half_misses():
    draw = random.Random(0)
    scores = [
        (n % 2 == 0, draw.uniform(0.2, 0.9) if n % 2 == 0 else draw.uniform(0, 0.55))
        for n in range(200)
    ]
    return [
        JudgedPair(f"contract {n // 25}", NO_TEXT, "", unfair, score, flagged(score, 0.5))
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
        JudgedPair(
            f"contract {n // 25}", NO_TEXT, "", draw.random() < score, score, flagged(score, 0.38)
        )
        for n, score in enumerate(draw.random() for _ in range(200))
    ]
    assert compare(cases, [draw.random() for _ in cases], seed=0)[1] is None


def test_the_auc_is_given_for_the_shortlist_and_for_what_is_shown():
    cases, draw = cases_that_the_encoder_half_misses(), random.Random(2)
    scores = [round(draw.random() + 0.3 * case.unfair, 1) for case in cases]
    aucs = Votes(cases, scores, seed=0).aucs()
    for name, wanted in {"shortlist": {None, "flagged"}, "shown": {"flagged"}}.items():
        own = [(c.unfair, s) for c, s in zip(cases, scores, strict=True) if c.status in wanted]
        low, high = aucs[name]["llm_90_percent"]
        assert low < aucs[name]["llm"] == round(roc_auc_score(*zip(*own, strict=True)), 3) < high


@pytest.mark.parametrize(
    ("vote", "verdict"),
    [
        (lambda case: case.unfair, "helps"),
        (lambda case: case.encoder_score > 0.25, "no_better_than_a_lower_threshold"),
        (lambda case: round(case.encoder_score * 1000) % 2, "no_better_than_chance"),
        (lambda case: 0, "no_better_than_chance"),
    ],
)
def test_seconding_helps_only_if_it_beats_the_encoders_next_best(vote, verdict):
    cases = cases_that_the_encoder_half_misses()
    scores = [float(vote(case)) for case in cases]
    assert Votes(cases, scores, seed=0).seconding()["verdict"] == verdict


@pytest.fixture
def data(tmp_path):
    """Three platforms, and three gyms of which one sentence each is doubtful."""
    platforms, gyms = [], []
    (tmp_path / "everyday" / "contracts").mkdir(parents=True)
    for name in ("Ash", "Birch", "Cedar"):
        ending = f"{name} may terminate your account at any time for any reason."
        liability = f"{name} is not liable for any damages."
        fine = f"If you pay late, {name} charges a penalty of 100 euros for every day."
        labels = {ending: ["unilateral_termination"], liability: [], fine: []}
        platforms += [
            {"source": name[0], "document": name, "text": text, "unfair": unfair}
            for text, unfair in labels.items()
        ]
        gym = {"document": name, "split": "validation", "language": "en"}
        gyms += [
            gym | {"text": text, "unfair": unfair, "doubtful": text == ending}
            for text, unfair in (labels | {fine: ["penalty"]}).items()
        ]
        (tmp_path / "everyday" / "contracts" / f"{name}.txt").write_text("\n\n".join(labels))
    platforms.append(platforms[-1] | {"text": "Too short.", "unfair": ["arbitration"]})
    for name in ("train.jsonl", "validation.jsonl"):
        (tmp_path / name).write_text("\n".join(map(json.dumps, platforms)))
    (tmp_path / "everyday" / "sentences.jsonl").write_text("\n".join(map(json.dumps, gyms)))
    return tmp_path


@pytest.mark.parametrize("maker", [random_llm, random_tuned_llm])
def test_an_evaluation_scores_each_set_by_its_own_labels_and_resumes(data, maker):
    path = maker(data / "noise.gguf")

    def run():
        return evaluate(data, Options(llm=str(path)), 50, 0, data / "cache", adopt=True)

    result = run()
    assert [result[name]["shortlist"]["recall"] for name in ("platforms", "everyday")] == [0.75, 1]
    unfair = [result[n]["auc"]["shown"]["unfair_pairs"] for n in ("platforms", "everyday", "all")]
    assert unfair == [3, 3, 6] and not result["fusion_adopted"]
    context = loaded_llm(path, "auto", print).context
    read = context.tokens_read
    assert run() == result and context.tokens_read == read > 0


def test_the_product_is_scored_with_a_language_model_alone_on_one_source(data, capfd):
    path = random_tuned_llm(data / "eager.gguf", lean=50)
    command = ["lab", "evaluate", "--data", str(data), "--format", "json"]
    assert main([*command, "--mode", "llm", "--llm", str(path), "--source", "B"]) == 0
    result = json.loads(capfd.readouterr().out)
    assert (result["source"], result["model"]) == ("B", "eager")
    assert (result["product"]["recall"], result["product"]["precision"]) == (1, 1 / 27)
    assert main([*command, "--strategy", "multi"]) == 2
    assert main([*command, "--source", "absent"]) == 3
