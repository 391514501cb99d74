"""Reading a report back, as its recipient's program would."""

import csv
import io
from html.parser import HTMLParser

import docx
import pypdfium2
from docx.oxml.ns import qn


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.marked, self.ids, self.links = [], "", [], [], set()
        self._in_mark = False
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self._in_mark = tag == "mark"
        self.text += "" if tag in ("del", "ins") else " "
        self.ids += [value for name, value in attributes if name == "id"]
        self.links |= {value for name, value in attributes if name in ("href", "src")}

    def handle_endtag(self, tag):
        self._in_mark = False

    def handle_data(self, data):
        self.text += data
        if self._in_mark:
            self.marked.append(data)


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def pdf_pages(content):
    with pypdfium2.PdfDocument(content) as document:
        return [page.get_textpage().get_text_range() for page in document]


def text_of(content, format_name):
    """With single spaces, wherever the lines broke."""
    if format_name == "pdf":
        pages = pdf_pages(content)
        parts = [page.partition("\n")[2] for page in pages]  # the footer is drawn first
    elif format_name == "docx":
        body = docx.Document(io.BytesIO(content)).element.body
        parts = [paragraph.text for paragraph in body.iter(qn("w:p"))]
    elif format_name == "csv":
        parts = [cell for row in csv_rows(content) for cell in row.values()]
    else:
        parts = [Page(content).text if format_name == "html" else content.decode()]
    return " ".join(" ".join(parts).split())
