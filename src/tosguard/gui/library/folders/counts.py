"""The numbers of the heat map, and how sure each one is."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tosguard.core.casework import category_for
from tosguard.core.translation import tr, tr_n
from tosguard.core.wording import review_share, with_doubt
from tosguard.gui.saving import file_name
from tosguard.jobs.folder_tasks import Survey
from tosguard.library.listing import Entry


@dataclass(frozen=True)
class Line:
    """A company, or one document."""

    name: str
    case_ids: tuple[int, ...]
    counts: Counter[str]
    concerns: int
    doubtful: bool  # a document has a warning, so that there may be more
    searched: frozenset[str]  # the categories that every search of its documents looked for
    others: tuple[Entry, ...]  # those with a result beside their findings

    def count(self, category: str | None) -> int:
        return self.counts[category] if category else self.concerns

    def figure(self, category: str | None) -> str:
        """Never a plain zero unless the category was looked for, and reliably."""
        if number := self.count(category):
            return f"{number}+" if self.doubtful else str(number)
        if not self.searched or (category and category not in self.searched):
            return "–"
        return "?" if self.doubtful else "0"


def lines_of(entries: Sequence[Entry], by_company: bool) -> list[Line]:
    """A document of no known company stands alone."""
    groups: dict[str | int, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[(by_company and entry.company.casefold()) or entry.id].append(entry)
    return [
        Line(
            _name(group, by_company),
            tuple(entry.id for entry in group),
            sum((Counter(entry.counts) for entry in group), Counter[str]()),
            sum(entry.concerns for entry in group),
            any(entry.warnings for entry in group),
            _searched(group),
            tuple(entry for entry in group if entry.result),
        )
        for group in groups.values()
    ]


def _searched(group: Sequence[Entry]) -> frozenset[str]:
    searches = [entry.searched for entry in group if entry.searched]
    return frozenset.intersection(*searches) if searches else frozenset()


def _name(group: Sequence[Entry], by_company: bool) -> str:
    first = group[0]
    if not (by_company and first.company):
        return file_name(first.source) or first.title
    documents = tr_n(len(group), "{n} document", "{n} documents")
    return f"{first.company} ({documents})" if group[1:] else first.company


def category_name(key: str) -> str:
    return tr(category_for(key).name)


def summary(survey: Survey) -> str:
    others = sum(not entry.checked_as_terms for entry in survey.entries)
    if not others:
        return _terms_summary(survey)
    aside = tr(
        "Documents that were not searched for unfair clauses: {others:,}.",
        others=others,
    )
    if others == len(survey.entries) and not survey.unsaved:
        return f"{aside} " + tr("Choose one to see its result.")
    return f"{_terms_summary(survey)} {aside}"


def basis(survey: Survey) -> str:
    """How much of the ranking no person has looked at."""
    entries = survey.entries
    return review_share(sum(e.unreviewed for e in entries), sum(e.concerns for e in entries))


def _terms_summary(survey: Survey) -> str:
    """With a warning or an unchecked file it never says that nothing was found."""
    total = sum(entry.concerns for entry in survey.entries)
    warned = sum(bool(entry.warnings) for entry in survey.entries)
    unchecked = len(survey.unsaved)
    reasons = (
        unchecked and tr_n(unchecked, "{n} file not checked", "{n} files not checked"),
        warned and tr_n(warned, "{n} document with a warning", "{n} documents with a warning"),
    )
    doubt = ", ".join(reason for reason in reasons if reason)
    checked = sum(entry.checked_as_terms for entry in survey.entries)
    among = tr_n(checked, "in {n} document", "in {n} documents")
    if total or doubt:
        found = tr_n(total, "{n} finding", "{n} findings") + f" {among}"
        return with_doubt(found if total else "", doubt)
    if not survey.entries:
        return tr("Check a whole folder, and see who is worst")
    return tr(
        "No finding stands {among}, which does not prove that any contract is fair.", among=among
    )
