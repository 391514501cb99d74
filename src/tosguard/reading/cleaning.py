"""Characters and line ends as a person reads them."""

from __future__ import annotations

import re
import unicodedata
from itertools import pairwise

SOFT_HYPHEN = "\u00ad"
_LIGATURES = {chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
# Mathematical and full-width letters and digits, and small capitals: people use them as fonts.
_FANCY = "\U0001d400-\U0001d7ff\uff10-\uff19\uff21-\uff3a\uff41-\uff5aℂℊℋℌℍℎℐℑℒℕℙℚℛℜℝℤℨℬℭℯℰℱℳℴ"
_SMALL_CAPITALS = dict(zip("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ", "abcdefghijklmnopqrstuvwyz", strict=True))
_FANCY_LETTER = re.compile(f"[{_FANCY}]")
_REPLACEMENTS = {
    **_LIGATURES,
    **_SMALL_CAPITALS,
    **dict.fromkeys(["\r\n", *"\r\v\f\x85\u2028"], "\n"),
    "\u2029": "\n\n",
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict.fromkeys(["\u00a0", "\u202f", "\u205f", *map(chr, range(0x2000, 0x200B))], " "),
}
# Whatever matches and has no replacement is invisible, and is dropped. Joiners stay beside emoji
# and in scripts that spell with them.
_UNCLEAN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|"  # a terminal's colours
    "\r\n|[\x00-\x08\x0b-\x1f\x7f-\xa0\xad\u034f\u061c\u180e\u2000-\u2011\u2028-\u202f"
    "\u205f-\u206f\ud800-\udfff\ufb00-\ufb06\ufeff\ufff9-\ufffc\ufffe\uffff"
    f"{_FANCY}{''.join(_SMALL_CAPITALS)}]"
)
_JOINERS = "\u200c\u200d"
_FIRST_JOINING_SCRIPT = "\u0600"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LONGEST_WORD = 60
_SHORTEST_PART = 4  # of a compound; shorter words, like "in" and "to", are often syllables
# After these, a hyphen at the end of a line is usually the word's own.
_HYPHENATED_BEGINNINGS = frozenset(
    ["non", "self", "third", "anti", "opt", "e", "one", "two", "well", "cross", "so", "add"]
)
_HYPHENATED_ENDINGS = frozenset(
    ["based", "free", "party", "related", "specific", "wide", "day", "month", "year", "term"]
)
# "pre- and post-sale": the hyphen stands for a word that was left out.
_CONJUNCTIONS = frozenset(["and", "or", "und", "oder", "bzw"])


def _replacement(match: re.Match[str]) -> str:
    found, before = match[0], match.string[match.start() - 1 : match.start()]
    if found in _JOINERS and before >= _FIRST_JOINING_SCRIPT and not _UNCLEAN.match(before):
        return found
    if _FANCY_LETTER.match(found):
        return unicodedata.normalize("NFKC", found)
    return _REPLACEMENTS.get(found, "")


def clean_characters(text: str) -> str:
    """Composed accents, plain spaces and `\\n`; ordinary letters, and nothing invisible."""
    return unicodedata.normalize("NFC", _UNCLEAN.sub(_replacement, text))


def vocabulary(text: str) -> set[str]:
    """A document's words in lower case, compounds whole: evidence for `join_lines`."""
    tokens = text.lower().split()
    # The halves of a broken word are no evidence of anything.
    whole = {b for a, b in pairwise(["", *tokens]) if not (a.endswith("-") or b.endswith("-"))}
    return {word for token in whole for word in _WORD.findall(token)}


def join_lines(previous: str, following: str, words: set[str]) -> str:
    """`previous` as it should stand directly before `following`, the next line of its paragraph."""
    previous = previous.rstrip()
    if previous.endswith(SOFT_HYPHEN):
        return previous[:-1]
    if not previous.endswith("-") or not previous[-2:-1].isalnum():
        return f"{previous} "
    ending = _WORD.findall(previous[-_LONGEST_WORD:])
    beginning = _WORD.match(following.lstrip()[:_LONGEST_WORD])
    if not ending or not beginning or not previous[-2].isalpha():
        return previous
    head, tail = ending[-1].lower(), beginning[0].lower()
    if head + tail in words and f"{head}-{tail}" not in words:
        return previous[:-1]
    if tail in _CONJUNCTIONS and f"{head}-{tail}" not in words:
        return f"{previous} "
    compound = (
        f"{head}-{tail}" in words
        or "-" in head
        or (min(len(head), len(tail)) >= _SHORTEST_PART and {head, tail} <= words)
        or "/" in previous[-_LONGEST_WORD:].rpartition(" ")[2].replace("and/", "")
        or head in _HYPHENATED_BEGINNINGS
        or tail in _HYPHENATED_ENDINGS
        or (previous[-2].islower() and beginning[0][0].isupper())
    )
    return previous if compound else previous[:-1]
