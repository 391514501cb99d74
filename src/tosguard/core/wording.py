"""Words that the results of every kind share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date

from tosguard.core.language_packs import pack
from tosguard.core.message import Message, joined, plural
from tosguard.core.report import EngineRun, Report
from tosguard.core.translation import language, tr

NOT_LEGAL_ADVICE = Message("This is not legal advice.")
EU_LAW = Message("Unless they name a country, the legal notes describe EU law; yours may differ.")
# Text that was recognised by OCR was still read; every other warning means that some was not
# checked properly.
OCR_WARNING = "ocr"


def counted(number: int, noun: str) -> str:
    """In English only."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def listed(parts: Sequence[str]) -> Message:
    """For example "a, b and c"."""
    if len(parts) < 2:
        return joined(parts)
    return Message("{first} and {last}", first=joined(parts[:-1], ", "), last=parts[-1])


def in_quotes(words: str) -> str:
    """In the reader's own quotation marks."""
    return tr("“{quote}”", quote=words)


def written_date(day: date) -> str:
    """As a letter in the reader's language has it, such as "1 March 2027" or "01.03.2027"."""
    written = pack(language().code, "dates") or {"date": day.isoformat()}
    form: str = written["first" if day.day == 1 and "first" in written else "date"]
    month = written["months"].split()[day.month - 1] if "months" in written else ""
    return form.format(day=day.day, month=month, number=day.month, year=day.year)


def duration(seconds: float) -> Message:
    if minutes := round(seconds / 60):
        return plural(minutes, "about {n} minute", "about {n} minutes")
    return Message("under a minute")


def page_list(numbers: Sequence[int]) -> Message:
    """For example "page 2", or "pages 1–3 and 7"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][1] + 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    pages = listed([str(low) if low == high else f"{low}–{high}" for low, high in runs])
    if len(numbers) == 1:
        return Message("page {numbers}", numbers=pages)
    return Message("pages {numbers}", numbers=pages)


def with_doubt(found: str, doubt: str) -> str:
    """What was found, or why there is no verdict. At least one of the two is given."""
    if not found:
        return tr("No verdict: {doubt}.", doubt=doubt)
    if doubt:
        return tr("{found}, and there may be more: {doubt}.", found=found, doubt=doubt)
    return f"{found}."


def review_share(unreviewed: int, total: int) -> str:
    """For a ranking of named companies. Empty where there is no finding."""
    if not unreviewed:
        return tr("A person has confirmed every finding that is counted.") if total else ""
    return tr(
        "Unreviewed: {unreviewed:,} of {total:,}. These rest on the model alone, and some will be "
        "wrong.",
        unreviewed=unreviewed,
        total=total,
    )


def cited(law: Iterable[str]) -> str:
    """Names each act once, as in "GDPR, Article 4(11), Article 7"."""
    places: dict[str, list[str]] = {}
    for reference in dict.fromkeys(law):
        act, _, place = reference.rpartition(", ")
        places.setdefault(act or place, [tr(act)] if act else []).append(tr(place))
    return "; ".join(", ".join(parts) for parts in places.values())


def engine_line(run: EngineRun) -> str:
    device = run.device.upper() if run.device == "cpu" else run.device
    line = tr("{model} on {device}", model=run.model, device=device)
    return f"{line} ({tr(run.note)})" if run.note else line


def engine_names(report: Report) -> str:
    return tr(listed([engine_line(run) for run in report.engines]))


def engines_line(report: Report) -> str:
    return tr("Checked on this computer by {engines}.", engines=engine_names(report))
