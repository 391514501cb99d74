"""The clauses that are "also worth knowing", found in the English parts of a document."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tosguard.core.cues import cue_pattern, lower_case
from tosguard.core.document import Clause, Document
from tosguard.core.languages import UNKNOWN, languages_in_turn
from tosguard.core.notices import Topic, topics
from tosguard.engines.word_classifier import WordClassifier, shipped_classifier
from tosguard.engines.words import WORD, word_ids
from tosguard.kinds.terms.result import Notice

MOST_PER_TOPIC = 2
_FEWEST_WORDS = 4
_WORDS_AROUND_CUE = 25  # in a very long sentence, the rest is about other things


def cued_words(lowered: str, topic: Topic) -> list[int] | None:
    """What the model reads of a clause for one topic. None where its cues rule the topic out."""
    cue = cue_pattern(topic.cue).search(lowered)
    if not cue or cue_pattern(topic.unless).search(lowered):
        return None
    before = WORD.findall(lowered, 0, cue.start())[-_WORDS_AROUND_CUE:]
    after = WORD.findall(lowered, cue.end())[:_WORDS_AROUND_CUE]
    return word_ids(" ".join([*before, cue[0], *after]))


def _likely_clauses(
    document: Document, topic: Topic, wordings: dict[Clause, str], model: WordClassifier
) -> Iterator[tuple[float, Clause]]:
    main = "en" if document.language == UNKNOWN else document.language
    for clause, lowered in wordings.items():
        if words := cued_words(lowered, topic):
            confidence = model.probabilities(words).get(topic.id, 0)
            likely = confidence >= model.settings["threshold"]
            if likely and languages_in_turn([lowered], main) == ["en"]:
                yield confidence, clause


def notices_among(
    document: Document, among: Iterable[Topic], model: WordClassifier
) -> tuple[Notice, ...]:
    """The likeliest few clauses of each topic, in reading order."""
    wordings = {clause: lower_case(document.wording(clause)) for clause in document.clauses}
    wordings = {c: text for c, text in wordings.items() if len(text.split()) >= _FEWEST_WORDS}
    notices = []
    for topic in among:
        # The items of one list, or a sentence that is repeated, make one point.
        best: dict[str, Notice] = {}
        likely = _likely_clauses(document, topic, wordings, model)
        for confidence, clause in sorted(likely, key=lambda pair: -pair[0]):
            quote = document.quote(clause)
            notice = Notice(
                topic.id, clause.start, clause.end, clause.page, quote, round(confidence, 3)
            )
            best.setdefault(" ".join(lower_case(clause.lead_in or quote).split()), notice)
        notices += list(best.values())[:MOST_PER_TOPIC]
    return tuple(sorted(notices, key=lambda notice: (notice.start, notice.topic)))


def notices_in(document: Document) -> tuple[Notice, ...]:
    return notices_among(document, topics().values(), shipped_classifier("notices"))
