"""Tiny GGUF models with random weights, for what SmolLM2 lacks: llama.cpp really runs them."""

import string

import gguf
import numpy as np

from tosguard.core.resources import resource
from tosguard.engines.tuning import HEADER_KEY, SINGLE, TOPIC, UNFAIRNESS, Tuning, Wording
from tosguard.kinds.terms.llm.prompts import built_in_subjects

WIDTH, INNER, STATE, RANK, KERNEL, WINDOW, EXTRA = 32, 64, 16, 2, 4, 16, 8
_SHAPES = {
    "llama": {
        "attn_norm.weight": (WIDTH,),
        "ffn_norm.weight": (WIDTH,),
        **{f"attn_{part}.weight": (WIDTH, WIDTH) for part in ("q", "k", "v", "output")},
        **{f"ffn_{part}.weight": (INNER, WIDTH) for part in ("gate", "up")},
        "ffn_down.weight": (WIDTH, INNER),
    },
    "mamba": {
        "attn_norm.weight": (WIDTH,),
        "ssm_in.weight": (2 * INNER, WIDTH),
        "ssm_conv1d.weight": (INNER, KERNEL),
        "ssm_conv1d.bias": (INNER,),
        "ssm_x.weight": (RANK + 2 * STATE, INNER),
        "ssm_dt.weight": (INNER, RANK),
        "ssm_dt.bias": (INNER,),
        "ssm_a": (INNER, STATE),
        "ssm_d": (INNER,),
        "ssm_out.weight": (WIDTH, INNER),
    },
}
_SHAPES["qwen3"] = _SHAPES["llama"] | {f"attn_{part}_norm.weight": (WIDTH,) for part in "qk"}
_SHAPES["gemma4"] = _SHAPES["qwen3"] | {
    **{f"post_{part}norm.weight": (WIDTH,) for part in ("attention_", "ffw_", "")},
    "inp_gate.weight": (EXTRA, WIDTH),
    "proj.weight": (WIDTH, EXTRA),
}


def _describe_gemma4(writer, tokens):
    """As in E4B: sliding windows, layers that share keys, and an embedding for each layer."""
    writer.add_sliding_window(WINDOW)
    writer.add_sliding_window_pattern([True, False, True, False])
    writer.add_shared_kv_layers(2)
    writer.add_embedding_length_per_layer_input(EXTRA)
    writer.add_key_length_swa(WIDTH)
    writer.add_value_length_swa(WIDTH)
    return {
        "per_layer_token_embd.weight": (tokens, 4 * EXTRA),
        "per_layer_model_proj.weight": (4 * EXTRA, WIDTH),
        "per_layer_proj_norm.weight": (EXTRA,),
        "rope_freqs.weight": (WIDTH // 2,),
    }


def _add_vocabulary(writer, words, more_tokens):
    """SentencePiece of letters and `words`, with control tokens and one that the user defined."""
    kind = gguf.TokenType
    tokens = {"<unk>": kind.UNKNOWN, "<s>": kind.CONTROL, "</s>": kind.CONTROL}
    tokens["<think>"] = kind.USER_DEFINED
    tokens |= {f"<0x{byte:02X}>": kind.BYTE for byte in range(256)}
    letters = [*string.ascii_letters, *("▁" + letter for letter in string.ascii_letters)]
    tokens |= dict.fromkeys(["▁", *letters], kind.NORMAL)
    openings = {f"▁{word[:end]}" for word in words for end in range(2, len(word) + 1)}
    tokens |= dict.fromkeys([*sorted(openings), *more_tokens], kind.NORMAL)
    writer.add_tokenizer_model("llama")
    writer.add_token_list(list(tokens))
    writer.add_token_types(list(tokens.values()))
    writer.add_token_scores([0.0] * len(tokens))
    return list(tokens)


def random_llm(
    path,
    architecture="llama",
    *,
    template=None,
    context=2048,
    damaged=False,
    seed=0,
    words=(),
    more_tokens=(),
    always_says=None,
    tuning=None,
):
    layers = 4 if architecture == "gemma4" else 2
    writer = gguf.GGUFWriter(path, architecture)
    writer.add_context_length(context)
    writer.add_embedding_length(WIDTH)
    writer.add_block_count(layers)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_feed_forward_length(0 if architecture == "mamba" else INNER)
    writer.add_head_count(0 if architecture == "mamba" else 1)
    if architecture == "mamba":
        writer.add_ssm_conv_kernel(KERNEL)
        writer.add_ssm_inner_size(INNER)
        writer.add_ssm_state_size(STATE)
        writer.add_ssm_time_step_rank(RANK)
    if tuning:
        writer.add_string(HEADER_KEY, tuning.to_json())
        writer.add_add_space_prefix(False)
    if template:
        writer.add_chat_template(template)
    tokens = _add_vocabulary(writer, words, more_tokens)
    shapes = {"token_embd.weight": (len(tokens), WIDTH), "output_norm.weight": (WIDTH,)}
    for layer in range(layers):
        shapes |= {f"blk.{layer}.{key}": shape for key, shape in _SHAPES[architecture].items()}
    if architecture == "gemma4":
        shapes |= _describe_gemma4(writer, len(tokens))
    random = np.random.default_rng(seed)
    for name, shape in shapes.items():
        weights = (0.3 * random.standard_normal(shape)).astype(np.float32)
        if name.endswith("ssm_a"):
            weights = -abs(weights) / 100  # a state that fades slowly remembers the whole prompt
        if name == "token_embd.weight" and always_says:
            weights[:, 0] = 100  # the same table gives the logits, where this column outweighs all
            weights[tokens.index(always_says), 0] = 200
        if "norm" in name or "rope" in name:
            # Gemma 4 leaves it to these weights to keep attention from picking one token.
            weights = np.full_like(weights, 0.2 if "q_norm" in name else 1)
        if damaged and name == "output_norm.weight":
            weights[:] = np.nan  # any earlier, and a build with assertions would abort
        writer.add_tensor(name, weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def random_tuned_llm(path, *, lean=0.0, categories=None, explains=True, offsets=None, **settings):
    """One that says it was tuned. It judges at random, unless `lean` is as large as 50 or -50."""
    subjects = built_in_subjects()
    labels = {key: subjects[key].label for key in categories or subjects}
    leaning = {question: [lean] * len(labels) for question in (TOPIC, SINGLE, UNFAIRNESS)}
    wording = Wording(**resource("prompts/tuned"))
    tuning = Tuning("noise", [], ["en"], wording, labels, leaning | (offsets or {}), explains)
    words = [*labels.values(), "none", "yes", "no"]
    return random_llm(path, **{"tuning": tuning, "words": words} | settings)
