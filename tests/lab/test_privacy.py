import json
from dataclasses import replace

import numpy as np
import pytest
from support.random_llms import random_llm

from tosguard.cli.main import main
from tosguard.core.resources import resource
from tosguard.engines.shipped import open_model_folder
from tosguard.kinds.privacy.answering import quick_answers
from tosguard.kinds.privacy.model import load_model
from tosguard.kinds.privacy.result import questions
from tosguard.lab.privacy.data import cited_characters, labelled, read_services
from tosguard.lab.privacy.evaluate import cross_validated


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """Twelve policies made of the written examples, of two sorts that answer differently."""
    folder, rows = tmp_path_factory.mktemp("privacy"), []
    (folder / "policies").mkdir()
    for number in range(12):
        answers = {q.id: q.options[number % 2].id for q in questions().values()}
        cited = {key: resource("privacy/examples")[key][answers[key]] for key in answers}
        text = "\n\n".join(line for lines in cited.values() for line in lines)
        (folder / "policies" / f"s{number}.txt").write_text(text, encoding="utf-8")
        rows.append({"slug": f"s{number}", "answers": answers, "citations": cited})
    whole = [json.dumps({**row, "fold": number % 3}) for number, row in enumerate(rows[:9])]
    (folder / "answers.jsonl").write_text("\n".join(whole), encoding="utf-8")
    (folder / "citations_only.jsonl").write_text("\n".join(map(json.dumps, rows[9:])), "utf-8")
    for language in ("en", "de"):
        rows = resource("privacy/translated_examples").values()
        (folder / "translated" / language).mkdir(parents=True)
        text = "\n\n".join(each[0][language] for each in rows)
        (folder / "translated" / language / "s0.txt").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def services(data):
    return [labelled(service) for service in read_services(data)]


def test_a_citation_is_found_whatever_its_punctuation():
    text = "Hello there. We keep your “data” for ten years, at most. Updated May 2020."
    citations = {
        "long": ['we keep your "data" for ten years at most, it says'],
        "short": ["Updated: May 2020"],
        "absent": ["We keep your data for a week at most", "Hello"],
    }
    marked = {
        key: "".join(np.array(list(text))[marks])
        for key, marks in cited_characters(text, citations).items()
    }
    long = "We keep your “data” for ten years, at most"
    assert marked == {"long": long, "short": "Updated May 2020", "absent": ""}


def test_a_trained_model_is_saved_and_answers(data, services, tmp_path):
    assert main(["lab", "train-privacy", "--data", str(data), "--output", str(tmp_path)]) == 0
    model = load_model(open_model_folder(tmp_path))
    for each in services[:2]:
        answers = quick_answers(each.policy, model)
        assert sum(a.answer == each.service.answers[a.question] for a in answers) >= 11


def test_a_held_out_folds_labels_do_not_reach_its_model(services):
    def spoilt(each):
        other = replace(services[-1].service, slug=each.service.slug, fold=0)
        return replace(each, service=other, cited=~each.cited)

    changed = [spoilt(each) if each.service.fold == 0 else each for each in services]
    before, after = (cross_validated(s, s[:1], print)[0][1] for s in (services, changed))
    assert before == after


def test_the_evaluation_gives_each_question_beside_its_baseline(data, capsys):
    arguments = ["--kind", "privacy", "--data", str(data), "--format", "json"]
    assert main(["lab", "evaluate", *arguments]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert list(figures) == [
        "overall",
        *questions(),
        "doubt",
        "score",
        "translated_de",
        "translated_en",
    ]
    assert figures["translated_de"]["answers"] == 12
    assert figures["translated_de"]["same_as_in_english"] > 0.5
    assert figures["overall"]["commonest_answer_accuracy"] == pytest.approx(5 / 9)
    assert figures["overall"]["accuracy"] > 0.9 and figures["overall"]["citation_shown"] > 0.7


def test_the_three_ways_are_compared(data, tmp_path, capsys):
    llm = str(random_llm(tmp_path / "random.gguf"))
    arguments = ["--data", str(data), "--llm", llm, "--sample", "1", "--format", "json"]
    assert main(["lab", "compare-privacy", *arguments]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert list(figures) == ["commonest_answer", "quick", "thorough", "whole_policy"]
    assert figures["quick"]["accuracy"] > figures["thorough"]["accuracy"]
    assert figures["whole_policy"]["tokens_a_policy"] > 0


def test_a_folder_without_the_data_is_explained(tmp_path, capsys):
    assert main(["lab", "evaluate", "--kind", "privacy", "--data", str(tmp_path)]) == 3
    assert "answers.jsonl" in capsys.readouterr().err
