"""Which languages a text is in, told by their commonest words and by their scripts."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import filterfalse

from tosguard.core.language_packs import Lists, pack_languages, pack_words, word_lists
from tosguard.core.resources import resource

UNKNOWN = "und"
LANGUAGE_NAMES = {
    "ar": "Arabic",
    "bg": "Bulgarian",
    "ca": "Catalan",
    "cs": "Czech",
    "da": "Danish",
    "de": "German",
    "el": "Greek",
    "en": "English",
    "es": "Spanish",
    "et": "Estonian",
    "fi": "Finnish",
    "fr": "French",
    "he": "Hebrew",
    "hi": "Hindi",
    "hr": "Croatian",
    "hu": "Hungarian",
    "id": "Indonesian",
    "it": "Italian",
    "ja": "Japanese",
    "ko": "Korean",
    "lt": "Lithuanian",
    "lv": "Latvian",
    "nl": "Dutch",
    "no": "Norwegian",
    "pl": "Polish",
    "pt": "Portuguese",
    "ro": "Romanian",
    "ru": "Russian",
    "sk": "Slovak",
    "sl": "Slovene",
    "sv": "Swedish",
    "th": "Thai",
    "tr": "Turkish",
    "uk": "Ukrainian",
    "vi": "Vietnamese",
    "zh": "Chinese",
}
# By the first word of a letter's Unicode name.
_SCRIPTS = {
    "ARABIC": "ar",
    "DEVANAGARI": "hi",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "THAI": "th",
    "CJK": "zh",
}
# Scripts without spaces count two letters as a word.
_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{1,2}|[^\W\d_]+")
_ADDRESS = re.compile(r"\w[.@/\\]\w", re.ASCII)  # also "U.S.", whose letters are words elsewhere
_SHORTEST_PASSAGE, _LONGEST_PASSAGE = 12, 40  # words
_LEAST_COMMON_SHARE = 0.12


@cache
def _common() -> dict[str, Lists]:
    others = {code: word_lists(table) for code, table in resource("languages/others").items()}
    packs = {code: pack_words(code, "common") for code in pack_languages()}
    return packs | others | packs  # a pack comes first, which settles a tie


@cache
def _languages_of_words() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for language, lists in _common().items():
        for word in lists["words"]:
            index.setdefault(word, []).append(language)
    return index


def _words(line: str) -> list[str]:
    return _WORD.findall(" ".join(filterfalse(_ADDRESS.search, line.lower().split())))


def _passages(text: str) -> Iterator[list[str]]:
    """Short enough for a bilingual contract's languages to fall into different ones."""
    words: list[str] = []
    for line in text.split("\n"):
        words += _words(line)
        if len(words) >= _SHORTEST_PASSAGE:
            count = -(-len(words) // _LONGEST_PASSAGE)
            for part in range(count):
                yield words[len(words) * part // count : len(words) * (part + 1) // count]
            words = []
    if words:
        yield words


def _language_of(words: list[str]) -> str:
    index = _languages_of_words()
    votes = Counter(language for word in words for language in index.get(word, ()))
    scripts = Counter(
        _SCRIPTS.get(unicodedata.name(word[0], "?").split()[0])
        for word in words
        if word[0] > "\u036f"
    )
    if scripts["ja"]:  # Japanese is written with Chinese characters too
        scripts["ja"] += scripts.pop("zh", 0)
    votes.update({language: count for language, count in scripts.items() if language})
    # Close relatives share their commonest words, but not their accents.
    accented = [{c for c in word if c > "z"} for word in words if not word.isascii()]

    def strength(language: str) -> tuple[float, bool]:
        alphabet = _common()[language]["letters"] if language in _common() else frozenset()
        spelt = sum(letters <= alphabet for letters in accented)
        return votes[language] + spelt / 2, language == "en"

    best = max(votes, key=strength, default=UNKNOWN)
    # One word said often, or a few stray letters, are no language.
    signs = {word for word in words if len(word) > 1 and best in index.get(word, ())}
    varied = best == "en" or best in scripts or len(signs) + len(accented) >= 2
    return best if varied and votes[best] >= _LEAST_COMMON_SHARE * len(words) else UNKNOWN


def words_by_language(text: str) -> Counter[str]:
    """Tables, names and gibberish count as `UNKNOWN`, like a language that has no word list."""
    counts: Counter[str] = Counter()
    for words in _passages(text):
        counts[_language_of(words)] += len(words)
    return counts


def main_language(text: str) -> str:
    return leading_language(words_by_language(text))


def leading_language(counts: Counter[str]) -> str:
    known = max(sorted(set(counts) - {UNKNOWN}), key=counts.__getitem__, default=UNKNOWN)
    return known if counts[known] >= 0.25 * counts.total() else UNKNOWN


def languages_in_turn(texts: Sequence[str], main: str) -> list[str]:
    """The language of each piece of a document. One that doesn't tell takes its predecessor's."""
    pieces = [_words(text) for text in texts]
    guesses = [_language_of(words) if words else UNKNOWN for words in pieces]
    # A few words can pass for many languages, so they may only choose among the document's.
    long = (g for g, words in zip(guesses, pieces, strict=True) if len(words) >= _SHORTEST_PASSAGE)
    present = {main, *long} - {UNKNOWN}
    languages, current = [], main
    for guess in guesses:
        current = guess if guess in present else current
        languages.append(current)
    return languages
