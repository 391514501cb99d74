"""Labelled terms of service as JSON Lines, CSV, or CLAUDETTE's tagged XML."""

from __future__ import annotations

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tosguard.core.categories import EXPERTS_NINE
from tosguard.core.errors import InputError
from tosguard.lab import data
from tosguard.lab.bench.settings import EVERYTHING
from tosguard.lab.data import EXPERTS_TAGS, SPLITS, Sentence
from tosguard.reading.sentences import sentence_spans

_TAG = re.compile(rf"<(/?)({'|'.join(EXPERTS_TAGS)})([123])>")
_LINE = re.compile(r"\S(?:.*\S)?")
_FAIR_LEVEL = 1
_Mark = tuple[int, int, str, int]  # start, end, category and level


def _bad(cause: str, remedy: str) -> InputError:
    return InputError("bad_data", f"{cause}; {remedy}.")


def _text_of(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise _bad(f"{path} could not be read", "give a file that exists, in UTF-8") from error


def _categories(cell: str | None, place: str) -> frozenset[str]:
    found = frozenset(EXPERTS_TAGS.get(word, word) for word in re.findall(r"[^\s,;|]+", cell or ""))
    if unknown := found - set(EXPERTS_NINE):
        raise _bad(
            f"{place} names the unknown category {min(unknown)}",
            f"use {', '.join(EXPERTS_NINE)}, or leave it empty for a fair sentence",
        )
    return found


def _from_csv(path: Path, language: str) -> Iterator[Sentence]:
    text = _text_of(path)
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    rows = csv.DictReader(io.StringIO(text), delimiter=delimiter, strict=True)
    try:
        rows.fieldnames = [name.strip().lower() for name in rows.fieldnames or ()]
        if not {"text", "unfair"} <= set(rows.fieldnames):
            raise _bad(f"{path} lacks the column text or unfair", "name both in its first line")
        for row in rows:
            place = f"Line {rows.line_num} of {path}"
            if None in row:
                raise _bad(f"{place} has too many cells", "put its text in quotation marks")
            if (row.get("language") or language) == language:
                yield Sentence(
                    row["text"] or "",
                    document=row.get("document") or "",
                    service=row.get("service") or "",
                    unfair=_categories(row["unfair"], place),
                    unlabelled=_categories(row.get("unlabelled"), place),
                    language=language,
                )
    except csv.Error as error:
        raise _bad(f"{path} is not CSV ({error})", "check its quotation marks") from error


def _marks(tagged: str, path: Path) -> Iterator[_Mark]:
    """Places count in the text without its tags."""
    opened: dict[str, list[tuple[int, re.Match[str]]]] = defaultdict(list)
    removed, strays = 0, []
    for tag in _TAG.finditer(tagged):
        closes, name, level = tag.groups()
        if not closes:
            opened[name].append((tag.start() - removed, tag))
        elif opened[name]:
            start, opening = opened[name].pop()
            yield start, tag.start() - removed, EXPERTS_TAGS[name], max(int(level), int(opening[3]))
        else:
            strays.append(tag)
        removed += len(tag[0])
    if strays := strays + [tag for tags in opened.values() for _, tag in tags]:
        line = tagged.count("\n", 0, strays[0].start()) + 1
        raise _bad(f"The tag {strays[0][0]} in line {line} of {path} has no partner", "add it")


def _from_xml(path: Path, language: str) -> Iterator[Sentence]:
    """A tag counts for each sentence that it overlaps by over half of the shorter of the two."""
    tagged = _text_of(path)
    text, marks = _TAG.sub("", tagged), list(_marks(tagged, path))
    for line in _LINE.finditer(text):
        for start, end in sentence_spans(text, *line.span(), language):
            levels: dict[str, int] = {}
            for first, last, category, level in marks:
                if 2 * (min(end, last) - max(start, first)) > min(end - start, last - first):
                    levels[category] = max(level, levels.get(category, 0))
            unfair = frozenset(key for key, level in levels.items() if level > _FAIR_LEVEL)
            yield Sentence(text[start:end], unfair=unfair, levels=levels, language=language)


def _from_file(path: Path, language: str) -> list[Sentence]:
    suffix = path.suffix.lower()
    if suffix == ".jsonl":
        try:
            sentences = data.read_sentences(path, [language])
        except TypeError as error:
            raise _bad(f"{path} has labels that are not lists", "write each as […]") from error
    elif suffix in (".csv", ".xml"):
        sentences = list((_from_csv if suffix == ".csv" else _from_xml)(path, language))
    else:
        raise _bad(f"{path} is not labelled data", "give a .jsonl, .csv or .xml file, or a folder")
    return [
        replace(
            each,
            text=" ".join(each.text.split()),
            document=str(each.document or path.stem),
            service=str(each.service or ""),
        )
        for each in sentences
    ]


def read_labelled(path: Path, language: str, source: str | None = None) -> list[Sentence]:
    """A file, or a folder of XML files. A wording counts once in each contract."""
    files = sorted(path.glob("*.xml")) if path.is_dir() else [path]
    sentences = [sentence for file in files for sentence in _from_file(file, language)]
    if source and not (sentences := [each for each in sentences if each.source == source]):
        raise _bad(
            f"{path} has no sentence from the source {source} in the language {language}",
            f"name another with --source, or take them all with --source {EVERYTHING}",
        )
    newest = EXPERTS_TAGS["pinc"]  # the older corpora were tagged before there was this category
    if path.is_dir() and not any(newest in sentence.levels for sentence in sentences):
        sentences = [replace(each, unlabelled=frozenset([newest])) for each in sentences]
    by_contract: dict[str, list[Sentence]] = defaultdict(list)
    for sentence in sentences:
        by_contract[data.contract_key(sentence)].append(sentence)
    if not any(sentence.unfair for sentence in sentences):
        raise _bad(
            f"{path} has no unfair sentence in the language {language}",
            "give labelled data, as the manual's page on the bench describes it",
        )
    return [each for own in by_contract.values() for each in data.without_duplicates(own)]


def split_paths(folder: Path) -> dict[str, Path]:
    """The splits that the folder has, each a file or a folder of XML. Empty for a lone file."""
    folder = data.terms_folder(folder)
    forms = (
        (split, folder / f"{split}{end}") for split in SPLITS for end in ("", ".csv", ".jsonl")
    )
    return {split: path for split, path in forms if path.exists()}
