from dataclasses import replace
from html.parser import HTMLParser

import pytest
from contract_texts import CONTRACT, FAIR_CONTRACT, TERMINATION

import tosguard
from tosguard.core import wording
from tosguard.core.document import Caution, Pages
from tosguard.core.report import document_of
from tosguard.export.html import as_html
from tosguard.export.text import as_text

MARKUP = '<img src="x" onerror="alert(1)">'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.marked, self.ids, self.links = [], "", [], set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.ids.add(dict(attributes).get("id"))
        self.links.add(dict(attributes).get("href"))

    def handle_data(self, data):
        self.text += data
        if self.tags[-1:] == ["mark"]:
            self.marked.append(data)


@pytest.fixture(scope="module")
def report():
    return tosguard.check_text(CONTRACT)


def test_html_marks_each_finding_in_place_and_links_only_to_itself(report):
    page = Page(as_html(report))
    assert set(page.marked) == {finding.quote for finding in report.findings}
    assert {link.removeprefix("#") for link in page.links if link} <= page.ids
    assert report.engines[0].model in page.text and wording.NOT_LEGAL_ADVICE in page.text


def test_contract_text_and_file_names_stay_text_in_html(report):
    finding = replace(report.flagged[0], quote=MARKUP, lead_in=MARKUP, explained_by=MARKUP)
    document = replace(document_of(report), source=f"</title>{MARKUP}", text=MARKUP + report.text)
    page = Page(as_html(replace(report, _document=document, findings=(finding,))))
    assert "img" not in page.tags and MARKUP in page.text


def test_a_file_name_cannot_drive_the_terminal(report):
    document = replace(document_of(report), source="a\x1b]0;title\x07\r\udcff.txt")
    text = as_text(replace(report, _document=document))
    assert text.replace("\n", "").isprintable() and TERMINATION in text


@pytest.mark.parametrize("export", [as_text, as_html])
def test_a_warning_takes_the_place_of_reassurance(export):
    clean = replace(tosguard.check_text(FAIR_CONTRACT), findings=())
    assert "Nothing was flagged" in export(clean) and "Checked and not found" in export(clean)
    document = replace(document_of(clean), pages=Pages((0, 9, 9, 9), unread=(2, 3)))
    doubted = replace(clean, _document=document, warnings=(Caution("unread_pages", "Scanned."),))
    assert "No verdict: pages 2–3 could not be read." in export(doubted)
    assert "Warning: Scanned." in export(doubted)
    assert "Nothing was flagged" not in export(doubted) and "not found" not in export(doubted)


@pytest.mark.parametrize(
    ("numbers", "words"), [([4], "page 4"), ([7, 1, 2, 3, 9], "pages 1–3, 7 and 9")]
)
def test_page_lists(numbers, words):
    assert wording.page_list(numbers) == words
