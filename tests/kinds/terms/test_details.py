import pytest

from tosguard.core.categories import category_reasons
from tosguard.core.document import Clause, Document
from tosguard.core.folders import shipped_encoder_folder
from tosguard.core.options import Options
from tosguard.core.progress import ignore_progress
from tosguard.core.report import Finding
from tosguard.engines import heads
from tosguard.engines.manifest import read_manifest
from tosguard.kinds.terms.details import with_details
from tosguard.kinds.terms.encoders import scored_by_built_in
from tosguard.kinds.terms.reasons import MOST_REASONS
from tosguard.kinds.terms.topics import topics

ENDING, CHANGE, LIABILITY = "unilateral_termination", "unilateral_change", "limitation_of_liability"


def detailed(quote, category, language="en", lead_in=""):
    """The finding, and the words that it underlines."""
    text = f"😀 Rules\n{lead_in}\n{quote}"
    start = len(text) - len(quote)
    opening = [Clause(start - 1 - len(lead_in), start - 1, None, "")] if lead_in else []
    document = Document(
        "rules", text, (*opening, Clause(start, len(text), None, lead_in)), language
    )
    bare = Finding(category, "flagged", start, len(text), None, quote, 0.9, "", "", (), (), lead_in)
    scored = scored_by_built_in(document, Options(device="cpu"), ignore_progress)
    (finding,) = with_details(scored, [bare])
    assert all(start <= a < b <= len(text) for a, b in finding.key_words)
    return finding, [text[a:b] for a, b in finding.key_words]


def reasons(*arguments):
    return {reason.id for reason in detailed(*arguments)[0].reasons}


@pytest.mark.parametrize(
    ("language", "category", "quote", "reason", "word"),
    [
        ("en", ENDING, "The gym may terminate your pass WITHOUT NOTICE.", "no_notice", "terminate"),
        (
            "en",
            LIABILITY,
            "We are not liable, even for gross negligence.",
            "gross_negligence",
            "liable",
        ),
        ("en", "jurisdiction", "Oslo's courts have exclusive jurisdiction.", "exclusive", "courts"),
        ("en", "contract_by_using", "By using the pool you accept this.", "by_use", "using"),
        (
            "en",
            "consumer_liability",
            "You will indemnify us against all claims.",
            "indemnity",
            "indemnify",
        ),
        ("de", ENDING, "Wir dürfen Ihr Abo jederzeit kündigen.", "any_time", "kündigen"),
        ("it", CHANGE, "Possiamo modificare i termini senza preavviso.", "no_notice", "modificare"),
        ("pl", ENDING, "Możemy zamknąć konto bez uprzedzenia.", "no_notice", "zamknąć"),
        (
            "fr",
            CHANGE,
            "Nous pouvons modifier ces conditions à tout moment.",
            "any_time",
            "modifier",
        ),
        (
            "es",
            "exit_cost",
            "Si cancela la reserva, perderá el depósito.",
            "deposit_lost",
            "perderá",
        ),
    ],
)
def test_a_finding_comes_with_its_reason_and_its_words(language, category, quote, reason, word):
    finding, underlined = detailed(quote, category, language)
    assert reason in {each.id for each in finding.reasons}
    assert any(word in phrase for phrase in underlined)


@pytest.mark.parametrize(
    ("category", "quote", "untrue"),
    [
        (ENDING, "We may close your account with thirty days' notice.", "no_notice"),
        (LIABILITY, "Except for gross negligence, we are not liable.", "gross_negligence"),
        (LIABILITY, "We owe no damages, save for death or personal injury.", "injury"),
        (LIABILITY, "We are not liable for harm, including but not limited to the cost.", "capped"),
        (LIABILITY, "We are not liable for loss caused by inaccurate information.", "lost_data"),
        ("jurisdiction", "The courts of Oslo have non-exclusive jurisdiction.", "exclusive"),
    ],
)
def test_a_reason_that_the_clause_denies_is_not_given(category, quote, untrue):
    assert untrue not in reasons(quote, category)


@pytest.mark.xfail(reason="the heads take these words for the reason, as the model card says")
@pytest.mark.parametrize(
    ("category", "quote", "untrue"),
    [
        (ENDING, "We will never close your account without notice.", "no_notice"),
        (ENDING, "You may cancel at any time, and we may cancel if you misbehave.", "any_time"),
        (LIABILITY, "We are not liable to you or any third party for outages.", "third_parties"),
        ("arbitration", "Disputes are referred to non-binding arbitration.", "compulsory"),
    ],
)
def test_a_reason_that_is_denied_less_plainly_is_not_given(category, quote, untrue):
    assert untrue not in reasons(quote, category)


def test_the_gravest_reason_survives_a_long_list():
    given = reasons(
        "Whether in tort or otherwise, we are not liable for indirect or consequential damage, "
        "lost profits, loss of data, outages, viruses or personal injury.",
        LIABILITY,
    )
    assert len(given) == MOST_REASONS
    assert "injury" in given


def test_a_last_resort_gives_way_to_a_specific_reason():
    assert reasons("We may terminate your membership.", ENDING) == {"their_decision"}
    assert reasons("We may terminate your membership at any time.", ENDING) == {"any_time"}


def test_a_lead_in_is_read_but_not_underlined():
    finding, underlined = detailed(
        "your account is inactive.", ENDING, lead_in="We may close it without notice if:"
    )
    assert {reason.id for reason in finding.reasons} == {"no_notice", "unused"}
    assert not any("notice" in phrase for phrase in underlined)


def test_a_clause_in_another_language_than_its_document_is_read_in_its_own():
    quote = "Wir können den Vertrag mit Ihnen jederzeit und auch ohne eine Frist für Sie kündigen."
    assert "any_time" in reasons(quote, ENDING, "en")


def test_a_jurisdiction_clause_gets_its_place():
    finding, _ = detailed("Only the courts of\nMalta may hear a claim.", "jurisdiction")
    assert [place.country for place in finding.places] == ["MT"]


@pytest.mark.parametrize(("quote", "category"), [("No pets, at any time.", "pets"), ("…", ENDING)])
def test_a_custom_category_or_a_clause_without_words_gets_nothing(quote, category):
    finding, _ = detailed(quote, category)
    assert (finding.reasons, finding.key_words, finding.places) == ((), (), ())


def test_what_can_cost_much_is_of_high_harm():
    dear = "If you cancel, all of the remaining rent for the three years is due at once."
    assert detailed(dear, "exit_cost")[0].harm == "high"
    assert (
        detailed("By using the site you accept these rules.", "contract_by_using")[0].harm
        == "normal"
    )


def test_the_network_has_a_head_for_every_reason_and_every_notice():
    reasons = category_reasons().items()
    wanted = {heads.reason(c, k) for c, own in reasons for k, r in own.items() if not r.last_resort}
    wanted |= set(map(heads.notice, topics()))
    assert wanted - set(read_manifest(shipped_encoder_folder()).heads) == set()


@pytest.mark.parametrize(
    "quote",
    [
        "We are not liable for any injury or loss, even if caused by our gross negligence.",
        pytest.param(
            "We accept no liability for damage, even in cases of gross negligence.",
            marks=pytest.mark.xfail(reason="the heads give plain negligence"),
        ),
    ],
)
def test_a_grave_reason_that_the_clause_insists_on_is_given(quote):
    assert "gross_negligence" in reasons(quote, LIABILITY)
