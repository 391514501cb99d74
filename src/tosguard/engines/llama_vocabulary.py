"""Between text and a GGUF model's tokens."""

from __future__ import annotations

import ctypes
import re
from collections import Counter
from collections.abc import Sequence

import llama_cpp

from tosguard.engines.llama_chat import chat_frame

_RESERVED = llama_cpp.LLAMA_TOKEN_ATTR_CONTROL | llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED
_MARKER = re.compile(r"<[^<>\s]+>|\[/?[A-Z_]+\]")


class Vocabulary:
    def __init__(self, model: llama_cpp.llama_model_p) -> None:
        vocabulary = llama_cpp.llama_model_get_vocab(model)
        assert vocabulary is not None
        self._vocabulary = vocabulary
        self._reserved: dict[int, bool] = {}
        self.size = llama_cpp.llama_vocab_n_tokens(vocabulary)
        bos, eos = llama_cpp.llama_vocab_bos(vocabulary), llama_cpp.llama_vocab_eos(vocabulary)
        self.bos: int = bos
        template = llama_cpp.llama_model_chat_template(model, None)
        self.frame = chat_frame(
            template.decode(errors="replace") if template else None,
            *(
                self.piece(token).decode(errors="replace") if token >= 0 else ""
                for token in (bos, eos)
            ),
        )
        self._opening = self._tokenize(self.frame.opening, special=True)
        self._closing = self._tokenize(self.frame.closing, special=True)
        self.start = [bos] if llama_cpp.llama_vocab_get_add_bos(vocabulary) else []  # of any text
        if self.start and self._opening[:1] != self.start:
            self._opening.insert(0, bos)
        fixed = self.frame.opening + self.frame.closing + self.frame.empty_thought
        self._markers = sorted(set(_MARKER.findall(fixed)))

    def _tokenize(self, text: str, *, special: bool) -> list[int]:
        encoded = text.encode(errors="replace")
        room = 3 * len(encoded) + 8  # a space can become a three-byte mark
        tokens = (llama_cpp.llama_token * room)()
        count = llama_cpp.llama_tokenize(
            self._vocabulary, encoded, len(encoded), tokens, room, False, special
        )
        return list(tokens[:count])

    def piece(self, token: int) -> bytes:
        buffer = ctypes.create_string_buffer(512)
        size = llama_cpp.llama_token_to_piece(self._vocabulary, token, buffer, len(buffer), 0, True)
        return buffer.raw[: max(size, 0)]

    def is_reserved(self, token: int) -> bool:
        """Whether it steers the conversation. Some models also reserve runs of spaces."""
        if token not in self._reserved:
            attributes = llama_cpp.llama_vocab_get_attr(self._vocabulary, token)
            self._reserved[token] = llama_cpp.llama_vocab_is_eog(self._vocabulary, token) or bool(
                attributes & _RESERVED and self.piece(token).strip()
            )
        return self._reserved[token]

    def plain(self, text: str) -> list[int]:
        """Tokens that are only ever text, whatever `text` holds."""
        # Older templates end a turn with ordinary text such as [/INST].
        for marker in self._markers:
            text = text.replace(marker, f"{marker[0]} {marker[1:]}")
        tokens: list[int] = []
        for token in self._tokenize(text, special=False):
            if self.is_reserved(token):  # llama.cpp matches user-defined tokens in any text
                for letter in self.piece(token).decode(errors="replace"):
                    spelled = self._tokenize(letter, special=False)
                    tokens += [part for part in spelled if not self.is_reserved(part)]
            else:
                tokens.append(token)
        return tokens

    def skip_thinking(self) -> None:
        self._closing = self._tokenize(self.frame.closing + self.frame.empty_thought, special=True)

    def prompt(self, message: str, reply_so_far: str = "") -> list[int]:
        return [*self._opening, *self.plain(message), *self._closing, *self.plain(reply_so_far)]

    def openers(self, words: Sequence[str]) -> list[dict[int, list[int]]]:
        """For each word, its spellings by their first token, where that tells it from the rest."""
        spellings = []
        for word in words:
            forms = (word, word.capitalize(), word.upper())
            spelled = [self.plain(space + form) for form in forms for space in ("", " ")]
            spellings.append(
                {tokens[0]: tokens for tokens in reversed(spelled) if self.piece(tokens[0]).strip()}
            )
        uses = Counter(first for by_first in spellings for first in by_first)
        return [
            {first: tokens for first, tokens in by_first.items() if uses[first] == 1}
            for by_first in spellings
        ]
