"""Letters that a person reads as ordinary words, but a model would not."""

from __future__ import annotations

import re
from collections.abc import Callable

from tosguard.core.document import STRUCK
from tosguard.core.language_packs import pack_words
from tosguard.core.languages import UNKNOWN, main_language
from tosguard.reading.cleaning import vocabulary
from tosguard.reading.left_out import Omissions
from tosguard.reading.sentence_words import sentence_words

_DIGITS, _RAISED_DIGITS = "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"
_RAISE, _LOWER = str.maketrans(_DIGITS, _RAISED_DIGITS), str.maketrans(_RAISED_DIGITS, _DIGITS)
_RAISED_NUMBER = re.compile(f"[{_RAISED_DIGITS}]+")
# Before a raised digit that is no mark: "m²", "B³", and the Polish "art. 385¹".
_NO_MARK = re.compile(
    rf"(?<![^\W\d_])(?:[ckdm]m|ft|[^\W\d_]|(?:art\.?|§) ?[\d{_RAISED_DIGITS}–-]+)$", re.IGNORECASE
)
_STRUCK_LETTERS = re.compile("(?:[^\n\u0335\u0336][\u0335\u0336]){2,}")
_LETTER = r"[^\W\d_]"
_SPACED = re.compile(rf"(?<![\w'’.(-]){_LETTER}(?:(?: ?[,;:'’-])? +{_LETTER}(?!\w)){{5,}}")
_LONGEST_MARK, _LONGEST_WORD = 7, 24  # characters
# What it costs to take some letters for a word. The cheapest way through a line wins.
_ENDING_COST, _UNKNOWN_COST = 0.45, 0.8  # a letter


def raised(text: str) -> str:
    """Text that is set above the line. `as_read` takes its digits for a footnote's mark."""
    mark = len(text.strip()) <= _LONGEST_MARK and "[" not in text
    return text.translate(_RAISE) if mark else text


def _mark(number: re.Match[str]) -> str:
    before = number.string[max(number.start() - 16, 0) : number.start()]
    if _NO_MARK.search(before) or before[-1:] in ("", "\n"):
        return number[0]
    return f"[{number[0].translate(_LOWER)}]"


def _word_cost(text: str) -> Callable[[str], float]:
    language = main_language(_SPACED.sub("", text))
    language = "en" if language == UNKNOWN else language
    lists = [*pack_words(language, "contracts").values(), *sentence_words(language).values()]
    entries = {word for each in lists for entry in each for word in entry.split("_")}
    stems = {entry[:-1] for entry in entries if entry.endswith("*")}
    known = {word for word in entries | vocabulary(text) if len(word) > 1}
    known |= pack_words(language, "common")["words"]

    def cost(word: str) -> float:
        if word in known:
            return 1
        stem = next((n for n in range(len(word), 2, -1) if word[:n] in stems), 0)
        return 1 + (len(word) - stem) * (_ENDING_COST if stem else _UNKNOWN_COST)

    return cost


def _in_words(letters: str, cost: Callable[[str], float]) -> str:
    """Where the gaps between words are no wider than those between letters."""
    best = [(0.0, 0)]
    for end in range(1, len(letters) + 1):
        starts = range(max(end - _LONGEST_WORD, 0), end)
        best.append(min((best[at][0] + cost(letters[at:end].lower()), at) for at in starts))
    words, end = [], len(letters)
    while end:
        words.append(letters[best[end][1] : end])
        end = best[end][1]
    return " ".join(reversed(words))


def without_letter_spacing(text: str) -> str:
    """ "N O  R E F U N D S" becomes "NO REFUNDS"."""
    if not _SPACED.search(text):
        return text
    cost = _word_cost(text)

    def closed_up(run: re.Match[str]) -> str:
        if len(set(run[0].lower()) - {" "}) < 3 or ", " in run[0][:3]:
            return run[0]  # a row of ticks, or "a, b, c"
        words = [word.replace(" ", "") for word in re.split(" {2,}", run[0])]
        if 1 < len(words) < len(run[0].split()):
            return " ".join(words)
        closed = re.sub(f"{_LETTER}+", lambda part: _in_words(part[0], cost), "".join(words))
        return re.sub("[,;:]", r"\g<0> ", closed)

    return _SPACED.sub(closed_up, text)


def as_read(text: str, omissions: Omissions) -> str:
    """Without struck-out letters and letter-spacing, and with "50¹" as "50[1]"."""

    def struck(letters: re.Match[str]) -> str:
        omissions.add(STRUCK, f"{letters[0][::2]}\n")
        return ""

    if "\u0335" in text or "\u0336" in text:
        text = _STRUCK_LETTERS.sub(struck, text)
    return without_letter_spacing(_RAISED_NUMBER.sub(_mark, text))
