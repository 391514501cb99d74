import pytest
from support.text_reading import read

from tosguard.core.document import Document

FILLER = "You pay the fee on the first day of each month, and we then send you a receipt for it."


def sections(content):
    """The section at each "¤"."""
    document = read(content)
    return [document.section_at(at) for at, sign in enumerate(document.text) if sign == "¤"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We are ¤ a gym.|7. Fees|* ¤.|7.1 Pay ¤.|7.2 Pay. Then go ¤.", [None, "7", "7.1", "7.2"]),
        ("7.2 You pay:|(a) rent ¤;|(b) tax ¤.|Then go ¤.", ["7.2 (a)", "7.2 (b)", "7.2"]),
        ("7.2 You pay: (a) rent; (b) tax ¤.", ["7.2 (b)"]),
        ("3. You pay:|(a) rent:|(i) today ¤;|(ii) later;|(b) tax ¤.", ["3 (a) (i)", "3 (b)"]),
        ("§ 5 Haftung|(1) *|(2) Wir haften nicht ¤.|§ 6 Preise|* ¤.", ["§ 5 (2)", "§ 6"]),
        ("§ 5|Reklamacje|1. *|2. Klient płaci ¤.", ["§ 5 (2)"]),
        ("Article 4 : Prix|* ¤.|4.1 Le prix est dû ¤.", ["4", "4.1"]),
        ("Artículo 3.- Fianza|* ¤.|4.- PRECIO.|* ¤.", ["3", "4"]),
        ("2. Fees|1. *|2. Go now ¤.|3. Leaving|* ¤.", ["2.2", "3"]),
        ("II. Fees|1. *|2. Go now ¤.|III. Leaving|* ¤.", ["II.2", "III"]),
        ("Fees|* ¤.|Leaving|* Pay:|(a) rent ¤;|(b) tax.", ["Fees", "Leaving"]),
        ("7. Fees|*|Late payment|* ¤.|8. Leaving|*|Contact|* ¤.", ["7", "Contact"]),
        ("7.1 *|14 days later you pay ¤.|4.99 euros are due ¤.|Section 9 says so ¤.", ["7.1"] * 3),
        ("Terms|* ¤.|1. Fees|2. Leaving|* ¤.|1. Fees|*|2. Leaving|* ¤.", ["Terms", "Terms", "2"]),
    ],
)
def test_the_section_is_the_contracts_own_number_or_else_its_heading(text, expected, gap):
    assert sections(text.replace("*", FILLER).replace("|", gap)) == expected


def test_numbers_in_one_endless_paragraph():
    assert sections(f"1.1 {FILLER} 1.2 {FILLER * 3} Go ¤. 2.1 Stay ¤.") == ["1.2", "2.1"]


def test_a_document_without_clauses_has_no_section():
    assert Document("", "", ()).section_at(0) is None
