"""Text without punctuation, cut where a sentence most likely begins."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tosguard.core.language_packs import Lists
from tosguard.reading.sentence_words import sentence_words

Span = tuple[int, int]

_WORD = re.compile(r"\S+")
_SHORTEST, _LONGEST = 5, 45  # words in a piece
_SUBJECT_REACH = 5  # words from a sentence's start to its verb
# Without a stop, a passage is run-on text from this many words: in a document that has hardly any
# stops, where it ends without one, and where it ends with one.
_IN_BARE_TEXT, _IF_UNFINISHED, _IF_FINISHED = 14, 50, 100
_CHARACTERS_PER_STOP = 500


def is_unpunctuated(text: str) -> bool:
    return sum(map(text.count, ".!?;。")) < len(text) // _CHARACTERS_PER_STOP


def _begins_sentence(words: Sequence[str], at: int, lists: Lists) -> bool:
    """A word that opens sentences, soon followed by a verb, after a word that can end one."""
    word, before = words[at], words[at - 1]
    if word not in lists["openers"] and word not in lists["subjects"]:
        return False
    binding = ("dangling", "relatives", "subordinators", "joiners", "verbs", "openers")
    if any(before in lists[name] for name in binding) or word in lists["relatives"] - {"if"}:
        return False
    for later in words[at : at + _SUBJECT_REACH]:
        if later in lists["verbs"]:
            return True
        if later != word and (later in lists["subjects"] or later in lists["relatives"]):
            return False
    return False


def _starts(words: Sequence[str], lists: Lists) -> Iterator[int]:
    start, has_verb = 0, False
    for at in range(1, len(words) - 2):
        has_verb |= words[at - 1] in lists["verbs"]
        length = at - start
        overlong = length >= _LONGEST and words[at - 1] not in lists["dangling"]
        ripe = length >= _SHORTEST and (has_verb or length >= 3 * _SHORTEST)
        if overlong or length >= 2 * _LONGEST or (ripe and _begins_sentence(words, at, lists)):
            yield at
            start, has_verb = at, False


def clause_sized(text: str, span: Span, language: str, bare_text: bool) -> list[Span]:
    """The span itself, unless it is run-on text."""
    start, end = span
    finished = text[end - 1] in ".!?;:,"
    fewest = _IN_BARE_TEXT if bare_text else _IF_FINISHED if finished else _IF_UNFINISHED
    marks = ";:," if finished and not bare_text else ";:"
    if text.count(" ", start, end) < fewest or any(m in text[start : end - 1] for m in marks):
        return [span]
    found = list(_WORD.finditer(text, start, end))
    words = [word[0].lower().strip(",") for word in found]
    starts = [0, *_starts(words, sentence_words(language))]
    ends = [*starts[1:], len(found)]
    return [(found[a].start(), found[b - 1].end()) for a, b in zip(starts, ends, strict=True)]
