"""Quick's model for agreements: a network and a word model score each sentence for each rule,
and two linear steps go from those scores to the sentence and on to the document."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.engines.blending import Matrix, sigmoid
from tosguard.engines.encoder import Encoder
from tosguard.engines.loaded import built_in_encoder
from tosguard.engines.phrases import PhraseModel
from tosguard.engines.shipped import ModelFolder, seal_model_folder, shipped_model
from tosguard.engines.words import word_ids
from tosguard.kinds.agreement.cues import cue_matrix, denies, has_cue
from tosguard.kinds.agreement.sentences import Sentence

FOLDER = "dpa"
NAME = "linear heads on the small multilingual MiniLM, with TF-IDF logistic regression"
NO_EVIDENCE = -6.0  # the logit of a sentence that can't count for a rule
# A sentence scores lower in another language. Making up for more than this would hide gaps.
_TRANSLATION_LOSS = 0.5
_PHRASES_FILE, _STEPS_FILE = "phrases.npz", "steps.npz"


def statement_vectors(
    sentences: Sequence[Sentence], encoder: Encoder, on_progress: OnProgress = ignore_progress
) -> Matrix:
    """A row for each sentence that is no heading, of which there is at least one."""
    texts = [sentence.original for sentence in sentences if not sentence.is_heading]
    return encoder.logits_and_vectors(texts, on_progress)[1]


def sentence_features(
    sentences: Sequence[Sentence], rules: Sequence[str], meaning: Matrix, words: Matrix
) -> Matrix:
    """By sentence and rule: the network's margin, the words' margin, and the cue."""
    cues = cue_matrix([sentence.wording for sentence in sentences], rules)
    return np.stack([meaning, words, cues], axis=-1)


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
    rules: tuple[str, ...]
    encoder: Encoder
    heads: Matrix  # a row for each number of the network's vector, then the intercepts
    phrases: PhraseModel
    sentence_weights: Matrix
    document_weights: Matrix
    context: bool = True

    def sentence_logits(
        self, sentences: Sequence[Sentence], on_progress: OnProgress = ignore_progress
    ) -> Matrix:
        if not self.context:
            sentences = [sentence.alone() for sentence in sentences]
        rows = [self.phrases.margins(word_ids(sentence.wording)) for sentence in sentences]
        words = np.array(rows, dtype=np.float32).reshape(len(sentences), len(self.rules))
        meaning = np.full_like(words, NO_EVIDENCE)
        if any(stated := [not sentence.is_heading for sentence in sentences]):
            vectors = statement_vectors(sentences, self.encoder, on_progress)
            meaning[stated] = vectors @ self.heads[:-1] + self.heads[-1]
        features = sentence_features(sentences, self.rules, meaning, words)
        losses = np.array(
            [_TRANSLATION_LOSS * each.is_translated for each in sentences], np.float32
        )
        logits = weighed(features, self.sentence_weights) + losses[:, None]
        return admissible(logits, sentences, self.rules)

    def chances(self, sentence_logits: Matrix) -> Matrix:
        """For each rule, the probability that the document meets it."""
        return sigmoid(weighed(document_features(sentence_logits), self.document_weights))

    def save(self, folder: Path) -> None:
        self.phrases.save(folder / _PHRASES_FILE)
        steps = {
            "heads": self.heads,
            "sentence": self.sentence_weights,
            "document": self.document_weights,
        }
        np.savez(folder / _STEPS_FILE, allow_pickle=False, **steps)
        network = self.encoder.manifest.weights_sha256
        settings = {"rules": self.rules, "context": self.context, "network": network}
        seal_model_folder(folder, NAME, settings)


def load_model(folder: ModelFolder, encoder: Encoder) -> AgreementModel:
    folder.require_fitted_to("train-dpa", network=encoder.manifest.weights_sha256)
    with np.load(folder.path / _STEPS_FILE) as steps:
        return AgreementModel(
            tuple(folder.settings["rules"]),
            encoder,
            steps["heads"],
            PhraseModel.load(folder.path / _PHRASES_FILE),
            steps["sentence"],
            steps["document"],
            folder.settings["context"],
        )


@lru_cache(maxsize=1)
def _shipped_on(encoder: Encoder) -> AgreementModel:
    return load_model(shipped_model(FOLDER), encoder)


def shipped_agreement_model(device: str = "auto") -> AgreementModel:
    return _shipped_on(built_in_encoder(device))
