"""What saving adds to checking a folder, and how opening and looking up grow with the library."""

from __future__ import annotations

import hashlib
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice
from math import ceil
from pathlib import Path
from unittest.mock import patch

import psutil

from tosguard.core.casework import CONFIRMED, IN_PROGRESS, Case, Review
from tosguard.core.document import Source
from tosguard.core.options import Options
from tosguard.core.report import Finding, Report, document_of
from tosguard.jobs import tasks
from tosguard.jobs.folder_queue import FolderQueue
from tosguard.jobs.worker import Worker
from tosguard.lab.contracts import benchmark_contract
from tosguard.library import listing, rows
from tosguard.library.cases import load_case
from tosguard.library.database import writing
from tosguard.library.listing import Filter
from tosguard.library.similar import MOST_LOOKED_UP, earlier_decisions
from tosguard.library.stored import stored_report

_PAGE, _TIMED_RUNS, _SAVED_AT_ONCE = 50, 9, 500
_WORDS, _REVIEWED = 3_000, 20  # of each document: about so many words, and reviews at most
_SEARCHES = ("the", "terminate account", '"at any time"', "ref7x", "nowhereword")


@contextmanager
def _empty_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, TOSGUARD_HOME=folder):
        yield Path(folder)


def _contracts(data: Path | None, count: int, words: int) -> Iterator[str]:
    """Consecutive stretches of the benchmark's text, each made unique."""
    lines = iter(benchmark_contract(data, (count + 1) * words * 2).split("\n"))
    for number in range(count):
        taken, left = [f"Terms of Service {number}"], words
        while left > 0:
            taken.append(next(lines))
            left -= len(taken[-1].split())
        yield "\n".join(taken)


def _resident_mb(worker: Worker) -> float:
    return sum(psutil.Process(pid).memory_info().rss for pid in (os.getpid(), worker.pid)) / 1e6


def _time_folder(texts: Sequence[str]) -> tuple[dict[str, float], list[Report]]:
    """Each check is timed inside the queue's own run, so both figures share the machine's noise."""
    options, memory, analysis = Options(device="cpu"), [], []
    with _empty_home() as home, Worker() as worker:
        (folder := home / "contracts").mkdir()
        for number, text in enumerate(texts):
            (folder / f"{number:05}.txt").write_text(text, encoding="utf-8")
        worker.run(tasks.warm_up, options)

        def check(source: Source) -> Report:
            began = time.perf_counter()
            report = worker.run(tasks.check, source, options)
            analysis.append(time.perf_counter() - began)
            return report

        began = time.perf_counter()
        queue = FolderQueue.start([str(folder)], options)
        for source in queue.waiting:
            queue.take(source, partial(check, source))
            memory.append(_resident_mb(worker))
        seconds = time.perf_counter() - began
        reports = [load_case(case_id).report for case_id in listing.list_ids()]
    return {
        "contracts": len(texts),
        "analysis_seconds": sum(analysis),
        "folder_seconds": seconds,
        "folder_over_analysis": seconds / sum(analysis),
        "memory_mb_after_a_fifth": max(memory[: len(memory) // 5 + 1]),
        "memory_mb_at_most": max(memory),
    }, reports


def _records(reports: Sequence[Report], first: int, last: int) -> Iterator[rows.Record]:
    """The checked contracts over and over, each copy reviewed, with its own hash and word."""
    stored = [stored_report(report) for report in reports]
    for number in range(first, last):
        report, plain = reports[number % len(reports)], stored[number % len(reports)]
        own = {"sha256": hashlib.sha256(b"%d" % number).hexdigest()}
        own["text"] = f"{report.text}\nref{number}x"
        document = replace(document_of(report), text=own["text"], sha256=own["sha256"])
        reviews = (
            Review(each.start, each.end, each.quote, each.category, CONFIRMED, author="A")
            for each in report.findings[:_REVIEWED]
        )
        case = Case(
            replace(report, _document=document),
            title=f"Terms {number}",
            company=f"Firm {number % 40}",
            reviews=tuple(reviews),
        )
        yield rows.Record(case, {**plain, "document": {**plain["document"], **own}})


def _fill(records: Iterator[rows.Record]) -> None:
    while some := list(islice(records, _SAVED_AT_ONCE)):
        with writing() as db:
            for record in some:
                rows.write_record(db, record, None)


def _open_library() -> None:
    """All that the window asks for: the first page, the filters' choices and a report."""
    listing.count_entries()
    listing.list_companies()
    listing.list_tags()
    listing.list_entries(Filter(state=IN_PROGRESS), limit=_PAGE)
    load_case(listing.list_entries(limit=_PAGE)[0].id)


def _search() -> None:
    for words in _SEARCHES:
        listing.list_entries(Filter(words), limit=_PAGE)


def _look_up_decisions(findings: Sequence[Finding]) -> None:
    """For the slowest card: as many sentences as a card looks up, and the longest of them."""
    for each in sorted(findings, key=lambda finding: len(finding.quote))[-MOST_LOOKED_UP:]:
        earlier_decisions(each.quote, [each.category])


def _milliseconds(work: Callable[[], None]) -> float:
    times = []
    for _ in range(_TIMED_RUNS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def benchmark_library(data: Path | None, documents: int) -> dict[str, float]:
    """A hundredth of `documents` are checked and saved. Copies of them then fill a library to a
    tenth of `documents`, and to all of them."""
    figures, reports = _time_folder(list(_contracts(data, ceil(documents / 100), _WORDS)))
    few = ceil(documents / 10)
    look_up = partial(_look_up_decisions, [f for r in reports for f in r.findings[:_REVIEWED]])
    with _empty_home():
        for first, last in ((0, few), (few, documents)):
            _fill(_records(reports, first, last))
            figures[f"opening_ms_with_{last}"] = _milliseconds(_open_library)
            figures[f"searching_ms_with_{last}"] = _milliseconds(_search)
            figures[f"earlier_decisions_ms_with_{last}"] = _milliseconds(look_up)
    for name in ("opening", "searching", "earlier_decisions"):
        large, small = (figures[f"{name}_ms_with_{size}"] for size in (documents, few))
        figures[f"{name}_for_ten_times_the_documents"] = large / small
    return figures
