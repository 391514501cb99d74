"""Why a comparison may be wrong, and when it must not call a change better."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from tosguard.core.comparison import Change
from tosguard.core.document import FURNITURE, STRUCK, Caution
from tosguard.core.message import Message
from tosguard.core.report import Report, categories_of, document_of
from tosguard.kinds.registry import kinds_name
from tosguard.versions.alignment import NEW, OLD, Alignment

_LEAST_IN_COMMON = 0.2  # of the shorter version's words
_FEWEST_WORDS = 4  # of furniture that is worth a mention


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _left_out(report: Report, but: Collection[str]) -> set[str]:
    parts = document_of(report).left_out
    return {_words(part.text) for part in parts if part.kind not in but} - {""}


def _share_in_common(alignment: Alignment, side: int) -> float:
    units = alignment.units[side]
    linked = sum(len(units[index].words) for index in alignment.links[side])
    return linked / max(sum(len(unit.words) for unit in units), 1)


def doubts_about(old: Report, new: Report, alignment: Alignment) -> Iterator[Caution]:
    if max(_share_in_common(alignment, side) for side in (OLD, NEW)) < _LEAST_IN_COMMON:
        yield Caution(
            "unrelated",
            "The two texts have little in common, so clauses that say the same in other words are "
            "listed as removed and added; make sure that they are versions of one document.",
        )
    models = sorted(({run.model for run in report.engines} for report in (old, new)), key=len)
    if old.kind != new.kind:
        message = Message(
            "The old version was checked as {old} and the new one as {new}, so their results "
            "can't be set side by side; check both again as one kind.",
            old=kinds_name(old.kinds),
            new=kinds_name(new.kinds),
        )
        yield Caution("different_kinds", message)
    # A version with a further kind has had a further model.
    elif not (models[0] == models[1] if old.kinds == new.kinds else models[0] <= models[1]):
        yield Caution(
            "different_models",
            "The two versions were checked by different models, which may judge the same wording "
            "differently; check both again with one.",
        )
    if _left_out(old, (FURNITURE, STRUCK)) != _left_out(new, (FURNITURE, STRUCK)):
        yield Caution(
            "left_out_differs",
            "The versions differ in comments or hidden text, which are not compared; read what "
            "was left out of each.",
        )


def furniture_differs(old: Report, new: Report) -> bool:
    differing = _left_out(old, [STRUCK]) ^ _left_out(new, [STRUCK])
    return any(len(re.findall(r"[^\W\d]{2,}", text)) >= _FEWEST_WORDS for text in differing)


def partly_unknown(old: Report, new: Report) -> bool:
    """Whether what seems gone or new may only have been missed or misread in one version."""
    known = {warning.code for warning in old.warnings}
    return (
        any(document_of(report).warnings for report in (old, new))
        or any(warning.code not in known for warning in new.warnings)
        or old.kind != new.kind
    )


def only_seems_gone(change: Change, old: Report, new: Report) -> bool:
    """Whether the old wording moved into a part that is left out, or is no longer looked for."""
    if set(change.categories) & (categories_of(old).keys() - categories_of(new).keys()):
        return True
    gone = _words(change.old.quote) if change.old else ""
    return bool(gone) and any(gone in text for text in _left_out(new, [STRUCK]))
