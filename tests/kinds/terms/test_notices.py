import pytest

import tosguard
from tosguard.kinds.terms.notices import MOST_PER_TOPIC
from tosguard.kinds.terms.topics import topics


def notices(text):
    report = tosguard.check_text(text, kind="terms")
    assert all(report.text[n.start : n.end] == n.quote for n in report.notices)
    return report.notices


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
    "cancellation_fee": (
        "If you leave the choir early, you must pay an early termination fee of 80 euros.",
        "You may leave the choir whenever you like, free of charge.",
    ),
    "data_sale": (
        "We may sell your personal data to advertisers and data brokers.",
        "We never sell your personal data to anyone.",
    ),
    "ai_training": (
        "We may use your recipes to train our artificial intelligence models.",
        "We do not use your recipes to train artificial intelligence.",
    ),
}


@pytest.mark.parametrize("topic", topics())
def test_a_topic_is_told_from_its_harmless_twin(topic):
    telling, harmless = PAIRS[topic]
    assert topic in [notice.topic for notice in notices(telling)]
    assert notices(harmless) == ()


def test_notices_come_in_reading_order():
    found = notices("\n\n".join(telling for telling, _ in reversed(PAIRS.values())))
    starts = [notice.start for notice in found]
    assert starts == sorted(starts) and len(set(starts)) == len(PAIRS)


def test_a_topic_does_not_flood_the_report():
    things = ("Locker fees", "Joining fees", "Deposits", "Class fees", "Guest passes")
    many = notices("\n\n".join(f"{thing} are final and non-refundable." for thing in things))
    assert len(many) == MOST_PER_TOPIC
    assert len(notices("\n\n".join([PAIRS["no_refunds"][0]] * 3))) == 1


@pytest.mark.parametrize(
    "clause",
    [
        "Der Vertrag verlängert sich automatisch um ein Jahr, wenn Sie nicht kündigen.",
        "L'abonnement est reconduit tacitement chaque année, sauf résiliation de votre part.",
        "La suscripción se renueva automáticamente cada año, salvo que usted la cancele.",
        "L'abbonamento si rinnova automaticamente ogni anno, salvo disdetta.",
        "Karnet przedłuża się automatycznie o kolejny rok, chyba że go wypowiesz.",
    ],
)
def test_every_language_is_read(clause):
    assert [notice.topic for notice in notices(clause)] == ["auto_renewal"]


def test_a_list_and_its_lead_in_make_one_notice():
    lead_in = "You agree to indemnify the Marina against any claims and losses that arise from:"
    assert len(notices(f"{lead_in}\n(a) your boat;\n(b) your guests; and\n(c) your pets.")) == 1
