"""A consumer's two letters: notice to end the contract, and a request to strike clauses.

Each is in the contract's language. What the sender must fill in is said in their own.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from tosguard.core.casework import Case
from tosguard.core.categories import category_files
from tosguard.core.message import Message
from tosguard.core.point import Point
from tosguard.core.translation import in_language, language, tr
from tosguard.core.wording import cited
from tosguard.export.letter_company import company_of
from tosguard.export.letter_points import quoted
from tosguard.export.text import printable_lines
from tosguard.kinds import registry
from tosguard.kinds.kind import NoticeRules

Gap = Callable[[str], str]  # from what is missing to its [[placeholder]]


def _letter(case: Case, subject: str, body: Callable[[Gap], Iterator[str]]) -> str:
    sender = language().code

    def for_sender(text: str) -> str:
        with in_language(sender):
            return tr(text)

    def gap(text: str) -> str:
        return f"[[{for_sender(text)}]]"

    with in_language(case.report.language):
        paragraphs = (
            f"{gap(Message('Your name'))}\n{gap(Message('Your address'))}",
            company_of(case, for_sender).as_recipient,
            gap(Message("Date")),
            tr(subject, number=gap(Message("Your contract, booking or customer number"))),
            tr("Dear Sir or Madam,"),
            *body(gap),
            tr("Yours faithfully,"),
            gap(Message("Your name and signature")),
        )
    return "".join(f"{line.rstrip()}\n" for line in printable_lines("\n\n".join(paragraphs)))


def _rules(case: Case) -> NoticeRules:
    return registry.KINDS[case.report.kind].notice_rules(case.report)


def how_to_send(case: Case) -> str:
    """For the sender, in their own language, with what sending it may cost them."""
    rules = _rules(case)
    if rules.form_quote:
        how = tr(
            "Send it {form}, and keep proof. The contract says: {quote}",
            form=rules.form,
            quote=quoted([rules.form_quote]),
        )
    else:
        how = tr(
            "No rule on the form of notice was found: look for one, or ask. Send it in a way "
            "that gives you proof."
        )
    if rules.cost:
        cost = tr("Leaving may cost you. The contract says: {quote}", quote=quoted([rules.cost]))
    else:
        cost = tr("No cost of leaving was found, but there may be one: ask before you send it.")
    return f"{cost}\n\n{how}"


def cancellation_letter(case: Case) -> str:
    """It names no date of its own, since a wrong one could cost the sender a whole term."""
    period, form, form_quote, _ = _rules(case)

    def body(gap: Gap) -> Iterator[str]:
        yield tr("I hereby give notice to end my contract with you at the earliest possible date.")
        if period:
            yield tr("On the notice period, the contract says: {quote}", quote=quoted([period]))
        else:
            yield gap(Message("No notice period was found. Look for one, then delete this line"))
        if form_quote:
            sent = tr("As the contract asks, I am giving this notice {form}.", form=form)
            yield sent if form_quote == period else f"{sent} {quoted([form_quote])}"
        yield tr(
            "Please confirm in writing, within 14 days, that you have received this notice and on "
            "which day the contract ends. Please take no payment for any time after that day, and "
            "return any deposit or credit that you hold for me."
        )
        yield tr("I keep all my rights, including any right to leave sooner or to withdraw.")

    return _letter(case, Message("Subject: Notice of cancellation, reference {number}"), body)


def concerns(case: Case, country: str | None) -> list[Point]:
    """The passages that can be asked to be struck, the worst first."""
    return [each for each in registry.points_of(case, country) if each.stands]


def _objection(point: Point) -> Iterator[str]:
    parts = [each for each in point.single if each.stands]
    yield quoted([each.quotes[0] for each in parts])
    files = (category_files().get(key) for key in dict.fromkeys(each.item for each in parts))
    said = [tr(file["objection"]) for file in files if file]
    said += [tr("See: {law}.", law=cited(point.law))] if point.law else []
    found = (each.finding.finding for each in parts if each.finding)
    if exemption := next((each.exemption for each in found if each and each.exemption), None):
        words = " ".join(exemption.quote.split())
        said.append(
            tr("The contract also says: “{quote}” Please confirm that this covers me.", quote=words)
        )
    yield from [" ".join(said)] if said else []


def striking_letter(case: Case, chosen: Collection[object], country: str | None) -> str:
    """`chosen` are keys of `concerns`."""

    def body(gap: Gap) -> Iterator[str]:
        yield tr(
            "I have read your terms, and I ask you to strike the following wording from my "
            "contract. In my view it may be unfair to me as a consumer."
        )
        points = (each for each in concerns(case, country) if each.key in chosen)
        for number, point in enumerate(sorted(points, key=lambda each: each.quotes[0].start), 1):
            words, *grounds = _objection(point)
            yield from (f"{number}. {words}", *grounds)
        yield tr(
            "Please confirm in writing by {date} that this wording will not apply to me, or send "
            "me an amended contract. My silence about any other clause does not mean that I "
            "accept it as fair.",
            date=gap(Message("Date for the reply")),
        )

    return _letter(case, Message("Subject: Request to strike clauses, reference {number}"), body)
