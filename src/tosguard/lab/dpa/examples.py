"""What the model for agreements learns from: labelled agreements, and written sentences."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from tosguard.core.folders import resources_folder
from tosguard.core.language_packs import pack_languages
from tosguard.kinds.agreement.cues import has_cue
from tosguard.kinds.agreement.parties import find_parties
from tosguard.kinds.agreement.sentences import Sentence, lone_sentence, sentences_of
from tosguard.lab.data import read_rows
from tosguard.lab.dpa.data import Agreement


@dataclass(frozen=True)
class Labelled:
    """An agreement as the product reads it, or a written sentence and then its translations."""

    sentences: list[Sentence]
    labels: list[frozenset[str]]


def labelled(agreement: Agreement, context: bool) -> Labelled:
    document = agreement.read()
    sentences = sentences_of(document, find_parties(document.text, language=document.language))
    pieces = defaultdict(list)
    for index, rows in enumerate(agreement.rows_of(document)):
        for row in rows:
            pieces[row].append(index)
    labels: list[frozenset[str]] = [frozenset()] * len(sentences)
    for row, indexes in pieces.items():
        for rule in agreement.best_labels[row]:
            # Where the reader cuts a labelled sentence up, the label goes with the rule's words.
            for index in [i for i in indexes if has_cue(rule, sentences[i].wording)] or indexes:
                labels[index] |= {rule}
    return Labelled(sentences if context else [each.alone() for each in sentences], labels)


def written() -> list[Labelled]:
    found = []
    for row in read_rows(resources_folder() / "training" / "agreement_sentences.jsonl", "en"):
        sentences = [lone_sentence(row[code], code) for code in pack_languages() if code in row]
        found.append(Labelled(sentences, [frozenset(row["rules"])] * len(sentences)))
    return found
