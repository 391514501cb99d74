"""A data processing agreement against the GDPR, or any document against the user's checklist."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from tosguard.core.casework import Case
from tosguard.core.document import Caution, Document
from tosguard.core.items import with_item_reviews
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.outcomes import Outcome
from tosguard.core.point import Overview, PointList, Standing
from tosguard.core.progress import OnProgress
from tosguard.core.report import Report
from tosguard.kinds.agreement import points, wording
from tosguard.kinds.agreement.result import DPA, MET, MISSING, PARTIAL, AgreementResult
from tosguard.kinds.kind import Kind, Part, Parts

_WORTH = {MISSING: 0, PARTIAL: 1, MET: 2}


class Agreement(Kind):
    result_type = AgreementResult
    label = Message("Data processing agreement")
    name = Message("a data processing agreement")
    caveat = Message(
        "A model has matched the text with each requirement, and can be wrong either way: "
        "“met” does not mean that the document complies with the law."
    )
    sample = "dpa.md"
    letters: ClassVar = {"company": "agreement"}

    def part_of(self, document: Document) -> Part | None:
        from tosguard.kinds.agreement.recognising import agreement_in

        return agreement_in(document)

    def remark_on(self, options: Options) -> str:
        from tosguard.kinds.agreement.checklists import read_checklist

        if options.checklist:
            read_checklist(options.checklist)
        elif (options.processor or options.controller) and options.kind not in ("auto", self.id):
            return (
                "Only an agreement has a processor and a controller; give --kind dpa to check one."
            )
        return ""

    def is_implied_by(self, options: Options) -> bool:
        return bool(options.checklist)

    def doubts(self, report: Report, options: Options) -> Iterable[Caution | None]:
        from tosguard.kinds.agreement.recognising import doubts

        return doubts(report, options)

    def check(
        self, report: Report, parts: Parts, options: Options, on_progress: OnProgress
    ) -> Report:
        from tosguard.kinds.agreement.check import with_requirements

        return with_requirements(report, parts.get(DPA), options, on_progress)

    def summary(self, report: Report) -> str:
        return wording.summary(report)

    def point_lists(self, case: Case, country: str | None) -> Sequence[PointList]:
        return [with_item_reviews(points.requirement_list(case.report), case)]

    def overview(self, case: Case, country: str | None) -> Overview:
        overview = points.overview(case.report)
        reviewed = {each.key: each for each in self.point_lists(case, country)[0].points}
        return replace(overview, strip=tuple(reviewed[each.key] for each in overview.strip))

    def standing(self, report: Report) -> Standing:
        return points.standing(report)

    def cites_eu_law(self, report: Report) -> bool:
        return not AgreementResult.of(report).checklist

    def fails(self, report: Report) -> bool:
        requirements = AgreementResult.of(report).requirements
        return any(each.mandatory and each.status == MISSING for each in requirements)

    def short_result(self, report: Report) -> str:
        return wording.short_result(report)

    def options_behind(self, report: Report) -> dict[str, str]:
        result = AgreementResult.of(report)
        said = {"checklist": result.checklist}
        if (parties := result.parties) and parties.given:
            said["processor"] = ", ".join(parties.processor)
            said["controller"] = ", ".join(parties.controller)
        return {name: value for name, value in said.items() if value}

    def outcomes(self, report: Report) -> Iterator[Outcome]:
        for each in AgreementResult.of(report).requirements:
            title, worth = Message(each.title), _WORTH.get(each.status)
            grounds = each.evidence if worth else ()
            yield Outcome(each.rule, title, each.status, wording.status_label(each), worth, grounds)

    def other_reader(self, report: Report) -> str:
        return Message("you") if AgreementResult.of(report).checklist else Message("the controller")
