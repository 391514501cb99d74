"""Small GGUF files with a true header and meaningless weights."""

import gguf
import numpy as np


def write_gguf(path, architecture="llama", *, entries=None, layers=2, rows=64, seed=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    writer = gguf.GGUFWriter(path, architecture)
    writer.add_name("Pocket")
    writer.add_block_count(layers)
    writer.add_context_length(512)
    writer.add_token_list(["one", "two", "три"])
    writer.add_token_types([1, 1, 1])
    for key, value in (entries or {}).items():
        writer.add_key_value(key, value, gguf.GGUFValueType.get_type(value))
    if rows:
        values = np.random.default_rng(seed).normal(size=(rows, 512)).astype(np.float32)
        writer.add_tensor("output_norm.weight", values[0])
        kind = gguf.GGMLQuantizationType.Q8_0
        writer.add_tensor("token_embd.weight", gguf.quantize(values, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def flip_last_byte(path):
    content = bytearray(path.read_bytes())
    content[-1] ^= 0xFF
    path.write_bytes(content)
