"""A tiny labelled set of each kind of document, made up for the bench's tests."""

import json

from support.agreement_texts import CLAUSES
from tosguard.core.resources import resource
from tosguard.kinds.privacy.result import questions

TERMS = {
    "{} may close your account whenever it wishes, with no reason given.": "unilateral_termination",
    "{} can suspend or terminate your membership without any warning.": "unilateral_termination",
    "Every quarrel with {} goes to binding arbitration, not to a court.": "arbitration",
    "You must take each claim against {} to private arbitration.": "arbitration",
    "The {} help desk is open from Monday to Friday.": None,
    "{} sends a receipt after each payment.": None,
    "Please keep the password for {} to yourself.": None,
    "Pictures that you upload to {} remain yours.": None,
    "The {} newsletter comes out in spring.": None,
    "You can read these {} pages in large print.": None,
}
COMPANIES = {
    "train": ["Alder", "Birch", "Cedar", "Damson", "Elder", "Fennel", "Gorse", "Hazel"],
    "validation": ["Ivy", "Juniper"],
    "test": ["Larch", "Maple", "Nettle", "Olive", "Poplar", "Quince"],
}


def write_lines(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return path


def terms_rows(*companies):
    return [
        {"service": name, "text": text.format(name), "unfair": [category] if category else []}
        | {"source": "lexglue"}  # the built-in plan asks for it
        for name in companies
        for text, category in TERMS.items()
    ]


def _write_policies(folder):
    """Policies of two sorts. Two in three give each question's first option."""
    rows = []
    for number in range(9):
        answers = {q.id: q.options[int(number >= 6)].id for q in questions().values()}
        cited = {key: resource("privacy/examples")[key][answers[key]][:1] for key in answers}
        rows.append({"slug": f"s{number}", "answers": answers, "citations": cited})
    write_lines(folder / "answers.jsonl", [{**row, "fold": n % 3} for n, row in enumerate(rows)])
    write_lines(folder / "citations_only.jsonl", [])
    (folder / "policies").mkdir()
    for row in rows:
        text = "\n\n".join(lines[0] for lines in row["citations"].values())
        (folder / "policies" / f"{row['slug']}.txt").write_text(text, encoding="utf-8")


def _agreement_rows(name, split):
    texts = {**CLAUSES, "intro": f"This addendum belongs to the contract with {name}."}
    return [
        {"document": name, "split": split, "rules": [rule] if rule.startswith("R") else []}
        | {"text": text.format(p="The processor", c="the controller")}
        for rule, text in texts.items()
    ]


def write_data(folder):
    for split, companies in COMPANIES.items():
        write_lines(folder / "terms" / f"{split}.jsonl", terms_rows(*companies))
    _write_policies(folder / "privacy")
    named = [(name, split) for split, companies in COMPANIES.items() for name in companies[:2]]
    rows = [row for pair in named for row in _agreement_rows(*pair)]
    write_lines(folder / "dpa" / "sentences.jsonl", rows)
    return folder
