"""Small PDFs for tests."""

import io

import pypdfium2
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from tosguard.core.progress import ignore_progress
from tosguard.reading.pdf import read_pdf

KILN = (
    "The pottery may cancel a firing whenever the kiln master thinks that the weather is too "
    "damp, and members who had booked a shelf for that evening will get neither their fee back "
    "nor another date in the same season."
)
GLAZE = (
    "Glazes that you bring from home stay at your own risk, even if one of our helpers knocks "
    "the jar from the bench while sweeping up after the children's class."
)


def draw_paragraphs(canvas, paragraphs, left=72, top=770, width=450, size=11):
    """Returns the height at which the next paragraph would begin."""
    canvas.setFont("Helvetica", size)
    for paragraph in paragraphs:
        for line in simpleSplit(paragraph, "Helvetica", size, width):
            canvas.drawString(left, top, line)
            top -= size * 1.25
        top -= size
    return top


def make_pdf(path, pages, password=None):
    """Each page is a list of paragraphs, and an empty list is a blank page."""
    canvas = Canvas(str(path), pagesize=A4, encrypt=password)
    for paragraphs in pages:
        assert draw_paragraphs(canvas, paragraphs) > 0, "too much text for one page"
        canvas.showPage()
    canvas.save()
    return path


def drawn_pdf(*pages, size=A4):
    """Each page is a function that draws on a canvas."""
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=size)
    for draw in pages:
        canvas.setFont("Helvetica", 10)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def placed(*lines):
    """A page for `drawn_pdf` with each (x, y, text), drawn in the order given."""

    def draw(canvas):
        for x, y, text in lines:
            canvas.drawString(x, y, text)

    return draw


def column(text, left=72, top=700, width=450):
    """The lines of one paragraph, for `placed`."""
    lines = simpleSplit(text, "Helvetica", 10, width)
    return [(left, top - 12 * row, line) for row, line in enumerate(lines)]


def picture_of(data, dpi=150, index=0):
    page = pypdfium2.PdfDocument(data)[index]
    return page.render(scale=dpi / 72, grayscale=True).to_pil().copy()


def edited(data, edit):
    """After `edit` has changed it in a pypdf writer."""
    writer = PdfWriter(clone_from=io.BytesIO(data))
    edit(writer)
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def remapped(data, mapping):
    """The same pages, whose Helvetica now claims to draw other letters."""
    pairs = "".join(
        f"1 beginbfchar <{ord(old):02x}> <{new.encode('utf-16-be').hex()}> endbfchar\n"
        for old, new in mapping.items()
    )
    table = DecodedStreamObject()
    table.set_data(f"begincmap\n{pairs}endcmap".encode())

    def edit(writer):
        font = writer.pages[0]["/Resources"]["/Font"]["/F1"].get_object()
        font[NameObject("/ToUnicode")] = writer._add_object(table)

    return edited(data, edit)


def read(data, password=None, use_ocr=False):
    return read_pdf(data, password, ignore_progress, use_ocr=use_ocr)


def blocks_of(data, **options):
    return read(data, **options).text.split("\n\n")
