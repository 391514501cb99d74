"""The manual's recipe from the sources on, with a tiny BERT in Legal-BERT's place."""

from dataclasses import replace

import numpy as np
import pytest
from support import public_sources as public
from support.contract_texts import CONTRACT
from support.tiny_encoders import write_tiny_bert

import tosguard
from tosguard.cli.main import main
from tosguard.core.categories import EXPERTS_NINE, categories
from tosguard.engines.manifest import read_manifest
from tosguard.lab.data import read_rows
from tosguard.lab.encoder import sampling
from tosguard.lab.encoder.examples import PLATFORMS, WRITTEN, training_examples
from tosguard.lab.prepare import steps, teaching

pytestmark = pytest.mark.slow
TAUGHT = set(categories()) - set(EXPERTS_NINE) | {"privacy_included"}
TRAPS = (
    "For each late payment you must pay a contractual penalty of 150 euros. "
    "The landlord may enter the flat at any time without telling you."
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recipe")
    public.write_claudette(folder / "sources", "Tinder", "Vimeo", "eBay")
    write_tiny_bert(folder / "tiny-bert")
    some = list(teaching.written_rows(["en"]))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setattr(steps, "written_rows", lambda _: some[:400:2] + some[400::200])  # for speed
        assert main(["lab", "prepare", "sources", "--output", "data"]) == 0
        recipe = ["--base", "tiny-bert", "--data", "data", "--max-steps", "2"]
        assert main(["lab", "train", *recipe, "--export", "encoder"]) == 0
    return folder


def test_only_what_no_source_labels_is_taught_and_only_in_train(folder):
    train, test = (
        list(read_rows(folder / f"data/terms/{s}.jsonl", "text")) for s in ("train", "test")
    )
    assert all(set(row["taught"]) == TAUGHT for row in train)
    assert [row["taught"]["penalty"] > 0.5 for row in train] == [False, False, False, True]
    assert not any("taught" in row for row in test)


def test_a_written_clause_keeps_its_own_labels_and_teaches_only_categories(folder):
    written = [e for e in training_examples(folder / "data", (), ["en"]) if e.source == WRITTEN]
    own = [each for each in written if "taught" not in each.row]
    assert {key for each in own for key, value in each.targets.items() if value > 0.5} >= (
        TAUGHT - {"privacy_included"}
    )
    assert not any("privacy_included" in each.row.get("taught", ()) for each in written)
    known = {*categories(), *(f"platform:{key}" for key in EXPERTS_NINE)}
    assert all(each.targets.keys() <= known for each in written)


def test_the_taught_share_is_of_the_sentences_that_the_teacher_suspects(folder):
    examples = [e for e in training_examples(folder / "data", (), ["en"]) if e.source == PLATFORMS]
    chances = sampling.chances(examples, lambda some: np.zeros(len(some)), 0, 0.01, 0.3)
    assert chances.tolist() == [1, 0.01, 1, 0.3]


def test_a_pupil_that_has_learnt_nothing_loses_no_finding_of_its_teacher(folder):
    manifest = read_manifest(folder / "encoder")
    assert set(manifest.taught) == TAUGHT <= set(manifest.labels)

    def flagged(threshold):
        thresholds = dict.fromkeys(manifest.thresholds, threshold)
        replace(manifest, thresholds=thresholds).write(folder / "encoder")
        report = tosguard.check_text(f"{CONTRACT}\n\n{TRAPS}", encoder=folder / "encoder")
        return [(f.start, f.category) for f in report.flagged if f.category in TAUGHT]

    built_in = tosguard.check_text(f"{CONTRACT}\n\n{TRAPS}").flagged
    taught = [(f.start, f.category) for f in built_in if f.category in TAUGHT]
    assert {category for _, category in taught} >= {"penalty", "entry_and_seizure"}
    assert flagged(1) == taught
    everything = flagged(0)
    assert set(everything) > set(taught) and len(everything) == len(set(everything))
