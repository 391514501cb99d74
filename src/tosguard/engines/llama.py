"""A GGUF language model: answers read from its probabilities, and short greedy texts."""

from __future__ import annotations

import ctypes
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import llama_cpp
import numpy as np

from tosguard.core.errors import ModelError
from tosguard.core.message import Message
from tosguard.engines.gguf_header import read_header
from tosguard.engines.llama_context import Context, Dialogue, Logits
from tosguard.engines.llama_devices import plan_offload, start_llama
from tosguard.engines.llama_text import (
    FEWEST_TEXT_TOKENS,
    GoOn,
    likeliest_reply,
    overlapping_halves,
)
from tosguard.engines.llama_tuned import TunedModel
from tosguard.engines.llama_vocabulary import Vocabulary
from tosguard.engines.tuning import tuning_of

Prompting = Callable[[str], str]  # puts a text into a prompt's fixed wording
Spellings = dict[int, list[int]]

_NO_DEVICES = (ctypes.c_void_p * 1)()
_TOKENS_A_LABEL = 6
_ANY_QUESTION = "Is a week longer than a day? Reply with one word, yes or no."


def _load(path: Path, gpu_layers: int) -> llama_cpp.llama_model_p:
    if not os.environ.get("TOSGUARD_DEBUG"):
        logging.getLogger("llama-cpp-python").setLevel(logging.ERROR)
    start_llama()
    settings = llama_cpp.llama_model_default_params()
    settings.n_gpu_layers = gpu_layers
    if not gpu_layers:
        settings.devices = ctypes.addressof(_NO_DEVICES)
    # Weights are rearranged for the processor as they load; mapping the file would hold them twice.
    settings.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
    model: llama_cpp.llama_model_p | None = llama_cpp.llama_model_load_from_file(
        os.fsencode(path), settings
    )
    if not model:
        raise ModelError(
            "model_corrupt",
            Message(
                "The language model {model} could not be loaded: it is damaged, too large for the "
                "free memory or too new for this ToSGuard; get it again or choose another.",
                model=path.name,
            ),
        )
    return model


def _likelihood(logits: Logits, spellings: Spellings) -> float:
    return float(np.logaddexp.reduce(logits[list(spellings)]))


def _share(likelihood: float, rival: float) -> float:
    return float(0.5 + 0.5 * np.tanh((likelihood - rival) / 2))


class LanguageModel:
    """Its own methods put chat prompts. A model that was tuned is asked through `tuned`."""

    def __init__(self, path: Path, device: str = "auto") -> None:
        self.name = path.stem
        tuning = tuning_of(read_header(path))
        self.offload = plan_offload(path, device)
        with ExitStack() as held:
            model = _load(path, self.offload.layers)
            held.callback(llama_cpp.llama_model_free, model)
            self.vocabulary = Vocabulary(model)
            self.context = Context(
                model, self.vocabulary.size, self.offload.layers > 0, branching=bool(tuning)
            )
            held.callback(self.context.close)
            self.tuned = TunedModel(tuning, self.vocabulary, self.context) if tuning else None
            if self.vocabulary.frame.empty_thought and self._begins_by_thinking():
                self.vocabulary.skip_thinking()
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def _begins_by_thinking(self) -> bool:
        def dialogue() -> Dialogue[bytes]:
            logits = yield self.vocabulary.prompt(_ANY_QUESTION)
            return self.vocabulary.piece(int(logits.argmax()))

        first = next(self.context.run([dialogue()], 0)).strip()
        return bool(first) and b"<think>".startswith(first)  # some spell it in several tokens

    def _spellings(self, words: Sequence[str]) -> list[Spellings]:
        spellings = self.vocabulary.openers(words)
        if not all(spellings):
            raise ModelError(
                "model_unsuitable",
                Message(
                    "The language model {name} can't tell the possible answers apart; choose "
                    "another model.",
                    name=self.name,
                ),
            )
        return spellings

    def prompts(self, message: Prompting, text: str, reply_tokens: int = 0) -> list[list[int]]:
        """One prompt, or for a text too long for the context one for each overlapping part."""
        room = self.context.size - reply_tokens
        prompt = self.vocabulary.prompt(message(text))
        if len(prompt) <= room:
            return [prompt]
        if len(self.vocabulary.prompt(message(""))) + FEWEST_TEXT_TOKENS > room:
            raise ModelError(
                "prompt_too_long",
                Message(
                    "The examples leave {name} no room for the clause; use fewer or shorter ones, "
                    "or --examples none.",
                    name=self.name,
                ),
            )
        parts = overlapping_halves(text)
        return [prompt for part in parts for prompt in self.prompts(message, part, reply_tokens)]

    def _worst_parts(
        self,
        message: Prompting,
        texts: Sequence[str],
        dialogue: Callable[[list[int]], Dialogue[list[float]]],
        reply_tokens: int,
    ) -> Iterator[list[float]]:
        parts = [self.prompts(message, text, reply_tokens) for text in texts]
        results = self.context.run([dialogue(p) for each in parts for p in each], reply_tokens)
        for each in parts:
            yield [max(column) for column in zip(*islice(results, len(each)), strict=True)]

    def yes_probabilities(
        self, message: Prompting, texts: Sequence[str], opening: str = ""
    ) -> Iterator[float]:
        """For each text, how likely the reply is to go on from `opening` with "yes", not "no"."""
        yes, no = self._spellings(["yes", "no"])
        said = self.vocabulary.plain(opening)

        def dialogue(prompt: list[int]) -> Dialogue[list[float]]:
            logits = yield prompt + said
            return [_share(_likelihood(logits, yes), _likelihood(logits, no))]

        return (scores[0] for scores in self._worst_parts(message, texts, dialogue, len(said)))

    def label_scores(
        self, message: Prompting, texts: Sequence[str], labels: Sequence[str]
    ) -> Iterator[list[float]]:
        """For each text, a score for each label: above one half where the reply lists it.

        The reply is held to the grammar `"none" | label ("," label)*`, and a repeat ends it.
        """
        spellings = self._spellings([*labels, "none"])
        none = len(labels)

        def dialogue(prompt: list[int]) -> Dialogue[list[float]]:
            logits = yield prompt
            scores = [0.0] * (none + 1)
            for _ in labels:
                likely = [_likelihood(logits, spelled) for spelled in spellings]
                best, second = sorted(range(none + 1), key=lambda index: -likely[index])[:2]
                if scores[best] > 0.5:
                    break
                for index, own in enumerate(likely):
                    rival = likely[second if index == best else best]
                    scores[index] = max(scores[index], _share(own, rival))
                if best == none:
                    break
                first = max(spellings[best], key=logits.__getitem__)
                following = int((yield spellings[best][first][: _TOKENS_A_LABEL - 1]).argmax())
                piece = self.vocabulary.piece(following).strip()
                if piece[:1] == b"," and piece[1:].isalpha():  # as Qwen and Llama 3 spell "A,B"
                    following = self.vocabulary.plain(",")[-1]
                elif piece != b",":
                    break
                logits = yield [following]
            return scores[:none]

        return self._worst_parts(message, texts, dialogue, _TOKENS_A_LABEL * len(labels))

    def choice_probabilities(
        self, messages: Sequence[str], replies: Sequence[Sequence[str]]
    ) -> Iterator[list[float]]:
        """For each message, which must fit, the share of each of its possible replies."""

        def dialogue(message: str, words: Sequence[str]) -> Dialogue[list[float]]:
            spellings = self._spellings(words)
            logits = yield self.vocabulary.prompt(message)
            likely = np.array([_likelihood(logits, spelled) for spelled in spellings])
            return [float(share) for share in np.exp(likely - np.logaddexp.reduce(likely))]

        return self.context.run(list(map(dialogue, messages, replies)), 0)

    def fits(self, message: str, reply_tokens: int) -> bool:
        return len(self.vocabulary.prompt(message)) + reply_tokens <= self.context.size

    def write(self, message: str, opening: str, reply_tokens: int, go_on: GoOn) -> str:
        """The likeliest reply that begins with `opening`."""
        prompt = self.vocabulary.prompt(message, opening)
        most = min(reply_tokens, self.context.size - len(prompt))
        reply = likeliest_reply(self.vocabulary, prompt, opening, most, go_on)
        return next(self.context.run([reply], reply_tokens))
