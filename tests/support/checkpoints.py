"""A small random Llama, as Hugging Face stores one."""

import torch
from tokenizers import Regex, Tokenizer, models, pre_tokenizers, processors, trainers
from transformers import LlamaConfig, LlamaForCausalLM

from tosguard.catalogue.converter.vocabulary import _LLAMA3_WORDS

TEXTS = [
    "We'll bill you €12,345.60 on 31/12/2031; YOU'RE liable under §4.2(b).",
    "Kündigung jederzeit — sans préavis, без причины, 解約 🙂.",
    "  Two  spaces,\n\n\ta tab, and a line's end \r\n",
]


def write_checkpoint(
    folder, *, split="gpt-2", dtype=torch.bfloat16, shard="1GB", words=(), **config
):
    """Each of `words` becomes one token."""
    room = sum(map(len, words))
    tokenizer = Tokenizer(models.BPE(ignore_merges=split == "llama-bpe"))
    as_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=split != "llama-bpe")
    before = {
        "gpt-2": [],
        "smollm": [pre_tokenizers.Digits(individual_digits=True)],
        "llama-bpe": [pre_tokenizers.Split(Regex(_LLAMA3_WORDS), "isolated")],
    }
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([*before[split], as_bytes])
    trainer = trainers.BpeTrainer(
        vocab_size=380 + room, special_tokens=["<s>", "</s>"], initial_alphabet=as_bytes.alphabet()
    )
    tokenizer.train_from_iterator([*TEXTS, *words, *words], trainer)
    if split == "llama-bpe":
        tokenizer.post_processor = processors.TemplateProcessing("<s> $A", None, [("<s>", 0)])
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "intermediate_size": 80, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 32}
    tokens = {"vocab_size": 400 + room, "bos_token_id": 0, "eos_token_id": 1}
    settings = LlamaConfig(**shape, **heads, **tokens, initializer_range=0.2, **config)
    LlamaForCausalLM(settings).to(dtype).save_pretrained(folder, max_shard_size=shard)
    tokenizer.save(str(folder / "tokenizer.json"))
    return tokenizer
