"""What sort of text an English document is, by the words of resources/words/contracts.toml."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache

from tosguard.core.word_lists import word_lists

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
_PASSAGE = 400  # words
_WEIGHTS = {
    "legal": 2,
    "undertakings": 1,
    "dealings": 1,
    "periods": 0.5,
    "web": 0.4,
    "other_writing": -2,
}
# A short contract can do without legal words; a long one never does.
_LEAST_SCORE, _LEAST_SCORE_IF_LONG = 7, 11
_SHORTEST = 80  # words; a shorter text must show as many signs as one of this length
_TITLE_BONUS = 3
_MANNER_PER_SUBJECT = 2
_MOST_REPEATS = 2  # in 100 words; one word said again and again makes no contract
_TITLE, _TOP = 8, 40  # words; on a long web page, a menu may stand before the title
_SAMPLE = 200_000  # characters


@cache
def _pattern(name: str) -> re.Pattern[str]:
    by_initial: dict[str, list[str]] = {}
    for entry in sorted(word_lists("contracts")[name], key=lambda entry: (-len(entry), entry)):
        rest = re.escape(entry[1:]).replace("_", r"\ ").replace(r"\*", r"\S*")
        by_initial.setdefault(entry[0], []).append(rest)
    # Grouped by initial, the search is several times as fast.
    choices = "|".join(f"{initial}(?:{'|'.join(rests)})" for initial, rests in by_initial.items())
    return re.compile(f" ({choices})(?= )")


def _found(name: str, words: list[str]) -> list[str]:
    return _pattern(name).findall(f" {' '.join(words)} ")


def words_of(text: str) -> list[str]:
    return _WORD.findall(text[:_SAMPLE].lower().replace("’", "'"))


def contract_score(words: list[str]) -> float:
    """How much a passage sounds like a contract, for each 100 words."""
    hundreds = max(len(words), _SHORTEST) / 100
    found = {
        name: weight
        * sum(min(n, _MOST_REPEATS * hundreds) for n in Counter(_found(name, words)).values())
        for name, weight in _WEIGHTS.items()
    }
    subjects = found["legal"] + found["dealings"] + found["web"]
    # Recipes and letters say "you must" and "two days" too, but of no contract's subjects.
    manner = min(found["undertakings"] + found["periods"], _MANNER_PER_SUBJECT * subjects)
    signs = subjects + manner + found["other_writing"]
    return signs / hundreds + _TITLE_BONUS * bool(_found("contract_titles", words[:_TITLE]))


def is_contract(words: list[str]) -> bool:
    """Contracts have price lists and friendly introductions too: a third of the text suffices."""
    count = max(round(len(words) / _PASSAGE), 1)
    passages = (
        words[len(words) * n // count : len(words) * (n + 1) // count] for n in range(count)
    )
    least = _LEAST_SCORE if count == 1 else _LEAST_SCORE_IF_LONG
    return 3 * sum(contract_score(passage) >= least for passage in passages) >= count


def other_kind(words: list[str]) -> str | None:
    """ "privacy" or "dpa" where the document is plainly that, and not terms."""
    terms, privacy, processing = (
        len(_found(f"{kind}_subjects", words)) for kind in ("terms", "privacy", "processing")
    )
    top = words[: _TOP if len(words) > _PASSAGE else _TITLE]
    title = {kind for kind in ("terms", "privacy", "processing") if _found(f"{kind}_titles", top)}
    if processing + privacy > terms * (1 if title == {"processing"} else 2) and (
        "processing" in title or processing >= max(0.012 * len(words), 10)
    ):
        return "dpa"
    if "privacy" in title and privacy > (3 if "terms" in title else 1.5) * terms and privacy >= 3:
        return "privacy"
    return "privacy" if privacy >= max(5 * terms, 0.012 * len(words), 12) else None
