"""A draft letter about the points that have a demand. Its frame is in resources/letter.toml."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from tosguard.core.casework import Case, now
from tosguard.core.countries import home_country
from tosguard.core.errors import UsageError
from tosguard.core.message import Message
from tosguard.core.point import Point
from tosguard.core.report import document_of
from tosguard.core.resources import resource, resources_in
from tosguard.core.sender import stored_sender
from tosguard.core.translation import in_language, tr
from tosguard.core.wording import page_list, written_date
from tosguard.export import letter_points
from tosguard.export.letter_company import company_of
from tosguard.export.text import printable_lines
from tosguard.kinds import registry

ADDRESSEES = ("company", "enquiry", "authority")
_WARNING, _ENQUIRY = "warning", "enquiry"
_LABELS = {
    _WARNING: Message("Warning letter"),
    _ENQUIRY: Message("Enquiry to the company"),
    "authority": Message("To a consumer authority"),
}
_ANY_OTHER = Message("Request to the company")
_DAYS_TO_ANSWER = 14
_FRIDAY = 4


@dataclass(frozen=True)
class _Letter:
    name: str  # in letter.toml
    clauses: list[Point]
    others: list[Point]  # such as a fact or a requirement, which nobody can stop using

    @property
    def points(self) -> list[Point]:
        return [*self.clauses, *self.others]


def _letters(case: Case, country: str | None = None) -> dict[str, _Letter]:
    """By addressee. A letter on terms also takes what a person has decided in other kinds."""
    demanding = [
        (kind.id, listed.of_clauses, point)
        for kind in registry.KINDS.values()
        for listed in kind.point_lists(case, country)
        for point in listed.points
        if point.demand and (point.decision or kind.id == case.report.kind)
    ]
    letters: dict[str, _Letter] = {}
    # What an agreement lacks needs no review, and a confirmed finding must not displace it.
    ranks = {(bool(p.decision), kind != registry.ALWAYS, kind) for kind, _, p in demanding}
    for _, _, key in sorted(ranks):
        takes_all = key == registry.ALWAYS
        own = [(c, p) for kind, c, p in demanding if kind == key or (takes_all and p.decision)]
        clauses, others = ([p for is_clause, p in own if is_clause == c] for c in (True, False))
        names = registry.KINDS[key].letters or registry.KINDS[registry.ALWAYS].letters
        for to, name in names.items():
            fitting = _ENQUIRY if name == _WARNING and not clauses else name
            letters.setdefault(to, _Letter(fitting, clauses, others))
    return letters


def _waits_for_review(case: Case) -> bool:
    return case.report.kind == registry.ALWAYS or bool(case.report.flagged)


def addressees(case: Case) -> tuple[str, ...]:
    """Those to whom there is a letter now, or will be once a finding is confirmed."""
    return tuple(ADDRESSEES if _waits_for_review(case) else _letters(case))


def is_reviewed(case: Case) -> bool:
    """False where a letter rests on a model's reading alone."""
    return all(point.decision for each in _letters(case).values() for point in each.points)


def _gaps(case: Case) -> str:
    """Neither the reader nor the writer should take a partial reading for a full one."""
    pages, gaps = document_of(case.report).pages, []
    if pages and pages.unread:
        gaps.append(
            tr("Our examination did not cover all of {pages}.", pages=page_list(pages.unread))
        )
    gaps += (
        tr(
            "[[Before sending, consider this warning and then delete it: {warning}]]",
            warning=tr(each.message),
        )
        for each in case.report.warnings
    )
    return " ".join(gaps)


def _no_letter(case: Case) -> UsageError:
    if _waits_for_review(case):
        return UsageError(
            "nothing_confirmed",
            "No finding has been confirmed yet, and a letter quotes only confirmed ones; confirm "
            "at least one, then draft it again.",
        )
    return UsageError(
        "no_letter",
        "A letter is about confirmed findings, or asks a company for mandatory requirements that "
        "its agreement lacks; there is no such letter for this document, so send its "
        "report instead.",
    )


def usual_deadline(sent: date) -> date:
    """Never at a weekend."""
    due = sent + timedelta(_DAYS_TO_ANSWER)
    return due + timedelta(7 - due.weekday()) if due.weekday() > _FRIDAY else due


def _national_law_gap(country: str | None) -> str:
    if (country or home_country() or "").lower() in resources_in("law"):
        return ""
    return tr(
        "[[No national law is cited: choose your country in ToSGuard and draft this again, or "
        "add the provisions yourself.]]"
    )


def _warning_parts(letter: _Letter, country: str | None) -> dict[str, str]:
    found = letter_points.passages(letter.points)
    in_clauses = {id(part) for point in letter.clauses for part in point.single}
    clauses = letter_points.in_reading_order([p for p in found if id(p[0]) in in_clauses])
    others = [parts for parts in found if id(parts[0]) not in in_clauses]
    further = tr("Beyond these demands, please also answer the following by that date.")
    check = tr("[[A model chose the particulars and the law for each clause: check them.]]")
    said: dict[str, int] = {}

    def numbered(passages: Sequence[letter_points.Parts], first: int) -> list[str]:
        return [letter_points.challenged(*each, said) for each in enumerate(passages, first)]

    return {
        "findings": "\n\n".join([*numbered(clauses, 1), check, _national_law_gap(country)]),
        "clauses": "\n".join(letter_points.listed(*each) for each in enumerate(clauses, 1)),
        "further": "\n\n".join([further, *numbered(others, len(clauses) + 1)]) if others else "",
    }


def _text(case: Case, letter: _Letter, country: str | None, deadline: date | None) -> str:
    sender, today, company = stored_sender(), now().astimezone().date(), company_of(case)
    name = sender.name or tr("[[Your name or organisation]]")
    checksum = tr("Our copy has the SHA-256 checksum {sha256}.", sha256=case.sha256)
    recipient = company.as_recipient
    if letter.name == "authority":
        recipient = "\n".join((tr("[[The authority's name]]"), tr("[[The authority's address]]")))
    if letter.name == _WARNING:
        parts = _warning_parts(letter, country)
    else:
        parts = {"findings": "\n\n".join(letter_points.by_demand(letter.points))}
    body = tr(
        resource("letter")["letters"][letter.name],
        sender=name,
        signatory=sender.signatory or tr("[[Your name and role]]"),
        standing=sender.standing
        or tr("[[Say who you are, and what entitles you to act for consumers.]]"),
        company=company.name,
        address=company.address,
        title=case.title or tr("[[The document's title]]"),
        checked=written_date(case.checked.astimezone().date()),
        date=written_date(today),
        deadline=written_date(deadline or usual_deadline(today)),
        fingerprint=f" {checksum}" if case.sha256 else "",
        gaps=f"{registry.law_dates(letter.points)} {_gaps(case)}".strip(),
        **parts,
    )
    head = f"{name}\n{sender.address or tr('[[Your address]]')}", recipient
    lines = printable_lines("\n\n".join((*head, written_date(today), body.strip())))
    return re.sub(r"\n{3,}", "\n\n", "".join(f"{line.rstrip()}\n" for line in lines))


def draft_letter(
    case: Case,
    addressee: str = "company",
    country: str | None = None,
    language: str | None = None,
    deadline: date | None = None,
) -> str:
    """Plain text with [[placeholders]], in the contract's language unless another is given.

    The reviewer's notes are private, and stay out of it.
    """
    if addressee not in ADDRESSEES:
        raise UsageError(
            "bad_usage",
            Message(
                "There is no letter to {name}; choose one of {names}.",
                name=addressee,
                names=", ".join(ADDRESSEES),
            ),
        )
    with in_language(language or case.report.language):
        if not (letter := _letters(case, country).get(addressee)):
            raise _no_letter(case)
        return _text(case, letter, country, deadline)


def all_drafts(case: Case) -> dict[str, str]:
    """Every letter that there is now, by its name as a Message."""
    if not (letters := _letters(case)):
        raise _no_letter(case)
    names = {_LABELS.get(each.name, _ANY_OTHER): to for to, each in letters.items()}
    return {name: draft_letter(case, to) for name, to in names.items()}


def letter_as_docx(text: str, template: str = "") -> bytes:
    """The letter as its writer has edited it."""
    from tosguard.export.word_letter import letter_to_docx

    return letter_to_docx(text, template)
