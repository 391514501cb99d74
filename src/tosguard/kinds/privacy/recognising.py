"""Whether a document is a privacy policy, or holds one."""

from __future__ import annotations

from collections.abc import Iterator

from tosguard.core.document import Caution, Document
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.report import Report
from tosguard.kinds import suitability
from tosguard.kinds.kind import Part
from tosguard.kinds.subjects import (
    MUCH_TERMS,
    PRIVACY,
    TERMS,
    Profile,
    is_only_about_data,
    profile_of,
    title_near,
)

# Those within 0.05 of English in accuracy. Spanish is read too, but with a warning.
_LANGUAGES = ["en", "de", "fr", "it", "pl"]
# Shares of the passages that are about any subject. Most terms have a few paragraphs on privacy,
# which make no policy.
_TERMS_IN_POLICY, _POLICY_IN_TERMS = 0.1, 0.3
_MUCH_POLICY = 20  # so many passages count, however long the rest is
_FEWEST_IN_ANNEX = 4  # passages under a title of their own


def _reads_like_one(profile: Profile) -> bool:
    enough = profile.is_often_about(PRIVACY) and not profile.mostly_processing
    return enough or profile.about[PRIVACY] >= _MUCH_POLICY


def _holds_terms(profile: Profile) -> bool:
    titled = PRIVACY in profile.titles
    return (
        profile.share(TERMS) >= _TERMS_IN_POLICY * (2 if titled else 1)
        or profile.about[TERMS] >= MUCH_TERMS
        or profile.titles == {TERMS}
        or (profile.is_short and profile.mentions_terms and not titled)
    )


def policy_in(document: Document) -> Part | None:
    profile = profile_of(document.text, document.language)
    if not profile or not (run := profile.run_about(PRIVACY)):
        return None
    titled = PRIVACY in profile.titles
    whole = _reads_like_one(profile) and (titled or profile.dwells_on_data)
    if whole and not (_holds_terms(profile) or profile.mostly_processing):
        return Part(run[0].start, run[-1].end, is_main=True, is_own=is_only_about_data)
    if document.language not in _LANGUAGES:
        return None  # twelve guesses and a warning would only spoil the result for the terms
    own = [passage for passage in run if PRIVACY in passage.subjects]
    much = profile.share(PRIVACY) >= _POLICY_IN_TERMS or profile.about[PRIVACY] >= _MUCH_POLICY
    title = title_near(document, own[0], PRIVACY)
    if (whole and (much or titled)) or (title is not None and len(own) >= _FEWEST_IN_ANNEX):
        return Part(
            run[0].start if title is None else title,
            run[-1].end,
            is_main=False,
            is_own=is_only_about_data,
        )
    return None


def doubts(report: Report, options: Options) -> Iterator[Caution | None]:
    name, fault = Message("the model for privacy policies"), Message("get any answer wrong")
    reader = suitability.Reader(name, _LANGUAGES, fault)
    yield suitability.language_doubt(report.text, reader, options)
    profile = None if report.kind_guessed else suitability.profile_to_judge(report.text)
    if profile and not _reads_like_one(profile):
        yield Caution(
            "not_a_policy",
            "This does not read like a privacy policy, so the answers may mean nothing; check "
            "that you chose the right file, and the right kind of document.",
        )
