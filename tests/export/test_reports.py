import codecs
import csv
import hashlib
import io
import re
from dataclasses import replace
from datetime import datetime

import docx
import pytest
from pypdf import PdfReader
from support.contract_texts import ARBITRATION, CONTRACT, HARMLESS, LIABILITY, TERMINATION
from support.error_codes import failing_with
from support.report_files import Page, csv_rows, pdf_pages, text_of
from support.reports import changed

import tosguard
from tosguard.core import wording
from tosguard.core.casework import CHANGED, CONFIRMED, DISMISSED, NOTED, Case, Review, added_review
from tosguard.core.categories import categories
from tosguard.core.comparison import Change, Comparison, Edit, Passage
from tosguard.core.document import Caution, Pages
from tosguard.core.report import Reason, categories_of, document_of
from tosguard.core.translation import in_language, tr
from tosguard.export import formats
from tosguard.export.contents import EVERYTHING, Scope
from tosguard.export.folder_entry import Unread
from tosguard.export.formats import FORMATS
from tosguard.export.letter import ADDRESSEES, draft_letter, letter_as_docx

DOCUMENT_FORMATS = ["html", "pdf", "docx", "text"]
MARKUP = '<img src="x" onerror="alert(1)"></para> &amp; {0}'
LETTERS = "Zażółć gęślą jaźń ŻŁŚ, Größe für Ärzte, perché così è più, „5 €”"
DAY = datetime(2031, 5, 6, 12).astimezone()
LOCKED = Unread("locked.pdf", "password_needed", "It needs a password.")
BLATANT = {
    TERMINATION: "unilateral_termination",
    LIABILITY: "limitation_of_liability",
    ARBITRATION: "arbitration",
}


def with_document(case, **changes):
    document = replace(document_of(case.report), **changes)
    return replace(case, report=replace(case.report, _document=document))


def with_findings(case, *findings):
    return replace(case, report=replace(case.report, findings=findings))


def half_read(case):
    case = with_document(case, pages=Pages((0, 9, 9, 9), unread=(2, 3)))
    return replace(case, report=replace(case.report, warnings=(Caution("unread", "Scanned."),)))


def review_of(case, quote, verdict, **more):
    start = case.report.text.index(quote)
    return Review(start, start + len(quote), quote, BLATANT[quote], verdict, made=DAY, **more)


def render(subject, format_name):
    """With all that there is. test_contents.py is about what is left out."""
    return formats.render(subject, format_name, scope=Scope(EVERYTHING, with_notes=True))


def shown(subject, format_name):
    return text_of(render(subject, format_name), format_name)


@pytest.fixture(scope="module")
def case():
    report = tosguard.check_text(CONTRACT)
    plain = {"page": 7, "severity": "potentially_unfair", "key_words": ()}
    blatant = [replace(f, **plain) for f in report.flagged if BLATANT.get(f.quote) == f.category]
    report = changed(report, notices=(), _reserve=())
    assert len(blatant) == 3
    return with_findings(Case(report, 1, "House rules", "Fernway", checked=DAY), *blatant)


@pytest.fixture(scope="module")
def reviewed(case):
    start = case.report.text.index(HARMLESS)
    reviews = (
        replace(added_review(case.report, start, start + len(HARMLESS), "jurisdiction"), made=DAY),
        review_of(case, TERMINATION, CHANGED, new_category="content_removal"),
        review_of(case, LIABILITY, DISMISSED, note="Struck out in the annex."),
        review_of(case, ARBITRATION, CONFIRMED, note="Ask Marta first."),
    )
    return replace(case, reviews=reviews)


@pytest.fixture(scope="module")
def comparison(case):
    old, new = Passage(0, 19, 2, "We warn you before."), Passage(0, 18, 3, "We warn you later.")
    edits = (Edit(12, 18, 12, 17),)
    changes = (
        Change("reworded", old, new, ("unilateral_change",), "worse", "Less notice.", edits),
        Change("removed", old, None, (), "better", "", (Edit(0, 19, 0, 0),)),
    )
    return Comparison(case.report, with_document(case, sha256="ab" * 32).report, changes)


@pytest.mark.parametrize("format_name", FORMATS)
@pytest.mark.parametrize("in_folder", [False, True])
def test_a_report_holds_what_a_lawyer_needs(reviewed, format_name, in_folder):
    text = shown([reviewed] if in_folder else reviewed, format_name)
    for wanted in (
        *BLATANT,
        HARMLESS,
        categories()["arbitration"].explanation,
        "Directive 93/13/EEC, Annex, 1(q)",
        "Struck out in the annex.",
        hashlib.sha256(CONTRACT.encode()).hexdigest(),
        "2031-05-06",
        reviewed.report.engines[0].model,
        wording.NOT_LEGAL_ADVICE,
    ):
        assert wanted in text


@pytest.mark.parametrize("format_name", DOCUMENT_FORMATS)
def test_the_models_verdict_and_the_reviewers_stay_apart(reviewed, format_name):
    text = shown(reviewed, format_name)
    assert "Model: Found 3 potentially unfair clauses." in text
    assert "Reviewer: 1 confirmed, 1 recategorised, 1 added, 1 dismissed." in text
    cards = text.split("Concerns, the worst first")[1].split("No. ")[1:]
    added, changed, confirmed, dismissed = (
        next(card for card in cards if words in card)
        for words in (HARMLESS, TERMINATION, ARBITRATION, LIABILITY)
    )
    assert HARMLESS in added and "did not flag" in added and "Added as Jurisdiction" in added
    assert "Flagged as Unilateral termination" in changed and "Page 7" in changed
    assert "Recategorised as Content removal on 2031-05-06" in changed
    assert "Confirmed as Arbitration" in confirmed and "Dismissed by the reviewer" in cards[2]
    assert "Flagged as Limitation of liability" in dismissed and "Dismissed on" in dismissed
    not_found = text.split("in three:")[1].split(".")[0]
    assert "Choice of law" in not_found and "Jurisdiction" not in not_found


def test_borderline_noted_and_vanished_passages_are_all_shown(case):
    borderline = replace(case.report.findings[0], status="borderline", explanation="Its own words.")
    gone = Review(0, 9, "Old words", "arbitration", CONFIRMED)
    noted = review_of(case, LIABILITY, NOTED, note="Odd.")
    text = shown(replace(with_findings(case, borderline), reviews=(gone, noted)), "text")
    standing, rest = text.split("Borderline: not flagged")
    doubtful, others = rest.split("Other passages with a note")
    assert "Old words" in standing and "not found when the document was last read" in standing
    assert TERMINATION in doubtful and "Reason: Its own words." in doubtful
    assert LIABILITY in others and "Note: Odd." in others


@pytest.mark.parametrize("format_name", DOCUMENT_FORMATS)
def test_a_warning_takes_the_place_of_reassurance(case, format_name):
    clean = with_findings(case)
    text = shown(clean, format_name)
    assert "Nothing was flagged" in text and "Not found, but not ruled out" in text
    doubted = half_read(clean)
    for subject in (doubted, [doubted], Comparison(clean.report, doubted.report, ())):
        text = shown(subject, format_name)
        assert "No verdict" in text and "Scanned." in text and "Some or all of pages 2–3" in text
        assert "Not found, but" not in text and "No finding stands" not in text


def test_the_folders_table_ranks_companies_and_shows_no_zero_that_is_in_doubt(case, reviewed):
    folder = [
        LOCKED,
        replace(with_findings(case), company="Clean"),
        replace(half_read(with_findings(case, case.report.findings[0])), company="Scan"),
        reviewed,
    ]
    content = render(folder, "docx")
    header, *rows = (
        [cell.text for cell in row.cells]
        for row in docx.Document(io.BytesIO(content)).tables[1].rows
    )
    looked_for = categories_of(case.report).values()
    assert header == [
        "Company",
        *(category.name for category in looked_for),
        "Total",
        "Not reviewed",
    ]
    figures = [(row[0].split()[0], dict(zip(header[1:], row[1:], strict=True))) for row in rows]
    zeros, unknown = dict.fromkeys(header[1:], "0"), dict.fromkeys(header[1:], "?")
    confirmed = dict.fromkeys(("Arbitration", "Content removal", "Jurisdiction"), "1")
    assert figures == [
        ("Fernway", zeros | confirmed | {"Total": "3"}),
        ("Scan", unknown | {"Unilateral termination": "1", "Total": "1", "Not reviewed": "1"}),
        ("Clean", zeros),
        ("locked.pdf", unknown),
    ]
    assert (
        "4 findings in 2 of 3 checked documents, and there may be more: 1 document could not be "
        "checked and 1 document gave a warning. Not checked: locked.pdf. It needs a password."
    ) in text_of(content, "docx")


@pytest.mark.parametrize("format_name", DOCUMENT_FORMATS)
@pytest.mark.parametrize("folder", [[], [LOCKED]])
def test_a_folder_with_nothing_checked_gives_no_verdict(folder, format_name):
    assert "No verdict: no document was checked." in shown(folder, format_name)


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_comparison_shows_both_versions(comparison, format_name):
    text = shown(comparison, format_name)
    for wanted in ("Less notice.", "1(j)", "ab" * 32, wording.NOT_LEGAL_ADVICE):
        assert wanted in text
    if format_name == "text":
        assert 'Old: "We warn you [-before-]." New: "We warn you [+later+]."' in text
    else:
        assert "We warn you before." in text and "We warn you later." in text
    if format_name != "csv":
        assert text.index("Worse for the consumer") < text.index("Better for the consumer")
        assert "Reworded · Unilateral change · Old page 2 · New page 3" in text


def test_html_marks_overlapping_findings_in_place_and_links_only_to_itself(reviewed, comparison):
    start = reviewed.report.text.index(TERMINATION)
    inner = added_review(reviewed.report, start + 7, start + 14, "choice_of_law")
    overlapped = replace(reviewed, reviews=(*reviewed.reviews, inner))
    marked = Page(render(overlapped, "html")).marked
    assert marked == [HARMLESS, "We may ", "suspend", TERMINATION[14:], LIABILITY, ARBITRATION]
    for subject in (overlapped, [overlapped, reviewed, LOCKED], comparison):
        page = Page(render(subject, "html"))
        assert page.links and page.links <= {f"#{name}" for name in page.ids}
        assert len(page.ids) == len(set(page.ids))


def saying(case, words):
    """With these words wherever a user's can stand."""
    finding = replace(case.report.findings[0], quote=words, lead_in=words)
    finding = replace(finding, explanation=words, explained_by=words)
    review = Review(finding.start, finding.end, words, finding.category, CONFIRMED, note=words)
    case = with_findings(with_document(case, source=words, language=words), finding)
    return replace(case, title=words, company=words, notes=words, tags=(words,), reviews=(review,))


@pytest.mark.parametrize("format_name", FORMATS)
@pytest.mark.parametrize("words", [MARKUP, LETTERS])
def test_a_users_words_stay_as_they_are(case, format_name, words):
    said = saying(case, words)
    for subject in (said, [said, Unread(words, "", words)]):
        content = render(subject, format_name)
        assert text_of(content, format_name).count(words) >= 6
        assert format_name != "html" or "img" not in Page(content).tags


@pytest.mark.parametrize("format_name", FORMATS)
def test_control_characters_and_undecodable_names_are_replaced(case, format_name):
    said = saying(case, "a\x1b]0;b\x07\x00\x0b\r\udcff\uffff\u202ez" * 30)
    for subject in (said, [said], Comparison(said.report, said.report, ())):
        assert shown(subject, format_name).isprintable()


def test_a_pdf_carries_its_font_and_shows_what_the_font_lacks(case):
    content = render(saying(case, "z\u0307 中 🙂"), "pdf")
    text = text_of(content, "pdf")
    assert "ż [U+4E2D] [U+1F642]" in text and "this PDF's font lacks" in text
    assert "font lacks" not in shown(saying(case, LETTERS), "pdf")
    for page in PdfReader(io.BytesIO(render([case], "pdf"))).pages:
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


def test_a_quote_and_a_note_longer_than_a_page_are_printed_whole(case):
    words = " ".join(f"word{number}" for number in range(1500)) + " " + "x" * 400
    finding = replace(case.report.findings[0], quote=words)
    review = Review(finding.start, finding.end, words, finding.category, CONFIRMED, note=words)
    content = render(replace(with_findings(case, finding), reviews=(review,)), "pdf")
    pages = pdf_pages(content)
    assert len(pages) > 4 and all(f"Page {n}" in page for n, page in enumerate(pages, 1))
    assert text_of(content, "pdf").replace(" ", "").count(words.replace(" ", "")) == 2


def test_a_word_file_has_real_headings_and_tables(reviewed):
    document = docx.Document(io.BytesIO(render(reviewed, "docx")))
    styles = {paragraph.text: paragraph.style.name for paragraph in document.paragraphs}
    assert styles["House rules"] == "Title"
    assert styles["Arbitration: They keep disputes out of court"] == "Heading 2"
    rows = [[cell.text for cell in row.cells] for table in document.tables for row in table.rows]
    assert ["SHA-256", reviewed.sha256] in rows


def test_csv_has_one_row_a_finding_in_the_form_that_excel_expects(reviewed):
    content = render(reviewed, "csv")
    assert content.startswith(codecs.BOM_UTF8) and content.count(b"\r\n") == 5
    columns = ("quote", "page", "status", "model_category", "decision", "category")
    assert {tuple(row[column] for column in columns) for row in csv_rows(content)} == {
        (HARMLESS, "", "not_flagged", "", "added", "jurisdiction"),
        (TERMINATION, "7", "flagged", BLATANT[TERMINATION], "recategorised", "content_removal"),
        (ARBITRATION, "7", "flagged", "arbitration", "confirmed", "arbitration"),
        (LIABILITY, "7", "flagged", BLATANT[LIABILITY], "dismissed", BLATANT[LIABILITY]),
    }


def test_warnings_and_failures_cannot_vanish_from_csv(case):
    clean = with_findings(case)
    rows = csv_rows(render([half_read(case), half_read(clean), clean, LOCKED], "csv"))
    assert [(row["status"], row["warnings"]) for row in rows] == [
        *[("flagged", "Scanned.")] * 3,
        ("no_verdict", "Scanned."),
        ("not_checked", LOCKED.message),
    ]
    [row] = csv_rows(render(Comparison(clean.report, half_read(clean).report, ()), "csv"))
    assert (row["change"], row["warnings"]) == ("no_verdict", "New version: Scanned.")


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t", "\r", " =", "\n+", "＝"])
def test_a_cell_is_never_a_formula(case, start):
    [row] = csv_rows(render(saying(case, f'{start}SUM(1,"2")'), "csv"))
    for column in ("source", "company", "quote", "lead_in", "note"):
        assert row[column].startswith("'") and row[column].endswith('SUM(1,"2")')


@pytest.mark.parametrize("delimiter", ";,\t")
@pytest.mark.parametrize("gap", [";", "; ", ';"', "\t", "\n", "\r", "\r\n", "\x0b", "\u2028"])
def test_no_formula_appears_however_a_spreadsheet_splits_the_table(case, delimiter, gap):
    table = render(saying(case, f"No loss{gap}=2+2{gap}@A1{gap}-1+1{gap} or damage."), "csv")
    rows = csv.reader(io.StringIO(table.decode("utf-8-sig"), newline=""), delimiter=delimiter)
    cells = [cell.lstrip() for row in rows for cell in row]
    assert any("=2+2" in cell for cell in cells)
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_a_report_is_written_in_the_readers_language(reviewed):
    with in_language("de"):
        page, wanted = render(reviewed, "html").decode(), tr("Why it matters")
    assert '<html lang="de">' in page and wanted in page and "Why it matters" not in page
    assert ARBITRATION in page


def test_a_cell_too_long_for_excel_is_cut_visibly(case):
    [row] = csv_rows(render(saying(case, "a" + "🙂" * 20_000), "csv"))
    assert len(row["quote"].encode("utf-16-le")) // 2 <= 32_767 and "[cut here" in row["quote"]


def test_an_unknown_format_or_addressee_is_refused(reviewed):
    with failing_with("bad_usage"):
        render(reviewed, "odt")
    with failing_with("bad_usage"):
        draft_letter(reviewed, "court")


@pytest.mark.parametrize("addressee", ADDRESSEES)
def test_a_letter_quotes_what_is_confirmed_and_nothing_private(reviewed, addressee):
    letter = draft_letter(reviewed, addressee)
    assert re.search(rf"\d. Arbitration\n\n(\d.1 )?“{ARBITRATION}” \(Under “Fernway Terms", letter)
    assert re.search(rf"\d. Content removal\n\n(\d.1 )?“{TERMINATION}”", letter)
    assert "Service”, page 7)" in letter and HARMLESS in letter
    assert "Fernway" in letter and "Annex, 1(q)" in letter and reviewed.sha256 in letter
    assert LIABILITY not in letter and "Marta" not in letter and "{" not in letter


def test_a_letter_has_wording_for_every_category_and_invents_no_law_for_others(case):
    def letter(key):
        return draft_letter(replace(case, reviews=(added_review(case.report, 0, 7, key),)))

    assert not any("[[Say why" in letter(key) for key in categories())
    assert "[[Name the law that you rely on.]]" in letter("custom_fees")


def test_a_letter_says_what_was_not_read(reviewed):
    letter = draft_letter(replace(half_read(reviewed), company=""))
    assert "did not cover all of pages 2–3" in letter and "Scanned.]]" in letter
    assert "[[The company's address]]" in letter


def test_there_is_no_letter_until_a_finding_is_confirmed(case):
    with failing_with("nothing_confirmed"):
        draft_letter(replace(case, reviews=(review_of(case, LIABILITY, DISMISSED),)))


def test_an_edited_letter_becomes_a_word_file_with_its_placeholders_marked():
    content = letter_as_docx(f"Subject: Fees\r\n\r\n[[Name]]\n{MARKUP} [sic]\x00\n\n{LETTERS}\n")
    subject, first, last = docx.Document(io.BytesIO(content)).paragraphs
    assert subject.runs[0].bold and last.text == LETTERS
    assert first.text == f"[[Name]]\n{MARKUP} [sic]\ufffd"
    assert [run.text for run in first.runs if run.font.highlight_color] == ["[[Name]]"]


@pytest.mark.parametrize(
    ("numbers", "words"), [([4], "page 4"), ([7, 1, 2, 3, 9], "pages 1–3, 7 and 9")]
)
def test_page_lists(numbers, words):
    assert wording.page_list(numbers) == words


@pytest.mark.parametrize("format_name", DOCUMENT_FORMATS)
def test_an_act_is_named_once_in_a_citation(reviewed, format_name):
    findings = tuple(
        replace(finding, reasons=(Reason("injury", "Even for injury or death"),))
        for finding in reviewed.report.findings
    )
    case = replace(reviewed, report=replace(reviewed.report, findings=findings))
    assert "Directive 93/13/EEC, Annex, 1(a), 1(b)" in shown(case, format_name)


def test_word_keeps_a_finding_and_a_short_row_on_one_page(reviewed):
    file = docx.Document(io.BytesIO(render([replace(reviewed, notes="Long. " * 900)], "docx")))
    quotes = [each for each in file.paragraphs if each.style.name == "Finding Quote"]
    assert quotes and all(each.paragraph_format.keep_with_next for each in quotes)
    rows = [row for table in file.tables for row in table.rows]
    assert [row.cells[0].text for row in rows if "cantSplit" not in row._tr.xml] == ["Case notes"]
