"""Listing, filtering and searching. The newest cost about the same in a library of any size."""

from __future__ import annotations

import json
import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import datetime
from itertools import islice, product
from typing import Any

from tosguard.core.plain import from_json
from tosguard.kinds.registry import ALWAYS
from tosguard.library.database import reading, storable

ORDERS = {
    "newest": "id DESC",
    "title": "alphabetical(title), id",
    "company": "alphabetical(company), id",
}
_FURTHER = f"value != '{ALWAYS}'"  # a search that every document gets says nothing of its kind
NEWER = "(SELECT max(newer.id) FROM cases AS newer WHERE newer.supersedes = cases.sha256)"
# A later version stands in for a folder's document, wherever its file came from.
_OF_FOLDER = """WITH RECURSIVE line (id, sha256) AS (
    SELECT id, sha256 FROM batch_files JOIN cases ON id = case_id WHERE batch_id = :batch
    UNION SELECT newer.id, newer.sha256 FROM line JOIN cases AS newer ON supersedes = line.sha256
) SELECT id FROM line"""
_CONDITIONS = {
    "category": "EXISTS (SELECT 1 FROM counts WHERE case_id = id AND category = :category)"
    f" AND {NEWER} IS NULL",
    "kind": f"(kind = :kind OR :kind IN (SELECT value FROM json_each(kinds) WHERE {_FURTHER}))",
    "company": "folded(cases.company) = :company",
    "tag": "EXISTS (SELECT 1 FROM tags WHERE case_id = id AND folded(tag) = :tag)",
    "state": f"state = :state AND {NEWER} IS NULL",
    "batch": f"id IN ({_OF_FOLDER})",
}
_COLUMNS = f"""cases.*, {NEWER} AS superseded_by,
    (SELECT json_group_array(tag) FROM tags WHERE case_id = id) AS tags,
    (SELECT json_group_object(category, number) FROM counts WHERE case_id = id) AS counts"""
# The index drops accents, but takes these for letters of their own.
_SPELLINGS = {"l": ("l", "ł"), "ss": ("ss", "ß"), "ß": ("ß", "ss")}
_BASE_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_MOST_SPELLINGS, _MOST_TERMS = 16, 64
_PHRASE_OR_WORD = re.compile(r'["“„]([^"“”„]*)["”“]|([^\s"“”„]+)')


@dataclass(frozen=True)
class Filter:
    """Every part that is given must hold."""

    words: str = ""  # in the text, title, company, notes or file name; a phrase in quotes
    category: str | None = None  # has a finding of it that stands after the review
    kind: str | None = None
    company: str | None = None
    tag: str | None = None
    state: str | None = None  # one of casework.REVIEW_STATES
    batch: int | None = None


EVERYTHING = Filter()


@dataclass(frozen=True)
class Entry:
    """What a list shows of a case."""

    id: int
    title: str
    source: str
    company: str
    kind: str
    language: str
    sha256: str
    model: str
    state: str
    notes: str
    warnings: int  # with any, few findings are no comfort
    checked: datetime
    tags: tuple[str, ...]
    counts: dict[str, int] = field(hash=False)  # after the review, by category id
    concerns: int = 0  # the passages that stand; one can count in several categories
    unreviewed: int = 0  # of those; all three are counted as for a ranking
    excerpt: str = ""  # around the words that were searched for
    kinds: tuple[str, ...] = ()  # every check that ran, the main one first
    searched: frozenset[str] = frozenset()  # the ids of the categories that were looked for
    result: str = ""  # what the kinds say beside `counts`, such as a policy's score
    superseded_by: int | None = None  # a newer version, which counts in its place

    @property
    def checked_as_terms(self) -> bool:
        return bool(self.searched)

    @property
    def shows_count(self) -> bool:
        """A nought beside a policy's or an agreement's result would pass for good news."""
        return any(self.counts.values()) or (self.checked_as_terms and not self.result)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "checked": self.checked.isoformat(),
            "tags": list(self.tags),
            "kinds": list(self.kinds),
            "also_kind": next((kind for kind in self.kinds[1:] if kind != ALWAYS), None),
            "searched": sorted(self.searched),
        }


def quoted(phrase: str) -> str:
    """So that the index reads none of it as an operator."""
    return '"' + phrase.replace('"', " ") + '"'


def _folded(name: str) -> str:
    """SQLite's own NOCASE knows no capitals beyond A to Z."""
    return unicodedata.normalize("NFC", name).casefold()


def _alphabetical(name: str) -> str:
    """Sorts "Ö" with "O"; an accent only decides between names that are otherwise alike."""
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKD", name).casefold()
    return f"{_ACCENTS.sub('', letters).translate(_BASE_LETTERS)}\t{letters}"


@contextmanager
def _filtering() -> Iterator[sqlite3.Connection]:
    with reading() as db:
        db.create_function("folded", 1, _folded, deterministic=True)
        db.create_function("alphabetical", 1, _alphabetical, deterministic=True)
        yield db


def _spellings(term: str) -> Iterator[str]:
    """The index holds "m²" and "Acme™" as they are printed, and "fi" for a ligature."""
    for form in dict.fromkeys(unicodedata.normalize(name, term) for name in ("NFC", "NFKC")):
        parts = re.split(f"({'|'.join(_SPELLINGS)})", form, flags=re.IGNORECASE)
        spellings = product(*(_SPELLINGS.get(part.lower(), (part,)) for part in parts))
        yield from map("".join, islice(spellings, _MOST_SPELLINGS))


def _match_for(words: str) -> str:
    terms = [
        f"({' OR '.join(map(quoted, _spellings(term)))})"
        for found in _PHRASE_OR_WORD.finditer(storable(words))
        if any(map(str.isalnum, term := found[1] or found[2] or ""))
    ]
    return " AND ".join(list(dict.fromkeys(terms))[:_MOST_TERMS]) or '""'


def _selection(wanted: Filter) -> tuple[str, dict[str, Any]]:
    given = {key: storable(v) if isinstance(v, str) else v for key, v in asdict(wanted).items()}
    given |= {key: given[key] and _folded(given[key]) for key in ("company", "tag")}
    conditions = [sql for key, sql in _CONDITIONS.items() if given[key] is not None]
    tables = "cases"
    if wanted.words.strip():
        tables = "search CROSS JOIN cases ON id = search.rowid"
        conditions.append("search MATCH :words")
        given["words"] = _match_for(wanted.words)
    return f"FROM {tables} WHERE {' AND '.join(conditions) or 1}", given


def _entry(row: sqlite3.Row) -> Entry:
    values = dict(row)
    del values["checked_with"], values["supersedes"], values["past"]
    values["checked"] = datetime.fromisoformat(row["checked"])
    values["tags"], values["counts"] = tuple(json.loads(row["tags"])), json.loads(row["counts"])
    values["kinds"] = tuple(json.loads(row["kinds"]))
    values["searched"] = frozenset(json.loads(row["searched"]))
    values["result"] = from_json(str, row["result"])
    values["excerpt"] = " ".join(values.get("excerpt", "").split())
    return Entry(**values)


def list_entries(
    wanted: Filter = EVERYTHING, *, order: str = "newest", limit: int | None = None, offset: int = 0
) -> list[Entry]:
    """One page. A search always gives the newest first: ranking would have to read every match."""
    selection, given = _selection(wanted)
    columns, sorting = _COLUMNS, ORDERS[order]
    if wanted.words.strip():
        columns += ", snippet(search, -1, '', '', '…', 24) AS excerpt"
        sorting = "search.rowid DESC"
    given |= {"limit": -1 if limit is None else limit, "offset": offset}
    with _filtering() as db:
        query = f"SELECT {columns} {selection} ORDER BY {sorting} LIMIT :limit OFFSET :offset"
        return [_entry(row) for row in db.execute(query, given)]


def list_ids(wanted: Filter = EVERYTHING) -> list[int]:
    """The oldest first."""
    selection, given = _selection(wanted)
    with _filtering() as db:
        return sorted(row[0] for row in db.execute(f"SELECT id {selection}", given))


def count_entries(wanted: Filter = EVERYTHING) -> int:
    selection, given = _selection(wanted)
    with _filtering() as db:
        return int(db.execute(f"SELECT count(*) {selection}", given).fetchone()[0])


def _distinct(column: str, table: str) -> list[str]:
    with reading() as db:
        query = f"SELECT DISTINCT {column} COLLATE NOCASE FROM {table} ORDER BY 1"
        names = {_folded(row[0]): row[0] for row in db.execute(query) if row[0]}
    return sorted(names.values(), key=_alphabetical)


def list_companies() -> list[str]:
    return _distinct("company", "cases")


def list_tags() -> list[str]:
    return _distinct("tag", "tags")


def list_kinds() -> list[str]:
    return sorted(
        {
            *_distinct("kind", "cases"),
            *_distinct("value", f"cases, json_each(kinds) WHERE {_FURTHER}"),
        }
    )
