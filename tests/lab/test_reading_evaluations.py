import json

import pytest
from support.error_codes import failing_with
from support.everyday_texts import ABROAD, CONTRACTS, PRIVACY, PROCESSING

from tosguard.lab.reading.kind_guess import VARIANTS, evaluate_kinds
from tosguard.lab.reading.sentences import boundary_counts


def write(path, *rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")


def test_kinds_are_counted_by_part_and_form(tmp_path):
    for split, language, text in [
        ("train", "en", CONTRACTS["gym"]),
        ("validation", "de", ABROAD["de"][0]),
        ("test", "en", PRIVACY),  # filed under the wrong kind
    ]:
        write(
            tmp_path / "terms" / f"{split}.jsonl",
            {"document": "a", "language": language, "text": text},
        )
    write(tmp_path / "privacy" / "answers.jsonl", {"slug": "a", "fold": 0})
    write(tmp_path / "privacy" / "policies" / "a.txt", PRIVACY)
    write(
        tmp_path / "dpa" / "sentences.jsonl",
        {"document": "a", "split": "test", "text": PROCESSING},
        {"document": "b", "split": "test", "text": CONTRACTS["gym"]},  # and so is this
    )
    rows = [row for row in evaluate_kinds(tmp_path) if row["form"] in ("as published", "in de")]
    assert [(r["part"], r["kind"], r["exact"], r["as both"], r["wrong"]) for r in rows] == [
        ("chosen on", "privacy", 1, 0, 0),
        ("chosen on", "terms", 1, 0, 0),
        ("chosen on", "terms", 1, 0, 0),
        ("held out", "dpa", 1, 0, 1),
        ("held out", "terms", 0, 1, 0),  # terms are looked for whatever the guess
    ]


def test_the_hardest_form_has_no_title_and_no_roles():
    text = VARIANTS["all three"](PROCESSING * 3)
    assert "acme" in text and not text.startswith("data processing")
    assert "controller" not in text and " processor" not in text


def test_a_folder_without_the_data(tmp_path):
    with failing_with("bad_data"):
        next(evaluate_kinds(tmp_path))


@pytest.mark.parametrize("language", ["de", "pl"])
def test_clause_ends_agree_with_the_experts(shared_data, language):
    counts = boundary_counts(shared_data, "validation", language)
    assert counts["shared"] >= max(0.95 * counts["ours"], 0.9 * counts["theirs"]) > 1000
