"""Versions of one document in the library."""

from __future__ import annotations

import re
from dataclasses import replace

from tosguard.core.casework import NOTED, Case, all_reviews
from tosguard.core.comparison import Comparison
from tosguard.core.errors import UsageError
from tosguard.core.message import Message, joined, plural
from tosguard.core.progress import OnProgress, ignore_progress
from tosguard.library import cases, listing, past, rows
from tosguard.library.database import reading
from tosguard.library.listing import Entry, Filter

_MOST_SPELLINGS, _MOST_CANDIDATES, _PHRASE_WORDS = 5, 30, 4
_LEAST_SHARED = 0.4  # of the phrases of both


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = [each for each in _words(text) if not each.isdigit()]
    return set(zip(*(words[first:] for first in range(_PHRASE_WORDS)), strict=False))


def _name(company: str) -> str:
    return " ".join(_words(company)) + " "


def _spellings_of(company: str) -> list[str]:
    """A person may have put "Acme Fitness Ltd" right, where the next guess is "Acme" again."""
    own, names = _name(company), {each: _name(each) for each in listing.list_companies()}
    alike = (each for each, name in names.items() if name.startswith(own) or own.startswith(name))
    return sorted(alike, key=lambda each: names[each] != own)[:_MOST_SPELLINGS]


def likely_last_version(case: Case) -> Entry | None:
    """One that was saved before it, of the same company and with much the same text."""
    if not (case.id and case.company) or case.supersedes or case.superseded_by:
        return None
    earlier = [
        each
        for company in _spellings_of(case.company)
        for each in listing.list_entries(Filter(company=company), limit=_MOST_CANDIDATES)
        if each.id < case.id and not each.superseded_by and _declined(each) not in case.past
    ]
    own = _phrases(case.report.text) if earlier else set()
    with reading() as db:
        for entry in earlier:
            other = _phrases(rows.read_text(db, entry.id))
            if 2 * len(own & other) > _LEAST_SHARED * (len(own) + len(other)):
                return entry
    return None


def _declined(older: Entry) -> str:
    return past.mark("supersedes", older.sha256)


def decline(case_id: int, older: Entry) -> Case:
    """It is not offered as the last version again, as after a link that was undone."""
    return cases.update_case(
        case_id, lambda case: replace(case, past=(*case.past, _declined(older)))
    )


def _compared(older: Case, newer: Case) -> Comparison:
    from tosguard.versions.changes import compare_versions
    from tosguard.versions.follow_up import with_follow_ups

    return with_follow_ups(compare_versions(older.report, newer.report), older.reviews)


def since_last_version(case: Case) -> tuple[Case, Comparison] | None:
    """None unless the library has a version that it supersedes."""
    older = cases.find_case(case.supersedes) if case.supersedes else None
    return (older, _compared(older, case)) if older else None


def supersede(newer_id: int, older_id: int, *, on_progress: OnProgress = ignore_progress) -> str:
    """Its reviews, tags and company carry over. Returns what the person is told."""
    from tosguard.versions.follow_up import with_reviews_of

    older, newer = cases.load_case(older_id), cases.load_case(newer_id)
    with reading() as db:
        if rows.is_version_before(db, newer.sha256, older.sha256):
            raise UsageError(
                "bad_usage",
                "A document can't supersede itself or a later version of itself; choose an older "
                "one.",
            )
    comparison = _compared(older, newer)

    def superseding(case: Case) -> Case:
        same = case.report == newer.report  # unless it was checked again meanwhile
        case = with_reviews_of(older, case, comparison if same else _compared(older, case))
        guessed = case.company in ("", Case.of(case.report).company)
        company = older.company if guessed and older.company else case.company
        return replace(case, supersedes=older.sha256, company=company, tags=case.tags + older.tags)

    saved, known = cases.update_case(newer_id, superseding), all_reviews(newer)
    fresh = [each for each in saved.reviews if each.key not in known]
    changed = sum(bool(each.reworded) and each.verdict == NOTED for each in fresh)
    carried = plural(len(fresh) - changed, "{n} review carried over.", "{n} reviews carried over.")
    again = plural(
        changed,
        "{n} reviewed clause has changed, and is marked so.",
        "{n} reviewed clauses have changed, and are marked so.",
    )
    done = Message("It now supersedes “{title}”.", title=older.title)
    return joined([done, carried, again if changed else "", comparison.follow_up_summary])


def stop_superseding(case_id: int) -> Case:
    """Both count again. The reviews that were carried over stay."""
    return cases.update_case(case_id, lambda case: replace(case, supersedes=""))
