"""Twelve questions about a privacy policy, and its score."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from tosguard.core.casework import Case
from tosguard.core.document import Caution, Document
from tosguard.core.items import with_item_reviews
from tosguard.core.language_packs import pack_languages
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.outcomes import Outcome
from tosguard.core.point import Overview, PointList, Standing
from tosguard.core.progress import OnProgress
from tosguard.core.report import Report
from tosguard.kinds.kind import Kind, Part, Parts
from tosguard.kinds.privacy import points, wording
from tosguard.kinds.privacy.result import PRIVACY as PRIVACY
from tosguard.kinds.privacy.result import PolicyResult, option_of, questions


class Policy(Kind):
    result_type = PolicyResult
    label = Message("Privacy policy")
    name = Message("a privacy policy")
    caveat = Message(
        "The answers are a model's reading of what the policy says, not of what the company "
        "does, and can be wrong."
    )
    sample = "privacy.md"
    letters: ClassVar = {"company": "policy"}

    def part_of(self, document: Document) -> Part | None:
        from tosguard.kinds.privacy.recognising import policy_in

        return policy_in(document)

    def doubts(self, report: Report, options: Options) -> Iterable[Caution | None]:
        from tosguard.kinds.privacy.recognising import doubts

        return doubts(report, options)

    def check(
        self, report: Report, parts: Parts, options: Options, on_progress: OnProgress
    ) -> Report:
        """It reads the whole document: what terms say about data counts too."""
        from tosguard.kinds.privacy.check import with_answers

        return with_answers(report, options, on_progress)

    def summary(self, report: Report) -> str:
        return wording.summary(report)

    def point_lists(self, case: Case, country: str | None) -> Sequence[PointList]:
        return [with_item_reviews(points.answer_list(case.report), case)]

    def overview(self, case: Case, country: str | None) -> Overview:
        return points.overview(case.report)

    def standing(self, report: Report) -> Standing:
        return points.standing(report)

    def short_result(self, report: Report) -> str:
        return wording.short_result(report)

    def outcomes(self, report: Report) -> Iterator[Outcome]:
        for each in PolicyResult.of(report).answers:
            title, words = Message(questions()[each.question].text), wording.answer_text(each)
            worth = None if each.unsure else option_of(each).percent
            yield Outcome(each.question, title, each.answer, words, worth, each.grounds)

    def objection(self, before: Sequence[str], after: Sequence[str]) -> str:
        """One blunt sentence, such as "we sell your data", seldom tips a whole policy's answer."""
        from tosguard.kinds.privacy.cues import objections

        if any(objections(after, code) - objections(before, code) for code in pack_languages()):
            return Message("The new wording seems to go against your privacy.")
        return ""
