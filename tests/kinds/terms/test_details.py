import numpy as np
import pytest

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.cues import cue_pattern
from tosguard.core.document import Document
from tosguard.core.reasons import LANGUAGES, reason_rules
from tosguard.core.report import Finding
from tosguard.engines.word_classifier import shipped_classifier
from tosguard.engines.words import word_ids
from tosguard.kinds.terms.details import with_details
from tosguard.kinds.terms.reasons import MOST_REASONS

ENDING, CHANGE, LIABILITY = "unilateral_termination", "unilateral_change", "limitation_of_liability"


def detailed(quote, category, language="en", lead_in=""):
    """The finding, and the words that it underlines."""
    text = f"😀 Rules\n{lead_in}\n{quote}"
    start = len(text) - len(quote)
    bare = Finding(category, "flagged", start, len(text), None, quote, 0.9, "", "", (), (), lead_in)
    (finding,) = with_details(Document("rules", text, (), language), [bare])
    assert all(start <= a < b <= len(text) for a, b in finding.key_words)
    return finding, [text[a:b] for a, b in finding.key_words]


def reasons(*arguments):
    return {reason.id for reason in detailed(*arguments)[0].reasons}


@pytest.mark.parametrize(
    ("language", "category", "quote", "reason", "words"),
    [
        ("en", ENDING, "The gym may expel you WITHOUT NOTICE.", "no_notice", "WITHOUT NOTICE"),
        ("en", CHANGE, "We can increase your tariff next winter.", "price", "increase your tariff"),
        (
            "en",
            LIABILITY,
            "We pay nothing, even for gross negligence.",
            "gross_negligence",
            "gross",
        ),
        ("en", "jurisdiction", "Oslo's courts have exclusive say.", "exclusive", "exclusive"),
        ("en", "contract_by_using", "By using the pool you accept this.", "by_use", "By using"),
        ("de", ENDING, "Wir dürfen Ihr Abo jederzeit beenden.", "any_time", "jederzeit"),
        (
            "it",
            CHANGE,
            "Possiamo variare gli orari senza preavviso.",
            "no_notice",
            "senza preavviso",
        ),
        ("pl", ENDING, "Możemy zamknąć konto bez uprzedzenia.", "no_notice", "bez uprzedzenia"),
    ],
)
def test_a_reason_comes_with_its_words(language, category, quote, reason, words):
    finding, underlined = detailed(quote, category, language)
    assert reason in {each.id for each in finding.reasons}
    assert any(words in phrase for phrase in underlined)


@pytest.mark.parametrize(
    ("category", "quote", "untrue"),
    [
        (ENDING, "We may close your account with thirty days' notice.", "no_notice"),
        (ENDING, "We will never close your account without notice.", "no_notice"),
        (ENDING, "You may cancel at any time, and we may cancel if you misbehave.", "any_time"),
        (LIABILITY, "Except for gross negligence, we are not liable.", "gross_negligence"),
        (LIABILITY, "We owe no damages, save for death or personal injury.", "injury"),
        (LIABILITY, "We are not liable for harm, including but not limited to the cost.", "capped"),
        (LIABILITY, "We are not liable for loss caused by inaccurate information.", "lost_data"),
        (LIABILITY, "We are not liable to you or any third party for outages.", "third_parties"),
        ("jurisdiction", "The courts of Oslo have non-exclusive jurisdiction.", "exclusive"),
        ("arbitration", "Disputes are referred to non-binding arbitration.", "compulsory"),
    ],
)
def test_a_reason_that_the_clause_denies_is_not_given(category, quote, untrue):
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
    assert underlined == ["inactive"]


def test_a_clause_in_another_language_than_its_document_is_read_in_its_own():
    quote = "Wir können den Vertrag mit Ihnen jederzeit und auch ohne eine Frist für Sie kündigen."
    assert "any_time" in reasons(quote, ENDING, "en")


def test_a_jurisdiction_clause_gets_its_place():
    finding, _ = detailed("Only the courts of\nMalta may hear a claim.", "jurisdiction")
    assert [place.country for place in finding.places] == ["MT"]


@pytest.mark.parametrize(("quote", "category"), [("No pets, at any time.", "pets"), ("…", ENDING)])
def test_a_custom_category_or_a_clause_without_cues_gets_nothing(quote, category):
    finding, _ = detailed(quote, category)
    assert (finding.reasons, finding.key_words, finding.places) == ((), (), ())


def test_the_words_weights_add_up_to_the_models_margin():
    model, label = shipped_classifier("reasons"), f"{ENDING}.no_notice"
    words = word_ids("We may end it without notice, or with notice, zzyzx.")
    column = model.settings["labels"].index(label)
    margin = model.phrases.margins(words)[column] - model.phrases.weights[-1, column]
    assert margin > 1
    assert np.isclose(model.word_weights(words, [label]).sum(), margin, atol=1e-4)


def test_every_reason_has_cues_in_each_language_and_is_known_to_the_model():
    assert set(reason_rules()) == set(EXPERTS_NINE)
    rules = [rule for rules in reason_rules().values() for rule in rules]
    assert [rule.key for rule in rules] == shipped_classifier("reasons").settings["labels"]
    for rule in rules:
        for language in LANGUAGES:
            assert rule.cues[language], rule.key
            assert not cue_pattern(rule.cues[language]).search("qqq"), rule.key


@pytest.mark.parametrize(
    "quote",
    [
        "We are not liable for any injury or loss, even if caused by our gross negligence.",
        "We accept no liability for damage, even in cases of gross negligence.",
    ],
)
def test_a_grave_reason_that_the_clause_insists_on_is_not_vetoed(quote):
    assert "gross_negligence" in reasons(quote, LIABILITY)
    assert "gross_negligence" not in reasons(f"{quote} Nothing in this limits that.", LIABILITY)
