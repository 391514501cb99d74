"""Potentially unfair terms of a consumer contract."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from tosguard.core.casework import Case
from tosguard.core.categories import Category
from tosguard.core.countries import home_country
from tosguard.core.document import Caution
from tosguard.core.items import with_item_reviews
from tosguard.core.message import Message
from tosguard.core.options import Options
from tosguard.core.point import Overview, PointList
from tosguard.core.progress import OnProgress
from tosguard.core.report import Report
from tosguard.core.translation import tr
from tosguard.kinds.kind import Kind, NoticeRules, Parts
from tosguard.kinds.terms import law, wording
from tosguard.kinds.terms.cards import clause_lists
from tosguard.kinds.terms.digest import digest, fact_list
from tosguard.kinds.terms.notice_rules import notice_rules
from tosguard.kinds.terms.result import TERMS as TERMS
from tosguard.kinds.terms.result import TermsResult
from tosguard.kinds.terms.sectors import fitting_categories, sector_wording


class Terms(Kind):
    result_type = TermsResult
    label = Message("Contract terms")
    name = Message("terms")
    caveat = Message(
        "Flagged clauses are potentially unfair under EU consumer law: only a court can decide, "
        "and a model can miss some."
    )
    sample = "terms.md"
    letters: ClassVar = {"company": "warning", "enquiry": "enquiry", "authority": "authority"}

    def doubts(self, report: Report, options: Options) -> Iterable[Caution | None]:
        from tosguard.kinds.terms.check import doubts

        return doubts(report, options)

    def check(
        self, report: Report, parts: Parts, options: Options, on_progress: OnProgress
    ) -> Report:
        from tosguard.kinds.terms.check import with_terms

        return with_terms(report, parts, options, on_progress)

    def for_country(self, report: Report, country: str | None) -> Report:
        return law.for_country(report, country or home_country())

    def label_for(self, report: Report) -> str:
        return tr(sector_wording(report)["name"] if TermsResult.of(report).sector else self.label)

    def summary(self, report: Report) -> str:
        return wording.summary(report)

    def point_lists(self, case: Case, country: str | None) -> Sequence[PointList]:
        country = country or home_country()
        case = replace(case, report=law.for_country(case.report, country))
        findings, notices = clause_lists(case, country)
        others = (with_item_reviews(fact_list(case.report, country), case), notices)
        return [findings, *(each for each in others if each.points)]

    def overview(self, case: Case, country: str | None) -> Overview:
        country = country or home_country()
        case = replace(case, report=law.for_country(case.report, country))
        return Overview(wording.limits(case), digest(case, country))

    def categories(self, case: Case) -> dict[str, Category]:
        return fitting_categories(case)

    def notice_rules(self, report: Report) -> NoticeRules:
        return notice_rules(report)

    def cites_eu_law(self, report: Report) -> bool:
        return True

    def fails(self, report: Report) -> bool:
        return bool(report.flagged)
