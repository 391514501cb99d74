import pytest

from tosguard.core.document import Source
from tosguard.core.notices import all_topics, topics
from tosguard.core.progress import ignore_progress
from tosguard.kinds.terms.notices import MOST_PER_TOPIC, notices_in
from tosguard.reading.documents import read_document


def notices(text, language="en"):
    document = read_document(Source("terms", content=text), None, language, ignore_progress)
    found = notices_in(document)
    assert all(document.text[n.start : n.end] == n.quote for n in found)
    return found


# None of these is among the training examples.
PAIRS = {
    "auto_renewal": (
        "Your swimming pass renews automatically every year unless you cancel.",
        "Your swimming pass will not renew automatically.",
    ),
    "no_refunds": (
        "Locker fees are non-refundable, even if you move away.",
        "If you are not satisfied, you may get a refund.",
    ),
    "class_action_waiver": (
        "You waive the right to participate in a class action about your bill.",
        "We set each credit limit on an individual basis.",
    ),
    "indemnity": (
        "You agree to indemnify the marina against claims arising from your boat.",
        "We will indemnify you against claims arising from our work.",
    ),
    "content_licence": (
        "You grant us a perpetual, worldwide, royalty-free licence to publish your recipes.",
        "We grant you a limited, personal licence to read our recipes.",
    ),
    "short_time_to_claim": (
        "Any claim about a parcel must be filed within one year or it is barred.",
        "If a dispute is not resolved within 30 days, either side may go to court.",
    ),
}


@pytest.mark.parametrize("topic", topics())
def test_a_topic_is_told_from_its_harmless_twin(topic):
    telling, harmless = PAIRS[topic]
    assert [notice.topic for notice in notices(telling)] == [topic]
    assert notices(harmless) == ()


def test_notices_come_in_reading_order():
    found = notices("\n\n".join(telling for telling, _ in reversed(PAIRS.values())))
    assert [notice.topic for notice in found] == list(reversed(PAIRS))


def test_a_topic_does_not_flood_the_report():
    things = ("Locker fees", "Joining fees", "Deposits", "Class fees", "Guest passes")
    many = notices("\n\n".join(f"{thing} are final and non-refundable." for thing in things))
    assert len(many) == MOST_PER_TOPIC
    assert len(notices("\n\n".join([PAIRS["no_refunds"][0]] * 3))) == 1


def test_a_topic_that_is_held_back_is_never_shown():
    assert all_topics()["cancellation_fee"].held_back
    assert notices("If you leave early, you must pay an early termination fee.") == ()


def test_only_english_clauses_are_read():
    german = (
        "Die Gebühr ist non-refundable und wird von uns mit der ersten Rechnung für Sie fällig."
    )
    english = "All of the fees that you pay to us for the course are final and non-refundable."
    assert [notice.quote for notice in notices(f"{german}\n\n{english}", "de")] == [english]


def test_a_list_and_its_lead_in_make_one_notice():
    lead_in = "You agree to indemnify the Marina against any claims and losses that arise from:"
    assert len(notices(f"{lead_in}\n(a) your boat;\n(b) your guests; and\n(c) your pets.")) == 1
