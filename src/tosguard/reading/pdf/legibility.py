"""Tells where a text layer is gibberish: letters other than those printed."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Sequence
from string import ascii_lowercase

from tosguard.reading.layout.page import Line

_UNMAPPED = re.compile("[\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd\u25a0\U000f0000-\U0010ffff]")
_WORD_LIKE = re.compile(r"[^\W\d_]{2}")
_ODD = re.compile(r"[#$%^*+<=>\[\\\]{|}~`!¡-¬¯-¿][a-zA-Z](?<=\w..)|\d[a-zA-Z]+\d|[À-ÿ]{4}")
_SIGN = re.compile(r"[^\w .,/%$€£()-]")
# Addresses, blanks to fill in and placeholders.
_NO_EVIDENCE = re.compile(r"(?://|www\.|@(?=[a-z]+\.))\S+|[.…_–*=xX-]{3,}")
_PASSAGE = 3  # lines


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
