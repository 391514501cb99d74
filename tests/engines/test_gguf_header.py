import random

import gguf
from support.error_codes import failing_with
from support.gguf_files import write_gguf

from tosguard.core.errors import ModelError
from tosguard.engines.gguf_header import BLOCK_SIZES, read_header


def test_a_real_model_is_described(tiny_gguf):
    header = read_header(tiny_gguf)
    assert (header.architecture, header.name) == ("llama", "SmolLM2-135M-Instruct")
    assert (header.layer_count, header.context_length, header.tensor_count) == (30, 8192, 272)
    assert header.number("attention.head_count_kv") == 3
    assert "<|im_start|>" in header.values["tokenizer.chat_template"]


def test_block_sizes_are_those_of_the_gguf_package():
    assert BLOCK_SIZES.items() <= gguf.GGML_QUANT_SIZES.items()


def test_a_file_cut_anywhere_is_truncated(tmp_path):
    whole = write_gguf(tmp_path / "whole.gguf").read_bytes()
    for length in (*range(4, 450), len(whole) // 2, len(whole) - 1):
        (tmp_path / "cut.gguf").write_bytes(whole[:length])
        with failing_with("model_truncated"):
            read_header(tmp_path / "cut.gguf")


def test_other_files_are_named_for_what_they_are(tmp_path):
    path = tmp_path / "m.gguf"
    with failing_with("model_unreadable"):
        read_header(path)
    for content, code, words in (
        (b"", "not_gguf", "is empty"),
        (b"<!doctype html>", "not_gguf", "not a GGUF"),
        (b"GGUF\1\0\0\0" + bytes(40), "gguf_version", "version"),
        (b"GGUF\3\0\0\0" + b"\xff" * 40, "model_corrupt", "damaged"),
    ):
        path.write_bytes(content)
        with failing_with(code, words):
            read_header(path)


def test_random_damage_gives_a_plain_message_or_a_header(tmp_path):
    path = write_gguf(tmp_path / "m.gguf", rows=1)
    whole, chance, codes = path.read_bytes(), random.Random(1), set()
    for _ in range(600):
        damaged = bytearray(whole)
        damaged[chance.randrange(450)] = chance.randrange(256)
        path.write_bytes(damaged)
        try:
            read_header(path)
        except ModelError as error:
            codes.add(error.code)
    assert codes == {"not_gguf", "gguf_version", "model_truncated", "model_corrupt"}
