from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from support.error_codes import failing_with
from support.random_llms import random_tuned_llm

from tosguard.core.categories import categories
from tosguard.engines.llama import LanguageModel
from tosguard.engines.tuning import PASSAGE_TOKENS, SINGLE, TOPIC, UNFAIRNESS
from tosguard.engines.windows import ClauseText

pytestmark = pytest.mark.slow
KEYS = list(categories())
QUESTIONS = (TOPIC, SINGLE, UNFAIRNESS)
OFFSETS = {
    q: [(n - 9) * (0.25 - at / 2) for n in range(len(KEYS))] for at, q in enumerate(QUESTIONS)
}
CLAUSES = [
    ClauseText("No refunds."),
    ClauseText("Late fees", "Money", "You pay:", "But not in May."),
    *(ClauseText(f"We may end it on day {day}.") for day in range(8)),
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return random_tuned_llm(tmp_path_factory.mktemp("tuned") / "tuned.gguf", offsets=OFFSETS)


@pytest.fixture(scope="module")
def model(path):
    with closing(LanguageModel(path, "cpu")) as loaded:
        yield loaded


@pytest.fixture(scope="module")
def plainly(path):
    """The logits after some texts, each tokenised by itself, from the library's own reader."""
    from llama_cpp import Llama

    settings = {"n_threads": 1, "n_threads_batch": 1, "logits_all": True, "verbose": False}
    with closing(Llama(str(path), n_ctx=512, **settings)) as llm:

        def logits(*texts, then=()):
            tokens = [t for text in texts for t in llm.tokenize(text.encode(), add_bos=False)]
            llm.reset()
            llm.eval([llm.token_bos(), *tokens, *then])
            return llm.scores[llm.n_tokens - 1].copy()

        logits.token = lambda word: llm.tokenize(f" {word}".encode(), add_bos=False)[0]
        yield logits


def chance(odds):
    return 1 / (1 + np.exp(-odds))


def test_each_answer_is_that_of_the_passage_and_its_question_alone(model, plainly):
    wording, labels, token = model.tuned.tuning.wording, model.tuned.tuning.labels, plainly.token
    answers = list(model.tuned.log_odds([(clause, KEYS) for clause in CLAUSES], QUESTIONS))
    for row in (0, 1, 4, -1):
        passage = wording.passage(CLAUSES[row])
        listed = {TOPIC: plainly(passage), SINGLE: plainly(passage, wording.single)}
        for column, (key, label) in enumerate(labels.items()):
            said = {q: own[token(label)] - own[token("none")] for q, own in listed.items()}
            logits = plainly(passage, wording.unfairness.format(label=label))
            said[UNFAIRNESS] = logits[token("yes")] - logits[token("no")]
            for question, odds in said.items():
                expected = odds + OFFSETS[question][column]
                assert answers[row][question][key] == pytest.approx(expected, abs=0.05)


def test_the_strategies_combine_the_answers(model):
    asked = [(clause, KEYS) for clause in CLAUSES]
    answers = list(model.tuned.log_odds(asked, QUESTIONS))
    topic, single, unfair = (np.array([[*a[q].values()] for a in answers]) for q in QUESTIONS)
    assert ((topic > 0) & (unfair < topic)).any() and ((topic < 0) & (unfair < topic)).any()
    pipeline = np.where(topic > 0, np.minimum(topic, (single + unfair) / 2), topic)
    clear = abs(topic) > 0.05
    for strategy, odds in {"pipeline": pipeline, "multi": unfair, "single": single}.items():
        scores = np.array([[*own.values()] for own in model.tuned.scores(asked, strategy)])
        assert scores[clear] == pytest.approx(chance(odds)[clear], abs=0.01)
    few = model.tuned.scores([(clause, keys[:8]) for clause, keys in asked], "pipeline")
    both_steps = chance(np.minimum(topic, (single + unfair) / 2))[:, :8]
    assert np.array([[*own.values()] for own in few]) == pytest.approx(both_steps, abs=0.01)


@pytest.mark.parametrize(
    ("strategy", "lean", "questions", "outputs"),
    [("pipeline", -50, 0, 1), ("pipeline", 50, 19, 21), ("multi", 0, 19, 19), ("single", 0, 0, 1)],
)
def test_a_clause_is_read_once_and_nothing_is_asked_in_vain(
    tmp_path, monkeypatch, strategy, lean, questions, outputs
):
    with closing(LanguageModel(random_tuned_llm(tmp_path / "m.gguf", lean=lean), "cpu")) as model:
        rows, logits = [], model.context._logits
        monkeypatch.setattr(model.context, "_logits", lambda row: rows.append(row) or logits(row))
        list(model.tuned.scores([(clause, KEYS) for clause in CLAUSES], strategy))
        passages = sum(len(model.tuned.passages(clause)[0]) for clause in CLAUSES)
        listing = strategy == "single" or lean > 0
        more = 2 * questions + len(model.vocabulary.plain(" unfair:")) * listing
        assert model.context.tokens_read == passages - len(CLAUSES) + 1 + more * len(CLAUSES)
        assert len(rows) == outputs * len(CLAUSES)
        assert len(set(rows)) > 1  # several shared a batch


def test_a_long_clause_is_read_in_overlapping_parts_and_scores_as_its_worst(model):
    words, tuned = [f"w{number}x" for number in range(200)], model.tuned
    long = ClauseText(" ".join(words), "Money")
    parts = tuned.passages(long)
    texts = [b"".join(map(model.vocabulary.piece, part)).decode() for part in parts]
    assert len(parts) > 3 and max(map(len, parts)) <= PASSAGE_TOKENS + 1
    assert all(any(f"{a} {b}" in text for text in texts) for a, b in pairwise(words))
    opening = "<s>Section: money\nClause: "
    own = [replace(long, text=text.removeprefix(opening).split("\n")[0]) for text in texts]
    each = list(tuned.scores([(clause, KEYS) for clause in own], "multi"))
    _, whole, _ = tuned.scores([(c, KEYS) for c in (CLAUSES[0], long, CLAUSES[1])], "multi")
    assert whole == pytest.approx({key: max(s[key] for s in each) for key in KEYS}, abs=0.01)


def test_neighbours_that_leave_no_room_give_way_to_the_clause(model):
    crowded = ClauseText("no refunds", "€" * 60, "we say:", "€" * 200)
    assert model.tuned.passages(crowded) == model.tuned.passages(ClauseText("we say: no refunds"))


def test_explanations_written_side_by_side_are_those_written_alone(model, plainly):
    tuned, seen = model.tuned, []
    long = ClauseText("word " * 200)

    def briefly(text):
        return len(text) < 12

    asked = [(clause, "penalty", briefly) for clause in (*CLAUSES[:2], long, *CLAUSES[2:])]
    together = list(tuned.explanations(asked))
    assert together == [next(tuned.explanations([each])) for each in asked]
    assert together[2] == "" and len(set(together)) > 3
    next(tuned.explanations([(CLAUSES[1], "penalty", seen.append)]))
    first = plainly(tuned.tuning.wording.passage(CLAUSES[1]), " fine means:").argmax()
    assert seen == [model.vocabulary.piece(int(first)).decode(errors="ignore")]


@pytest.mark.parametrize(
    "damage",
    [
        lambda t: replace(t, offsets={}),
        lambda t: replace(t, offsets=t.offsets | {TOPIC: [0.0]}),
        lambda t: replace(t, labels=t.labels | {"penalty": "law"}),
        lambda t: replace(t, wording=replace(t.wording, unfairness="{other}")),
        lambda t: replace(t, wording=replace(t.wording, single="")),
        lambda t: replace(t, wording=replace(t.wording, topic="x" * 400)),
    ],
)
def test_a_header_that_makes_no_sense_is_refused(model, tmp_path, damage):
    path = random_tuned_llm(tmp_path / "odd.gguf", tuning=damage(model.tuned.tuning))
    with failing_with("model_unsuitable"):
        LanguageModel(path, "cpu")
