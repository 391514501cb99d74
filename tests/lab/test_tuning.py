"""From `lab tune-llm` to answers through llama.cpp, on a Llama small enough to tune in seconds."""

import json
import re

import numpy as np
import pytest
import torch
from support.checkpoints import write_checkpoint
from support.contract_texts import ARBITRATION, HARMLESS, TERMINATION
from support.tiny_encoders import LABELS, write_lines, write_splits

from tosguard.catalogue.converter.adapter import read_adapter
from tosguard.catalogue.converter.convert import described
from tosguard.catalogue.converter.source import convert_source
from tosguard.cli.main import main
from tosguard.core.files import sha256_of
from tosguard.core.folders import resources_folder
from tosguard.core.progress import ignore_progress
from tosguard.core.resources import resource
from tosguard.engines.llama import LanguageModel
from tosguard.engines.windows import ClauseText
from tosguard.kinds.grounding import Grounds, whole_sentences
from tosguard.kinds.terms.llm.prompts import built_in_subjects
from tosguard.lab.data import read_rows
from tosguard.lab.tuning import lessons
from tosguard.lab.tuning.calibration import calibrated
from tosguard.lab.tuning.lessons import Lesson
from tosguard.lab.tuning.sheets import SheetMaker
from tosguard.lab.tuning.student import QUESTIONS, Student

CATEGORIES = list(built_in_subjects())
LEARNT = ["arbitration", "unilateral_termination"]
EXPLAINED = "you lose the account"


def tune(folder, output, *more, base="base"):
    words = ["--base", folder / base, "--data", folder, "--output", folder / output, *more]
    return main(["lab", "tune-llm", "--device", "cpu", *map(str, words)])


def lesson(unfair=(), text="words", **more):
    targets = np.array([key in unfair for key in CATEGORIES], np.float32)
    return Lesson(ClauseText(text), "platforms", targets, targets, **more)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuning")
    write_splits(folder)
    rows = [
        {"text": f"{first}{second}, {text}", "unfair": unfair}
        for first in "abcdefghijklmnopq"
        for second in "abcdefghijklmnopqrstuvwxyz"
        for text, unfair in LABELS.items()
    ]
    write_lines(folder / "train.jsonl", rows)
    explanation = {"file": "train.jsonl", "category": "unilateral_termination"}
    write_lines(
        folder / "training" / "explanations.jsonl",
        [explanation | {"row": row, "explanation": EXPLAINED} for row in range(0, len(rows), 3)],
    )
    said = [*LABELS, EXPLAINED, "none yes no", *(s.label for s in built_in_subjects().values())]
    words = [f" {word}" for word in re.findall(r"\w+", " ".join(said).lower())]
    write_checkpoint(folder / "base", words=words, dtype=torch.float32)
    checksums = {"train.jsonl": sha256_of(folder / "train.jsonl")}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lessons, "resources_folder", lambda: folder)
        patch.setattr(lessons, "resource", lambda name: checksums)
        assert tune(folder, "adapter.gguf", "--learning-rate", 0.01) == 0
        yield folder


@pytest.fixture(scope="module")
def model(folder):
    output = folder / "tuned.gguf"
    convert_source(str(folder / "base"), output, "f16", ignore_progress, folder / "adapter.gguf")
    model = LanguageModel(output, "cpu")
    yield model
    model.close()


@pytest.mark.parametrize("strategy", ["pipeline", "multi", "single"])
def test_a_tuned_model_judges_as_it_was_taught(model, strategy):
    asked = [(ClauseText(f"ba, {text}"), LEARNT) for text in LABELS]
    said = [
        [key for key, score in scores.items() if score > 0.5]
        for scores in model.tuned.scores(asked, strategy)
    ]
    assert said == list(LABELS.values())


def test_a_tuned_model_claims_only_the_categories_that_it_has_learnt(model):
    assert sorted(model.tuned.tuning.labels) == LEARNT


def test_a_tuned_model_explains_and_then_stops(model):
    asked = (ClauseText(f"ba, {TERMINATION}"), "unilateral_termination", lambda text: True)
    assert [text.strip() for text in model.tuned.explanations([asked])] == [EXPLAINED]


def test_llama_cpp_gives_the_answers_that_training_saw(folder, model):
    """Training sees all the questions in one masked row, and llama.cpp each by itself."""
    adapter, (llama, header) = read_adapter(folder / "adapter.gguf"), described(folder / "base")
    maker = SheetMaker(folder / "base", header, adapter.tuning.wording, adapter.tuning.labels)
    student = Student(folder / "base", llama, maker, torch.device("cpu"))
    student.load(adapter, list(adapter.tuning.labels))
    clauses = [ClauseText(ARBITRATION, "Disputes", "You agree:", HARMLESS), ClauseText("No </s>.")]
    blank = lesson().unfair
    sheets = [maker.sheet(Lesson(c, "", blank, blank), range(len(LEARNT))) for c in clauses]
    answers = model.tuned.log_odds([(c, list(adapter.tuning.labels)) for c in clauses], QUESTIONS)
    odds = np.array([[list(own[name].values()) for name in QUESTIONS] for own in answers])
    # bfloat16, where the processor has it, keeps two or three digits.
    assert np.abs(student(sheets)[0].detach().numpy() - odds).mean() < 0.05 * odds.std()


def test_tuning_goes_on_from_an_adapter(folder, capsys):
    more = ["--adapter", folder / "adapter.gguf", "--max-steps", 1]
    assert tune(folder, "further.gguf", *more) == 0
    assert json.loads(capsys.readouterr().out)["pipeline_unfair_f1"] == 1


def test_an_adapter_names_no_folder_of_this_computer(folder):
    assert folder.name.encode() not in (folder / "adapter.gguf").read_bytes()


def test_another_base_is_refused(folder, capsys):
    write_checkpoint(folder / "other")
    assert tune(folder, "x.gguf", "--adapter", folder / "adapter.gguf", base="other") == 4
    assert "tuned on other weights" in capsys.readouterr().err
    assert tune(folder, "x.gguf", base="other") == 4
    assert "can't tell the answers apart" in capsys.readouterr().err
    assert not (folder / "x.gguf").exists()


def test_a_sample_favours_unfair_sentences_and_says_what_each_stands_for():
    suspicions = np.linspace(-2, 0, 4000)[:, None]
    fair = [lesson(suspicion=own) for own in suspicions]
    unfair = [lesson(["penalty"], suspicion=suspicions[0])] * 200
    chosen = lessons.sample(fair + unfair, 600, np.random.default_rng(0))
    assert len(chosen) == pytest.approx(600, rel=0.1)
    assert sum(each.is_unfair for each in chosen) > 120
    assert sum(each.stands_for for each in chosen) == pytest.approx(4200, rel=0.15)


def test_calibration_counts_a_sentence_for_all_that_it_stands_for():
    exam = [lesson(["penalty"]), lesson(["penalty"]), lesson(stands_for=50)]
    odds = np.full((3, len(QUESTIONS), len(CATEGORIES)), -9, np.float32)
    odds[:, :, CATEGORIES.index("penalty")] = [[3.5], [0.5], [1.5]]
    shifts, figures = calibrated(exam, odds)
    topic, _, unfairness = shifts[:, CATEGORIES.index("penalty")]
    assert topic == 0 and -3.5 < unfairness < -1.5
    assert not shifts[:, CATEGORIES.index("arbitration")].any()  # none of its group is unfair
    assert figures["pipeline_unfair_f1"] == pytest.approx(2 / 3, abs=0.001)


def test_the_first_step_is_made_to_keep_nine_unfair_clauses_in_ten():
    exam = [*[lesson(["penalty"])] * 10, lesson()]
    odds = np.ones((11, len(QUESTIONS), len(CATEGORIES)), np.float32)
    odds[:2, 0] = [[-3], [-1.25]]
    assert calibrated(exam, odds)[0][0] == pytest.approx(1.3)


def test_the_explanations_to_learn_are_of_training_rows_and_pass_the_checks(shared_data):
    written = list(read_rows(resources_folder() / "training" / "explanations.jsonl", "file"))
    files = {
        name: list(read_rows(shared_data / name, "text")) for name in {w["file"] for w in written}
    }
    assert files.keys() <= resource("training/shared_files").keys() - {"terms/validation.jsonl"}
    refused = []
    for each in written:
        row = files[each["file"]][each["row"]]
        assert row.get("split", "train") == "train"
        assert each["category"] in row["unfair"]
        assert len(whole_sentences(each["explanation"])) == 2
        if not Grounds(row["text"]).allow(each["explanation"]):
            refused.append(each["explanation"])
    assert len(refused) < len(written) / 100, refused  # a few clauses are garbled
