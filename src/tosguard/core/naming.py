"""A first guess at a document's title and company, for a person to correct."""

from __future__ import annotations

import re
from collections import Counter
from itertools import takewhile
from pathlib import PureWindowsPath

from tosguard.core.document import Document
from tosguard.core.language_packs import all_words, any_word

_OPENING_LINES, _LONGEST_TITLE, _LONGEST_NAME = 6, 12, 4  # lines, words, words
_SEARCHED = 60_000  # characters
_WORD = re.compile(r"[^\W_]+(?:[.'’][^\W_]+)*|&")


def _file_stem(document: Document) -> str:
    stem = PureWindowsPath(document.source).stem  # understands both kinds of slash
    return "" if stem in ("-", "text", "Pasted text") else stem


def _is_a_request(line: str) -> bool:
    """As "Download these terms" and "AGB drucken" are, but not "Read Aloud Terms"."""
    words, lists = _WORD.findall(line), all_words("names")
    ordinary = lists["requests"] | lists["titles"] | lists["generic"] | lists["joining"]
    return not lists["requests"].isdisjoint((words[0].lower(), words[-1].lower())) and all(
        word.islower() or word.lower() in ordinary for word in words
    )


def _title_line(document: Document) -> str:
    for line in document.text[:_SEARCHED].split("\n")[:_OPENING_LINES]:
        words = _WORD.findall(line.lower())
        short = len(words) <= _LONGEST_TITLE and len(line) <= 10 * _LONGEST_TITLE
        named = all_words("names")["titles"].intersection(words)
        if (
            short
            and named
            and line[0].isalnum()
            and not re.match(r"(\d+|[A-Z])[.)]|.*[.:;,]$", line)
            and not _is_a_request(line)
        ):
            return line.strip()
    return ""


def _runs_on(line: str, following: str) -> bool:
    """Whether two lines are one title, as in "TERMS OF / USE" and "PERSONAL DATA / POLICY"."""
    before, after = _WORD.findall(line.lower()), _WORD.findall(following.lower())
    if not before or not after or len(before + after) > _LONGEST_TITLE:
        return False
    if line.isupper() != following.isupper() or re.search(r"[\d.:;,!?]", line + following):
        return False
    joining, titles = all_words("names")["joining"], all_words("names")["titles"]
    stub = len(after) == 1 and after[0] in titles and titles.isdisjoint(before)
    paired = len(after) == 2 and after[0] in joining - {"the"} and after[1] in titles
    return before[-1] in joining or paired or (stub and line.isupper())


def _whole_title(document: Document) -> str:
    if not (title := _title_line(document)):
        return ""
    lines = [line.strip() for line in document.text[:_SEARCHED].split("\n") if line.strip()]
    place = lines.index(title)
    if place and _runs_on(lines[place - 1], title):
        title = f"{lines[place - 1]} {title}"
    if lines[place + 1 :] and _runs_on(title, lines[place + 1]):
        title = f"{title} {lines[place + 1]}"
    return title


def guess_title(document: Document) -> str:
    opening = " ".join(document.text[:80].split()[:8])
    return _whole_title(document) or _file_stem(document) or opening or "Untitled"


def _name_in(words: list[str]) -> list[str]:
    """The first run of words that could be a name."""
    lists = all_words("names")
    ordinary = lists["titles"] | lists["generic"]

    def could_be(word: str) -> bool:
        bare = word.lower().rstrip("0123456789.")  # as in "scan0001" and "v2.1"
        return bare not in ordinary and (bare == word.lower() or len(bare) > 1)

    while words and (not could_be(words[0]) or words[0].lower() in lists["joining"]):
        words = words[1:]
    name = list(takewhile(could_be, words))[:_LONGEST_NAME]
    while name and name[-1].lower() in lists["joining"]:
        name.pop()
    return name


def _as_the_text_spells(words: list[str], text: str) -> str:
    """The longest beginning of these words that the text uses as a name."""
    for count in range(len(words), 0, -1):
        if words[count - 1].lower() in all_words("names")["joining"]:
            continue
        pattern = r"\b" + r"[ .-]?".join(map(re.escape, words[:count])) + r"\b"
        found = Counter(re.findall(pattern, text, re.IGNORECASE))
        names = [name for name, _ in found.most_common() if not name.islower() or name[0].isdigit()]
        # An ordinary word has a capital now and then; a name has one most of the time.
        if 2 * sum(found[name] for name in names) > found.total():
            return str(names[0])
    return ""


def _registered_name(text: str) -> str:
    forms = any_word("names", "legal_forms")
    pattern = rf"\b((?:[A-ZÀ-Þ\d][\w&'’-]{{0,30}},? ){{1,3}})(?=[A-Zs])(?i:{forms})\b(?! (?i:to)\b)"
    found = (" ".join(_name_in(_WORD.findall(name))) for name in re.findall(pattern, text))
    return next((name for name, _ in Counter(filter(None, found)).most_common(1)), "")


def guess_company(document: Document) -> str:
    """Empty where nothing suggests one."""
    text = document.text[:_SEARCHED]
    in_file_name = _name_in(_WORD.findall(_file_stem(document)))
    in_title = _name_in(_WORD.findall(re.sub(r"['’]s\b", "", _title_line(document))))
    return (
        _as_the_text_spells(in_file_name, text)
        or _as_the_text_spells(in_title, text)
        or _registered_name(text)
        or " ".join(word.capitalize() if word.islower() else word for word in in_file_name)
    )
