"""Shrink a multilingual model's vocabulary, which is most of its size."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Sequence

import torch
from tokenizers import Tokenizer

from tosguard.core.errors import UsageError
from tosguard.engines.windows import WindowCutter
from tosguard.lab.encoder.network import WINDOW_TOKENS, ClauseNetwork
from tosguard.lab.encoder.packing import from_four_bits, in_four_bits

_LATIN = re.compile("[▁ -~¡-ſ‐-›€]+")
_FIRST_WORD = 4  # the special tokens come first in these vocabularies, and keep their ids


def _kept_ids(pieces: list[tuple[str, float]], used: Counter[int], size: int) -> list[int]:
    """Every Latin letter, so that any word can be spelt; our pieces; then the commonest others."""

    def rank(index: int) -> tuple[bool, int, float]:
        piece, log_probability = pieces[index]
        return len(piece) == 1, used[index], log_probability

    latin = (i for i, (piece, _) in enumerate(pieces) if _LATIN.fullmatch(piece))
    lower = (index for index in latin if pieces[index][0] == pieces[index][0].lower())
    return sorted(lower, key=rank, reverse=True)[:size]


def trim_vocabulary(network: ClauseNetwork, texts: Sequence[str], size: int) -> None:
    """Also makes it read lower case: contracts shout, and capitals would fall into letters."""
    old = network.cutter.tokenizer
    spec = json.loads(old.to_str())
    if spec["model"]["type"] != "Unigram":
        raise UsageError(
            "bad_usage",
            "Only a SentencePiece vocabulary, such as XLM-R's, can be trimmed; leave out "
            "--vocabulary.",
        )
    used = Counter(token for text in texts for token in old.encode(text.lower()).ids)
    pieces = spec["model"]["vocab"]
    kept = sorted({*range(_FIRST_WORD), *_kept_ids(pieces, used, size)})
    spec["model"]["vocab"] = [pieces[index] for index in kept]
    spec["added_tokens"] = [token for token in spec["added_tokens"] if token["id"] < _FIRST_WORD]
    steps = [{"type": "NFKC"}, {"type": "Lowercase"}]
    spec["normalizer"] = {"type": "Sequence", "normalizers": steps}
    network.cutter = WindowCutter(Tokenizer.from_str(json.dumps(spec)), WINDOW_TOKENS)
    # Rounded before training, so that the network learns with the vectors that it is shipped with.
    exact = network.encoder.get_input_embeddings().weight.detach()[kept].numpy()
    vectors = torch.from_numpy(from_four_bits(*in_four_bits(exact)))
    network.encoder.set_input_embeddings(torch.nn.Embedding.from_pretrained(vectors))
    network.encoder.config.vocab_size = len(kept)
