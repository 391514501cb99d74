"""Whether a GGUF file is a language model, and whether this computer can hold it."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from tosguard.catalogue.disk import size_in_words
from tosguard.core.errors import ModelError
from tosguard.core.message import Message
from tosguard.engines.gguf_header import GgufHeader, read_header
from tosguard.engines.tuning import tuning_of

_WORKING_BYTES = 1_500_000_000  # beside the weights: the context, the encoder and the window
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def computer_memory() -> int:
    """All of it, not what is free just now, unless TOSGUARD_MEMORY_GB says otherwise."""
    with suppress(ValueError, OverflowError):
        return int(float(os.environ.get("TOSGUARD_MEMORY_GB", "")) * 1e9)
    import psutil

    total = psutil.virtual_memory().total
    with suppress(OSError, ValueError):
        return min(total, int(_CONTAINER_LIMIT.read_text()))
    return total


def memory_needed(file_bytes: int) -> int:
    return file_bytes + _WORKING_BYTES


def require_memory(name: str | Path, file_bytes: int) -> None:
    needed, memory = memory_needed(file_bytes), computer_memory()
    if needed > memory:
        raise ModelError(
            "model_too_large",
            Message(
                "{model} is too large: it needs about {needed} of memory and this computer has "
                "{memory}; choose a smaller model.",
                model=name,
                needed=size_in_words(needed),
                memory=size_in_words(memory),
            ),
        )


def _only_embeds(header: GgufHeader) -> bool:
    return (
        "bert" in header.architecture
        or "embed" in header.architecture
        or header.architecture == "t5encoder"
        or header.number("pooling_type") > 0
        or header.values.get(f"{header.architecture}.attention.causal") is False
    )


def _needs_another_pass(header: GgufHeader) -> bool:
    """T5 must encode its prompt first; the others only draft tokens for a larger model."""
    return header.architecture in ("t5", "eagle3", "dflash", "gemma4-assistant")


def require_language_model(path: Path) -> GgufHeader:
    header = read_header(path)
    if _only_embeds(header):
        raise ModelError(
            "embedding_model",
            Message(
                "{path} is an embedding model, which is made for searching and can't answer "
                'questions; choose a model with "Instruct" or "Chat" in its name.',
                path=path,
            ),
        )
    if header.values.get("split.count") not in (None, 0, 1):
        raise ModelError(
            "model_split",
            Message(
                "{path} is one part of a model that was split into several files; choose a model "
                "that comes as one file.",
                path=path,
            ),
        )
    if _needs_another_pass(header):
        raise ModelError(
            "model_unsuitable",
            Message(
                "{path} is of a kind ({architecture}) that ToSGuard can't put questions to; "
                'choose a model with "Instruct" or "Chat" in its name.',
                path=path,
                architecture=header.architecture,
            ),
        )
    if (tuning := tuning_of(header)) and "adapter.type" in header.values:
        raise ModelError(
            "not_language_model",
            Message(
                "{path} is an adapter, which is only the tuned part of a model; download the "
                "tuned model that ToSGuard offers, or make a model of this file with `{command}`.",
                path=path,
                command=f'tosguard models convert {tuning.base} --adapter "{path}" '
                "--output model.gguf",
            ),
        )
    if not (header.tensor_count and header.layer_count) or "adapter.type" in header.values:
        raise ModelError(
            "not_language_model",
            Message(
                "{path} holds no whole language model (it may be an add-on for one, or a model "
                "for pictures or sound); choose a language model's main .gguf file.",
                path=path,
            ),
        )
    return header
