import pytest
from pypdf.generic import RectangleObject
from support.pdf_files import (
    GLAZE,
    KILN,
    blocks_of,
    column,
    drawn_pdf,
    edited,
    placed,
    read,
    remapped,
)

from tosguard.lab.reading.typeset import two_column_pdf

PARAGRAPHS = [f"Rule {number} is this. {text}" for number, text in enumerate([KILN, GLAZE] * 3)]


def in_columns(count):
    width = 480 / count - 14
    lines = [text for each in PARAGRAPHS for *_, text in [*column(each, width=width), [""]]]
    rows = len(lines) // count + 2
    return [
        (60 + index // rows * (width + 14), 700 - 12 * (index % rows), text)
        for index, text in enumerate(lines)
    ]


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize(
    "drawing_order",
    [list, reversed, lambda lines: sorted(lines, key=lambda line: -line[1])],
    ids=["by column", "backwards", "by row"],
)
def test_columns_are_read_in_order_however_they_were_drawn(count, drawing_order):
    assert blocks_of(drawn_pdf(placed(*drawing_order(in_columns(count))))) == PARAGRAPHS


def test_text_across_the_page_comes_before_and_after_its_columns():
    lines = [*in_columns(2), *column(KILN, 60, 760, 470), *column(GLAZE, 60, 420, 470)]
    assert blocks_of(drawn_pdf(placed(*lines))) == [KILN, *PARAGRAPHS, GLAZE]


def test_justified_columns_over_several_pages_lose_only_header_and_footer():
    paragraphs = [f"Rule {number} is this. {KILN} {GLAZE}" for number in range(50)]
    found = read(two_column_pdf("\n".join(paragraphs)))
    assert len(found.pages.starts) == 3
    assert found.text.split("\n\n") == paragraphs


@pytest.mark.parametrize("by_row", [False, True])
def test_a_table_is_read_row_by_row(by_row):
    rows = [["Firing", KILN, GLAZE], ["Glazes from home and abroad", GLAZE, KILN]]
    lines = [
        line
        for top, row in zip((500, 425), rows, strict=True)
        for left, width, cell in zip((40, 130, 370), (80, 230, 230), row, strict=True)
        for line in column(cell, left, top, width)
    ]
    lines = sorted(lines, key=lambda line: -line[1]) if by_row else lines
    assert blocks_of(drawn_pdf(placed(*lines), size=(640, 560))) == list(map("\t".join, rows))


@pytest.mark.parametrize("case", [str, str.upper])
def test_table_cells_go_on_overleaf_in_their_own_columns(case):
    left, right = column(case(KILN), 130, 112, 200), column(case(GLAZE), 350, 112, 200)
    first = placed((40, 112, "Firing"), *left[:2], *right[:2])
    second = placed(*[(x, y + 680, text) for x, y, text in left[2:] + right[2:]])
    assert blocks_of(drawn_pdf(first, second)) == [f"Firing\t{case(KILN)}\t{case(GLAZE)}"]


def test_cells_that_nearly_touch_stay_apart():
    label = [(72, 700, "Cancelled"), (72, 688, "firings")]
    assert blocks_of(drawn_pdf(placed(*label, *column(KILN, 119)))) == [
        f"Cancelled firings\t{KILN}"
    ]


def test_a_sentence_goes_on_past_a_footnote_which_keeps_its_page():
    lines = column(KILN, top=150, width=300)

    def first(canvas):
        placed(*lines[:2], (300, 30, "1"))(canvas)
        canvas.setFontSize(7)
        canvas.drawString(72, 90, "* Shelves are counted from the top.")

    found = read(drawn_pdf(first, placed(*[(x, y + 640, text) for x, y, text in lines[2:]])))
    assert found.text == f"* Shelves are counted from the top.\n\n{KILN}"
    assert found.text[found.pages.starts[1] :].startswith(lines[2][2])


def test_a_sentence_goes_on_overleaf_with_a_capital():
    first = placed((72, 90, "Members leave their aprons and their wet work in the care of the"))
    second = placed((72, 760, "Pottery Committee."))
    assert len(blocks_of(drawn_pdf(first, second))) == 1


def test_a_term_in_every_footer_is_read_once():
    footer = "By staying in the studio you accept every rule on the board."
    bodies = [KILN, GLAZE, f"{GLAZE} {KILN}"]
    pages = [
        placed(
            (72, 800, "Clay Club"),
            *column(bodies[number]),
            (72, 50, footer),
            (480, 30, f"Page {number + 1} of 3"),
        )
        for number in range(3)
    ]
    assert sorted(blocks_of(drawn_pdf(*pages))) == sorted([footer, *bodies])


@pytest.mark.parametrize("text", [KILN, "We may shut the studio.", "Fee {} is never paid back."])
def test_pages_that_say_the_same_are_not_taken_for_headers(text):
    texts = [text.format(number) for number in range(4)]
    assert blocks_of(drawn_pdf(*[placed(*column(each, top=790)) for each in texts])) == texts


def test_list_items_are_blocks_with_their_markers():
    items = [("(a)", GLAZE[:-1] + ";"), ("(b)", "cracks; or"), ("(c)", KILN)]
    lines = [(72, 712, "We do not pay for:")]
    for top, (marker, text) in zip((700, 676, 664), items, strict=True):
        lines += [*column(text, 110, top, 400), (72, top, marker)]
    expected = ["We do not pay for:", *map(" ".join, items)]
    assert blocks_of(drawn_pdf(placed(*lines))) == expected


@pytest.mark.parametrize("start", ["4.2 of the rules.", "(g), as posted.", "30. We bill then."])
def test_a_wrapped_line_that_looks_like_an_item_is_none(start):
    first = "Clay that has not been collected is thrown out as described under number"
    assert blocks_of(drawn_pdf(placed((72, 700, first), (72, 688, start)))) == [f"{first} {start}"]


def test_a_bold_heading_is_marked():
    def page(canvas):
        placed(*column(KILN))(canvas)
        canvas.setFont("Helvetica-Bold", 10)
        canvas.drawString(72, 712, "Cancelled firings")

    found = read(drawn_pdf(page))
    assert (found.text, found.headings) == (f"Cancelled firings\n\n{KILN}", ((0, 17),))


def test_hyphens_ligatures_and_invisible_characters_are_undone():
    page = placed(
        (72, 700, "The #ring fee of the pot~tery, once it is paid, is non-"),
        (72, 688, "refundable, and the kiln master ^ alone may de-"),
        (72, 676, "cide on dates."),
    )
    data = remapped(drawn_pdf(page), {"#": "\ufb01", "~": "\u200b", "^": "🔥"})
    assert read(data).text == (
        "The firing fee of the pottery, once it is paid, is non-refundable, and the kiln master 🔥 "
        "alone may decide on dates."
    )


@pytest.mark.parametrize("page_turn", [0, 90, 180, 270])
@pytest.mark.parametrize("text_turn", [0, 90, 180, 270])
def test_turned_pages_and_turned_text(page_turn, text_turn):
    def page(canvas):
        canvas.translate(400, 400)
        canvas.rotate(text_turn)
        canvas.translate(-400, -400)
        placed(*in_columns(2))(canvas)

    data = edited(drawn_pdf(page, size=(800, 800)), lambda pdf: pdf.pages[0].rotate(page_turn))
    assert blocks_of(data) == PARAGRAPHS


@pytest.mark.parametrize("hidden_paragraphs", [1, 60])
def test_only_the_visible_page_is_read_but_all_of_its_tiny_print(hidden_paragraphs):
    def page(canvas):
        for index in range(hidden_paragraphs):
            placed(*column(KILN, 700, 800 - 40 * index))(canvas)
        placed((72, 800, "Cropped away."), *column(KILN, top=500))(canvas)
        canvas.setFontSize(2)
        canvas.drawString(72, 300, GLAZE)

    def crop(pdf):
        pdf.pages[0].cropbox = RectangleObject((0, 0, 595, 600))

    assert blocks_of(edited(drawn_pdf(page), crop)) == [KILN, GLAZE]


def test_watermarks_and_overprint_stay_out_of_sentences_and_margin_text_is_kept():
    def page(canvas):
        placed(*column(KILN), *column(KILN, left=72.4))(canvas)
        canvas.rotate(45)
        canvas.drawString(640, 320, "SPECIMEN")
        canvas.rotate(45)
        canvas.drawString(100, -30, "No refunds after the first class.")

    assert blocks_of(drawn_pdf(page)) == [KILN, "No refunds after the first class."]
