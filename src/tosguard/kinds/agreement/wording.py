"""The sentences about an agreement. None says that it complies."""

from __future__ import annotations

from collections import Counter

from tosguard.core.message import Message, joined, plural
from tosguard.core.report import Report
from tosguard.core.translation import tr
from tosguard.core.wording import listed
from tosguard.kinds.agreement.result import (
    DPA,
    MET,
    MISSING,
    NOT_ASSESSED,
    PARTIAL,
    AgreementResult,
    Parties,
    Requirement,
)

LABELS = {
    MISSING: Message("Missing"),
    PARTIAL: Message("Partly met"),
    NOT_ASSESSED: Message("Not assessed"),
    MET: Message("Met"),
}


def status_label(requirement: Requirement) -> Message:
    """An optional rule that is absent is no fault, so it isn't called missing."""
    if requirement.status == MISSING and not requirement.mandatory:
        return Message("Not included")
    return LABELS[requirement.status]


def second_opinion(requirement: Requirement) -> str:
    """What the language model made of the rule; empty where none was asked."""
    if requirement.llm_status is None:
        return requirement.rationale and tr(
            "In the language model's words: {rationale}", rationale=requirement.rationale
        )
    if requirement.llm_status == MISSING:
        view = tr("The language model found nothing that meets this rule.")
    else:
        view = tr("The language model found wording that meets this rule.")
    return f"{view} {requirement.rationale}".strip()


def parties_line(parties: Parties | None) -> str:
    """Empty where parties play no part, as with a checklist of the user's."""
    if parties is None:
        return ""
    processor, controller = (
        ", ".join(names) or tr("no name found") for names in (parties.processor, parties.controller)
    )
    origin = tr("As you gave them.") if parties.given else tr("Worked out from the text.")
    return tr(
        "Processor: {processor}. Controller: {controller}. {origin}",
        processor=processor,
        controller=controller,
        origin=origin,
    )


def _counted(report: Report) -> tuple[Counter[str], Message]:
    """The statuses of the mandatory rules, or of all where none is; and their number in words."""
    requirements = AgreementResult.of(report).requirements
    if mandatory := [each.status for each in requirements if each.mandatory]:
        whole = plural(len(mandatory), "{n} mandatory requirement", "{n} mandatory requirements")
        return Counter(mandatory), whole
    whole = plural(len(requirements), "{n} requirement", "{n} requirements")
    return Counter(each.status for each in requirements), whole


def summary(report: Report) -> str:
    counts, whole = _counted(report)
    shares = {
        MISSING: plural(counts[MISSING], "{n} is missing", "{n} are missing"),
        PARTIAL: plural(counts[PARTIAL], "{n} is partly met", "{n} are partly met"),
        NOT_ASSESSED: plural(counts[NOT_ASSESSED], "{n} is not assessed", "{n} are not assessed"),
    }
    if parts := [words for status, words in shares.items() if counts[status]]:
        found = tr("Of {whole}, {listed}.", whole=whole, listed=listed(parts))
    else:
        found = tr("Wording was found for {total} of {whole}.", total=counts.total(), whole=whole)
    if report.kind != DPA:
        found = f"{tr('It holds a data processing agreement too.')} {found}"
    if report.warnings:
        return tr("{found} This result can't be relied on: see the warning.", found=found)
    return (
        found if parts else tr("{found} Read the quotes to see whether it is enough.", found=found)
    )


def short_result(report: Report) -> Message:
    counts, whole = _counted(report)
    if report.warnings or not counts:
        return Message("No reliable result for its requirements")
    shares = {
        PARTIAL: plural(counts[PARTIAL], "{n} partly met"),
        NOT_ASSESSED: plural(counts[NOT_ASSESSED], "{n} not assessed"),
    }
    missing = Message("{missing} of {whole} missing", missing=counts[MISSING], whole=whole)
    return joined([missing, *(words for key, words in shares.items() if counts[key])], ", ")
