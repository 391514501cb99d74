"""A byte-level BPE tokenizer, as llama.cpp wants it described."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from gguf import GGUFWriter, TokenType
from tokenizers import Tokenizer

from tosguard.catalogue.converter.checkpoint import cannot_convert, damaged_source, read_json

TOKENIZER_FILE = "tokenizer.json"
TOKENIZER_CONFIG_FILE = "tokenizer_config.json"
TEMPLATE_FILE = "chat_template.jinja"

_LLAMA3_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_BYTES = {"type": "ByteLevel", "add_prefix_space": False}
# A GGUF only names the way its text is split into words, and llama.cpp holds the code for each
# name. A wrong name still runs, on other tokens than the model learnt, so only an exact match
# will do: the steps of the split, and whether a word in the vocabulary skips the merges.
_SPLITS: dict[str, tuple[list[dict[str, Any]], bool]] = {
    "gpt-2": ([{**_BYTES, "use_regex": True}], False),
    "smollm": (
        [{"type": "Digits", "individual_digits": True}, {**_BYTES, "use_regex": True}],
        False,
    ),
    "llama-bpe": (
        [
            {"pattern": {"Regex": _LLAMA3_WORDS}, "behavior": "Isolated", "invert": False},
            {**_BYTES, "use_regex": False},
        ],
        True,
    ),
}


def _split_name(described: dict[str, Any]) -> str:
    model, split = described["model"], described.get("pre_tokenizer") or {}
    steps = split.get("pretokenizers", [split])
    unusual = ("byte_fallback", "continuing_subword_prefix", "end_of_word_suffix")
    if model.get("type") != "BPE" or any(map(model.get, unusual)):
        raise cannot_convert("its tokenizer is not a byte-level BPE")
    for name, (wanted, skips_merges) in _SPLITS.items():
        if (
            not described.get("normalizer")
            and model.get("ignore_merges", False) == skips_merges
            and len(steps) == len(wanted)
            and all(want.items() <= step.items() for want, step in zip(wanted, steps, strict=True))
        ):
            return name
    raise cannot_convert("its tokenizer splits text in a way that the converter doesn't know")


def _chat_template(folder: Path, settings: dict[str, Any]) -> str:
    if (folder / TEMPLATE_FILE).exists():
        return (folder / TEMPLATE_FILE).read_text(encoding="utf-8")
    template = settings.get("chat_template") or ""
    if isinstance(template, list):
        template = {entry["name"]: entry["template"] for entry in template}.get("default", "")
    return str(template)


def _add_tokens(writer: GGUFWriter, described: dict[str, Any], size: int) -> None:
    # Models round their table up, past the last real token.
    tokens = [f"<|unused {number}|>" for number in range(size)]
    types = [TokenType.UNUSED] * size
    for text, number in described["model"]["vocab"].items():
        tokens[number], types[number] = text, TokenType.NORMAL
    for added in described.get("added_tokens", []):
        tokens[added["id"]] = added["content"]
        types[added["id"]] = TokenType.CONTROL if added["special"] else TokenType.USER_DEFINED
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    merges = described["model"]["merges"]
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])


def add_vocabulary(writer: GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    path = folder / TOKENIZER_FILE
    if not path.exists():
        raise cannot_convert(f"it has no {TOKENIZER_FILE}")
    described = read_json(path)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_split_name(described))
    try:
        tokenizer = Tokenizer.from_str(path.read_text(encoding="utf-8"))
    except Exception as error:  # the library raises plain exceptions
        raise damaged_source(path) from error
    if max(tokenizer.get_vocab().values()) >= config["vocab_size"]:
        raise cannot_convert("its tokenizer has more tokens than its weights")
    _add_tokens(writer, described, config["vocab_size"])

    settings_path = folder / TOKENIZER_CONFIG_FILE
    settings = read_json(settings_path) if settings_path.exists() else {}
    special = {}
    for role, add in (("bos", writer.add_bos_token_id), ("eos", writer.add_eos_token_id)):
        named = settings.get(f"{role}_token")
        text = named["content"] if isinstance(named, dict) else named
        number = tokenizer.token_to_id(text) if text else config.get(f"{role}_token_id")
        if isinstance(number, int):
            add(number)
            special[role] = number
    tokenizer.no_padding()
    around_any_text = tokenizer.encode("").ids
    writer.add_add_bos_token(special.get("bos") in around_any_text)
    if template := _chat_template(folder, settings):
        writer.add_chat_template(template)
