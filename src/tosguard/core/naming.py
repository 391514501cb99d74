"""A first guess at a document's title and company, for a person to correct."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice, takewhile
from pathlib import PureWindowsPath

from tosguard.core.document import Document
from tosguard.core.language_packs import all_words, any_word

_OPENING_LINES, _LONGEST_TITLE, _LONGEST_NAME = 4, 12, 4  # lines, words, words
_SEARCHED, _OPENING = 60_000, 2_500  # characters
_FIRST_SENTENCES = 600  # characters
_OFTEN = 4  # times that a text names its company, at least
_WORD = re.compile(r"[^\W_]+(?:[.'’][^\W_]+)*|&")
_ELIDED = re.compile(r"^[ld]['’]")
_DOMAIN = re.compile(
    r"(?:www\.|//|@)([a-z][a-z\d-]{2,})\.(?:[a-z]{2,3}\.)?[a-z]{2,4}\b(?!\.\w)", re.I
)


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


def _names_a_document(word: str) -> bool:
    lists = all_words("names")
    return word in lists["titles"] or word.endswith(tuple(lists["title_endings"]))


def _could_be_title(line: str) -> bool:
    words = _WORD.findall(line.lower())
    if not (words and len(words) <= _LONGEST_TITLE and len(line) <= 10 * _LONGEST_TITLE):
        return False
    # Only a line that begins as a title does, or is in capitals, may end as a sentence does.
    plain = line.isupper() or (len(words) <= _LONGEST_NAME and _names_a_document(words[0]))
    return (
        line[0].isalnum()
        and any(map(_names_a_document, words))
        and not re.match(r"\d{1,2}[.) ]|[A-Z][.)]|.*[;,]$", line)
        and (plain or line[-1] not in ".:")
    )


def _title_line(document: Document) -> str:
    """One that reads like a request, as "Print Services Agreement" does, is the title where the
    text calls itself so, or where it has capitals throughout and there is no other."""
    text = document.text[:_SEARCHED]
    opening = islice(filter(None, map(str.strip, text.split("\n"))), _OPENING_LINES)
    lines = [line.rstrip(".: ") for line in opening if _could_be_title(line)]
    for line in lines:
        if not _is_a_request(line) or re.search(rf"\w {re.escape(line)}\b", text):
            return line
    capitalised = (line for line in lines if line.istitle() or line.isupper())
    generic = all_words("names")["generic"] - all_words("names")["articles"]
    return next((x for x in capitalised if generic.intersection(x.lower().split()[1:2])), "")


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
    place = [line.rstrip(".: ") for line in lines].index(title)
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
    ordinary = lists["generic"] | lists["articles"] - lists["joining"]
    forms = lists["legal_forms"]

    def could_be(word: str) -> bool:
        word = _ELIDED.sub("", word.lower())
        bare = word.rstrip("0123456789.")  # as in "scan0001" and "v2.1"
        known = bare in ordinary or _names_a_document(bare)
        return not known and (bare == word or len(bare) > 1)

    while words and (not could_be(words[0]) or words[0].lower() in lists["joining"]):
        words = words[1:]
    rest = takewhile(lambda word: could_be(word) and word.lower() not in forms, words[1:])
    name = [*words[:1], *rest][:_LONGEST_NAME]
    while name and name[-1].lower() in lists["joining"]:
        name.pop()
    return name


def _pattern(words: list[str]) -> str:
    return r"\b" + r"[ .-]?".join(map(re.escape, words)) + r"\b"


def _as_the_text_spells(words: list[str], text: str) -> str:
    """The longest beginning of these words that the text uses as a name."""
    for count in range(len(words), 0, -1):
        if words[count - 1].lower() in all_words("names")["joining"]:
            continue
        pattern = _pattern(words[:count])
        found = Counter(re.findall(rf"(?<![@/.]){pattern}", text, re.IGNORECASE))
        names = [name for name, _ in found.most_common() if not name.islower() or name[0].isdigit()]
        # An ordinary word has a capital now and then; a name has one most of the time.
        if 2 * sum(found[name] for name in names) > found.total():
            return str(names[0])
        # Only a name keeps its small letters where a sentence begins, or before "Ltd".
        forms, small = (
            any_word("names", "legal_forms"),
            _pattern([w.lower() for w in words[:count]]),
        )
        cue = rf"[a-z]{{3}}\.\s+({small}) |({small})(?: [A-Z]\w+)?,? (?=[A-Z])(?i:{forms})\b"
        if brand := re.search(cue, text):
            return brand[1] or brand[2]
    return ""


def _is_a_role(name: str, text: str) -> bool:
    """A contract says "the Tenancy" and "der Mieter", but seldom "the Acme"."""
    before = re.findall(rf"(\w+)[ '’]{_pattern(name.split())}(?! [A-Z])", text)
    articles = sum(word.lower() in all_words("names")["articles"] for word in before)
    return 3 * articles > len(before)


def _registered_names(text: str) -> Counter[str]:
    forms = any_word("names", "legal_forms")
    pattern = (
        rf"\b((?:(?:[A-Z]\.)?[A-ZÀ-Þ\d][\w&'’-]{{0,30}},? ){{1,3}})"
        rf"(?=[A-Zse])(?i:{forms})\b(?! (?i:to)\b)"
    )
    found = (" ".join(_name_in(_WORD.findall(name))) for name in re.findall(pattern, text))
    return Counter(filter(None, found))


def _named_by_its_site(text: str) -> str:
    """Where the text also writes the name of the site that it mentions most."""
    for site, _ in Counter(map(str.lower, _DOMAIN.findall(text))).most_common(1):
        spaced = r"[ '’-]?".join(site.replace("-", ""))
        found = Counter(re.findall(rf"(?<![\w@/.-]){spaced}\b", text, re.IGNORECASE))
        for name, _ in found.most_common():
            if not name.islower() and name in text[:_OPENING] and _name_in(_WORD.findall(name)):
                return str(name)
    return ""


def _named_often(text: str) -> str:
    """What the opening names, and the text keeps naming with capitals and without an article."""
    word = r"[A-ZÀ-Þ][\w&-]+"
    inside = Counter(re.findall(rf"(?<=[a-zà-ż,] ){word}(?: {word}){{0,2}}", text))
    if 8 * inside.total() > text.count(" "):  # as in German, where every noun has one
        return ""
    for name, count in inside.most_common(20):
        words = name.split()
        if (
            count >= _OFTEN
            and name in text[:_FIRST_SENTENCES]
            and _name_in(words) == words
            and not re.search(rf"(?<![@/.]){_pattern([each.lower() for each in words])}", text)
            and not _is_a_role(name, text)
        ):
            return str(name)
    return ""


def guess_company(document: Document) -> str:
    """Empty where nothing suggests one."""
    text = document.text[:_SEARCHED]
    in_file_name = _name_in(_WORD.findall(_file_stem(document)))
    # In "Wohnungs-Mietvertrag" and "Reise- und Mietbedingungen", the first part names nobody.
    endings = any_word("names", "title_endings")
    parts = rf"['’]s\b|\w+- (?=\w+ )|\w+s-(?=\w+(?:{endings})\b)"
    whole_words = re.sub(parts, "", _title_line(document))
    title = _name_in(_WORD.findall(whole_words))
    in_title = _as_the_text_spells(title, text)
    ordinary = in_title.lower() in all_words("names")["requests"] or in_title[:1].islower()
    if ordinary or _is_a_role(in_title, text):
        in_title = ""
    # Further on, a contract names banks, couriers and mediators too.
    first, anywhere = (_registered_names(each).most_common(1) for each in (text[:_OPENING], text))
    return (
        _as_the_text_spells(in_file_name, text)
        or in_title
        or _named_by_its_site(text)
        or next((name for name, _ in first), "")
        or _named_often(text)
        or next((name for name, count in anywhere if count > 1), "")
        or " ".join(word.capitalize() if word.islower() else word for word in in_file_name)
    )
