"""Reasons why "nothing found" would be false comfort for this text."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from tosguard.core.contract_words import Words
from tosguard.core.document import Caution
from tosguard.core.languages import LANGUAGE_NAMES, UNKNOWN, leading_language, words_by_language
from tosguard.core.message import Message, joined
from tosguard.core.options import Options
from tosguard.kinds import genre
from tosguard.kinds.subjects import PRIVACY, PROCESSING, Profile, profile_of

_FEWEST_WORDS = 30
# Words in another language that matter in a short text.
_FEW_FOREIGN, _FOREIGN_SHARE = 20, 0.08
_UNKNOWN_SHARE = 0.4  # higher, because tables and addresses are in no language either

_TOO_SHORT = Caution(
    "not_a_contract",
    "This text is too short to be a whole contract; check that you pasted or saved all of it.",
)
_NO_CONTRACT = Caution(
    "not_a_contract",
    "This does not read like a contract; check that you chose the right file, or copied the terms "
    "themselves.",
)


@dataclass(frozen=True)
class Reader:
    """A model, as a warning names it."""

    name: str
    languages: list[str]
    fault: str  # what it may do in another language
    many_foreign: int = 120  # words in another language that matter in a text of any length


@lru_cache(maxsize=1)
def _counts(text: str) -> Counter[str]:
    """The text is asked, and not the document, whose language the user may have set wrongly."""
    return words_by_language(text)


def _name(language: str) -> Message:
    if language == UNKNOWN:
        return Message("no language that ToSGuard recognises")
    if language in LANGUAGE_NAMES:
        return Message(LANGUAGE_NAMES[language])
    return Message("the language {code}", code=repr(language))


def _unknown_language(language: str, reader: Reader) -> Caution:
    message = Message(
        "This text is in {language}, and {reader} knows only {languages}, so it may {fault}; check "
        "a version that it can read.",
        language=_name(language),
        reader=reader.name,
        languages=joined(map(_name, reader.languages), ", "),
        fault=reader.fault,
    )
    return Caution("unknown_language", message)


def _foreign_part(counts: Counter[str], reader: Reader) -> Caution | None:
    foreign = Counter({k: n for k, n in counts.items() if k not in (*reader.languages, UNKNOWN)})
    words, total = foreign.total(), counts.total()
    if words >= min(reader.many_foreign, max(_FEW_FOREIGN, _FOREIGN_SHARE * total)):
        language = foreign.most_common(1)[0][0]
    elif (words := counts[UNKNOWN]) >= max(_UNKNOWN_SHARE * total, 2 * _FEWEST_WORDS):
        language = UNKNOWN
    else:
        return None
    message = Message(
        "About {words:,} words of this text are in {language}, and {reader} may miss any clause in "
        "them; check a translation of that part.",
        words=words,
        language=_name(language),
        reader=reader.name,
    )
    return Caution("mixed_language", message)


def language_doubt(text: str, reader: Reader, options: Options) -> Caution | None:
    counts = _counts(text)
    language = leading_language(counts)
    if language == UNKNOWN and counts.total() < _FEWEST_WORDS:
        return None
    if language not in reader.languages:
        return _unknown_language(language, reader)
    if options.language not in ("auto", *reader.languages):
        return _unknown_language(options.language, reader)
    return _foreign_part(counts, reader)


def length_doubt(text: str) -> Caution | None:
    return _TOO_SHORT if _counts(text).total() < _FEWEST_WORDS else None


def profile_to_judge(text: str) -> Profile | None:
    """None where its words can't tell what kind of text it is."""
    return None if length_doubt(text) else profile_of(text, leading_language(_counts(text)))


def contract_doubt(text: str) -> Caution | None:
    """A policy or an agreement that is checked as a contract is no mistaken file."""
    profile = profile_to_judge(text)
    if not profile or any(map(profile.is_often_about, (PRIVACY, PROCESSING))):
        return None
    words = Words.of(text, leading_language(_counts(text)))
    return None if genre.is_contract(words) else _NO_CONTRACT
