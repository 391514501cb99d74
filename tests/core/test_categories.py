import json
from collections import Counter

import pytest

import tosguard
from tosguard.core.categories import categories, category_files, category_reasons
from tosguard.core.folders import resources_folder, shipped_encoder_folder
from tosguard.core.report import categories_of
from tosguard.engines.manifest import read_manifest


def rows_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def own_rows(name):
    return rows_of(resources_folder() / "training" / f"{name}.jsonl")


@pytest.mark.parametrize("key", ["order", "name", "headline", "objection"])
def test_no_two_categories_share(key):
    assert len({file[key] for file in category_files().values()}) == len(categories())


def test_a_report_lists_only_the_categories_that_its_encoder_knows():
    report = tosguard.check_text("We may close your account at any time.", kind="terms")
    assert set(categories_of(report)) == set(read_manifest(shipped_encoder_folder()).labels)


def test_the_labels_name_real_reasons_and_every_specific_reason_has_some():
    rows = [*own_rows("shared_labels"), *own_rows("reason_clauses")]
    judged = [pair for row in rows for pair in row["reasons"].items()]
    counts = Counter((category, name) for category, names in judged for name in names)
    assert set(counts) == {
        (category, name)
        for category, reasons in category_reasons().items()
        for name, reason in reasons.items()
        if not reason.last_resort
    }
    assert min(counts.values()) >= 10


def test_each_label_points_at_a_sentence_that_is_unfair_in_its_category(shared_data):
    labels = own_rows("shared_labels")
    files = {name: rows_of(shared_data / name) for name in {label["file"] for label in labels}}
    for label in labels:
        assert set(label["reasons"]) <= set(files[label["file"]][label["row"]]["unfair"]), label
