"""Every format is read as a person reads it."""

import textwrap

import pytest
from support.text_reading import (
    headings,
    left_out,
    lines,
    odt_file,
    paragraph,
    quotes,
    read,
    run,
    warning_codes,
    word_file,
    wordings,
)


def in_word(properties, styles=""):
    return lambda before, styled, after: word_file(
        f"<w:p>{run(before)}<w:r><w:rPr>{properties}</w:rPr><w:t>{styled}</w:t></w:r>"
        f"{run(after)}</w:p>",
        styles=styles,
    )


def in_odt(properties):
    style = f'<style:style style:name="T"><style:text-properties {properties}/></style:style>'
    body = '<text:p>{}<text:span text:style-name="T">{}</text:span>{}</text:p>'
    return lambda *parts: odt_file(body.format(*parts), style)


def between(opening, closing, start="<html><p>", end=""):
    return lambda before, styled, after: (
        f"{start}{before}{opening}{styled}{closing}{after}{end}".encode()
    )


STRUCK = {
    "word": in_word("<w:strike/>"),
    "word, twice": in_word("<w:dstrike/>"),
    "word style": in_word(
        '<w:rStyle w:val="Old"/>', '<w:style w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>'
    ),
    "odt": in_odt('style:text-line-through-style="solid"'),
    "rtf": between(r"{\strike ", "}", r"{\rtf1 ", "}"),
    "strike": between("<strike>", "</strike>"),
    "del": between("<del>", "</del>"),
    "style sheet": between(
        "<span class=c3>", "</span>", "<html><style>p .c3{text-decoration:line-through}</style><p>"
    ),
    "class": between("<span class='line-through'>", "</span>"),
    "markdown": between("~~", "~~", ""),
    "plain": lambda before, styled, after: before + "".join(f"{c}\u0336" for c in styled) + after,
}
RAISED = {
    "word": in_word('<w:vertAlign w:val="superscript"/>'),
    "odt": in_odt('style:text-position="super 58%"'),
    "rtf": between(r"{\super ", "}", r"{\rtf1 ", "}"),
    "link in sup": between("<sup><a href='#n'>", "</a></sup>"),
    "style": between("<span style='vertical-align: super'>", "</span>"),
    "markdown": between("<sup>", "</sup>", "# Fees\n\n"),
    "plain": lambda before, _, after: f"{before}²{after}",
}


@pytest.mark.parametrize("form", STRUCK)
def test_a_struck_word_is_left_out_and_listed(form):
    content = STRUCK[form]("The fee is ", "not", " refundable.")
    assert wordings(content) == ["The fee is refundable."]
    assert (left_out(content), warning_codes(content)) == ([("struck", "not")], [])


def test_striking_that_is_switched_off():
    assert lines(in_word('<w:strike w:val="0"/>')("It is ", "not", " due.")) == ["It is not due."]


def test_a_document_that_is_mostly_struck_out_is_warned_of():
    assert warning_codes(b"<html><p>Terms<p><s>We never refund.") == ["text_left_out"]


@pytest.mark.parametrize("form", RAISED)
def test_a_footnotes_mark_joins_no_amount(form):
    assert lines(RAISED[form]("Pay EUR 50", "2", " now."))[-1] == "Pay EUR 50[2] now."
    assert lines(RAISED[form]("Rent 9 m", "2", " now."))[-1] == "Rent 9 m² now."


@pytest.mark.parametrize(
    "text",
    [
        "W E  A R E  N O T  L I A B L E  F O R  A N Y  L O S S.",
        "W E A R E N O T L I A B L E F O R A N Y L O S S.",
        "𝐖𝐄 𝐀𝐑𝐄 𝘕𝘖𝘛 𝕃𝕀𝔸𝔹𝕃𝔼 ＦＯＲ 𝙰𝙽𝚈 𝐋𝐎𝐒𝐒.",
        "WE ᴀʀᴇ ɴᴏᴛ ʟɪᴀʙʟᴇ FOR ANY LOSS.",
    ],
)
@pytest.mark.parametrize("typeset", [str, lambda text: word_file(paragraph(text))])
def test_lettering_hides_no_clause(text, typeset):
    assert read(typeset(text)).text.upper() == "WE ARE NOT LIABLE FOR ANY LOSS."


def test_single_letters_are_no_spaced_word():
    text = "Plans a, b, c, d, e, f and g are sold out: x x x x x x x."
    assert read(text).text == text


PARAGRAPH = (
    "You may use the unit only for household goods that you own, and you must keep it locked with "
    "your own padlock whenever you are away from it. We are not liable for any loss of your goods "
    "that is caused by fire, flood, damp, frost, vermin or the acts of other customers. "
)
WRAPPED = textwrap.wrap(PARAGRAPH * 5, 60)


@pytest.mark.parametrize(
    "numbered",
    [
        [f"{n:>3}  {line}" for n, line in enumerate(WRAPPED, 1)],
        [f"{n % 12 + 1} {line}" for n, line in enumerate(WRAPPED)],
        [f"{line}   {n}" for n, line in enumerate(WRAPPED, 1)],
        [line if n % 5 else f"{n} {line}" for n, line in enumerate(WRAPPED, 1)],
    ],
    ids=["left", "on each page", "right", "every fifth"],
)
def test_line_numbers_enter_no_sentence(numbered):
    assert wordings("\n".join(numbered)) == wordings(PARAGRAPH * 5)


def test_the_numbers_of_clauses_stay():
    text = "\n".join(f"{n} {PARAGRAPH.strip()}" for n in range(1, 9))
    assert read(text).text == text


@pytest.mark.parametrize("head", ["Page 2 of 3", "Risk\tWho bears it"])
def test_a_running_head_splits_no_sentence(head):
    text = "\n".join([head, "", *WRAPPED[:1], "", head, "", *WRAPPED[1:]])
    assert wordings(text)[1:] == wordings(PARAGRAPH * 5)
    assert left_out(text) == [("furniture", " ".join(head.split()))]


def html_table(rows):
    return ("<html><table>" + "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)).encode()


def word_table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return word_file(f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>")


def odt_table(rows):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    body = (f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    return odt_file(f"<table:table>{''.join(body)}</table:table>")


def rtf_table(rows):
    body = "".join(r"\trowd\intbl " + r"\cell ".join(row) + r"\cell\row" for row in rows)
    return rf"{{\rtf1 {body}}}".encode()


def markdown_table(rows):
    heads, *rest = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([heads, "|---" * len(rows[0]) + "|", *rest])


def plain_table(rows):
    return "\n".join(map("\t".join, rows))


MARKED_TABLES = [html_table, word_table, odt_table, rtf_table, markdown_table]


@pytest.mark.parametrize("typeset", [*MARKED_TABLES, plain_table])
def test_a_row_is_judged_with_its_column_heads(typeset):
    rows = [
        ["Event", "Our charge", "Note"],
        ["Lost key", "EUR 90", ""],
        ["Early exit", "", "All rent is due. We keep the deposit."],
    ]
    assert wordings(typeset(rows))[1:] == [
        "Event | Our charge | Note Lost key EUR 90",
        "Event Early exit",
        "Early exit | Note All rent is due.",
        "Early exit | Note We keep the deposit.",
    ]


@pytest.mark.parametrize("typeset", MARKED_TABLES)
def test_repeated_heads_split_no_sentence(typeset):
    heads = ["Risk", "Who bears it", "Limit"]
    rows = [heads, ["Fire", "We are not liable for any", "none"], heads, ["", "loss by fire", ""]]
    assert quotes(typeset(rows))[1:] == ["Fire\tWe are not liable for any loss by fire\tnone"]


def test_labels_and_their_values_are_no_column_heads():
    table = html_table([["Member", "Ann Lee"], ["Club", "Leeds"], ["Fee", "EUR 9"]])
    assert wordings(table) == ["Member Ann Lee", "Club Leeds", "Fee EUR 9"]


@pytest.mark.parametrize(
    ("lead_in", "items"),
    [
        ("We may do any of the following.", ["1. Raise the price.", "2. Close your account."]),
        ("Wir haften nicht für folgende Schäden.", ["a) Diebstahl.", "b) Verlust von Daten."]),
        ("We keep the deposit in these cases.", ["- Late payment.", "- Any damage."]),
        ("We accept no liability for such losses.", ["• Theft", "• Loss of data"]),
        ("What we are not liable for", ["- Theft of your bicycle from the rack.", "- Injury."]),
    ],
)
def test_a_lead_in_needs_no_colon(lead_in, items):
    clauses = read("\n\n".join(["Acme", lead_in, *items])).clauses
    assert [clause.lead_in for clause in clauses[2:]] == [lead_in] * 2


@pytest.mark.parametrize(
    "text",
    [
        "The following rules apply.\n1. You must wear shoes.\n2. We may close early.",
        "We may close your account.\n• Towels cost extra.\n• Lockers close at ten.",
        f"Terms\n\n1. Fees\n\n{PARAGRAPH}",
        f"Using the site binds you.\n• Fees\n• Leaving\n\nFees\n{PARAGRAPH}\nLeaving\n{PARAGRAPH}",
    ],
)
def test_what_stands_alone_gets_no_lead_in(text):
    assert not any(clause.lead_in for clause in read(text).clauses)


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "you must keep your password secret",
            "we may close your account at any time if you are late with a payment",
            "the fee is due on the first day of each month",
        ],
        [
            "der beitrag ist am ersten tag jedes monats fällig",
            "wir können den vertrag jederzeit ohne angabe von gründen kündigen",
        ],
    ],
)
def test_text_without_punctuation_is_cut_into_its_sentences(sentences):
    assert quotes(" ".join(sentences * 5)) == sentences * 5


def test_the_next_section_is_no_item_of_the_list_under_a_heading():
    text = f"Acme\n\nOpening hours\n\n1. Weekdays.\n\n2. Saturdays.\n\n3. Fees\n\n{PARAGRAPH}"
    assert headings(text)[-1] == "3. Fees"


def test_a_long_sentence_stays_whole():
    sentence = "We may close it when we believe " + "you are late again and again " * 9 + "today."
    assert quotes(sentence) == [sentence]


@pytest.mark.parametrize(
    "heading",
    ["Article 3 : Prix", "CLÁUSULA PRIMERA.- OBJETO", "3. Pagos y renovación.", "Note finali:"],
)
def test_headings_with_punctuation(heading):
    assert headings(f"{PARAGRAPH}\n\n{heading}\n\n{PARAGRAPH}") == [heading]


def test_a_numbered_list_inside_another_is_cited_by_both_numbers():
    document = read(b"<html><ol start=7><li>Fees<ol><li>You pay.<li>We keep it.</ol></ol>")
    assert document.section_at(document.text.index("keep")) == "7.2"
