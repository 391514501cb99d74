"""How fast PDFs are read, and how time and memory grow with their length."""

from __future__ import annotations

import io
import logging
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pypdfium2
from pypdf import PdfReader

from tosguard.core.errors import InputError
from tosguard.core.progress import ignore_progress
from tosguard.lab.contracts import benchmark_contract
from tosguard.lab.reading import typeset
from tosguard.lab.speed.checking import peak_bytes
from tosguard.reading.pdf import read_pdf

_read = partial(read_pdf, password=None, on_progress=ignore_progress, use_ocr=False)


def _read_with_pypdf(data: bytes) -> list[str]:
    return [page.extract_text() for page in PdfReader(io.BytesIO(data)).pages]


def _seconds(read: Callable[[bytes], object], data: bytes) -> float:
    """Processor time, the median of three runs."""
    times = []
    for _ in range(3):
        began = time.process_time()
        read(data)
        times.append(time.process_time() - began)
    return statistics.median(times)


def _with_text_layer(folder: Path) -> Iterator[bytes]:
    for path in sorted(folder.glob("*.pdf")):
        data = path.read_bytes()
        pages = _read(data).pages
        if pages and 2 * len(pages.unread) < len(pages.starts):
            yield data


def _lengthened(data: bytes, pages: int) -> bytes:
    source, long = pypdfium2.PdfDocument(data), pypdfium2.PdfDocument.new()
    while missing := pages - len(long):
        long.import_pages(source, list(range(min(missing, len(source)))))
    output = io.BytesIO()
    long.save(output)
    return output.getvalue()


def _peak_of_check(data: bytes) -> int:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.pdf")
        path.write_bytes(data)
        return peak_bytes(
            [sys.executable, "-m", "tosguard", "check", str(path), "--format", "json"]
        )


def benchmark_reading(pdf_folder: Path | None, pages: int = 500) -> dict[str, float]:
    """Against pypdf on the folder's PDFs that have a text layer, or else on a generated one.
    Neither side runs OCR. Memory is that of a whole `tosguard check` with its worker."""
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    generated = typeset.one_column_pdf(benchmark_contract(None))
    samples = list(_with_text_layer(pdf_folder)) if pdf_folder else [generated]
    if not samples:
        raise InputError("bad_data", f"{pdf_folder} holds no PDF with text; name another folder.")
    ours = [_seconds(_read, data) for data in samples]
    theirs = [_seconds(_read_with_pypdf, data) for data in samples]
    long = _lengthened(generated, pages)
    long_seconds = _seconds(_read, long)
    return {
        "pdfs": len(samples),
        "reading_seconds": sum(ours),
        "pypdf_seconds": sum(theirs),
        "times_as_fast_as_pypdf": sum(theirs) / sum(ours),
        "on_the_worst_file": min(t / o for t, o in zip(theirs, ours, strict=True)),
        f"seconds_for_{pages}_pages": long_seconds,
        "time_for_ten_times_the_pages": long_seconds
        / _seconds(_read, _lengthened(generated, pages // 10)),
        f"peak_memory_mb_for_{pages}_pages": _peak_of_check(long) / 1e6,
    }
