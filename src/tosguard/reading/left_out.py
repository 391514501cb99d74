"""What a reader passes over or can't read: whether it might hold terms, and the warnings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tosguard.core.contract_words import Words
from tosguard.core.document import (
    ATTACHMENT,
    COMMENT,
    EMBEDDED,
    HIDDEN,
    PICTURE,
    STRUCK,
    Caution,
    LeftOut,
)
from tosguard.core.language_packs import pack_languages
from tosguard.core.languages import UNKNOWN, main_language
from tosguard.core.message import Message
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.refusals import EMBEDDED_UNREAD, PICTURE_UNREAD, check_characters
from tosguard.reading.sentence_words import sentence_words

_GAP = re.compile(r"\n|(?<=[.!?。])\s")
_MONEY = re.compile(r"[€$£]\s?\d|\d\s?(?:[€$£]|zł|eur|pln|chf)|\b(?:eur|gbp|usd|chf)\s?\d", re.I)
_FEWEST_WORDS, _FULL_SENTENCE = 2, 8
_LONG_SENTENCE = 45  # characters, in a language that has no pack
_MOST_NAMES = 5
_UNREAD = {PICTURE: PICTURE_UNREAD, EMBEDDED: EMBEDDED_UNREAD}
_TEXT_LEFT_OUT = Caution(
    "text_left_out",
    "Comments or hidden text in this document were not checked, and might hold terms; read what "
    "was left out.",
)
_MOSTLY_STRUCK = Caution(
    "text_left_out",
    "Most of this document is struck out, and that part was not checked; read what was left out.",
)


class Omissions:
    """Collects what is left out of a file. Neighbouring pieces of one kind make one passage."""

    def __init__(self) -> None:
        self._parts: list[tuple[LeftOut, list[str]]] = []
        self._open = ""  # the kind of the passage that may still go on
        self._length = 0

    def add(self, kind: str, text: str) -> None:
        self._length += len(text)
        check_characters(self._length)
        if kind != self._open:
            self._parts.append((LeftOut(kind), []))
        self._parts[-1][1].append(text)
        self._open = kind

    def add_passage(self, kind: str, text: str) -> None:
        """One that stands by itself, such as a comment."""
        self._open = ""
        self.add(kind, text)
        self._open = ""

    def add_unread(self, kind: str, name: str = "") -> None:
        name = " ".join(clean_characters(name[:200]).split())[:80]
        self._parts.append((LeftOut(kind, name=name), []))
        self._open = ""

    def extend(self, parts: Sequence[LeftOut]) -> None:
        self._parts += [(part, [part.text] if part.text else []) for part in parts]
        self._open = ""

    def sift(self, kind: str, text: str) -> str:
        """The text if it is live, which `kind` says by being empty; otherwise nothing."""
        if kind:
            self.add(kind, text)
            return ""
        if text and not text.isspace():
            self._open = ""
        elif self._open:
            self._parts[-1][1].append(text)
        return text

    def parts(self) -> tuple[LeftOut, ...]:
        parts = []
        for part, pieces in self._parts:
            lines = clean_characters("".join(pieces)).split("\n")
            text = "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
            if not pieces or any(map(str.isalnum, text)):
                parts.append(LeftOut(part.kind, text, part.page, part.name))
        return tuple(parts)


def sentences_in(text: str) -> list[str]:
    """Roughly: for judging a passage, not for quoting it."""
    return [sentence for piece in _GAP.split(text) if (sentence := piece.strip())]


def readings_of(sentence: str, language: str) -> Iterator[Words]:
    """A few words may be in any language."""
    for each in pack_languages():
        if language in (each, UNKNOWN):
            yield Words.of(sentence, each)


def _might_be_term(sentence: str, words: Words) -> bool:
    legal, promise = words.found("legal"), words.found("undertakings")
    notice = "©" in sentence or words.found("notices")
    if len(words) < _FEWEST_WORDS or (notice and (not legal or len(words) < _FULL_SENTENCE - 2)):
        return False
    verb = not sentence_words(words.language)["verbs"].isdisjoint(words.words)
    if not (verb or promise or sentence.endswith((".", ";"))):
        return bool(legal) and not words.found("contract_titles")  # as a running title would
    return bool(legal or promise or words.found("dealings")) or len(words) >= _FULL_SENTENCE - 1


def might_hold_terms(text: str) -> bool:
    """Whether it holds a sentence or a sum, and not only titles, labels and links."""
    if _MONEY.search(text):
        return True
    language, sentences = main_language(text), sentences_in(text)
    if language not in (UNKNOWN, *pack_languages()):
        return any(len(sentence) >= _LONG_SENTENCE for sentence in sentences)
    return any(_might_be_term(s, words) for s in sentences for words in readings_of(s, language))


def reads_like_terms(text: str) -> bool:
    """Stricter, for an advertisement, which speaks of prices and orders too."""
    language = main_language(text)
    return any(
        words.found("legal") or (words.found("undertakings") and words.found("dealings"))
        for sentence in sentences_in(text)
        for words in readings_of(sentence, language)
        if len(words) >= _FULL_SENTENCE - 2
    )


def _attachments_unread(names: list[str]) -> Caution:
    listed = ", ".join(names[:_MOST_NAMES])
    return Caution(
        "unread_attachments",
        Message(
            "What is attached to this email was not read ({names}); save each attachment and "
            "check it by itself.",
            names=f"{listed}, …" if names[_MOST_NAMES:] else listed,
        ),
    )


def left_out_warnings(parts: Sequence[LeftOut], text: str) -> list[Caution]:
    """Furniture gets none, because a reader keeps whatever of it might be terms."""
    kinds = {part.kind for part in parts}
    warnings = [warning for kind, warning in _UNREAD.items() if kind in kinds]
    if any(part.kind in (COMMENT, HIDDEN) and might_hold_terms(part.text) for part in parts):
        warnings.append(_TEXT_LEFT_OUT)
    elif sum(len(part.text) for part in parts if part.kind == STRUCK) > len(text):
        warnings.append(_MOSTLY_STRUCK)
    if ATTACHMENT in kinds:
        warnings.append(_attachments_unread([p.name for p in parts if p.kind == ATTACHMENT]))
    return warnings
