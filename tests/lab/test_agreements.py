import json

import numpy as np
import pytest
from support.agreement_texts import CLAUSES
from support.error_codes import failing_with

from tosguard.core.folders import resources_folder
from tosguard.core.language_packs import pack_languages
from tosguard.engines.loaded import built_in_encoder
from tosguard.engines.shipped import open_model_folder
from tosguard.kinds.agreement.checklists import gdpr_rules
from tosguard.kinds.agreement.model import load_model
from tosguard.kinds.agreement.sentences import lone_sentence
from tosguard.lab.data import read_rows
from tosguard.lab.dpa import scores, train
from tosguard.lab.dpa.data import Agreement, read_agreements, with_names
from tosguard.lab.dpa.examples import labelled, written
from tosguard.lab.dpa.train import train_agreements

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
def test_a_trained_model_is_saved_and_tells_its_rules_apart(data, context, monkeypatch):
    few = [each for each in written() if each.labels[0] & {*RULES}][-6:]
    monkeypatch.setattr(train, "written", lambda: few)
    figures = train_agreements(data, data / "model", context)
    assert figures["the file's labels"]["accuracy"] > 0.98
    folder = open_model_folder(data / "model")
    model = load_model(folder, built_in_encoder("auto"))
    assert model.context == context
    logits = model.sentence_logits([lone_sentence("The processor shall allow audits on site.")])
    assert model.rules[model.chances(logits).argmax()] == "R26"
    folder.settings["network"] = "another"
    with failing_with("model_corrupt", "another network.*train-dpa"):
        load_model(folder, model.encoder)


def test_every_rule_has_written_examples_in_every_language():
    path = resources_folder() / "training" / "agreement_sentences.jsonl"
    rows = list(read_rows(path, "en"))
    for language in pack_languages():
        shown = {rule for row in rows if language in row for rule in row["rules"]}
        assert shown == {rule.id for rule in gdpr_rules().rules}


def test_the_model_labels_go_only_to_the_file_that_was_labelled(shared_data, tmp_path):
    labelled_ones = read_agreements(shared_data)
    assert all(
        any(each.model_labels) and each.model_labels != each.labels for each in labelled_ones
    )
    lines = (shared_data / "dpa" / "sentences.jsonl").read_bytes()
    (tmp_path / "sentences.jsonl").write_bytes(lines.partition(b"\n")[2])
    assert all(each.best_labels == each.labels for each in read_agreements(tmp_path))


def test_each_figure_names_its_labels():
    published, ours = (frozenset({"R3", "R4"}),), (frozenset({"R3", "R5", "R47"}),)
    said = scores.label_matrix(ours, scores.mandatory_rules())
    figures = scores.by_labelling([Agreement("a", "test", ("",), published, ours)], said)
    assert {name: (each["decisions"], each["accuracy"]) for name, each in figures.items()} == {
        "where both labellings agree": (26, 1),
        "model labels": (29, 1),
        "published labels": (28, 26 / 28),
    }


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
    expected = {"decisions": 5, "accuracy": 0.4, "missing_f1": 0.4, "missing_recall": 1 / 3}
    assert scores.agreement_scores(met, said) == pytest.approx(expected)
