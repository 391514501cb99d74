import pytest
from support.everyday_texts import (
    ABROAD,
    CONTRACTS,
    FOREIGN,
    KAYAK_HIRE,
    OTHER_TEXTS,
    PRIVACY,
    PROCESSING,
    sample,
)
from support.text_reading import read

from tosguard.kinds.registry import guessed_kinds

STRICT = """We are not liable for any damages, and give no warranty. We may suspend or terminate
your account at our sole discretion. Fees are non-refundable, and disputes go to arbitration."""


def guess(text):
    return guessed_kinds(read(text))[0]


@pytest.mark.parametrize("text", [*CONTRACTS.values(), *OTHER_TEXTS.values(), FOREIGN["fr"]])
def test_anything_else_is_checked_as_terms(text):
    assert guess(text) == ("terms",)


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(("text", "kind"), [(PRIVACY, "privacy"), (PROCESSING, "dpa")])
def test_with_and_without_a_title(text, kind, case):
    assert guess(case(text)) == guess(case(text.partition(". ")[2])) == (kind, "terms")


def test_an_agreement_whose_parties_have_names():
    text = """Nimbus handles personal data on behalf of the Shop, and only on its instructions.
    It reports a security incident without undue delay, assists the Shop, and allows an audit."""
    assert guess(text) == ("dpa", "terms")


def test_a_title_does_not_hide_terms():
    assert guess(f"Privacy Policy\n\n{STRICT}") == ("terms",)
    assert guess(f"Data Processing Agreement\n\n{STRICT}") == ("terms",)


@pytest.mark.parametrize("repeats", [3, 20])
def test_a_document_that_holds_both(repeats):
    parts = [PRIVACY * repeats, STRICT * repeats]
    assert guess("\n\n".join(parts)) == guess("\n\n".join(parts[::-1])) == ("terms", "privacy")


def test_terms_after_a_very_long_policy_are_still_checked():
    assert guess(f"{PRIVACY}\n\n" * 300 + f"{STRICT}\n\n" * 40) == ("terms", "privacy")


def test_terms_with_an_agreement_annexed_are_checked_as_both():
    assert guess(f"{STRICT}\n\n" * 50 + f"{PROCESSING}\n\n" * 150) == ("terms", "dpa")


def test_a_paragraph_on_privacy_makes_no_policy():
    assert guess(f"{STRICT}\n\n" * 30 + PRIVACY) == ("terms",)


@pytest.mark.parametrize("language", ABROAD)
def test_other_languages(language):
    assert [guess(text) for text in ABROAD[language][:3]] == [
        ("terms",),
        ("privacy", "terms"),
        ("dpa", "terms"),
    ]


def test_one_paragraph_on_processing_makes_no_agreement_wherever_a_sentence_stands():
    sentences = KAYAK_HIRE.split("\n\n")
    for moved, sentence in enumerate(sentences):
        others = sentences[:moved] + sentences[moved + 1 :]
        for order in ([sentence, *others], [*others, sentence]):
            assert guess("\n\n".join(order)) == ("terms",)


def test_the_annex_is_found_with_its_title_and_without_the_terms():
    terms, annex = sample("terms.md"), sample("dpa.md")
    for text in (f"{terms}\n\n{annex}", f"{terms}\n\n{annex}\n\n{terms}"):
        document = read(text)
        kinds, parts = guessed_kinds(document)
        found, whole = document.text[parts["dpa"].start : parts["dpa"].end], read(annex).text
        assert kinds == ("terms", "dpa") and found.startswith(whole[:100])
        assert 0.8 * len(whole) < len(found) < 1.3 * len(whole)


def test_a_policy_that_quotes_the_law_has_no_annex():
    rights = """The data subject may require the controller to erase personal data without undue
    delay, and the controller shall inform each processor of the data subject's request."""
    assert guess(f"{PRIVACY}\n\n" * 40 + f"{rights}\n\n" * 25) == ("privacy", "terms")


@pytest.mark.parametrize("language", ABROAD)
def test_terms_in_another_language_are_not_spoilt_by_a_check_that_cannot_read_them(language):
    terms, _, agreement, _ = ABROAD[language]
    assert guess("\n\n".join([terms] * 8 + [agreement] * 4)) == ("terms",)


def test_a_policy_under_its_own_title_is_checked_however_long_the_terms_are():
    assert guess(f"{sample('terms.md')}\n\n" * 6 + sample("privacy.md")) == ("terms", "privacy")
