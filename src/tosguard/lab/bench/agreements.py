"""Data processing agreements on the bench: Hassani and others (2024), and Quick."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tosguard.core.document import Document
from tosguard.core.errors import InputError
from tosguard.core.files import sha256_of
from tosguard.core.folders import resources_folder
from tosguard.core.llm_records import digest
from tosguard.core.resources import resource
from tosguard.engines.blending import sigmoid
from tosguard.engines.shipped import ABOUT_FILE, shipped_model
from tosguard.kinds.agreement import asking
from tosguard.kinds.agreement.checklists import Rule, gdpr_rules
from tosguard.kinds.agreement.excerpts import Context, Excerpt, sentence_excerpt
from tosguard.kinds.agreement.model import FOLDER, NAME, shipped_agreement_model
from tosguard.kinds.agreement.parties import find_parties
from tosguard.kinds.agreement.result import Parties
from tosguard.kinds.agreement.sentences import sentences_of
from tosguard.kinds.agreement.verdicts import SENTENCE_FOUND
from tosguard.lab.bench.encoders import document_of_lines
from tosguard.lab.bench.exam import Answers, Exam, balanced_sample, shuffled
from tosguard.lab.bench.leaks import refuse_seen
from tosguard.lab.bench.llm import asked, llms_of
from tosguard.lab.bench.settings import Chosen, Settings
from tosguard.lab.bench.stages import base_model
from tosguard.lab.bench.store import Floats, Reader, Store
from tosguard.lab.dpa.data import UNPUBLISHED_RULE, Agreement, read_agreements
from tosguard.lab.dpa.scores import label_matrix
from tosguard.lab.scores import best_threshold

if TYPE_CHECKING:
    from tosguard.engines.llama import LanguageModel

Place = tuple[Agreement, int]  # a sentence, by its row
_TUNING_PARTS = 5


def in_paragraphs(agreement: Agreement) -> Document:
    """The data marks no paragraphs, so the sentences between two headings count as one."""
    lines = document_of_lines(agreement.name, agreement.sentences)
    is_heading = [sentence.is_heading for sentence in sentences_of(lines, Parties())]
    gaps = ("\n" if any(is_heading[row : row + 2]) else " " for row in range(len(is_heading)))
    text = "".join(each + gap for each, gap in zip(agreement.sentences, gaps, strict=True))[:-1]
    headings = (c for c, marked in zip(lines.clauses, is_heading, strict=True) if marked)
    return replace(lines, text=text, headings=tuple((c.start, c.end) for c in headings))


def _agreements(data: Path, split: str) -> list[Agreement]:
    found = [each for each in read_agreements(data) if each.split == split]
    if blank := [each.name for each in found if not all(each.sentences)]:
        raise InputError(
            "bad_data", f"The agreement {blank[0]} has an empty text; remove its line."
        )
    return found


def _published_rules() -> list[Rule]:
    """The bench goes by the published labels, as the papers do."""
    return [rule for rule in gdpr_rules().rules if rule.id != UNPUBLISHED_RULE]


def _places(agreements: Sequence[Agreement]) -> list[Place]:
    return [(each, row) for each in agreements for row in range(len(each.sentences))]


def _excerpts(places: Sequence[Place], chosen: Chosen) -> list[Excerpt]:
    context: Context = "sentence" if chosen["context"] == "sentence" else "paragraph"
    agreements = {agreement.name: agreement for agreement, _ in places}
    documents = {name: in_paragraphs(agreement) for name, agreement in agreements.items()}
    found = ((documents[agreement.name], row) for agreement, row in places)
    return [sentence_excerpt(document, document.clauses[row], context) for document, row in found]


def _wording(excerpt: Excerpt) -> str:
    """The sentence comes first, so that an encoder's window cuts the context."""
    return f"{excerpt.passage.quote}\n{excerpt.context}".strip()


class AgreementTask:
    """A row for each sentence, a column for each of the GDPR's rules."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        places = _places(_agreements(settings.data, settings.split))
        satisfies = np.array([bool(agreement.labels[row]) for agreement, row in places])
        if not satisfies.any():
            raise InputError(
                "bad_data",
                f"No sentence of the {settings.split} split in {settings.data} satisfies a rule; "
                "add agreements, or choose another --split.",
            )
        rows, weights = balanced_sample(satisfies, settings.sample, settings.seed)
        self.scored = [places[row] for row in rows]
        rules = tuple(rule.id for rule in _published_rules())
        truth = label_matrix([agreement.labels[row] for agreement, row in self.scored], rules)
        self.exam = Exam(
            kind="dpa",
            subject=f"Data processing agreements, the {settings.split} split: the GDPR's rules",
            measures=("micro_f1", "precision", "recall", "exact_accuracy"),
            unit="sentence",
            labels=rules,
            texts=tuple(agreement.sentences[row] for agreement, row in self.scored),
            contracts=tuple(agreement.name for agreement, _ in self.scored),
            truth=truth,
            judged=np.ones_like(truth),
            weights=weights,
        )

    def lessons(self) -> tuple[list[Place], list[Place]]:
        """Sentences to train on, and those of other training agreements to tune on."""
        source, seed = self.settings.train_data or self.settings.data, self.settings.seed
        train = _agreements(source, "train")
        names, texts = {each.name for each in train}, {each.sentences for each in train}
        seen = {a.name for a, _ in self.scored if a.name in names or a.sentences in texts}
        refuse_seen("This method's model", seen)
        held = set(shuffled(len(train), max(len(train) // _TUNING_PARTS, 1), seed).tolist())
        learnt, tuned = (
            _places([each for row, each in enumerate(train) if (row in held) == is_held])
            for is_held in (False, True)
        )
        size, satisfies = (
            self.settings.train_sample,
            np.array([bool(a.labels[r]) for a, r in learnt]),
        )
        # An even sample would leave most rules without an example. Tuning keeps the real rate.
        parts = (
            [learnt[row] for row in balanced_sample(satisfies, size, seed)[0]] if learnt else [],
            [tuned[row] for row in shuffled(len(tuned), size and size // 2, seed)],
        )
        if not all(any(each.labels[row] for each, row in part) for part in parts):
            raise InputError(
                "bad_data",
                f"The train split of {source} has too little to learn from; give more "
                "agreements, or raise --train-sample.",
            )
        return parts


def _quick_scores(agreement: Agreement, rules: Sequence[str]) -> Floats:
    model, document = shipped_agreement_model(), agreement.read()
    chances = sigmoid(model.sentence_logits(sentences_of(document, find_parties(document.text))))
    scores = np.zeros((len(agreement.sentences), len(rules)), dtype=np.float32)
    columns = [model.rules.index(rule) for rule in rules]
    for rows, own in zip(agreement.rows_of(document), chances, strict=True):
        covered = scores[rows.start : rows.stop]
        np.maximum(covered, own[columns], out=covered)
    return scores


def shipped(task: AgreementTask, chosen: Chosen) -> Answers:
    rules, by_text = task.exam.labels, {each.text: each for each, _ in task.scored}
    files = [
        shipped_model(FOLDER).path / ABOUT_FILE,
        *sorted((resources_folder() / "dpa").iterdir()),
        *sorted(resources_folder().glob("languages/*/agreements.toml")),
    ]
    reader = Reader(lambda texts: [_quick_scores(by_text[text], rules) for text in texts])
    kept = task.store.vectors(
        ["agreements", *map(sha256_of, files)], list(by_text), lambda: reader, 1
    )
    found = {text: v.reshape(-1, len(rules)) for text, v in zip(by_text, kept.vectors, strict=True)}
    scores = np.array([found[agreement.text][row] for agreement, row in task.scored])
    seconds = kept.seconds / sum(map(len, found.values()))
    note = "It learnt from model labels for the train split, and lists no agreements to rule out."
    return Answers(NAME, scores, scores >= SENTENCE_FOUND, seconds, kept.facts, notes=(note,))


def llm(task: AgreementTask, chosen: Chosen) -> Answers:
    [path], rules = llms_of(task.settings, chosen), _published_rules()
    excerpts = _excerpts(task.scored, chosen)
    items = list(map(_wording, excerpts))
    by_item = dict(zip(items, excerpts, strict=True))

    def ask(model: LanguageModel, batch: Sequence[str]) -> Iterator[list[float]]:
        own = [by_item[item] for item in batch]
        pages = [list(asking.rule_scores(model, page, own)) for page in asking.rule_pages(rules)]
        return ([s for page in each for s in page.values()] for each in zip(*pages, strict=True))

    recipe = ["rules", rules, resource("dpa/prompts")]
    kept = asked(task.store, task.settings, path, recipe, items, ask, step=16)
    return Answers(path.stem, kept.matrix, kept.matrix > 0.5, kept.seconds_each, kept.facts)


def encoder(task: AgreementTask, chosen: Chosen) -> Answers:
    base, epochs = base_model(chosen["base"] or task.settings.base), int(chosen["epochs"])
    parts, seed = task.lessons(), task.settings.seed
    texts = [list(map(_wording, _excerpts(part, chosen))) for part in parts]
    truths = [label_matrix([a.labels[row] for a, row in part], task.exam.labels) for part in parts]
    data_hash = digest(texts, *(truth.tobytes() for truth in truths))[:12]

    def prepare() -> Reader:
        from tosguard.lab.bench.torch_steps import fine_tune

        began = time.perf_counter()
        predict = fine_tune(base.source, texts[0], truths[0], epochs, seed)
        threshold = best_threshold(truths[1].ravel(), predict(texts[1]).ravel())
        facts = {"training_sentences": len(texts[0]), "training_data_hash": data_hash}
        fitted = {"threshold": threshold, "training_seconds": time.perf_counter() - began}
        return Reader(predict, {**facts, **fitted})

    items = list(map(_wording, _excerpts(task.scored, chosen)))
    kept = task.store.vectors(["rules encoder", base.key, data_hash, epochs, seed], items, prepare)
    predicted = kept.matrix >= kept.facts["threshold"]
    return Answers(
        f"{base.name} (fine-tuned)", kept.matrix, predicted, kept.seconds_each, kept.facts
    )
