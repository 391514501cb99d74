"""How many of a plain text's findings survive when the same contract comes in another form."""

from __future__ import annotations

import re
import tempfile
from collections import Counter
from collections.abc import Callable
from difflib import SequenceMatcher
from pathlib import Path

from tosguard.core.errors import ModelError, UsageError
from tosguard.core.report import Finding, Report
from tosguard.lab.reading import typeset
from tosguard.reading import ocr

_FORMS: dict[str, tuple[str, Callable[[str], bytes]]] = {
    "one_column_pdf": (".pdf", typeset.one_column_pdf),
    "two_column_pdf": (".pdf", typeset.two_column_pdf),
    "word_file": (".docx", typeset.word_file),
    "web_page": (".html", typeset.web_page),
    "scan": (".pdf", lambda text: typeset.scanned(typeset.one_column_pdf(text))),
}
_SAME_CLAUSE = 0.8  # the share of their words that two quotes have in common, in order


def _likeness(one: Finding, other: Finding) -> float:
    ours, theirs = (re.findall(r"\w+", finding.quote.lower()) for finding in (one, other))
    return SequenceMatcher(None, ours, theirs, autojunk=False).ratio()


def recovered(plain: Report, other: Report) -> int:
    """How many of `plain`'s flagged findings `other` flags too. Each of its own counts once."""
    unmatched = list(other.flagged)
    for finding in plain.flagged:
        alike = {f: _likeness(finding, f) for f in unmatched if f.category == finding.category}
        if alike and max(alike.values()) >= _SAME_CLAUSE:
            unmatched.remove(max(alike, key=alike.__getitem__))
    return len(other.flagged) - len(unmatched)


def evaluate_formats(
    texts: dict[str, str], check: Callable[[Path], Report], scan: bool = True
) -> dict[str, float]:
    """For each form, the share of the plain texts' findings that it gives, and under
    `…_extra` the findings that only it gives, as a share of the same number."""
    if scan and not ocr.installed():
        raise UsageError("ocr_missing", 'Scoring scans needs OCR; run `pip install ".[ocr]"`.')
    forms = {name: form for name, form in _FORMS.items() if scan or name != "scan"}
    counts: Counter[str] = Counter()
    total = 0
    with tempfile.TemporaryDirectory() as folder:

        def checked(suffix: str, content: bytes) -> Report:
            path = Path(folder, f"contract{suffix}")
            path.write_bytes(content)
            return check(path)

        for text in texts.values():
            plain = checked(".txt", text.encode())
            total += len(plain.flagged)
            for name, (suffix, make) in forms.items():
                report = checked(suffix, make(text))
                same = recovered(plain, report)
                counts.update({name: same, f"{name}_extra": len(report.flagged) - same})
    if not total:
        raise ModelError(
            "no_findings", "Nothing was flagged in the plain texts; give contracts with findings."
        )
    return {name: count / total for name, count in counts.items()}
