import pytest
from support.everyday_texts import ABROAD, CONTRACTS, FOREIGN, OTHER_TEXTS, PRIVACY, PROCESSING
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
