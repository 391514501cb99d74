"""Struck-out words, comments, footnote marks and letter spacing."""

import pytest
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    TextStringObject,
)
from reportlab.pdfbase.pdfmetrics import stringWidth
from support.pdf_files import GLAZE, KILN, column, drawn_pdf, edited, placed, read, remapped

from tosguard.core.document import COMMENT, EMBEDDED, HIDDEN, STRUCK, LeftOut

DEPOSIT = "Your deposit is not refundable."
STANDING = "Your deposit is refundable."
NOT_FROM, NOT_TO = (72 + stringWidth(DEPOSIT[:end], "Helvetica", 10) for end in (16, 19))
PRINTED = placed((72, 500, DEPOSIT))


def _value(value):
    if isinstance(value, str):
        return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return ArrayObject(map(_value, value)) if isinstance(value, list) else FloatObject(value)


def annotated(subtype, page=PRINTED, **entries):
    entries = {"Subtype": subtype, "Rect": [NOT_FROM, 498, NOT_TO, 509], **entries}
    annotation = DictionaryObject({NameObject(f"/{k}"): _value(v) for k, v in entries.items()})
    return edited(drawn_pdf(page), lambda pdf: pdf.add_annotation(0, annotation))


def with_drawing(draw):
    return drawn_pdf(lambda canvas: (PRINTED(canvas), draw(canvas)))


def in_a_scaled_form(canvas):
    canvas.beginForm("strike")
    canvas.line(NOT_FROM * 2, 3, NOT_TO * 2, 3)
    canvas.endForm()
    canvas.transform(0.5, 0, 0, 0.5, 0, 501.5)
    canvas.doForm("strike")


def in_one_path_with_a_rule(canvas):
    path = canvas.beginPath()
    path.rect(72, 300, 400, 0.5)
    path.rect(NOT_FROM, 502.5, NOT_TO - NOT_FROM, 0.5)
    canvas.drawPath(path, stroke=0, fill=1)


QUAD = [NOT_FROM, 509, NOT_TO, 509, NOT_FROM, 498, NOT_TO, 498]
STRIKES = {
    "line": with_drawing(lambda c: c.line(NOT_FROM, 503, NOT_TO, 503)),
    "with its spaces": with_drawing(lambda c: c.line(NOT_FROM - 3, 503, NOT_TO + 3, 503)),
    "double": with_drawing(lambda c: c.lines([(NOT_FROM, y, NOT_TO, y) for y in (502, 504)])),
    "bar": with_drawing(lambda c: c.rect(NOT_FROM, 502.5, NOT_TO - NOT_FROM, 0.6, 0, 1)),
    "form": with_drawing(in_a_scaled_form),
    "shared path": with_drawing(in_one_path_with_a_rule),
    "selection": annotated("/StrikeOut", QuadPoints=QUAD),
    "line comment": annotated("/Line", L=[NOT_FROM - 1, 502, NOT_TO + 1, 504]),
}


@pytest.mark.parametrize("turn", [0, 90])
@pytest.mark.parametrize("how", STRIKES)
def test_a_struck_word_is_left_out(how, turn):
    found = read(edited(STRIKES[how], lambda pdf: pdf.pages[0].rotate(turn)))
    assert (found.text, found.left_out) == (STANDING, (LeftOut(STRUCK, "not", 1),))
    assert not found.warnings


@pytest.mark.parametrize(("struck", "text"), [((0, 1), "final."), ((1, 2), "Not")])
def test_a_ligature_is_struck_whole_or_not_at_all(struck, text):
    def page(canvas):
        canvas.drawString(72, 500, "Not #nal.")
        ends = [72 + stringWidth(each, "Helvetica", 10) for each in ("", "Not ", "Not #nal.")]
        canvas.line(ends[struck[0]] + 0.05, 503, ends[struck[1]] + 0.05, 503)

    assert read(remapped(drawn_pdf(page), {"#": "fi"})).text == text


def test_words_keep_their_places_after_a_struck_one():
    struck, whole = read(STRIKES["line"]), read(drawn_pdf(PRINTED))
    (place,), (expected,) = (
        each.pages.geometry.rectangles(each.text.index("refundable"), len(each.text))
        for each in (struck, whole)
    )
    assert place == pytest.approx(expected, abs=1e-3)


def test_a_struck_passage_over_several_lines_leaves_its_sentence_whole():
    lines = column(KILN, width=220)

    def page(canvas):
        placed(*lines)(canvas)
        for x, y, text in lines[1:3]:
            canvas.line(x, y + 3, x + stringWidth(text, "Helvetica", 10), y + 3)

    found, texts = read(drawn_pdf(page)), [text for *_, text in lines]
    assert found.text == " ".join(texts[:1] + texts[3:])
    assert found.left_out == (LeftOut(STRUCK, " ".join(texts[1:3]), 1),)


@pytest.mark.parametrize(
    "data",
    [
        with_drawing(lambda c: c.line(72, 498.5, 210, 498.5)),
        with_drawing(lambda c: c.line(72, 508.5, 210, 508.5)),
        with_drawing(lambda c: (c.setLineWidth(11), c.line(72, 503, 210, 503))),
        with_drawing(lambda c: c.rect(NOT_FROM, 497, NOT_TO - NOT_FROM, 12)),
        with_drawing(lambda c: (c.setStrokeGray(1), c.line(72, 503, 210, 503))),
        annotated("/Highlight", QuadPoints=QUAD),
        annotated("/Ink", InkList=[[72, 503, 210, 503]], CA=0.4),
        annotated("/Ink", InkList=[[72, 470, 120, 495, 210, 475]]),
    ],
    ids=["under", "over", "marker", "box", "white", "highlight", "highlighter", "signature"],
)
def test_other_lines_strike_nothing(data):
    found = read(data)
    assert (found.text, found.warnings, found.left_out) == (DEPOSIT, (), ())


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (with_drawing(lambda c: c.line(30, 503, 500, 503)), DEPOSIT),
        (annotated("/Ink", InkList=[[NOT_FROM, 502, NOT_TO, 504]]), DEPOSIT),
        (annotated("/Line", placed(*column(KILN)), L=[72, 670, 500, 712]), KILN),
        (annotated("/Caret", Contents="never"), DEPOSIT),
        (annotated("/StrikeOut", QuadPoints=QUAD, Contents="never"), STANDING),
    ],
    ids=["far beyond", "by hand", "across a paragraph", "insertion", "replacement"],
)
def test_a_correction_that_cannot_be_followed_is_warned_of(data, text):
    found = read(data)
    assert (found.text, [warning.code for warning in found.warnings]) == (text, ["corrected_pages"])


@pytest.mark.parametrize("subtype", ["/Text", "/Highlight", "/Square"])
@pytest.mark.parametrize("entry", [{"Contents": GLAZE}, {"RC": f"<body><p>{GLAZE}</p></body>"}])
def test_a_comment_is_listed(subtype, entry):
    found = read(annotated(subtype, **entry))
    assert (found.text, found.left_out) == (DEPOSIT, (LeftOut(COMMENT, GLAZE, 1),))


def test_a_pinned_file_is_listed_and_a_links_description_is_not():
    assert read(annotated("/FileAttachment")).left_out == (LeftOut(EMBEDDED, page=1),)
    assert read(annotated("/Link", Contents=GLAZE)).left_out == ()


def test_text_beyond_the_edge_is_listed_unless_another_page_shows_it():
    beyond = placed((72, 500, DEPOSIT), *column(KILN, top=-50), *column(GLAZE, top=-150))
    found = read(drawn_pdf(beyond, placed(*column(GLAZE))))
    assert found.left_out == (LeftOut(HIDDEN, KILN, 1),)


def raised(before, mark, after, rise=3.5, size=6.5, drawn_last=False):
    def page(canvas):
        x = 72 + stringWidth(before, "Helvetica", 10)
        beyond = x + stringWidth(mark, "Helvetica", size)
        parts = [(72, 0, 10, before), (x, rise, size, mark), (beyond, 0, 10, after)]
        for left, up, points, text in sorted(parts, key=lambda part: drawn_last * part[1]):
            canvas.setFontSize(points)
            canvas.drawString(left, 500 + up, text)

    return read(drawn_pdf(page)).text


@pytest.mark.parametrize("drawn_last", [False, True])
@pytest.mark.parametrize(("rise", "size"), [(2.5, 7), (3.5, 5.8), (6, 6.5), (4, 10)])
def test_a_footnote_mark_does_not_join_an_amount(rise, size, drawn_last):
    text = raised("A lost key costs EUR 50", "1", " each time.", rise, size, drawn_last)
    assert text == "A lost key costs EUR 50[1] each time."


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        (("The notice period in days is 30", "12", "."), "The notice period in days is 30[12]."),
        (("Die Gebühr in Euro beträgt 9,90", "2)", ""), "Die Gebühr in Euro beträgt 9,90[2]"),
        (("The rate is 29.99%.", "a", " It may vary."), "The rate is 29.99%.[a] It may vary."),
        (("", "1", "The fee includes tax."), "[1] The fee includes tax."),
        (("The unit has 12 m", "2", " of floor."), "The unit has 12 m² of floor."),
        (("Rent is due on the 1", "st", " of May."), "Rent is due on the 1st of May."),
        (("Dès le 2", "e", " mois de location."), "Dès le 2e mois de location."),
    ],
)
def test_what_else_is_raised(parts, text):
    assert raised(*parts) == text


WARNING = "WE ARE NOT LIABLE FOR A LOSS OF EUR 50, HOWEVER CAUSED."


@pytest.mark.parametrize("spacing", [0.1, 0.25, 0.4, 0.7])
@pytest.mark.parametrize("how", ["character spacing", "one by one", "without spaces"])
def test_letter_spaced_words_are_joined(spacing, how):
    def page(canvas):
        for y, text in ((500, WARNING[:28]), (488, WARNING[29:])):
            if how == "character spacing":
                canvas.drawString(72, y, text, charSpace=10 * spacing)
                continue
            for index, letter in enumerate(text):
                x = 72 + stringWidth(text[:index], "Helvetica", 10) + 10 * spacing * index
                if letter != " " or how == "one by one":
                    canvas.drawString(x, y, letter)

    assert read(drawn_pdf(page)).text == WARNING


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("  ".join(map(" ".join, WARNING.split())), WARNING),
        ("We are N O T   L I A B L E for loss.", "We are NOT LIABLE for loss."),
        ("Tick one of 1 2 3 4 5 6 on the form.", None),
        ("Klient zostaje a i w z tego wynika.", None),
        ("See (a) a U.S. e.g. in Plan A or B.", None),
    ],
)
def test_spaces_that_were_typed_between_letters(typed, text):
    assert read(drawn_pdf(placed((72, 500, typed)))).text == (text or typed)
