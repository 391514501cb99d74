"""The Llama architecture: which weights it has, and their names and order in a GGUF."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from gguf import GGUFWriter
from numpy.typing import NDArray

from tosguard.catalogue.converter.checkpoint import Tensor, cannot_convert


@dataclass(frozen=True)
class Weight:
    name: str  # in the GGUF
    module: str  # in the checkpoint
    tensor: Tensor
    row_order: NDArray[np.intp]


@dataclass(frozen=True)
class Llama:
    layers: int
    width: int
    hidden_width: int
    heads: int
    shared_heads: int  # of keys and values
    head_width: int
    tokens: int
    context_length: int
    norm_epsilon: float
    rope: dict[str, Any]
    tied: bool  # whether the token table is the output layer too

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Llama:
        if config.get("model_type") != "llama":
            raise cannot_convert(f"its architecture is {config.get('model_type')}, not Llama")
        if config.get("architectures") not in (None, ["LlamaForCausalLM"]):
            raise cannot_convert("it is not a model that writes text")
        if config.get("quantization_config"):
            raise cannot_convert("its weights are already quantised")
        # Version 5 of transformers gathered these two settings under a new name.
        rope = {
            "rope_theta": config.get("rope_theta", 10_000),
            **(config.get("rope_scaling") or {}),
            **(config.get("rope_parameters") or {}),
        }
        rope.setdefault("rope_type", rope.get("type", "default"))
        if (
            rope["rope_type"] not in ("default", "llama3")
            or config.get("hidden_act", "silu") != "silu"
            or any(map(config.get, ("attention_bias", "mlp_bias", "rope_interleaved")))
        ):
            raise cannot_convert("it is a variant of Llama that the converter doesn't know")
        width, heads = config["hidden_size"], config["num_attention_heads"]
        return cls(
            layers=config["num_hidden_layers"],
            width=width,
            hidden_width=config["intermediate_size"],
            heads=heads,
            shared_heads=config.get("num_key_value_heads") or heads,
            head_width=config.get("head_dim") or width // heads,
            tokens=config["vocab_size"],
            context_length=config["max_position_embeddings"],
            norm_epsilon=config["rms_norm_eps"],
            rope=rope,
            tied=config.get("tie_word_embeddings", False),
        )

    def describe(self, writer: GGUFWriter) -> None:
        writer.add_block_count(self.layers)
        writer.add_context_length(self.context_length)
        writer.add_embedding_length(self.width)
        writer.add_feed_forward_length(self.hidden_width)
        writer.add_head_count(self.heads)
        writer.add_head_count_kv(self.shared_heads)
        writer.add_key_length(self.head_width)
        writer.add_value_length(self.head_width)
        writer.add_layer_norm_rms_eps(self.norm_epsilon)
        writer.add_rope_dimension_count(self.head_width)
        writer.add_rope_freq_base(self.rope["rope_theta"])
        writer.add_vocab_size(self.tokens)

    def rope_divisors(self) -> NDArray[np.float32] | None:
        """Llama 3 slows the rotations that make few turns in its original context."""
        rope = self.rope
        if rope["rope_type"] != "llama3":
            return None
        speeds = float(rope["rope_theta"]) ** -(np.arange(0, self.head_width, 2) / self.head_width)
        turns = speeds * rope["original_max_position_embeddings"] / (2 * np.pi)
        bounds = [rope["low_freq_factor"], rope["high_freq_factor"]]
        return np.asarray(1 / np.interp(turns, bounds, [1 / rope["factor"], 1]), dtype=np.float32)

    def _layout(self) -> list[tuple[str, str, tuple[int, ...]]]:
        """Each weight's name in the checkpoint, its name in the GGUF, and its shape."""
        width, hidden = self.width, self.hidden_width
        queries, keys = self.heads * self.head_width, self.shared_heads * self.head_width
        layer: list[tuple[str, str, tuple[int, ...]]] = [
            ("input_layernorm", "attn_norm", (width,)),
            ("self_attn.q_proj", "attn_q", (queries, width)),
            ("self_attn.k_proj", "attn_k", (keys, width)),
            ("self_attn.v_proj", "attn_v", (keys, width)),
            ("self_attn.o_proj", "attn_output", (width, queries)),
            ("post_attention_layernorm", "ffn_norm", (width,)),
            ("mlp.gate_proj", "ffn_gate", (hidden, width)),
            ("mlp.up_proj", "ffn_up", (hidden, width)),
            ("mlp.down_proj", "ffn_down", (width, hidden)),
        ]
        return [
            ("model.embed_tokens", "token_embd", (self.tokens, width)),
            *(
                (f"model.layers.{number}.{theirs}", f"blk.{number}.{ours}", shape)
                for number in range(self.layers)
                for theirs, ours, shape in layer
            ),
            ("model.norm", "output_norm", (width,)),
            *([] if self.tied else [("lm_head", "output", (self.tokens, width))]),
        ]

    def weights(self, tensors: dict[str, Tensor]) -> list[Weight]:
        """Refuses a checkpoint with a weight too few or too many: it would answer wrongly."""
        left = dict(tensors)
        weights = []
        for theirs, ours, shape in self._layout():
            tensor = left.pop(f"{theirs}.weight", None)
            if tensor is None or tensor.shape != shape:
                raise cannot_convert(f"its weights don't fit its description (at {theirs})")
            order = np.arange(shape[0])
            if ours.endswith(("attn_q", "attn_k")):
                # transformers rotates a head's first half against its second; llama.cpp
                # rotates neighbours.
                order = order.reshape(-1, 2, self.head_width // 2).transpose(0, 2, 1).ravel()
            weights.append(Weight(f"{ours}.weight", theirs, tensor, order))
        for name in left:
            if name != "lm_head.weight" and not name.endswith("rotary_emb.inv_freq"):
                raise cannot_convert(f"it has weights that Llama lacks ({name})")
        return weights
