"""The kinds of document, and what they say together about a report that has several."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from tosguard.core.casework import Case
from tosguard.core.document import Document
from tosguard.core.message import Message, joined
from tosguard.core.options import Options, bad_choice
from tosguard.core.outcomes import Outcome
from tosguard.core.point import Overview, Point, PointList, Standing
from tosguard.core.report import Report, Result, categories_of
from tosguard.core.translation import tr
from tosguard.core.wording import EU_LAW, NOT_LEGAL_ADVICE, listed
from tosguard.kinds import agreement, privacy, terms
from tosguard.kinds.kind import Kind, Parts
from tosguard.kinds.terms.law_wording import dates_of

_REGISTERED = (
    terms.Terms(),
    privacy.Policy(),
    agreement.Agreement(),
)
KINDS: dict[str, Kind] = {kind.id: kind for kind in _REGISTERED}
# Looked for in every document whose kind the user did not choose, since a guess can be wrong.
ALWAYS = terms.TERMS
_COMBINED = {"both": (terms.TERMS, privacy.PRIVACY)}


def kind_choices() -> dict[str, str]:
    """The values of the option `kind` beside "auto", each with its label."""
    labels: dict[str, str] = {key: kind.label for key, kind in KINDS.items()}
    return labels | {"both": Message("Both terms and a privacy policy")}


def chosen_kinds(options: Options) -> tuple[str, ...]:
    """None where the user leaves it to the guess."""
    if options.kind == "auto":
        return tuple(key for key, kind in KINDS.items() if kind.is_implied_by(options))
    if options.kind not in list(kind_choices()):
        raise bad_choice("kind", options.kind, ["auto", *kind_choices()])
    return _COMBINED.get(options.kind, (options.kind,))


def guessed_kinds(document: Document) -> tuple[tuple[str, ...], Parts]:
    """The main kind first."""
    parts = {key: part for key, kind in KINDS.items() if (part := kind.part_of(document))}
    main = next((key for key, part in parts.items() if part.is_main), ALWAYS)
    return tuple(dict.fromkeys((main, ALWAYS, *parts))), parts


def choice_for(report: Report) -> str:
    """The value of the option `kind` that is nearest to how it was checked."""
    return next((key for key, kinds in _COMBINED.items() if kinds == report.kinds), report.kind)


def new_report(document: Document, kinds: Sequence[str], *results: Result, **fields: Any) -> Report:
    """Every other kind's result is empty, so that each report has the same attributes."""
    given = {result.kind: result for result in results}
    every = tuple(given.get(key) or kind.result_type() for key, kind in KINDS.items())
    return Report(document, tuple(kinds), every, **fields)


def kinds_of(report: Report) -> list[Kind]:
    return [KINDS[key] for key in report.kinds]


def kinds_name(kinds: Iterable[str]) -> str:
    """For example "terms and a privacy policy"."""
    return listed([KINDS[key].name for key in kinds])


def summary(report: Report) -> str:
    return " ".join(kind.summary(report) for kind in kinds_of(report))


def for_country(report: Report, country: str | None) -> Report:
    """Its law and severity for that country; without one, for that of the settings."""
    for kind in kinds_of(report):
        report = kind.for_country(report, country)
    return report


def point_lists(case: Case, country: str | None = None) -> list[PointList]:
    """The main kind's first. A person can add a finding to a document of any kind."""
    added = any(review.of_finding for review in case.reviews)
    keys = dict.fromkeys((*case.report.kinds, *[ALWAYS] * added))
    return [each for key in keys for each in KINDS[key].point_lists(case, country)]


def points_of(case: Case, country: str | None = None) -> list[Point]:
    return [point for each in point_lists(case, country) for point in each.points]


def overviews(case: Case, country: str | None = None) -> list[Overview]:
    found = [kind.overview(case, country) for kind in kinds_of(case.report)]
    if not categories_of(case.report):
        unsearched = tr("It was not searched for unfair terms; for that, check it again as terms.")
        found.append(Overview(notes=(unsearched,)))
    return found


def standings(report: Report) -> list[Standing]:
    return [each for kind in kinds_of(report) if (each := kind.standing(report))]


def legal_notice(kinds: Iterable[str]) -> str:
    """What a result for documents of these kinds does not mean."""
    caveats = (KINDS[key].caveat for key in dict.fromkeys(kinds))
    return " ".join(map(tr, (*caveats, NOT_LEGAL_ADVICE)))


def cites_eu_law(report: Report) -> bool:
    return any(kind.cites_eu_law(report) for kind in kinds_of(report))


def law_dates(points: Iterable[Point]) -> str:
    """Which versions of the laws that these points cite were read."""
    return dates_of(citation for point in points for citation in point.law)


def legal_notes(*reports: Report) -> str:
    """The same, and whose law the notes describe."""
    notice = legal_notice(key for report in reports for key in report.kinds)
    return f"{notice} {tr(EU_LAW)}" if any(map(cites_eu_law, reports)) else notice


def fails(report: Report) -> bool:
    return bool(report.warnings) or any(kind.fails(report) for kind in kinds_of(report))


def short_result(report: Report) -> Message:
    """Empty for terms, whose findings are counted."""
    return joined((kind.short_result(report) for kind in kinds_of(report)), "; ")


def options_behind(report: Report) -> dict[str, str]:
    """What the user said about the document. A `checklist` is only its name, and no file."""
    said = {} if report.kind_guessed else {"kind": choice_for(report)}
    for kind in kinds_of(report):
        said |= kind.options_behind(report)
    return said


def outcomes(report: Report) -> list[Outcome]:
    return [each for kind in kinds_of(report) for each in kind.outcomes(report)]
