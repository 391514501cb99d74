"""Whether a document is a data processing agreement, or has one annexed."""

from __future__ import annotations

from collections.abc import Iterator

from tosguard.core.document import Caution, Document
from tosguard.core.language_packs import pack_languages
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.report import Report, document_of
from tosguard.kinds import suitability
from tosguard.kinds.agreement.cues import duties_named, is_between_the_parties
from tosguard.kinds.agreement.sentences import lone_sentence
from tosguard.kinds.kind import Part
from tosguard.kinds.subjects import (
    MUCH_TERMS,
    PROCESSING,
    TERMS,
    Profile,
    is_only_about_data,
    profile_of,
    title_near,
)

# The model reads German and Polish too, but measures more than 0.05 below English there.
_LANGUAGES = ["en", "es", "fr", "it"]
_TERMS_IN_AGREEMENT = 0.25  # of the passages; each has clauses on liability and termination
_FEWEST_IN_ANNEX = 3  # passages, where no heading names it
_FEW_DUTIES, _MANY_DUTIES = 2, 4  # few suffice where much of the text is on the topic


def _reads_like_one(profile: Profile) -> bool:
    return profile.is_often_about(PROCESSING) and profile.mostly_processing


def _holds_terms(profile: Profile) -> bool:
    if PROCESSING in profile.titles:
        return profile.share(TERMS) >= 2 * _TERMS_IN_AGREEMENT
    return profile.share(TERMS) >= _TERMS_IN_AGREEMENT or profile.about[TERMS] >= MUCH_TERMS


def _is_own(sentence: str, language: str) -> bool:
    return is_only_about_data(sentence, language) or is_between_the_parties(sentence)


def _annex(document: Document, profile: Profile) -> Part | None:
    run = profile.run_about(PROCESSING)
    own = [passage for passage in run if PROCESSING in passage.subjects]
    if not own or document.language not in _LANGUAGES:
        return None
    title = title_near(document, own[0], PROCESSING)
    part = Part(
        run[0].start if title is None else title, run[-1].end, is_main=False, is_own=_is_own
    )
    duties = duties_named(
        lone_sentence(document.text[part.start : part.end], document.language).text
    )
    if title is not None:
        return part if duties else None
    enough = duties >= (_FEW_DUTIES if _reads_like_one(profile) else _MANY_DUTIES)
    return part if enough and len(own) >= _FEWEST_IN_ANNEX else None


def agreement_in(document: Document) -> Part | None:
    if not (profile := profile_of(document.text, document.language)):
        return None
    dwells = profile.dwells_on_data or PROCESSING in profile.titles
    if dwells and _reads_like_one(profile) and not _holds_terms(profile):
        run = profile.run_about(PROCESSING)
        return Part(run[0].start, run[-1].end, is_main=True, is_own=_is_own)
    return _annex(document, profile)


def doubts(report: Report, options: Options) -> Iterator[Caution | None]:
    name, fault = Message("the model for agreements"), Message("misjudge any requirement")
    languages = list(pack_languages()) if options.checklist else _LANGUAGES
    reader = suitability.Reader(name, languages, fault)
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
