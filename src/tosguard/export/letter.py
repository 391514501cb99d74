"""A draft letter about the points that have a demand. Its frame is in resources/letter.toml."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from tosguard.core.casework import Case, day
from tosguard.core.errors import UsageError
from tosguard.core.message import Message
from tosguard.core.point import Demand, Point, Quote, section_label
from tosguard.core.report import document_of
from tosguard.core.resources import resource
from tosguard.core.translation import tr
from tosguard.core.wording import cited, page_list
from tosguard.export.text import printable_lines
from tosguard.kinds import registry
from tosguard.kinds.kind import Kind

ADDRESSEES = {"company": Message("The company"), "authority": Message("A consumer authority")}
_SPACE = 3  # characters, between sentences that follow each other


def _demanding(case: Case, kind: Kind, country: str | None) -> list[Point]:
    """Of a kind that is not the document's own, only what a person has decided."""
    points = (point for listed in kind.point_lists(case, country) for point in listed.points)
    return [p for p in points if p.demand and (p.decision or kind.id == case.report.kind)]


def _letters(case: Case, country: str | None = None) -> dict[str, tuple[str, list[Point]]]:
    """By addressee: the letter's name and its points."""
    letters: dict[str, tuple[str, list[Point]]] = {}
    for kind in registry.KINDS.values():
        if points := _demanding(case, kind, country):
            letters = {to: (name, points) for to, name in kind.letters.items()} | letters
    return letters


def _waits_for_review(case: Case) -> bool:
    return case.report.kind == registry.ALWAYS or bool(case.report.flagged)


def addressees(case: Case) -> tuple[str, ...]:
    """Those to whom there is a letter now, or will be once a finding is confirmed."""
    return tuple(ADDRESSEES if _waits_for_review(case) else _letters(case))


def is_reviewed(case: Case, addressee: str) -> bool:
    """False where the letter rests on a model's reading alone."""
    return all(point.decision for point in _letters(case).get(addressee, ("", []))[1])


def quoted(quotes: Sequence[Quote]) -> str:
    """The sentences of one passage, and where it stands."""
    words: list[str] = []
    reached = 0
    for quote in sorted(set(quotes), key=lambda each: each.start):
        if words and quote.end <= reached:
            continue
        if quote.lead_in not in " ".join(" ".join(words).split()):
            words += ["[…]"] * bool(words) + [quote.lead_in, "[…]"]
        elif words and quote.start > reached + _SPACE:
            words.append("[…]")
        words.append(quote.quote)
        reached = quote.end
    first, said = min(quotes, key=lambda each: each.start), " ".join(" ".join(words).split())
    page = tr(page_list([first.page])) if first.page else ""
    place = ", ".join(filter(None, (section_label(first.section), page)))
    gone = tr("[[These words were not found when the document was last read: check them.]]")
    return f"“{said}”{place and f' ({place})'}" if first.end else f"“{said}” {gone}"


def _law_behind(point: Point) -> tuple[str, ...]:
    return tuple(sorted({law for each in point.single if each.demand for law in each.law}))


def _section(number: int, demand: Demand, points: Sequence[Point]) -> str:
    meant = (
        [each for each in point.single if each.demand] for point in points if not point.nearest
    )
    passages = [quotes for parts in meant if (quotes := [q for p in parts for q in p.quotes[:1]])]
    passages.sort(key=lambda quotes: (not quotes[0].end, quotes[0].start))
    numbered = (f"{number}.{index} {quoted(each)}" for index, each in enumerate(passages, 1))
    law = cited(each for point in points for each in _law_behind(point))
    grounds = law and tr("We refer to: {law}.", law=law)
    return "\n\n".join([f"{number}. {demand.subject}", *numbered, f"{demand.text} {grounds}"])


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


def draft_letter(case: Case, addressee: str = "company", country: str | None = None) -> str:
    """Plain text with [[placeholders]]. The reviewer's notes are private, and stay out of it."""
    if addressee not in ADDRESSEES:
        raise UsageError(
            "bad_usage",
            Message(
                "There is no letter to {name}; choose one of {names}.",
                name=addressee,
                names=", ".join(ADDRESSEES),
            ),
        )
    if not (letter := _letters(case, country).get(addressee)):
        raise _no_letter(case)
    name, points = letter
    # Clauses share a paragraph only where the same law fits them.
    by_demand: dict[tuple[Demand, tuple[str, ...]], list[Point]] = defaultdict(list)
    for point in points:
        assert point.demand
        by_demand[point.demand, _law_behind(point)].append(point)
    checksum = tr("Our copy has the SHA-256 checksum {sha256}.", sha256=case.sha256)
    text = tr(
        resource("letter")["letters"][name],
        company=case.company or tr("[[The company's name]]"),
        title=case.title or tr("[[The document's title]]"),
        checked=day(case.checked),
        fingerprint=f" {checksum}" if case.sha256 else "",
        findings="\n\n".join(
            _section(n, key[0], alike) for n, (key, alike) in enumerate(by_demand.items(), 1)
        ),
        gaps=f"{registry.law_dates(points)} {_gaps(case)}".strip(),
    )
    return "".join(f"{line.rstrip()}\n" for line in printable_lines(text.strip()))


def letter_as_docx(text: str) -> bytes:
    """The letter as its writer has edited it."""
    from tosguard.export.word import letter_to_docx

    return letter_to_docx(text)
