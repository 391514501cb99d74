"""A draft letter about confirmed findings, or an agreement's gaps. Its wording is in resources/."""

from __future__ import annotations

import tomllib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from tosguard.core.assessments import DPA, PARTIAL, PRIVACY, TERMS, Requirement
from tosguard.core.casework import Case, ReviewedFinding, case_categories, reviewed_findings
from tosguard.core.categories import Category, category_files
from tosguard.core.errors import UsageError
from tosguard.core.folders import resources_folder
from tosguard.core.report import Report, document_of
from tosguard.core.requirements import in_order
from tosguard.core.wording import cited, page_list
from tosguard.export.case_outline import day
from tosguard.export.points import needs_asking
from tosguard.export.text import printable_lines

ADDRESSEES = {"company": "The company", "authority": "A consumer authority"}
_NO_LETTER = {
    PRIVACY: "Letters are about unfair terms or an agreement's gaps, and this was checked as a "
    "privacy policy; send its report instead.",
    DPA: "A letter about an agreement asks the other company for mandatory requirements that are "
    "missing or partly met; without any, or to an authority, send its report instead.",
}


@cache
def _wording() -> dict[str, dict[str, str]]:
    return tomllib.loads((resources_folder() / "letter.toml").read_text(encoding="utf-8"))


def _clause(each: ReviewedFinding, number: str) -> str:
    parts = _wording()["parts"]
    place = parts["page"].format(page=each.page) if each.page else ""
    quote = " ".join(f"{each.lead_in and f'{each.lead_in} […]'} {each.quote}".split())
    doubt = "" if each.end else f" {parts['no_longer_in_text']}"
    return f"{number} “{quote}”{place}{doubt}"


def _section(number: int, category: Category, findings: list[ReviewedFinding]) -> str:
    parts = _wording()["parts"]
    concern = category_files().get(category.id, {}).get("objection", parts["own_concern"])
    law = parts["law"].format(law=cited(category.law)) if category.law else parts["own_law"]
    clauses = (_clause(each, f"{number}.{index}") for index, each in enumerate(findings, 1))
    return "\n\n".join([f"{number}. {category.name}", *clauses, f"{concern} {law}"])


def _gaps(case: Case) -> str:
    """Neither the reader nor the writer should take a partial reading for a full one."""
    parts, pages = _wording()["parts"], document_of(case.report).pages
    reminders = [parts["warning"].format(warning=w.message) for w in case.report.warnings]
    unread = (
        [parts["unread"].format(pages=page_list(pages.unread))] if pages and pages.unread else []
    )
    return " ".join([*unread, *reminders])


def _request(number: int, requirement: Requirement) -> str:
    parts, sentences = _wording()["parts"], []
    for passage in requirement.evidence[:1] if requirement.status == PARTIAL else ():
        page = parts["page"].format(page=passage.page) if passage.page else ""
        quote = parts["partly"].format(quote=" ".join(passage.quote.split()), page=page)
        sentences.append(f"{quote}\n")
    sentences.append(requirement.request or parts["own_request"])
    law = parts["law"].format(law=cited(requirement.law)) if requirement.law else ""
    return f"{number}. {requirement.title or requirement.rule}\n\n{''.join(sentences)} {law}"


def _requests(report: Report) -> list[str]:
    asked = filter(needs_asking, in_order(report.requirements))
    return [_request(number, each) for number, each in enumerate(asked, 1)]


def _filled(letter: str, case: Case, sections: Iterable[str]) -> str:
    parts = _wording()["parts"]
    text = _wording()["letters"][letter].format(
        company=case.company or parts["company"],
        title=case.title or parts["title"],
        checked=day(case.checked),
        fingerprint=parts["fingerprint"].format(sha256=case.sha256) if case.sha256 else "",
        findings="\n\n".join(sections),
        gaps=_gaps(case),
    )
    return "".join(f"{line.rstrip()}\n" for line in printable_lines(text.strip()))


def draft_letter(case: Case, addressee: str = "company") -> str:
    """Plain text with [[placeholders]]. The reviewer's notes are private, and stay out of it."""
    if addressee not in ADDRESSEES:
        raise UsageError(
            "bad_usage", f"There is no letter to {addressee}; choose {' or '.join(ADDRESSEES)}."
        )
    if case.report.kind == DPA and addressee == "company" and (asked := _requests(case.report)):
        return _filled("agreement", case, asked)
    confirmed: dict[str, list[ReviewedFinding]] = defaultdict(list)
    for each in reviewed_findings(case):
        if each.confirmed:
            confirmed[each.category].append(each)
    if not confirmed and TERMS not in case.report.kinds:
        raise UsageError("no_letter", _NO_LETTER[case.report.kind])
    if not confirmed:
        raise UsageError(
            "nothing_confirmed",
            "No finding has been confirmed yet, and a letter quotes only confirmed ones; confirm "
            "at least one, then draft it again.",
        )
    named = [category for key, category in case_categories(case).items() if key in confirmed]
    sections = (
        _section(n, category, confirmed[category.id]) for n, category in enumerate(named, 1)
    )
    return _filled(addressee, case, sections)


def letter_as_docx(text: str) -> bytes:
    """The letter as its writer has edited it."""
    from tosguard.export.word import letter_to_docx

    return letter_to_docx(text)
