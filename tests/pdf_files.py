"""Small PDFs for tests."""

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas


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
