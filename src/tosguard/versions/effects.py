"""Whether a change is worse or better for the consumer. In doubt, it is neither."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tosguard.core.comparison import BETTER, NEUTRAL, WORSE
from tosguard.core.message import Message, joined
from tosguard.core.report import FLAGGED, Finding
from tosguard.versions import phrases
from tosguard.versions.amounts import amount_verdicts
from tosguard.versions.phrases import Verdict

_CLEAR_STEP = 0.35  # in confidence; a smaller one only tips a score over the threshold
_SLIGHT = 2  # words
_SURE = 0.8  # the confidence needed where only a word or two changed


@dataclass(frozen=True)
class Side:
    """What one version says at the place of a change."""

    text: str = ""
    findings: Sequence[Finding] = ()
    around: str = ""  # `text` with the added or removed clauses beside it
    edited: Sequence[str] = ()  # the stretches of `text` that the other version lacks
    touched: Sequence[Finding] = ()  # those of `findings` that an edit can have caused or ended
    figures: Sequence[str] = ()  # its numbers, without the document's own numbering
    lead_in: str = ""
    language: str = "en"

    def confidence(self, category: str) -> float:
        return max((f.confidence for f in self.findings if f.category == category), default=0)

    @property
    def flagged(self) -> set[str]:
        return {finding.category for finding in self.findings if finding.status == FLAGGED}


def judge_added(new: Side, stood_before: bool) -> Verdict:
    if stood_before:
        return Verdict(NEUTRAL, Message("The old version has this wording too, elsewhere."))
    if new.flagged:
        return Verdict(WORSE, Message("The new clause is potentially unfair."))
    burdens = joined(each.reason for each in phrases.gained_burdens(new.text, "", new.language))
    if new.findings:  # borderline, which is enough where its words agree
        return Verdict(
            WORSE if burdens else NEUTRAL, burdens or Message("The new clause is borderline.")
        )
    return Verdict(NEUTRAL, burdens)


STANDS_ELSEWHERE = Message("The new version still has this wording elsewhere.")


def judge_removed(old: Side, new: Side, still_stands: bool, alone: bool) -> Verdict:
    """`alone`: the clauses on either side of it have stayed."""
    if still_stands:
        return Verdict(NEUTRAL, STANDS_ELSEWHERE)
    if old.flagged & new.flagged:
        return Verdict(
            NEUTRAL, Message("Another potentially unfair clause of its kind takes its place.")
        )
    if old.flagged:
        return Verdict(BETTER, Message("A potentially unfair clause is gone."))
    # A safeguard that goes together with its whole section may have nothing left to guard against.
    if alone and (lost := phrases.lost_safeguards(old.text, new.around, old.language)):
        return lost[0]
    return Verdict(NEUTRAL, Message("The clause was borderline.") if old.findings else "")


def _clearly_only_in(side: Side, other: Side, slight: bool) -> bool:
    return any(
        finding.status == FLAGGED
        and finding.category not in other.flagged
        and finding.confidence - other.confidence(finding.category) >= _CLEAR_STEP
        and not (slight and (other.flagged or finding.confidence < _SURE))
        for finding in side.touched
    )


def _model_verdicts(old: Side, new: Side, negated: bool) -> Iterator[Verdict]:
    words = max(len(" ".join(side.edited).split()) for side in (old, new))
    slight = words <= _SLIGHT and not negated
    if _clearly_only_in(new, old, slight):
        yield Verdict(
            WORSE, Message("The new wording is potentially unfair in a way that the old was not.")
        )
    # More words around an unfair sentence lower its score, and take nothing back.
    if (any(old.edited) or negated) and not new.flagged and _clearly_only_in(old, new, slight):
        yield Verdict(
            BETTER, Message("The old wording was potentially unfair; the new one is not flagged.")
        )


def _what_to_look_at(old: Side, new: Side, negated: bool) -> str:
    remarks = {
        Message("A negation or an exception changed."): negated,
        Message("A number or a date changed."): old.figures != new.figures,
        Message("Potentially unfair in both versions."): old.flagged and new.flagged,
        Message("A wording is borderline."): (old.findings or new.findings)
        and not (old.flagged or new.flagged),
        Message("Only one wording is flagged, but they differ too little to judge."): (
            bool(old.flagged) != bool(new.flagged)
        ),
    }
    return joined(remark for remark, applies in remarks.items() if applies)


def judge_reworded(old: Side, new: Side) -> Verdict:
    """One reason to call it worse outweighs any to call it better."""
    language = new.language
    negated = len({phrases.negations(" ".join(side.edited), language) for side in (old, new)}) > 1
    wordings = [f"{side.lead_in} {side.text}" for side in (old, new)]
    categories = {finding.category for side in (old, new) for finding in side.findings}
    verdicts = [
        *amount_verdicts(wordings[0], wordings[1], categories, language),
        *phrases.phrase_verdicts(old.text, new.text, old.around, new.around, language),
        *_model_verdicts(old, new, negated),
    ]
    for effect in (WORSE, BETTER):
        if reasons := [verdict.reason for verdict in verdicts if verdict.effect == effect]:
            if effect == BETTER and new.flagged:
                reasons.append(Message("It is still potentially unfair."))
            return Verdict(effect, joined(reasons))
    return Verdict(NEUTRAL, _what_to_look_at(old, new, negated))
