"""Reasons why "nothing found" would be false comfort for this text."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from tosguard.core.assessments import DPA, PRIVACY, TERMS
from tosguard.core.contract_words import Words
from tosguard.core.document import Caution, Document
from tosguard.core.languages import LANGUAGE_NAMES, UNKNOWN, leading_language, words_by_language
from tosguard.core.options import Options
from tosguard.kinds import genre
from tosguard.kinds.guess import kinds_of, profile_of, reads_like

_FEWEST_WORDS = 30
# Words in another language: so many matter in any contract, and a few in a short one.
_MANY_FOREIGN, _FEW_FOREIGN, _FOREIGN_SHARE = 120, 20, 0.08
_UNKNOWN_SHARE = 0.4  # higher, because tables and addresses are in no language either
_MEASURED = ["en"]  # the models for policies and agreements

_TOO_SHORT = Caution(
    "not_a_contract",
    "This text is too short to be a whole contract; check that you pasted or saved all of it.",
)
_NO_CONTRACT = Caution(
    "not_a_contract",
    "This does not read like a contract; check that you chose the right file, or copied the terms "
    "themselves.",
)
_NO_POLICY = Caution(
    "not_a_policy",
    "This does not read like a privacy policy, so the answers may mean nothing; check that you "
    "chose the right file, and the right kind of document.",
)
_NO_AGREEMENT = Caution(
    "not_an_agreement",
    "This does not read like a data processing agreement, so the result may mean nothing; check "
    "that you chose the right file, and the right kind of document.",
)


@dataclass(frozen=True)
class _Reader:
    """A model, as a warning names it."""

    name: str
    languages: list[str]
    fault: str


def _name(language: str) -> str:
    if language == UNKNOWN:
        return "no language that ToSGuard recognises"
    return LANGUAGE_NAMES.get(language, f"the language {language!r}")


def _unknown_language(language: str, reader: _Reader) -> Caution:
    return Caution(
        "unknown_language",
        f"This text is in {_name(language)}, and {reader.name} knows only "
        f"{', '.join(map(_name, reader.languages))}, so it may {reader.fault}; check a version "
        "that it can read.",
    )


def _foreign_part(counts: Counter[str], reader: _Reader) -> Caution | None:
    foreign = Counter({k: n for k, n in counts.items() if k not in (*reader.languages, UNKNOWN)})
    words, total = foreign.total(), counts.total()
    if words >= min(_MANY_FOREIGN, max(_FEW_FOREIGN, _FOREIGN_SHARE * total)):
        language = foreign.most_common(1)[0][0]
    elif (words := counts[UNKNOWN]) >= max(_UNKNOWN_SHARE * total, 2 * _FEWEST_WORDS):
        language = UNKNOWN
    else:
        return None
    return Caution(
        "mixed_language",
        f"About {words:,} words of this text are in {_name(language)}, and {reader.name} may miss "
        "any clause in them; check a translation of that part.",
    )


def _language_doubt(counts: Counter[str], reader: _Reader, options: Options) -> Caution | None:
    language = leading_language(counts)
    if language == UNKNOWN and counts.total() < _FEWEST_WORDS:
        return None
    if language not in reader.languages:
        return _unknown_language(language, reader)
    if options.language not in ("auto", *reader.languages):
        return _unknown_language(options.language, reader)
    return _foreign_part(counts, reader)


def _readers(kinds: tuple[str, ...], model_languages: list[str]) -> list[_Reader]:
    readers = {
        TERMS: _Reader("the model", model_languages, "miss any clause"),
        PRIVACY: _Reader("the model for privacy policies", _MEASURED, "get any answer wrong"),
        DPA: _Reader("the model for agreements", _MEASURED, "misjudge any requirement"),
    }
    return [readers[kind] for kind in kinds]


def _genre_doubt(words: Words, kinds: tuple[str, ...], options: Options) -> Caution | None:
    if kinds == (TERMS,) or (kinds == (DPA,) and options.checklist):
        # A policy that the user has checked as terms is no mistaken file, and a checklist of
        # their own may be for any kind of contract.
        known = genre.is_contract(words) or kinds_of(profile_of(words)) != (TERMS,)
        return None if known else _NO_CONTRACT
    if DPA in kinds:
        return None if reads_like(DPA, profile_of(words)) else _NO_AGREEMENT
    return None if reads_like(PRIVACY, profile_of(words)) else _NO_POLICY


def suitability_warnings(
    document: Document,
    model_languages: list[str],
    options: Options,
    kinds: tuple[str, ...] = (TERMS,),
) -> tuple[Caution, ...]:
    """`model_languages` are those of the model that judges terms."""
    if not document.clauses:
        return ()  # the reader has said why there is no text
    # The text is asked, not `document.language`, which the user may have set wrongly.
    counts = words_by_language(document.text)
    language = leading_language(counts)
    short = counts.total() < _FEWEST_WORDS
    by_model = (_language_doubt(counts, r, options) for r in _readers(kinds, model_languages))
    doubts = [_TOO_SHORT if short else None, next(filter(None, by_model), None)]
    if genre.knows(language) and not short:
        doubts.append(_genre_doubt(Words.of(document.text, language), kinds, options))
    return tuple(doubt for doubt in doubts if doubt)
