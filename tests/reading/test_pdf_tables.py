"""Tables, and the numbers and words in a page's margins."""

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth
from support.pdf_files import GLAZE, KILN, blocks_of, column, drawn_pdf, placed, read

from tosguard.core.document import FURNITURE, LeftOut

LABELS = [
    "Late return of the wheel, for each hour",
    "Replacement of a lost key or lock",
    "Cleaning",
]
VALUES = {
    "sentences": [
        "EUR 8, added to your final invoice",
        "EUR 35, from your deposit",
        "EUR 12 in cash",
    ],
    "amounts": ["8,00 €", "135,00 €", "free"],
    "numbers": ["8", "35", "12"],
    "words": ["Added to your final invoice", "Taken from your deposit", "Payable at the counter"],
}


def bold(*lines):
    def draw(canvas):
        canvas.setFont("Helvetica-Bold", 10)
        placed(*lines)(canvas)
        canvas.setFont("Helvetica", 10)

    return draw


def both(*pages):
    return lambda canvas: [page(canvas) for page in pages]


@pytest.mark.parametrize("by_row", [False, True])
@pytest.mark.parametrize("flush_right", [False, True])
@pytest.mark.parametrize("values", VALUES)
def test_a_fee_table_without_rules_is_read_by_row(values, flush_right, by_row):
    cells = [(72, 640 - 12 * row, label) for row, label in enumerate(LABELS)]
    for row, value in enumerate(VALUES[values]):
        left = 500 - stringWidth(value, "Helvetica", 10) if flush_right else 300
        cells.append((left, 640 - 12 * row, value))
    cells = sorted(cells, key=lambda cell: -cell[1]) if by_row else cells
    page = placed(*column(KILN), *cells, (72, 595, "Glazes"), *column(GLAZE, top=575))
    rows = list(map("\t".join, zip(LABELS, VALUES[values], strict=True)))
    assert blocks_of(drawn_pdf(page)) == [KILN, *rows, "Glazes", GLAZE]


@pytest.mark.parametrize("lowered", [0, 6, 12], ids=["top", "middle", "bottom"])
def test_a_label_of_two_lines_keeps_its_fee(lowered):
    labels = ["Late return of the wheel, for each", "hour or part of one", "Lost key", "Cleaning"]
    page = placed(
        *[(72, 640 - 12 * row, label) for row, label in enumerate(labels)],
        *[(300, 640 - lowered, "EUR 8"), (300, 616, "EUR 35"), (300, 604, "EUR 12")],
    )
    expected = [f"{labels[0]} {labels[1]}\tEUR 8", "Lost key\tEUR 35", "Cleaning\tEUR 12"]
    assert blocks_of(drawn_pdf(page)) == expected


def test_labels_in_lower_case_keep_their_fees():
    labels = ["per reminder that we send by post", "per failed debit from your bank", "per bill"]
    cells = [(72, 640 - 12 * row, label) for row, label in enumerate(labels)]
    cells += [(300, 640 - 12 * row, f"{row + 5},00 €") for row in range(3)]
    expected = [f"{label}\t{row + 5},00 €" for row, label in enumerate(labels)]
    assert blocks_of(drawn_pdf(placed(*cells))) == expected


def test_a_table_inside_one_column_of_two():
    rows = [("Lost key", "$35"), ("Cleaning", "$12"), ("Late return", "$8")]
    cells = [
        (x, 630 - 12 * n, c)
        for n, row in enumerate(rows)
        for x, c in zip((72, 230), row, strict=True)
    ]
    right = " ".join([GLAZE] * 3)
    page = placed(*column(KILN, width=210), *cells, *column(right, 310, width=210))
    assert blocks_of(drawn_pdf(page)) == [KILN, *map("\t".join, rows), right]


def test_bold_heads_are_marked_as_such():
    rows = [("Lost key", "$35", "$45"), ("Cleaning", "$12", "$20")]
    lefts = (72, 230, 330)
    cells = [
        (x, 628 - 12 * n, c) for n, row in enumerate(rows) for x, c in zip(lefts, row, strict=True)
    ]
    heads = bold(*zip(lefts, [640] * 3, ("Service", "Members", "Guests"), strict=True))
    found = read(drawn_pdf(both(placed(*column(KILN)), heads, placed(*cells))))
    ((start, end),) = found.tables
    assert found.text[start:end].split("\n\n") == [
        "Service\tMembers\tGuests",
        *map("\t".join, rows),
    ]


@pytest.mark.parametrize("case", [str, str.upper, str.title])
def test_two_columns_of_running_text_are_no_table(case):
    left, right = case(f"{KILN} {GLAZE}"), case(f"{GLAZE} {KILN}")
    page = placed(*column(left, width=220), *column(right, 310, width=220))
    assert " ".join(blocks_of(drawn_pdf(page))) == f"{left} {right}"


@pytest.mark.parametrize("heads", [["Subject", "What we agree"], ["Subject", "What we|agree on"]])
@pytest.mark.parametrize("style", [bold, placed])
def test_repeated_heads_do_not_split_a_sentence(heads, style):
    def head_row(top):
        cells = zip((72, 180), heads, strict=True)
        return style(*[(x, top - 12 * n, t) for x, c in cells for n, t in enumerate(c.split("|"))])

    cell = column(KILN, 180, 200, 200)
    rest = [(x, y + 580, text) for x, y, text in cell[2:]]
    first = both(placed(*column(GLAZE)), head_row(240), placed((72, 200, "Firing"), *cell[:2]))
    blocks = blocks_of(drawn_pdf(first, both(head_row(790), placed(*rest))))
    assert blocks == [GLAZE, "\t".join(heads).replace("|", " "), f"Firing\t{KILN}"]


def test_a_fee_in_the_last_row_of_a_page_is_no_page_number():
    page = placed((72, 90, "Lost key"), (300, 90, "35"), (72, 60, "Cleaning"), (300, 60, "12"))
    assert blocks_of(drawn_pdf(page)) == ["Lost key\t35", "Cleaning\t12"]


def numbered(lines, left, first=1, step=1):
    numbers = [(left, y, str(n)) for n, (_, y, _) in enumerate(lines, first) if n % step == 0]
    return placed(*sorted([*numbers, *lines], key=lambda line: (-line[1], line[0])))


@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("left", [20, 80, 330])
def test_line_numbers_stay_out_of_the_sentences(left, step):
    lines = [*column(KILN, 100, 700, 200), *column(GLAZE, 100, 610, 200)]
    lines += column(KILN, 100, 540, 200)
    last = numbered([(100, 700, "The studio shuts at nine.")], left, first=20, step=step)
    found = read(drawn_pdf(numbered(lines, left, step=step), last))
    assert found.text.split("\n\n") == [KILN, GLAZE, KILN, "The studio shuts at nine."]
    assert found.left_out == (LeftOut(FURNITURE, f"{step} … 20"),)


@pytest.mark.parametrize(
    "items",
    [
        [KILN, GLAZE, KILN],
        [
            f"{text} of pots left on the shelves for a week;"
            for text in ("loss", "theft", "cracking")
        ],
    ],
)
def test_the_numbers_of_clauses_stay(items):
    lines, top = [], 700
    for number, item in enumerate(items, 1):
        lines += [(72, top, str(number)), *column(item, 100, top, 400)]
        top = lines[-1][1] - 12
    expected = " ".join(f"{number} {item}" for number, item in enumerate(items, 1))
    assert " ".join(blocks_of(drawn_pdf(placed(*lines)))) == expected


@pytest.mark.parametrize("footer", ["No refunds", "ALL SALES ARE FINAL", "Late fee: EUR 25"])
def test_a_short_term_in_every_footer_is_read_once_and_a_title_is_listed(footer):
    bodies = [KILN, GLAZE, f"{GLAZE} {KILN}"]
    pages = [placed((72, 800, "Clay Club Rules"), *column(x), (72, 50, footer)) for x in bodies]
    found = read(drawn_pdf(*pages))
    assert sorted(found.text.split("\n\n")) == sorted([footer, *bodies])
    assert found.left_out == (LeftOut(FURNITURE, "Clay Club Rules", 1),)


@pytest.mark.parametrize(("mark", "is_read"), [("SPECIMEN", False), ("NO REFUNDS", True)])
def test_a_watermark_is_read_once_or_listed(mark, is_read):
    def page(text):
        return both(placed(*column(text)), lambda c: (c.rotate(45), c.drawString(500, 100, mark)))

    found = read(drawn_pdf(page(KILN), page(GLAZE)))
    assert found.text.count(mark) == is_read
    assert [part.text for part in found.left_out] == ([] if is_read else [mark])


def test_a_sentence_beside_a_list_of_rates_is_not_cut():
    rates = [(330, 700 - 12 * row, f"Tier {row}: {row + 4}.5%") for row in range(4)]
    blocks = blocks_of(drawn_pdf(placed(*column(KILN, width=230), *rates)))
    assert blocks[0].split("\t")[0] == KILN
