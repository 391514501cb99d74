import json

import numpy as np
import pytest
from support.agreement_texts import CLAUSES
from support.error_codes import failing_with

from tosguard.engines.shipped import open_model_folder
from tosguard.kinds.agreement.model import load_model
from tosguard.kinds.agreement.sentences import Sentence
from tosguard.lab.dpa import scores
from tosguard.lab.dpa.data import Agreement, with_names
from tosguard.lab.dpa.train import labelled, train_agreements

RULES = ("R15", "R23", "R26")


@pytest.fixture
def data(tmp_path):
    """Sixteen agreements, most of which lack one of three rules."""
    rows = [
        {
            "document": f"agreement {number}",
            "split": "train",
            "text": text.format(p="the processor", c="the controller"),
            "rules": [rule] if rule in RULES else [],
        }
        for number in range(16)
        for rule, text in CLAUSES.items()
        if rule != (*RULES, "", "")[number % 5]
    ]
    (tmp_path / "sentences.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path


@pytest.mark.parametrize("context", [True, False])
def test_a_trained_model_is_saved_and_tells_its_rules_apart(data, context):
    figures = train_agreements(data, data / "model", context)
    assert figures["missing_f1"] > 0.9
    model = load_model(open_model_folder(data / "model"))
    assert (model.rules, model.context) == (RULES, context)
    logits = model.sentence_logits([Sentence("processor shall allow audits and inspections")])
    assert model.chances(logits).argmax() == RULES.index("R26")


def test_data_that_is_missing_or_too_small_is_refused(tmp_path):
    with failing_with("bad_data", "missing or damaged"):
        train_agreements(tmp_path, tmp_path / "model")
    (tmp_path / "sentences.jsonl").write_text("")
    with failing_with("bad_data", "too little"):
        train_agreements(tmp_path, tmp_path / "model")


def test_a_label_follows_its_words_when_a_sentence_is_cut():
    texts = ("Fees are due.", "The processor shall allow audits. It may charge for that.")
    agreement = Agreement("a", "train", texts, (frozenset(), frozenset({"R26"})))
    assert labelled(agreement, context=True).labels == [set(), {"R26"}, set()]
    assert "processor" not in with_names(agreement).text.lower()


def test_the_scores_take_missing_as_the_class_to_find():
    met, said = np.array([[1, 1, 0, 0, 0]]) > 0, np.array([[1, 0, 0, 1, 1]]) > 0
    expected = {"accuracy": 0.4, "missing_f1": 0.4, "missing_recall": 1 / 3}
    assert scores.agreement_scores(met, said) == pytest.approx(expected)
