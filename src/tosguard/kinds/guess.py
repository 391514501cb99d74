"""Whether a document is terms, a privacy policy, a data processing agreement, or two in one.

Each passage is given to the kind whose subjects it speaks of, so a title counts for little.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from tosguard.core.assessments import DPA, PRIVACY, TERMS
from tosguard.core.contract_words import Words
from tosguard.core.document import Document
from tosguard.kinds import genre

_PASSAGE = 100  # words
_TOP = 40  # words; on a long web page, a menu may stand before the title
_LONG = 400  # words
_FEWEST_SIGNS = 3  # in a passage; one word said again and again counts twice
_MOST_REPEATS = 2
_LIST_NAMES = {TERMS: "terms", PRIVACY: "privacy", DPA: "processing"}
# Shares of the passages that are about any kind. Terms that go unchecked are false comfort, so
# little of them suffices; most terms have a few paragraphs on privacy, which make no policy.
_TERMS_IN_POLICY, _TERMS_IN_AGREEMENT, _POLICY_IN_TERMS = 0.1, 0.25, 0.3
# So many passages count, however long the rest is.
_MUCH_TERMS, _MUCH_POLICY = 10, 20
_FEW_PASSAGES = 5  # too few to go by their shares
_LEAST_ON_TOPIC = 0.15  # of all passages


@dataclass(frozen=True)
class Profile:
    """How many of a text's passages are about each kind, and which kinds its title names."""

    passages: int
    about: Counter[str]
    titles: frozenset[str]
    mentions_terms: bool  # its opening names two subjects of terms

    def share(self, kind: str) -> float:
        return self.about[kind] / max(self.about.total(), 1)


def _subjects(passage: Words) -> list[str]:
    terms, data, privacy, processing = (
        sum(min(count, _MOST_REPEATS) for count in passage.found(f"{name}_subjects").values())
        for name in ("terms", "data", "privacy", "processing")
    )
    # Any contract has audits and annexes, and any shop has advertisements.
    own = max(privacy, processing) if data else privacy / 2
    has_terms = terms >= _FEWEST_SIGNS
    if not own or data + own < _FEWEST_SIGNS or terms >= data + own:
        return [TERMS] if has_terms else []
    if data and processing > privacy:
        return [DPA]
    # A short contract settles liability and privacy in one breath.
    return [PRIVACY, TERMS] if has_terms and 2 * terms >= data + own else [PRIVACY]


def profile_of(words: Words) -> Profile:
    passages = words.passages(_PASSAGE)
    about = Counter(kind for passage in passages for kind in _subjects(passage))
    top = words.first(_TOP if len(words) > _LONG else genre.TITLE)
    titles = frozenset(kind for kind, name in _LIST_NAMES.items() if top.found(f"{name}_titles"))
    opening = words.first(_FEW_PASSAGES * _PASSAGE).found("terms_subjects")
    return Profile(len(passages), about, titles, len(opening) > 1)


def _mostly_processing(profile: Profile) -> bool:
    about, titled = profile.about, profile.titles & {PRIVACY, DPA}
    weight = 3 if titled == {DPA} else 1 / 2 if titled == {PRIVACY} else 1
    return weight * about[DPA] > about[PRIVACY]


def reads_like(kind: str, profile: Profile) -> bool:
    """Whether enough of the text is a policy, or an agreement, to be checked as one."""
    if kind == DPA:
        enough = profile.about[DPA] >= _LEAST_ON_TOPIC * profile.passages
        return enough and (_mostly_processing(profile) or profile.about[DPA] >= _MUCH_POLICY)
    enough = profile.about[PRIVACY] >= _LEAST_ON_TOPIC * profile.passages
    return (enough and not _mostly_processing(profile)) or profile.about[PRIVACY] >= _MUCH_POLICY


def _holds_terms(profile: Profile, beside: str) -> bool:
    """Whether a text that is a policy or an agreement has terms in it too."""
    titled, share = beside in profile.titles, profile.share(TERMS)
    if beside == DPA:  # every agreement has its own clauses on liability and termination
        return share >= _TERMS_IN_AGREEMENT * (2 if titled else 1) or (
            not titled and profile.about[TERMS] >= _MUCH_TERMS
        )
    return (
        share >= _TERMS_IN_POLICY * (2 if titled else 1)
        or profile.about[TERMS] >= _MUCH_TERMS
        or profile.titles == {TERMS}
        or (profile.passages <= _FEW_PASSAGES and profile.mentions_terms and not titled)
    )


def kinds_of(profile: Profile) -> tuple[str, ...]:
    if reads_like(DPA, profile) and _mostly_processing(profile):
        return (TERMS,) if _holds_terms(profile, DPA) else (DPA,)
    if not reads_like(PRIVACY, profile):
        return (TERMS,)
    if not _holds_terms(profile, PRIVACY):
        return (PRIVACY,)
    holds_policy = profile.share(PRIVACY) >= _POLICY_IN_TERMS or PRIVACY in profile.titles
    return (TERMS, PRIVACY) if holds_policy or profile.about[PRIVACY] >= _MUCH_POLICY else (TERMS,)


def guess_kinds(document: Document) -> tuple[str, ...]:
    """Terms, unless the text is plainly something else."""
    if not genre.knows(document.language):
        return (TERMS,)
    return kinds_of(profile_of(Words.of(document.text, document.language)))
