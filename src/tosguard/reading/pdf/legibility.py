"""Tells where a text layer is gibberish: letters other than those printed."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from string import ascii_lowercase

from tosguard.core.language_packs import all_words
from tosguard.reading.cleaning import clean_characters
from tosguard.reading.layout.page import Line

_UNMAPPED = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd\u25a0\U000f0000-\U0010ffff]")
_WORD_LIKE = re.compile(r"[^\W\d_]{2}")
_ODD = re.compile(r"[#$%^*+<=>\[\\\]{|}~`!¡-¬¯-¿][a-zA-Z](?<=\w..)|\d[a-zA-Z]+\d|[À-ÿ]{4}")
_SIGN = re.compile(r"[^\w .,/%$€£()-]")
# Addresses, blanks to fill in and placeholders.
_NO_EVIDENCE = re.compile(r"(?://|www\.|@(?=[a-z]+\.))\S+|[.…_–*=xX-]{3,}")
_PASSAGE = 3  # lines
_LIGATURE = re.compile("ffi|ffl|tti|ff|fi|fl|ft|tt|ti")
# Codes without a letter, and the letters that stand at the codes of common fonts' ligatures.
_NO_LETTER = "[\x00-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffdƟƩƫƞŌÞ]"
_BROKEN_WORD = re.compile(rf"[a-z]{_NO_LETTER}+[a-z]|(?<!\S)[\ufffdƟƩÞ][a-z]{{3}}")
_INTRUDER = re.compile(r"(?<![^\s(])[A-Z]?[a-z]{2,}([0-9A-Z!#$%*+<=>?^`{|}~])[a-z]{2,}\b(?![./]\w)")
_MISREAD = re.compile(r"[a-z][0-9][a-z]|\b[a-z]+[A-Z]|[a-z][^\w\s.,'’/&@()-][a-z]|\b[01][a-z]+\b")


def _is_scrambled(text: str) -> bool:
    """Languages in the Latin alphabet share their commonest letters, and all need vowels. The
    two shares add up to about 1 in real text, and to about 0.6 where letters are swapped."""
    plain = unicodedata.normalize("NFD", text.lower()).encode("ascii", "ignore")
    letters = len(plain) - len(plain.translate(None, ascii_lowercase.encode()))
    if letters < 30:
        return False
    expected = sum(map(plain.count, b"eaionrtsl" + b"aeiouy")) / letters
    return expected < 0.92 - 2.6 / math.sqrt(letters)


def _is_gibberish(text: str) -> bool:
    """The shorter the text, the plainer the evidence has to be."""
    text = _NO_EVIDENCE.sub("", text)
    characters = len(text) - text.count(" ")
    if len(_UNMAPPED.findall(text)) > 3 + 0.2 * characters:
        return True
    if len(_ODD.findall(text)) > 6 + 0.04 * characters or _is_scrambled(text):
        return True
    signs = len(_SIGN.findall(text))
    return signs > 12 + 0.3 * characters and len(_WORD_LIKE.findall(text)) < 0.15 * characters


def legible_lines(lines: Sequence[Line]) -> list[Line]:
    """Without the passages that are gibberish. None at all where those are many, as the rest
    can't be trusted then."""
    # PDFium passes on a font's raw codes where it has nothing better. Some fonts use the codes
    # of ASCII; in the others, small letters mostly come out as capitals and signs.
    guessed = " ".join(line.text for line in lines if line.guessed and len(line.text) > 3)
    if len(guessed) > 12 and not re.search("[a-z]{3}", guessed) and _WORD_LIKE.search(guessed):
        return []
    passages = [lines[start : start + _PASSAGE] for start in range(0, len(lines), _PASSAGE)]
    texts = [" ".join(line.text for line in passage) for passage in passages]
    legible = [each for each, text in zip(passages, texts, strict=True) if not _is_gibberish(text)]
    if len(legible) < 0.7 * len(passages) or _is_scrambled(_NO_EVIDENCE.sub("", " ".join(texts))):
        return []
    return [line for passage in legible for line in passage]


@cache
def _words_with_ligatures() -> re.Pattern[str]:
    """Each ligature may also be missing, or be any one character that is no small letter."""
    words = sorted(all_words("pages")["ligatures"])
    return re.compile("|".join(_LIGATURE.sub(r"(?:\g<0>|[^a-z]?)", word) for word in words))


def has_wrong_ligatures(lines: Sequence[Line]) -> bool:
    """Whether a font gives other characters, or none, for joined letters such as "ti" and "fi"."""
    text = "\n".join(line.text for line in lines)
    text = re.sub("[ﬀ-ﬆ]", lambda ligature: clean_characters(ligature[0]), text)
    known, text = _words_with_ligatures().findall(text), _NO_EVIDENCE.sub(" ", text)
    intruders = Counter({found[0]: found[1] for found in _INTRUDER.finditer(text)}.values())
    return (
        _BROKEN_WORD.search(text) is not None
        or max(intruders.values(), default=0) >= 4  # fewer may be names, such as "PayPal"
        or not set(known) <= all_words("pages")["ligatures"]
    )


def is_misread(lines: Sequence[Line]) -> bool:
    """For a scanner's hidden text: whether it shows the slips of poor text recognition."""
    words = _NO_EVIDENCE.sub(" ", " ".join(line.text for line in lines)).split()
    slips = all_words("pages")["misread"]
    wrong = sum(word.lower() in slips or _MISREAD.search(word) is not None for word in words)
    return wrong > 1 + len(words) / 100
