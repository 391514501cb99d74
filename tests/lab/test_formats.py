from types import SimpleNamespace
from typing import NamedTuple

import pytest
from support.pdf_files import GLAZE, KILN, read

from tosguard import check
from tosguard.lab.reading import typeset
from tosguard.lab.reading.file_forms import evaluate_formats, recovered
from tosguard.lab.speed.reading import benchmark_reading


class Found(NamedTuple):
    category: str
    quote: str


@pytest.mark.parametrize(
    ("findings", "count"),
    [
        ([("a", KILN), ("b", GLAZE)], 2),
        ([("a", KILN.upper().replace("MASTER", "MASTEN"))], 1),
        ([("a", KILN), ("a", KILN)], 1),
        ([("b", KILN), ("a", GLAZE)], 0),
        ([("a", KILN[:100]), ("a", KILN[100:])], 0),
    ],
)
def test_a_finding_is_recovered_only_whole_and_in_its_category(findings, count):
    plain = SimpleNamespace(flagged=[Found("a", KILN), Found("b", GLAZE)])
    assert recovered(plain, SimpleNamespace(flagged=[Found(*each) for each in findings])) == count


def test_every_form_gives_the_findings_of_the_plain_text():
    text = (
        f"{GLAZE}\n\nWe may terminate or suspend your pottery account at any time, for any reason "
        "and without notice.\n\nTea & <biscuits> are free."
    )
    shares = evaluate_formats({"pottery": text}, check)
    forms = ("one_column_pdf", "two_column_pdf", "word_file", "web_page", "scan")
    assert shares == dict.fromkeys(forms, 1) | {f"{form}_extra": 0 for form in forms}


def test_a_scan_has_no_text_layer():
    found = read(typeset.scanned(typeset.one_column_pdf(KILN)))
    assert (found.text, found.pages.unread) == ("", (1,))


def test_the_benchmark_leaves_out_pdfs_without_text(tmp_path):
    typed = typeset.one_column_pdf(f"{KILN}\n" * 200)
    (tmp_path / "typed.pdf").write_bytes(typed)
    (tmp_path / "scan.pdf").write_bytes(typeset.scanned(typeset.one_column_pdf(KILN)))
    figures = benchmark_reading(tmp_path, pages=10)
    assert figures["pdfs"] == 1
    assert (
        figures["times_as_fast_as_pypdf"] == figures["pypdf_seconds"] / figures["reading_seconds"]
    )
    assert 50 < figures["peak_memory_mb_for_10_pages"] < 1_500
