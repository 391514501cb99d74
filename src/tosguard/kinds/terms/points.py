"""Findings and notices as Points."""

from __future__ import annotations

from collections.abc import Mapping

from tosguard.core.casework import (
    DISMISSED,
    NO_LONGER_IN_TEXT,
    UPHOLDING,
    Case,
    ReviewedFinding,
    decision_in_words,
)
from tosguard.core.categories import Category, category_files
from tosguard.core.custom_categories import ID_PREFIX
from tosguard.core.message import Message
from tosguard.core.point import (
    BAD,
    MIXED,
    NEUTRAL,
    NOTE,
    UNSURE,
    Demand,
    Point,
    Quote,
    Tone,
    background_of,
    filled,
    heading_of,
    percent,
    place_labels,
)
from tosguard.core.probe import RELIABLE, UNRELIABLE, UNTESTED
from tosguard.core.report import (
    BORDERLINE,
    CLEARLY_UNFAIR,
    FLAGGED,
    Finding,
    Report,
    Vote,
    categories_of,
    document_of,
)
from tosguard.core.translation import tr
from tosguard.kinds.terms.law import citations, excludes_injury, provisions_after_review, topics_for
from tosguard.kinds.terms.law_exemptions import exemption_at
from tosguard.kinds.terms.law_wording import exemption_lines, for_a_letter, law_lines
from tosguard.kinds.terms.place_wording import place_line
from tosguard.kinds.terms.result import Notice, TermsResult
from tosguard.kinds.terms.topics import Topic

EVEN_IF_HURT = Message("They limit what they owe you, even if you are hurt")
NOTICES = "notices"  # the id of their list
Categories = Mapping[str, Category]
_ONLY_ONE = {
    RELIABLE: Message("Only one model"),
    UNRELIABLE: Message("Only one unreliable model"),
    UNTESTED: Message("Only one untested model"),
}
_ONE_IS = {UNRELIABLE: Message("one is unreliable"), UNTESTED: Message("one is untested")}


def _certainty(each: ReviewedFinding, known: Categories) -> str:
    if not (finding := each.finding):
        return f"{tr('The model did not flag this')}."
    if finding.confidence >= 0.85:
        sure = tr("The model is very sure")
    elif finding.confidence >= 0.6:
        sure = tr("The model is fairly sure")
    else:
        sure = tr("The model is not sure")
    if not each.verdict:
        return f"{sure}."
    name = tr(known[finding.category].name)
    if finding.status == FLAGGED:
        return f"{tr('Flagged as {category}.', category=name)} {sure}."
    return f"{tr('Borderline for {category}.', category=name)} {sure}."


def _llm_view(vote: Vote) -> str:
    doubt = {UNRELIABLE: tr("unreliable in its test"), UNTESTED: tr("not tested yet")}
    model = f"{vote.model}, {doubt[vote.reliability]}" if vote.reliability in doubt else vote.model
    if vote.agrees:
        return tr("The language model ({model}) finds it unfair.", model=model)
    return tr("The language model ({model}) finds it fair.", model=model)


def second_opinion(finding: Finding) -> str:
    """What each language model said, and whether the engines disagree. Empty in Quick mode."""
    said = " ".join(_llm_view(vote) for vote in finding.votes if vote.engine == "llm")
    if len({vote.agrees for vote in finding.votes}) > 1:
        return tr("The models disagree. {said}", said=said)
    return said


def _opinion_in_brief(finding: Finding | None) -> str:
    votes = [vote for vote in finding.votes if vote.engine == "llm"] if finding else []
    if not (finding and votes):
        return ""
    doubts = [vote.reliability for vote in votes if vote.reliability in _ONE_IS]
    if len(finding.votes) == 1:
        return tr(_ONLY_ONE[doubts[0] if doubts else RELIABLE])
    agree = len({vote.agrees for vote in finding.votes}) == 1
    verdict = tr("Models agree") if agree else tr("Models disagree")
    return f"{verdict} ({tr(_ONE_IS[doubts[0]])})" if doubts else verdict


def _own_reason(finding: Finding | None, known: Categories) -> str:
    """What was written about this very clause, as opposed to its whole category."""
    if not finding or finding.explanation == known[finding.category].explanation:
        return ""
    if finding.explained_by:
        words = finding.explanation
        return tr(
            "Written by {model}, and possibly wrong: {words}",
            model=finding.explained_by,
            words=words,
        )
    return tr(finding.explanation)


def _placed(each: ReviewedFinding) -> tuple[Tone, str, str]:
    """Its tone, that in words, and its heading."""
    if each.stands and each.finding and each.finding.severity == CLEARLY_UNFAIR:
        return BAD, tr("Serious"), tr("Concerns, the worst first")
    if each.stands:
        return MIXED, "", tr("Concerns, the worst first")
    if each.verdict == DISMISSED:
        return NEUTRAL, tr("Dismissed"), tr("Dismissed by the reviewer")
    if each.finding:
        return UNSURE, tr("Borderline"), tr("Borderline: not flagged, but worth reading")
    return NOTE, tr("Note"), tr("Other passages with a note")


def _demand(category: Category, on_the_law: str) -> Demand:
    objection = category_files().get(category.id, {}).get("objection")
    text = tr(objection) if objection else tr("[[Say why you object to this wording.]]")
    law = "" if category.law else tr("[[Name the law that you rely on.]]")
    return Demand(tr(category.name), " ".join(filter(None, (text, law, on_the_law))))


def _since_last_version(each: ReviewedFinding) -> str:
    if each.verdict or not (each.review and (was := each.review.reworded)):
        return ""
    if was.verdict in UPHOLDING:
        return tr("Changed since the last version, in which it was confirmed.")
    if was.verdict == DISMISSED:
        return tr("Changed since the last version, in which it was dismissed.")
    return tr("Changed since the last version.")


def _title(category: Category, judged: Finding | None, report: Report) -> str:
    if category.id.startswith(ID_PREFIX):  # the user's own all have the same headline
        return category.name
    if judged and excludes_injury(report, judged):
        return tr(EVEN_IF_HURT)
    return tr(category.headline)


def finding_point(
    each: ReviewedFinding, report: Report, known: Categories, country: str | None
) -> Point:
    category, finding = known[each.category], each.finding
    subject = finding or each.review
    assert subject
    # The model's details are about its own category, and go when a person chooses another.
    judged = finding if finding and finding.category == each.category else None
    reasons = [tr(reason.text) for reason in judged.reasons] if judged else []
    key_words = judged.key_words if judged else ()
    place = place_line(judged, country) if judged else ""
    own_reason = _own_reason(finding, categories_of(report))
    tone, standing, heading = _placed(each)
    was = each.review.reworded if each.review else None
    provisions = provisions_after_review(report, each, country)
    exemption = exemption_at(document_of(report), each.start, country) if each.end else None
    section = document_of(report).section_at(each.start) if each.end else None
    quote = Quote(each.start, each.end, each.page, each.quote, each.lead_in, key_words, section)
    return Point(
        key=(each.start, each.end, subject.category, subject.start),
        item=category.id,
        name=tr(category.name),
        title=_title(category, judged, report),
        tone=tone,
        heading=heading,
        standing=standing,
        details=tuple(filter(None, (*place_labels(quote), _opinion_in_brief(finding)))),
        caution=_since_last_version(each) if each.end else tr(NO_LONGER_IN_TEXT),
        quotes=(quote,),
        lines=filled(
            *exemption_lines(exemption),
            (tr("What is wrong"), "\n".join(f"{reason}." for reason in reasons)),
            (tr("Place"), place),
            (tr("Reason"), own_reason),
            (tr("In the version before"), " ".join(was.quote.split()) if was else ""),
            *law_lines(provisions, country),
        ),
        background=background_of(category),
        law=citations(provisions) or category.law,
        certainty=_certainty(each, known),
        opinion=second_opinion(finding) if finding else "",
        folded=bool(finding and finding.status == BORDERLINE and not each.stands),
        depends_on_country=bool(judged and judged.places),
        finding=each,
        decision=decision_in_words(each, category),
        note=each.review.note if each.review else "",
        demand=_demand(category, for_a_letter(provisions, exemption)) if each.confirmed else None,
        cells={
            "category": category.id,
            "category_name": tr(category.name),
            "status": finding.status if finding else "not_flagged",
            "reason": own_reason or tr(category.explanation),
            "model_category": finding and finding.category,
            "confidence": finding and percent(finding.confidence),
            "severity": finding and finding.severity,
            "harm": finding and finding.harm,
            "what_is_wrong": " ".join(f"{reason}." for reason in reasons),
            "place": place,
        },
    )


def _notice_point(notice: Notice, topic: Topic, report: Report) -> Point:
    section = document_of(report).section_at(notice.start)
    quote = Quote(notice.start, notice.end, notice.page, notice.quote, section=section)
    return Point(
        key=(notice.start, notice.end, topic.id),
        item=topic.id,
        name=tr(topic.name),
        title=tr(topic.headline),
        tone=NOTE,
        heading=heading_of(topic),
        standing=tr("Worth knowing"),
        details=place_labels(quote),
        quotes=(quote,),
        background=background_of(topic),
        law=topic.law,
        cells={
            "status": "worth_knowing",
            "item_name": tr(topic.name),
            "reason": tr(topic.explanation),
            "confidence": percent(notice.confidence),
        },
    )


def _notices(case: Case) -> list[Notice]:
    """With those that a person has reviewed, whether or not the model still finds them."""
    found = {(each.start, each.topic): each for each in TermsResult.of(case.report).notices}
    for review in case.reviews:
        family, _, topic = review.category.partition(":")
        if family == NOTICES and review.stands_in(case.report.text):
            page = next((c.page for c in case.report.clauses if c.end > review.start), None)
            notice = Notice(topic, review.start, review.end, page, review.quote, 0.0)
            found.setdefault((review.start, topic), notice)
    return list(found.values())


def notice_points(case: Case, country: str | None) -> list[Point]:
    """Releases differ in their topics, so a stored notice may have one that is not shown."""
    notices = _notices(case)
    return [
        _notice_point(notice, topic, case.report)
        for key, topic in topics_for(case.report, country).items()
        for notice in notices
        if notice.topic == key
    ]
