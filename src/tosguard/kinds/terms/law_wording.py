"""What cards, letters and reports say about the law that fits a clause."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tosguard.core.countries import local_countries
from tosguard.core.message import Message
from tosguard.core.passage import Passage
from tosguard.core.point import Line, filled
from tosguard.core.translation import tr
from tosguard.core.wording import cited, in_quotes, written_date
from tosguard.kinds.terms.law_tables import BLACK, GREY, PERHAPS_BLACK, RULE, Provision, version_of

_ON_A_CARD = {
    BLACK: Message("It appears to be on the black list of terms that are never binding: {law}."),
    PERHAPS_BLACK: Message("It may be on the black list, depending on the details: {law}."),
    GREY: Message("It appears to be on the grey list of terms that are suspect: {law}."),
    RULE: Message("A court would judge it under {law}."),
}
_IN_A_LETTER = {
    BLACK: Message("It appears to fall under the national black list of prohibited terms."),
    GREY: Message("It appears to fall under the national grey list of suspect terms."),
}


def _on_one_line(passage: Passage) -> str:
    return " ".join(passage.quote.split())


def _national(provisions: Sequence[Provision], country: str) -> tuple[str, str]:
    national = [each for each in provisions if each.national]
    if not (national and (version := version_of(national[0].citation))):
        return "", ""
    said = [
        tr(sentence.template, law=law)
        for standing, sentence in _ON_A_CARD.items()
        if (law := cited(each.citation for each in national if each.standing == standing))
    ]
    source = tr(
        "{country}, as of {date}.",
        country=local_countries()[country],
        date=written_date(version[1]),
    )
    return tr("National law"), "\n".join((*said, source))


def law_lines(provisions: Sequence[Provision], country: str | None) -> tuple[Line, ...]:
    notes = "\n".join(tr(each.note) for each in provisions if each.note)
    return filled(_national(provisions, country or ""), (tr("About the law"), notes))


def exemption_lines(exemption: Passage | None) -> tuple[Line, ...]:
    words = in_quotes(_on_one_line(exemption)) if exemption else ""
    return filled((tr("May not apply to you"), words))


def for_a_letter(provisions: Sequence[Provision], exemption: Passage | None) -> str:
    standings = {each.standing for each in provisions if each.national}
    said = [tr(text) for standing, text in _IN_A_LETTER.items() if standing in standings][:1]
    if exemption:
        said += (
            tr("We note that the terms also say: “{quote}”", quote=_on_one_line(exemption)),
            tr("[[Decide whether that sentence settles this point.]]"),
        )
    return " ".join(said)


def dates_of(law: Iterable[str]) -> str:
    """Of the acts cited. Empty where there is none."""
    versions = dict(filter(None, map(version_of, law)))
    acts = "; ".join(f"{tr(act)} ({written_date(day)})" for act, day in versions.items())
    return acts and tr("Versions of the law cited: {acts}.", acts=acts)
