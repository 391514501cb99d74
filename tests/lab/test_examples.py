"""What each source of labels teaches, and what it leaves unjudged."""

import numpy as np
from support.tiny_encoders import write_lines, write_splits

from tosguard.engines.windows import ClauseText
from tosguard.lab.encoder import sampling
from tosguard.lab.encoder.examples import (
    EDITED,
    PLATFORMS,
    Example,
    split_examples,
    training_examples,
)
from tosguard.lab.encoder.own_labels import edited

FINE = "A late payment costs a fine of 90 euros."
WAY_OUT = "However, you may prove that our loss was smaller."


def everyday_row(text, split="train", **labels):
    contract = {"document": f"en/{split}", "split": split, "sector": "fitness", "text": text}
    return contract | {"unfair": [], "levels": {}, "harm": None, "facts": []} | labels


def with_everyday(folder, *rows):
    write_splits(folder / "terms")
    write_lines(folder / "everyday" / "sentences.jsonl", rows)
    return {example.clause.text: example for example in training_examples(folder, (), ["en", "pl"])}


def test_the_experts_judge_no_money_category_and_doubt_is_a_soft_label(tmp_path):
    fine = everyday_row(FINE, unfair=["penalty"], levels={"penalty": 2}, doubtful=True, harm="high")
    examples = with_everyday(tmp_path, fine, everyday_row("Held out.", "validation"))
    assert "Held out." not in examples
    assert 0.5 < examples[FINE].targets["penalty"] < 0.9 and examples[FINE].targets["harm"] == 1
    by_experts = [each.targets for each in examples.values() if each.source == PLATFORMS]
    assert all("platform:arbitration" in own and "penalty" not in own for own in by_experts)


def test_a_sentence_is_learnt_with_the_context_that_the_product_gives_it(tmp_path):
    contract = tmp_path / "everyday" / "contracts" / "en" / "train.txt"
    contract.parent.mkdir(parents=True)
    contract.write_text(f"4. Late payment\n\n{FINE} {WAY_OUT} We open at six.")
    examples = with_everyday(tmp_path, everyday_row(FINE), everyday_row(WAY_OUT))
    assert examples[FINE].clause == ClauseText(FINE, "Late payment", "", WAY_OUT)
    assert examples[WAY_OUT].clause.following == ""


def test_a_banned_clause_like_one_that_is_kept_for_measuring_is_not_learnt(tmp_path):
    measured = "Wpłacona zaliczka nie podlega zwrotowi w żadnym wypadku"
    other = "Klub może w każdej chwili podnieść wszystkie opłaty"
    register = [{"text": f"„{measured}”."}, {"text": other}]
    write_lines(tmp_path / "everyday" / "polish_register.jsonl", register)
    write_lines(tmp_path / "everyday" / "polish_validation.jsonl", [{"text": measured}])
    examples = with_everyday(tmp_path, everyday_row(FINE))
    assert [text for text, each in examples.items() if each.language == "pl"] == [other]


def test_labels_by_position_reach_only_the_very_file_that_they_were_made_for(tmp_path, shared_data):
    public = split_examples(shared_data, "validation", ["it"])
    assert any(example.added for example in public)
    others = with_everyday(tmp_path, *(everyday_row(f"Row {'a' * n}.") for n in range(1, 400)))
    assert not any(example.added for example in others.values())


def test_edits_replace_strike_and_add_at_positions_of_the_original():
    edits = [(2, 6, "missed"), (20, 30, ""), (39, 39, " at most")]
    assert edited(FINE, edits) == "A missed payment costs 90 euros at most."


def test_the_project_s_edits_and_categories_reach_training_and_nothing_else(shared_data):
    examples = training_examples(shared_data, (), ["it"])
    twins = {each.clause.text: each for each in examples if each.source == EDITED}
    pairs = [(each, twins[each.twin[0]]) for each in examples if each.twin]
    assert len(pairs) > 200
    assert np.mean([real.holds("any") != twin.holds("any") for real, twin in pairs]) > 0.98
    assert all(real.clause.heading == twin.clause.heading for real, twin in pairs)
    both = [each for each in examples if {"penalty", "platform:arbitration"} <= each.targets.keys()]
    assert len(both) > 1000
    assert not any(each.twin for each in split_examples(shared_data, "validation", ["it"]))


def test_only_a_company_s_own_name_is_swapped():
    example = Example(ClauseText("Fernway likes Fernways."), {}, PLATFORMS, {"service": "fernway"})
    random, names = np.random.default_rng(0), ["fernway", "larkwhistle"]
    texts = {sampling.varied(example, names, random).text for _ in range(40)}
    assert {"Fernway likes Fernways.", "larkwhistle likes Fernways."} <= texts
    assert all(text.endswith(" likes Fernways.") for text in texts)
