"""The older corpora are cut into tokens as the Penn Treebank is. No real contract looks so."""

from __future__ import annotations

import re

_BRACKETS = {"-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]", "-lcb-": "{", "-rcb-": "}"}
_QUOTES = {"``": '"', "''": '"', "`": "'"}
_OPENING = re.compile(r"[(\[{$£€]|``?")
_CLOSING = re.compile(r"[.,;:!?%)\]}]|''?|['’](?:s|re|ve|ll|d|m)|n['’]t")


def as_written(tokenised: str) -> str:
    text, glued = "", True
    for token in (_BRACKETS.get(word.lower(), word) for word in tokenised.split()):
        text += ("" if glued or _CLOSING.fullmatch(token) else " ") + _QUOTES.get(token, token)
        glued = bool(_OPENING.fullmatch(token))
    return text
