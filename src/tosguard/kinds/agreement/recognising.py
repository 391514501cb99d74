"""Whether a document is a data processing agreement, or has one annexed."""

from __future__ import annotations

from collections.abc import Iterator

from tosguard.core.contract_words import Words
from tosguard.core.document import Caution, Document
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.report import Report, document_of
from tosguard.kinds import suitability
from tosguard.kinds.agreement.cues import duties_named
from tosguard.kinds.kind import Part
from tosguard.kinds.subjects import MUCH_TERMS, PROCESSING, TERMS, Profile, profile_of

_LANGUAGES = ["en"]  # of the model
_TERMS_IN_AGREEMENT = 0.25  # of the passages; each has clauses on liability and termination
_FEWEST_IN_ANNEX = 3  # passages, where no heading names it
_FEW_DUTIES, _MANY_DUTIES = 2, 4  # of a processor; few suffice beside a title or much on the topic
_LONGEST_TITLE, _TITLE_REACH = 12, 1500  # words; characters before the first passage


def _reads_like_one(profile: Profile) -> bool:
    return profile.is_often_about(PROCESSING) and profile.mostly_processing


def _holds_terms(profile: Profile) -> bool:
    if PROCESSING in profile.titles:
        return profile.share(TERMS) >= 2 * _TERMS_IN_AGREEMENT
    return profile.share(TERMS) >= _TERMS_IN_AGREEMENT or profile.about[TERMS] >= MUCH_TERMS


def _title_before(document: Document, start: int, end: int) -> int | None:
    """The offset of the first line that names an agreement, and is no sentence about one."""
    offset = document.text.rfind("\n", 0, max(start - _TITLE_REACH, 0)) + 1
    for line in document.text[offset:end].split("\n"):
        words = Words.of(line, document.language)
        is_title = len(words) <= _LONGEST_TITLE and not line.rstrip().endswith(".")
        if is_title and words.found("processing_titles"):
            return offset
        offset += len(line) + 1
    return None


def _annex(document: Document, profile: Profile) -> Part | None:
    run = profile.run_about(PROCESSING)
    own = [passage for passage in run if PROCESSING in passage.subjects]
    if not own or document.language not in _LANGUAGES:
        return None
    title = _title_before(document, own[0].start, own[0].end)
    part = Part(run[0].start if title is None else title, run[-1].end, is_main=False)
    duties = duties_named(document.text[part.start : part.end])
    plain = title is not None or _reads_like_one(profile)
    long_enough = title is not None or len(own) >= _FEWEST_IN_ANNEX
    return part if long_enough and duties >= (_FEW_DUTIES if plain else _MANY_DUTIES) else None


def agreement_in(document: Document) -> Part | None:
    if not (profile := profile_of(document.text, document.language)):
        return None
    dwells = profile.dwells_on_data or PROCESSING in profile.titles
    if dwells and _reads_like_one(profile) and not _holds_terms(profile):
        return Part(0, len(document.text), is_main=True)
    return _annex(document, profile)


def doubts(report: Report, options: Options) -> Iterator[Caution | None]:
    name, fault = Message("the model for agreements"), Message("misjudge any requirement")
    reader = suitability.Reader(name, _LANGUAGES, fault)
    yield suitability.language_doubt(report.text, reader, options)
    if options.checklist:  # which may be for any kind of contract
        yield suitability.contract_doubt(report.text)
    elif not report.kind_guessed and (profile := suitability.profile_to_judge(report.text)):
        if _reads_like_one(profile) or _annex(document_of(report), profile):
            return
        yield Caution(
            "not_an_agreement",
            "This does not read like a data processing agreement, so the result may mean nothing; "
            "check that you chose the right file, and the right kind of document.",
        )
