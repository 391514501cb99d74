import pytest
from support.text_reading import headings, quotes, read

# "|" marks where one clause ends and the next begins.
SENTENCES = [
    "See Art. 5 and Sec. 12(b) of Act No. 7.|We follow them.",
    "Acme Inc. is not liable.|Ask Acme Ltd.|We never answer.",
    "By visiting a shop of Acme Inc. you accept this.",
    "Acme, Inc. (“Acme”) and Beta Co. may merge.",
    "Some things, e.g. the fee, i.e. the price, change.|Others don't.",
    "U.S. law applies in the U.S. and abroad.|Stay in the U.S.|You may not leave.",
    "1. We may close it.|2. You may not.|3.1.2. Fees are due.|3.1.3 So is tax.",
    "Section 4. We decide.|See section 4.|Fees apply.",
    "Use the app.|Pay the tax.|Wait a day.|Call the bank.|Fees apply.",
    "It costs $9.99 at shop.example.com.|Mr. J. Doe signs at 9 a.m. on Jan. 5.",
    "It is sold “as is.”|Nothing is promised (not even speed).|Why?|Because!|So there.",
    "Yahoo! services, pens etc. are sold.",
    "Fees are due.[1]|Tax is too.",
    "We may raise prices . |you may leave .",
]


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("marked", SENTENCES)
def test_boundaries_in_any_case(marked, case):
    expected = [case(sentence).strip() for sentence in marked.split("|")]
    assert quotes(" ".join(expected)) == expected


def test_a_missing_space_after_a_full_stop():
    assert quotes("Pay the charges.We may add more.") == ["Pay the charges.", "We may add more."]


def test_a_blank_line_always_ends_a_clause():
    parts = ["we may end it for", "any reason , e.g.", "5 of them"]
    assert quotes("\n\n".join(parts)) == parts


def test_offsets_count_code_points():
    clause = read("🙂🙂 Hello. We may leave.").clauses[1]
    assert (clause.start, clause.end, clause.page) == (10, 23, None)


def test_evident_headings():
    text = (
        "Shop Rules\n\n1. Prices\nPrices can change on any day.\n2. You pay at the till.\n"
        "CLOSING TIME\nWe shut at six.\nWrite to:\nAcme Shops\n4 Mill Lane\nLeeds"
    )
    assert headings(text) == ["Shop Rules", "1. Prices", "CLOSING TIME"]
