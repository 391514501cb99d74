"""Runs many prompts through llama.cpp, evaluating what they have in common only once."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from tosguard.core.errors import ModelError
from tosguard.engines.threads import engine_threads

Logits = NDArray[np.float32]
Result = TypeVar("Result")
# Yields the tokens to read next, the prompt first, and is sent the logits that follow them.
Dialogue = Generator[list[int], Logits, Result]

CONTEXT_TOKENS = 2048  # every token of it costs memory, up to 200 kB
# On a processor, larger batches measured no faster, and they make the votes arrive in lumps.
_CPU_BATCH_TOKENS, _GPU_BATCH_TOKENS = 256, 1024
_SEQUENCES, _RECURRENT_SEQUENCES = 16, 3  # a recurrent model keeps a large state for each
_BRANCHES = 64  # further sequences, for questions that go on from a prompt
_STEM = 0  # the sequence that holds the shared tokens


def _shared_length(sequences: Sequence[Sequence[int]]) -> int:
    for index, column in enumerate(zip(*sequences, strict=False)):
        if column.count(column[0]) < len(column):
            return index
    return min(map(len, sequences))


def _groups(lengths: Iterable[int], most: int, room: int) -> Iterator[list[int]]:
    """Runs of at most `most` indexes, whose lengths together fit into `room`."""
    group: list[int] = []
    used = 0
    for index, length in enumerate(lengths):
        if group and (len(group) == most or used + length > room):
            yield group
            group, used = [], 0
        group.append(index)
        used += length
    if group:
        yield group


def _no_memory() -> ModelError:
    return ModelError(
        "out_of_memory",
        "The language model ran out of memory; close other programs or use a smaller model.",
    )


class Context:
    """Not thread-safe."""

    def __init__(
        self, model: llama_cpp.llama_model_p, vocabulary_size: int, on_gpu: bool, *, branching: bool
    ) -> None:
        recurrent = llama_cpp.llama_model_is_recurrent(model) or llama_cpp.llama_model_is_hybrid(
            model
        )
        self.size = min(CONTEXT_TOKENS, llama_cpp.llama_model_n_ctx_train(model) or CONTEXT_TOKENS)
        self.tokens_read = 0
        self._vocabulary_size = vocabulary_size
        self._state_size = llama_cpp.llama_model_n_embd_out(model)
        self._sequences = _RECURRENT_SEQUENCES if recurrent else _SEQUENCES
        self._batch_tokens = _GPU_BATCH_TOKENS if on_gpu else _CPU_BATCH_TOKENS
        self._stem: list[int] = []
        settings = llama_cpp.llama_context_default_params()
        settings.n_ctx = settings.n_batch = self.size
        settings.n_ubatch = self._batch_tokens
        settings.n_seq_max = settings.n_outputs_max = self._sequences + 1 + _BRANCHES * branching
        settings.n_threads = settings.n_threads_batch = engine_threads()
        settings.kv_unified = True  # sequences share the stem's cells instead of copying them
        settings.swa_full = True  # or a sliding window forgets what a rewind needs
        settings.offload_kqv = settings.op_offload = on_gpu
        context = llama_cpp.llama_init_from_model(model, settings)
        if not context:
            raise _no_memory()
        self._context = context
        memory = llama_cpp.llama_get_memory(context)
        assert memory is not None
        self._memory = memory
        self._batch = llama_cpp.llama_batch_init(self.size, 0, 1)

    def close(self) -> None:
        llama_cpp.llama_batch_free(self._batch)
        llama_cpp.llama_free(self._context)

    def forget(self) -> None:
        """Rounding depends on how tokens were batched: to repeat exactly, start from nothing."""
        llama_cpp.llama_memory_clear(self._memory, False)
        self._stem = []

    def _read(
        self, tokens_by_sequence: dict[int, list[int]], *, answered: bool = True
    ) -> dict[int, Logits]:
        """Appends tokens to sequences in one batch; if `answered`, gives the logits after each."""
        batch, row, last_rows = self._batch, 0, {}
        for sequence, tokens in tokens_by_sequence.items():
            start = llama_cpp.llama_memory_seq_pos_max(self._memory, sequence) + 1
            for position, token in enumerate(tokens, start):
                batch.token[row], batch.pos[row], batch.logits[row] = token, position, False
                batch.n_seq_id[row], batch.seq_id[row][0] = 1, sequence
                row += 1
            if answered:
                batch.logits[row - 1], last_rows[sequence] = True, row - 1
        batch.n_tokens = row
        if llama_cpp.llama_decode(self._context, batch):
            self.forget()
            raise _no_memory()
        self.tokens_read += row
        return {sequence: self._logits(last) for sequence, last in last_rows.items()}

    def _logits(self, row: int) -> Logits:
        pointer = llama_cpp.llama_get_logits_ith(self._context, row)
        logits = np.ctypeslib.as_array(pointer, (self._vocabulary_size,)).astype(np.float32)
        if not np.isfinite(logits.max()):
            raise ModelError(
                "model_corrupt",
                "The language model gives no usable answers, so its file or the GPU's driver is "
                "faulty; get the model again, or try --device cpu.",
            )
        return logits

    def _set_stem(self, tokens: list[int]) -> None:
        kept = _shared_length([self._stem, tokens])
        if kept < len(self._stem) and not llama_cpp.llama_memory_seq_rm(
            self._memory, _STEM, kept, -1
        ):
            self.forget()  # recurrent and hybrid models can't rewind
            kept = 0
        if tokens[kept:]:
            self._read({_STEM: tokens[kept:]}, answered=False)
        self._stem = tokens

    def last_state(self, tokens: list[int]) -> NDArray[np.float32]:
        """The last layer's output for the last token. The tokens must fit into `size`."""
        self._set_stem(tokens[:-1])
        sequence = _STEM + 1
        llama_cpp.llama_memory_seq_cp(self._memory, _STEM, sequence, -1, -1)
        # Only for this token: while it is on, llama.cpp computes logits for all that it reads.
        llama_cpp.llama_set_embeddings(self._context, True)
        try:
            self._read({sequence: tokens[-1:]})
            pointer = llama_cpp.llama_get_embeddings_ith(self._context, 0)
            return np.ctypeslib.as_array(pointer, (self._state_size,)).astype(np.float32)
        finally:
            llama_cpp.llama_set_embeddings(self._context, False)
            llama_cpp.llama_memory_seq_rm(self._memory, sequence, -1, -1)

    def _past_the_stem(self, prompts: Sequence[list[int]]) -> list[list[int]]:
        """Reads what they share into the stem, and gives the rest of each."""
        # Every prompt keeps a token of its own, to have logits. A lone one is read in one go.
        shared = _shared_length(prompts if len(prompts) > 1 else [*prompts, self._stem])
        shared = min(shared, min(map(len, prompts)) - 1)
        self._set_stem(prompts[0][:shared])
        return [prompt[shared:] for prompt in prompts]

    @contextmanager
    def _forked(self, parents: Sequence[int], first: int) -> Iterator[range]:
        """Sequences from `first` on, each sharing the cells of its parent."""
        sequences = range(first, first + len(parents))
        try:
            for parent, sequence in zip(parents, sequences, strict=True):
                llama_cpp.llama_memory_seq_cp(self._memory, parent, sequence, -1, -1)
            yield sequences
        finally:
            for sequence in sequences:
                llama_cpp.llama_memory_seq_rm(self._memory, sequence, -1, -1)

    def _side_by_side(
        self, group: Sequence[tuple[int, Dialogue[Result], list[int]]], first: int
    ) -> list[Result]:
        """Each member is the sequence that it goes on from, a dialogue, and its first tokens."""
        results: dict[int, Result] = {}
        with self._forked([parent for parent, _, _ in group], first) as sequences:
            unread = {sequence: group[sequence - first][2] for sequence in sequences}
            while unread:
                for sequence, logits in self._read(unread).items():
                    try:
                        unread[sequence] = group[sequence - first][1].send(logits)
                    except StopIteration as finished:
                        results[sequence] = finished.value
                        del unread[sequence]
        return [results[sequence] for sequence in sequences]

    def run(self, dialogues: Sequence[Dialogue[Result]], reply_tokens: int) -> Iterator[Result]:
        """Each dialogue's result, in order. A prompt and its reply must fit into `size`."""
        if not dialogues:
            return
        own = self._past_the_stem([next(dialogue) for dialogue in dialogues])
        room = min(self._batch_tokens, self.size - len(self._stem))
        for group in _groups((len(each) + reply_tokens for each in own), self._sequences, room):
            yield from self._side_by_side([(_STEM, dialogues[i], own[i]) for i in group], _STEM + 1)

    def branch_out(
        self,
        prompts: Sequence[list[int]],
        branches: Callable[[int, Logits | None], Iterable[Dialogue[Result]]],
        *,
        answered: bool = False,
        reply_tokens: int = 0,
    ) -> Iterator[list[Result]]:
        """For each prompt, the results of dialogues that go on from it and don't see each other.

        `branches` gets the prompt's index and, if `answered`, the logits after it.
        """
        if not prompts:
            return
        own, free = self._past_the_stem(prompts), self.size - len(self._stem)
        # Writing takes a pass for each token, so it pays to write as many at once as will fit.
        room = free if reply_tokens else min(self._batch_tokens, free // 2)
        for group in _groups((len(each) + reply_tokens for each in own), self._sequences, room):
            with self._forked([_STEM] * len(group), _STEM + 1) as trunks:
                indexes = dict(zip(trunks, group, strict=True))
                logits = self._read({t: own[i] for t, i in indexes.items()}, answered=answered)
                members = [
                    (trunk, dialogue, next(dialogue))
                    for trunk, index in indexes.items()
                    for dialogue in branches(index, logits.get(trunk))
                ]
                lengths = (len(tokens) + reply_tokens for _, _, tokens in members)
                results: dict[int, list[Result]] = {trunk: [] for trunk in trunks}
                for wave in _groups(lengths, _BRANCHES, free - sum(len(own[i]) for i in group)):
                    said = self._side_by_side([members[i] for i in wave], self._sequences + 1)
                    for index, result in zip(wave, said, strict=True):
                        results[members[index][0]].append(result)
            yield from results.values()
