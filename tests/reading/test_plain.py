import textwrap
import unicodedata

import pytest
from support.text_reading import read, wordings

CONTRACT = """Café Zoë – house terms

1. Your card
We may cancel your coffee card on any day, for any reason, and we won’t explain why we did so. \
Stamps that you collected under Art. 5 of the old rules are then lost, and so is credit up to €20.

2. Liability
Our firm, Zoë Ltd., is not liable for:
(a) burns from drinks that our staff handed to you with a “hot” warning on the lid;
(b) coats, bags or umbrellas that go missing from the rack beside the front door; or
(c) anything else.

3. Quarrels
Any quarrel goes to the courts of Malmö, whether it concerns (a) the drinks that we serve, (b) the \
cakes that we bake, or (c) the music that we play on Sunday mornings."""


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def test_clean_text_is_unchanged():
    text = f"  {CONTRACT}  \n\n\n\tUse <b>, 2 * 3 and a_b freely.\n"
    assert read(text).text == text


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert read(CONTRACT.replace("\n", line_end).encode(encoding)).text == CONTRACT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Opłata zależy od usług, które są świadczone.", "cp1250"),
        ("Opłata zależy od usług, które są świadczone.", "iso8859-2"),
        ("Účet můžeme zrušit před koncem měsíce.", "cp1250"),
        ("La società può farlo così, ed è più caro.", "cp1252"),
        ("Die Gebühr ist größer, ähnlich wie bisher.", "cp1252"),
        ("It’s £10 for a 2m³ box in España.", "cp1252"),
        ("Мы можем закрыть ваш счёт в любое время и без предупреждения.", "cp1251"),
    ],
)
def test_legacy_encodings(text, encoding):
    assert read(text.encode(encoding)).text == text


def test_decomposed_accents():
    assert read(unicodedata.normalize("NFD", CONTRACT)).text == CONTRACT


@pytest.mark.parametrize("width", range(36, 121, 7))
def test_hard_wraps_are_undone(width):
    assert wordings(wrapped(CONTRACT, width)) == wordings(CONTRACT)
    assert wordings(wrapped(CONTRACT, width).upper()) == wordings(CONTRACT.upper())


@pytest.mark.parametrize("width", [45, 60, 80])
def test_hard_wraps_with_an_empty_line_after_each_are_undone(width):
    assert wordings(wrapped(CONTRACT, width).replace("\n", "\n\n")) == wordings(CONTRACT)


def test_capitals():
    assert wordings(CONTRACT.upper()) == [wording.upper() for wording in wordings(CONTRACT)]


def test_one_endless_paragraph():
    endless = wordings(" ".join(CONTRACT.split()))
    assert [w for w in endless if len(w) > 70] == [w for w in wordings(CONTRACT) if len(w) > 70]


def test_short_lines_are_not_wraps():
    text = "Acme Ltd\n4 Mill Lane\nLeeds\nWe may close your account on any day\nYou pay monthly"
    assert read(text).text == text


def test_a_number_above_its_text():
    assert (
        read("4.1\nWe may leave.\n4.2\nYou may not.").text == "4.1 We may leave.\n4.2 You may not."
    )


def test_a_quoted_reply():
    assert wordings(textwrap.indent(wrapped(CONTRACT, 70), "> ", bool)) == wordings(CONTRACT)


def test_a_heading_that_ends_in_a_small_word_is_no_wrap():
    text = "2. What we answer for\nZoë Ltd. answers for nothing at all."
    assert read(text).text == text


@pytest.mark.parametrize(
    ("title", "sentence"),
    [
        ("7. Closing Accounts", "Acme may close yours."),
        ("7. Closing accounts", "7.1 We may close yours."),
        ("7. Closing accounts", "WE MAY CLOSE YOURS AT WILL."),
        ("CLOSING OF ACCOUNTS", "Yours can be closed."),
    ],
)
def test_a_title_inside_an_endless_paragraph(title, sentence):
    filler = "The fee is due on the first day. " * 10
    assert wordings(f"{filler}{title} {sentence}")[-2:] == [title, sentence]


@pytest.mark.parametrize(
    ("ending", "codes"),
    [("We may keep all of the", ["cut_off"]), ("If you pay us late,", ["cut_off"]), ("Thanks", [])],
)
def test_a_text_that_stops_in_the_middle_of_a_sentence(ending, codes):
    assert [warning.code for warning in read(f"{CONTRACT} {ending}").warnings] == codes
