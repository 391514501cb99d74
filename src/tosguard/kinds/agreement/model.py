"""Quick's model for agreements: three linear steps, from words to sentences to the document."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tosguard.engines.blending import Matrix, sigmoid
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.shipped import ModelFolder, seal_model_folder, shipped_model
from tosguard.engines.words import word_ids
from tosguard.kinds.agreement.cues import cue_matrix, denies, has_cue
from tosguard.kinds.agreement.sentences import Sentence

FOLDER = "dpa"
NAME = "TF-IDF logistic regression for agreements"
NO_EVIDENCE = -6.0  # the logit of a sentence that can't count for a rule
_PHRASES_FILE, _STEPS_FILE = "phrases.npz", "steps.npz"
_NEIGHBOURS = 2  # on each side


def sentence_features(
    sentences: Sequence[Sentence], rules: Sequence[str], margins: Matrix, context: bool
) -> Matrix:
    """By sentence and rule: its words' margin, its cue, and the margins around and above it."""
    cues = cue_matrix([sentence.wording for sentence in sentences], rules)
    around, above = np.zeros_like(margins), np.zeros_like(margins)
    if context:
        # Only a neighbour that is on the rule's subject says anything.
        raised = np.maximum(margins, 0)
        heading = np.zeros(len(rules), dtype=np.float32)
        for row, sentence in enumerate(sentences):
            near = raised[max(row - _NEIGHBOURS, 0) : row + _NEIGHBOURS + 1]
            around[row] = (near.sum(axis=0) - raised[row]) / (2 * _NEIGHBOURS)
            above[row] = heading
            heading = raised[row] if sentence.is_heading else heading
    return np.stack([margins, cues, around, above], axis=-1)


def weighed(features: Matrix, weights: Matrix) -> Matrix:
    """`weights` has a row for each rule, with the intercept last."""
    return np.asarray((features * weights[:, :-1]).sum(axis=-1) + weights[:, -1], dtype=np.float32)


def admissible(logits: Matrix, sentences: Sequence[Sentence], rules: Sequence[str]) -> Matrix:
    """A heading or half a sentence promises nothing, and a refusal is worded like a promise."""
    logits = np.maximum(logits, np.float32(NO_EVIDENCE))
    for row, column in np.argwhere(logits > NO_EVIDENCE):
        sentence, rule = sentences[row], rules[column]
        opens_list = sentence.text.endswith(":") and not has_cue(rule, sentence.wording)
        if sentence.is_heading or opens_list or denies(rule, sentence.wording):
            logits[row, column] = NO_EVIDENCE
    return logits


def document_features(logits: Matrix) -> Matrix:
    """By rule: the logits of its two best sentences."""
    padded = np.vstack([logits, np.full((2, logits.shape[1]), NO_EVIDENCE, dtype=np.float32)])
    return np.asarray(-np.sort(-padded, axis=0)[:2].T)


@dataclass(frozen=True)
class AgreementModel:
    rules: tuple[str, ...]  # those with enough examples to be judged
    phrases: PhraseModel
    sentence_weights: Matrix
    document_weights: Matrix
    context: bool = True

    def sentence_logits(self, sentences: Sequence[Sentence]) -> Matrix:
        if not self.context:
            sentences = [sentence.alone() for sentence in sentences]
        rows = [self.phrases.margins(word_ids(sentence.wording)) for sentence in sentences]
        margins = np.array(rows, dtype=np.float32).reshape(len(sentences), len(self.rules))
        features = sentence_features(sentences, self.rules, margins, self.context)
        return admissible(weighed(features, self.sentence_weights), sentences, self.rules)

    def chances(self, sentence_logits: Matrix) -> Matrix:
        """For each rule, the probability that the document meets it."""
        return sigmoid(weighed(document_features(sentence_logits), self.document_weights))

    def save(self, folder: Path) -> None:
        self.phrases.save(folder / _PHRASES_FILE)
        steps = {"sentence": self.sentence_weights, "document": self.document_weights}
        np.savez(folder / _STEPS_FILE, allow_pickle=False, **steps)
        seal_model_folder(folder, NAME, {"rules": self.rules, "context": self.context})


def load_model(folder: ModelFolder) -> AgreementModel:
    with np.load(folder.path / _STEPS_FILE) as steps:
        return AgreementModel(
            tuple(folder.settings["rules"]),
            PhraseModel.load(folder.path / _PHRASES_FILE),
            steps["sentence"],
            steps["document"],
            folder.settings["context"],
        )


@cache
def shipped_agreement_model() -> AgreementModel:
    return load_model(shipped_model(FOLDER))
