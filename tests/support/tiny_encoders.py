"""A BERT small enough to train in seconds, and sentences to train it on."""

import json
import re
import string

from support.contract_texts import ARBITRATION, HARMLESS, TERMINATION

LABELS = {TERMINATION: ["unilateral_termination"], ARBITRATION: ["arbitration"], HARMLESS: []}
TRAINING_WORDS = "note also further moreover again next then still so but and now here thus yet"
OPENINGS = {
    "train": TRAINING_WORDS.split(),
    "validation": ["first", "second"],
    "test": ["third", "last"],
}


def write_lines(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(map(json.dumps, rows)))


def write_splits(folder):
    for split, openings in OPENINGS.items():
        rows = [
            {"source": "tiny", "document": word, "service": word, "unfair": unfair}
            | {"text": f"{word}, {text}"}
            for word in openings
            for text, unfair in LABELS.items()
        ]
        write_lines(folder / f"{split}.jsonl", rows)


def write_tiny_bert(folder, texts=(), hidden_size=32, intermediate_size=64):
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    words = re.findall(r"\w+", " ".join([*LABELS, TRAINING_WORDS, *texts]).lower())
    letters = string.ascii_lowercase + string.digits
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *letters, *string.punctuation]
    pieces = dict.fromkeys([*pieces, *(f"##{letter}" for letter in letters)])
    BertTokenizer({piece: number for number, piece in enumerate(pieces)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": hidden_size, "intermediate_size": intermediate_size}
    config = BertConfig(vocab_size=len(pieces), num_hidden_layers=2, num_attention_heads=2, **sizes)
    BertModel(config).save_pretrained(folder)
