"""What general and tuned language models share: cutting a long text, and writing a short one."""

from __future__ import annotations

import codecs
from collections.abc import Callable

from tosguard.engines.llama_context import Dialogue
from tosguard.engines.llama_vocabulary import Vocabulary

GoOn = Callable[[str], bool]  # sees a reply grow, and can end it
FEWEST_TEXT_TOKENS = 64  # that a prompt must leave for its text
_OVERLAP_CHARACTERS = 200


def overlapping_halves(text: str) -> tuple[str, str]:
    middle, overlap = len(text) // 2, min(len(text) // 8, _OVERLAP_CHARACTERS)
    return text[: middle + overlap], text[middle - overlap :]


def likeliest_reply(
    vocabulary: Vocabulary, prompt: list[int], opening: str, most_tokens: int, go_on: GoOn
) -> Dialogue[str]:
    """`opening` is the part of the reply that the prompt ends with."""
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    text, unread = opening, prompt
    for _ in range(most_tokens):
        token = int((yield unread).argmax())
        if vocabulary.is_reserved(token):
            break
        text += decoder.decode(vocabulary.piece(token))
        if not go_on(text):
            break
        unread = [token]
    return text
